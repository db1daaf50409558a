import json

import numpy as np
import pytest

from bake.loading import builtins
from tests.loadouts import body, loadout_file
from tests.shapes import saved


def test_the_listed_catalogue_verifies_exported_files_and_catches_a_swap(cli, tmp_path):
    status, listed, _ = cli("builtin", "list", "--json")
    entries = json.loads(listed)
    assert status == 0 and len(entries) == 27
    assert all(entry.keys() == {"id", "type", "sha256", "cid", "extrasHash"} for entry in entries)
    (catalogue := tmp_path / "catalogue.json").write_text(listed)
    status, exported, _ = cli("builtin", "export", folder := tmp_path / "new/parts", "--json")
    assert status == 0 and sorted(each["path"] for each in json.loads(exported)) == sorted(map(str, folder.iterdir()))
    assert cli("verify", folder / "tire-01.glb", folder / "chip-02.glb", "--catalogue", catalogue)[0] == 0
    (folder / "tire-01.glb").write_bytes((folder / "tire-02.glb").read_bytes())
    assert cli("verify", folder / "tire-01.glb", "--catalogue", catalogue)[0] == 1


def test_builtin_verify_notices_a_file_that_is_not_the_catalogues(cli, tmp_path, monkeypatch):
    cli("builtin", "export", tmp_path)
    (tmp_path / "chip-01.glb").write_bytes((tmp_path / "chip-02.glb").read_bytes())
    monkeypatch.setattr(builtins, "BUILTINS_FOLDER", tmp_path)
    monkeypatch.setattr("editor.cli.builtin.ASSET_IDS", builtins.ids_of("chip"))
    status, output, _ = cli("builtin", "verify", "--json")
    files = json.loads(output)["files"]
    assert status == 1 and len(files) == 3
    assert [each["path"] for each in files if each["status"] != "admitted"] == ["builtin:chip-01"]


def test_the_plain_list_describes_every_builtin(cli):
    output = cli("builtin", "list")[1]
    assert all(each in output for each in builtins.ASSET_IDS + builtins.CAR_IDS) and "A passive ram" in output


def test_wrong_usage_gets_one_line(cli, tmp_path):
    (tmp_path / "file").touch()
    for words in (["builtin"], ["builtin", "export", tmp_path / "file"], ["inspect", "builtin:car-09"]):
        status, output, error = cli(*words)
        assert (status, output, error.count("\n")) == (2, "", 1)


def test_inspect_gives_sources_that_can_be_inspected_from_anywhere(cli, tmp_path):
    saved(body(), tmp_path / "shell.glb")
    status, output, _ = cli("inspect", loadout_file(tmp_path / "my.vehicle.json", body="shell.glb"), "--json")
    vehicle = json.loads(output)["vehicle"]
    manifests = [json.loads(cli("inspect", each["source"], "--json")[1])["manifest"] for each in vehicle["parts"]]
    assert status == 0 and vehicle["massGrams"] == pytest.approx(sum(m["geometry"]["massGrams"] for m in manifests))
    assert vehicle["aero"]["positiveZ"]["dragAreaM2"] == pytest.approx(0.04 * 0.004, rel=1e-3)
    front_left = next(each for each in vehicle["parts"] if each["slot"] == "tire:FL")
    assert np.array(front_left["matrix"]) @ (0.001, 0, 0, 1) == pytest.approx((-0.026, 0.008, -0.048, 1))


@pytest.mark.parametrize("slot", ["body", "chassis"])
def test_inspect_reports_a_missing_part_and_fails(cli, tmp_path, slot):
    path = loadout_file(tmp_path / "my.vehicle.json", **{slot: "gone.glb"})
    status, output, _ = cli("inspect", path)
    assert status == 1 and "gone.glb" in output and "[part-unreadable]" in output
    assert [each["node"] for each in json.loads(cli("inspect", path, "--json")[1])["findings"]] == [slot]
