import argparse
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from editor.cli.main import COMMANDS
from sim.study.file import load_study
from tests.shapes import MM, disc, node, saved, tire

pytestmark = pytest.mark.usefixtures("small_pictures")

TIRE, CAR = "builtin:tire-01", "builtin:car-01"
STUDY = ("study", CAR, "--track", "straight", "--starts", 1, "--jobs", 1)
WRITERS = [
    ("bake", TIRE, "-o"),
    ("export", TIRE, "-o"),
    ("export", TIRE, "--for", "game", "-o"),
    ("new", "tire", "-o"),
    ("verify", TIRE, "--junit"),
    ("builtin", "verify", "--junit"),
    ("catalogue", "parts", "-o"),
    ("render", TIRE, "-o"),
    ("report", TIRE, "-o"),
    ("report", TIRE, "-o", "page.html", "--csv"),
    ("drive", CAR, "--frames", 1, "--save-state"),
    (*STUDY, "-o"),
    (*STUDY, "--csv"),
    (*STUDY, "--html"),
    ("blender", "package", "-o"),
]
# `signoff` adds to its file, which it must first read as sign-offs. `builtin export` guards each file in its folder.
ONLY_READ = {"catalogue", "budgets", "signoffs", "baseline", "profile", "load_state", "blender", "folder", "file"}
ONLY_READ.add("origin")


@pytest.fixture(autouse=True)
def in_a_folder_with_parts(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("parts").mkdir()
    assert cli("bake", TIRE, "-o", "parts/tire.glb")[0] == 0


@pytest.fixture
def refusal(cli):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    def run(*words):
        before = files()
        status, _, error = cli(*words)
        assert (status, error.count("\n"), files()) == (2, 1, before)
        return error

    return run


def options_below(parser):
    for option in parser._actions:
        yield parser, option
        for each in option.choices.values() if isinstance(option, argparse._SubParsersAction) else ():
            yield from options_below(each)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_that_names_a_file_is_guarded_or_only_read(command):
    import_module(f"editor.cli.{command}").configure(top := argparse.ArgumentParser())
    for parser, option in options_below(top):
        if option.type is Path or re.match("FILE|OUT|DIR|PROFILE", str(option.metavar)) or "output" in option.dest:
            guarded = [name for name, _, _ in parser.get_default("outputs") or ()]
            assert option.dest in (*guarded, *ONLY_READ), f"declare {option.dest} with add_output"


@pytest.mark.parametrize("words", WRITERS, ids=str)
def test_no_output_replaces_a_file_of_another_kind(refusal, words):
    saved(tire(), Path("model.glb"))
    others = {"model.stl": "solid\n", "budgets.json": '{"format": 1}', "pom.xml": "<project/>", "notes": "Order tires"}
    for name, text in others.items():
        Path(name).write_text(text)
    for name in ("model.glb", *others):
        assert name in refusal(*words, name)
    for name in ("link.csv", "link.xml", "link.png", "link.html", "link.zip"):
        os.link("model.glb", name)
        assert name in refusal(*words, name)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (("export", CAR, "-o"), "car.glb"),
        (("export", TIRE, "--for", "game", "-o"), "upload.glb"),
        (("verify", TIRE, "--junit"), "gate"),
        (("catalogue", "parts", "-o"), "parts/catalogue.json"),
        (("report", TIRE, "-o", "page.html", "--csv"), "table.txt"),
        (("blender", "package", "-o"), "addon.zip"),
        (("drive", CAR, "--frames", 1, "--save-state"), "state.bin"),
        ((*STUDY, "-o", "race", "--html", "page", "--csv"), "runs"),
    ],
    ids=str,
)
def test_a_command_runs_again_over_its_own_output(cli, words, name):
    if words[0] in ("drive", "study"):
        pytest.importorskip("rapier3d")
    assert [cli(*words, name)[0] for _ in range(2)] == [0, 0]


def test_two_outputs_may_not_share_a_file(refusal):
    assert "named twice" in refusal("report", TIRE, "-o", "page.html", "--csv", "parts/../PAGE.html")


def test_a_texture_is_safe_from_pictures_of_its_model_and_of_a_car_with_it(qapp, cli, refusal):
    assert cli("render", TIRE, "--size", "64x64", "-o", "tread.png")[0] == 0
    Path("w.mtl").write_text("newmtl Rubber\nmap_Kd tread.png\n")
    Path("w.obj").write_text("mtllib w.mtl\nusemtl Rubber\nv 0 0 0\nv 9 0 0\nv 0 9 0\nvt 0 0\nf 1/1 2/1 3/1\n")
    Path("a.vehicle.json").write_text('{"format": 1, "body": "w.obj"}')
    for source in ("w.obj", "a.vehicle.json"):
        assert "that the source uses" in refusal("render", source, "-o", "tread.png")
    for victim in ("tread.png", "w.obj"):
        words = [sys.executable, "-m", "editor.app", "w.obj", "--screenshot", victim]
        ended = subprocess.run(words, capture_output=True, text=True, check=False)
        assert ended.returncode == 2 and "that the source uses" in ended.stderr


def test_a_model_is_written_over_itself_only_if_it_loses_nothing(cli, refusal):
    saved(tire(node("Hub", disc(5 * MM, -4 * MM, 4 * MM), "steel")), Path("w.glb"))
    for command in ("bake", "export"):
        assert "would lose Tire" in refusal(command, "w.glb", "-o", "w.glb", "--only", "Hub")
    refusal("export", "w.glb", "-o", "w.glb", "--for", "game")
    assert cli("export", "w.glb", "-o", "w.glb")[0] == cli("bake", "w.glb", "-o", "w.glb")[0] == 0
    assert "baked asset" in refusal("export", "w.glb", "-o", "w.glb")


def test_a_folder_is_not_baked_over_its_other_files(cli, refusal):
    Path("parts/parts").mkdir()
    assert cli("bake", "builtin:roller-01", "-o", "parts/parts/tire.glb")[0] == 0
    refusal("bake", "parts", "-o", ".")


def test_an_export_for_the_game_stays_one(cli, refusal):
    assert cli("export", TIRE, "--for", "game", "-o", "parts/upload.glb")[0] == 0
    upload = Path("parts/upload.glb").read_bytes()
    for folder in ("parts", "release"):
        status, printed, _ = cli("bake", "parts", "-o", folder)
        assert status == 0 and "upload.glb: an export for the game" in printed
    assert Path("parts/upload.glb").read_bytes() == upload and not Path("release/upload.glb").exists()
    refusal("bake", "parts/upload.glb", "-o", "parts/upload.glb")


def test_a_running_study_keeps_its_file_and_a_killed_one_frees_it(cli):
    pytest.importorskip("rapier3d")
    holding = "from sim.study.file import sole_writer\nwith sole_writer('race.json'): print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holding], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        status, _, error = cli(*STUDY, "-o", "race.json", "--replace")
        other.kill()
    assert status == 2 and "Another study" in error and not Path("race.json").exists()
    assert cli(*STUDY, "-o", "race.json")[0] == 0
    assert sorted(path.name for path in Path().iterdir()) == ["parts", "race.json"]
    sample = Path(__file__).parents[2] / "samples" / "lift-1.study.json"
    assert cli("study", sample, "-o", "race.json")[0] == 2
    assert load_study(Path("race.json")).runs_done == 1


def test_the_manuals_cluster_listens_on_this_computer_alone():
    manual = (Path(__file__).parents[3] / "docs" / "race-lab.md").read_text("utf-8")
    scheduler, worker = re.findall("^dask .*", manual, re.MULTILINE)
    for line in (scheduler, worker):
        assert "--host 127.0.0.1 " in line and "--dashboard-address 127.0.0.1:" in line
