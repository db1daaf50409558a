import json
from pathlib import Path

import pytest

from sim.aero_profile import load_profile
from sim.study.file import load_study
from sim.study.replay import replay_of
from tests.made_up_races import replace_workers

COMMAND = ("calibrate", "builtin:body-01", "builtin:body-02", "--track=straight", "--wind=0", "-o", "aero.json")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_interrupted_calibration_resumes_and_its_runs_replay(cli, monkeypatch):
    first = replace_workers(monkeypatch, stop_after=5)
    status, _, error = cli(*COMMAND)
    assert status == 130 and "At most 50 runs" in error and not Path("aero.json").exists()
    rest = replace_workers(monkeypatch)
    status, output, _ = cli(*COMMAND, "--json", "--html", "aero.html")
    answer, confirmation, search = json.loads(output), *map(load_study, sorted(Path().glob("*.study.json")))
    assert status == 0 and answer["meetsAim"] and answer["profile"] == vars(load_profile("aero.json"))
    assert len({*first, *rest}) == len(first) + len(rest) == search.runs_done + confirmation.runs_done
    assert replay_of(search, 3, 0, "").is_exact and replay_of(confirmation, 3, 3, "").is_exact
    assert "K_AERO_DRAG" in Path("aero.html").read_text("utf-8")

    rest.clear()
    assert cli(*COMMAND)[0] == 0 and not rest
    status, output, _ = cli(*COMMAND, "--least-spread=90", "--most-spread=95", "--ceiling=100%")
    assert status == 1 and "Nothing that was tried meets the aim" in output


@pytest.mark.parametrize("name", ["aero.json", "aero.confirmation.study.json", "aero.search.study.json"])
def test_no_other_file_is_replaced(cli, name):
    Path(name).write_text(text := '{"format": 1, "chassis": "builtin:chassis-01", "drag": 1}')
    status, _, error = cli(*COMMAND)
    assert status == 2 and name in error and Path(name).read_text() == text


def test_a_part_that_is_no_body_is_named_and_nothing_is_raced(cli):
    status, output, _ = cli(*COMMAND[:2], "builtin:tire-02", *COMMAND[3:])
    assert status == 1 and "Not raced" in output and "tire" in output and not list(Path().iterdir())
