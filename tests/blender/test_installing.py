import ast
import json
import subprocess
import sys
import tomllib
import zipfile

import pytest

import blender
from bake.support.blender import blender_environment, find_blender
from blender import wire
from editor.files.blender_addon import FOLDER, addon_zip
from editor.ui.widgets import dialogs
from editor.ui.workspace import Workspace


def test_the_package_is_one_folder_with_the_same_version_twice(cli, tmp_path):
    status, _, _ = cli("blender", "package", "-o", tmp_path / "add-on.zip")
    assert status == 0
    archive = zipfile.ZipFile(tmp_path / "add-on.zip")
    manifest = tomllib.loads(archive.read("open4wd/blender_manifest.toml").decode())
    assert manifest["version"] == ".".join(map(str, blender.bl_info["version"]))
    for name in archive.namelist():
        assert name.startswith(f"{manifest['id']}/")
        if name.endswith(".py"):
            ast.parse(archive.read(name), feature_version=(3, 10))  # Blender 3.4's own Python
    assert wire.read_link_file(wire.COMMAND_FILE)["command"][1:] == ["-m", "editor.app"]


def test_each_refusal_is_one_line_with_a_way_out(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("OPEN4WD_BLENDER", str(tmp_path))
    refusals = {
        "--blender": cli("blender", "install"),
        "could not be run": cli("blender", "install", "--blender", tmp_path / "gone"),
        "blender package": cli("blender", "install", "--blender", sys.executable),
        "ends in .zip": cli("blender", "package", "-o", tmp_path / "wheel.blend"),
    }
    for advice, (status, _, error) in refusals.items():
        assert (status, error.count("\n")) == (2, 1)
        assert advice in error


@pytest.mark.slow
@pytest.mark.skipif(find_blender() is None, reason="Blender is not installed")
def test_an_installed_add_on_is_on_at_blenders_next_start(cli, tmp_path, monkeypatch):
    for kind in ("CONFIG", "SCRIPTS", "EXTENSIONS"):
        (tmp_path / kind).mkdir()
        monkeypatch.setenv(f"BLENDER_USER_{kind}", str(tmp_path / kind))
    status, output, _ = cli("blender", "install", "--json")
    assert status == 0
    check = "import bpy; print('has', bpy.app.version_string, bpy.ops.open4wd.start.poll())"
    command = [find_blender(), "--background", "--python-expr", check]
    started = subprocess.run(command, env=blender_environment(), capture_output=True, text=True, timeout=120)
    assert f"has {json.loads(output)['blenderVersion']} True" in started.stdout


def _shown_texts(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in ("bl_label", "bl_description"):
            yield node.value
        elif isinstance(node, ast.Call):
            yield from node.args[: {"tr": 1, "_choice": 2, "_switch": 2}.get(getattr(node.func, "id", ""), 0)]
            yield from (each.value for each in node.keywords if each.arg in ("name", "description"))


def test_every_text_of_the_add_on_is_translated():
    trees = {path.name: ast.parse(path.read_text("utf-8")) for path in FOLDER.glob("*.py")}
    shown = {each.value for tree in trees.values() for each in _shown_texts(tree) if isinstance(each, ast.Constant)}
    table = next(node.value for node in trees["words.py"].body if ast.unparse(node).startswith("CHINESE"))
    assert set(ast.literal_eval(table)) == shown - {"Open4WD"}


def test_the_help_menu_saves_the_add_on_where_no_blender_is_found(window, tmp_path, monkeypatch):
    monkeypatch.setenv("OPEN4WD_BLENDER", str(tmp_path))
    monkeypatch.setattr(dialogs, "choose", lambda _window, _text, *choices, detail: choices.index("Save as Zip…"))
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *_: tmp_path / "saved.zip")
    window.menus.show_workspace("part", Workspace(window.session))
    next(each for each in window.menus.by_key["help"].actions() if "Blender" in each.text()).trigger()
    assert (tmp_path / "saved.zip").read_bytes() == addon_zip()
