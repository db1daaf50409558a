"""Stand-ins for a macOS app, the Microsoft Store's Blender and Python, and a Flatpak."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import bake
from bake.support.blender import BLENDER_VARIABLE, blender_environment, find_blender
from blender import wire
from editor.files.blender_addresses import write_link_file

BLENDER = find_blender()
CUBE = "import bpy, sys; bpy.ops.wm.save_as_mainfile(filepath=sys.argv[-1], compress=False)"
# Like the Store's launcher it loses what Blender prints, and like a Flatpak it cannot see the temporary folder.
STAND_IN = """#!/bin/sh
case "$*" in *"{hidden}"*) exit 1;; esac
exec "{blender}" "$@" >/dev/null 2>&1
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="stands in with a shell script, or for a Flatpak")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Gives a home with no Blender to be found, and a function that puts a stand-in there."""
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    monkeypatch.delenv(BLENDER_VARIABLE, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "WindowsApps"))

    def put(name, hidden=tempfile.tempdir):
        program = tmp_path / name
        program.parent.mkdir(parents=True)
        program.write_text(STAND_IN.format(hidden=hidden, blender=BLENDER))
        program.chmod(0o755)
        return program

    return put


@on_linux
@pytest.mark.skipif(BLENDER is None, reason="Blender is not installed")
def test_an_app_is_taken_for_its_program(stand_in, cli, tmp_path):
    stand_in("Blender 4.app/Contents/MacOS/Blender", hidden="nothing")
    assert cli("blender", "install", "--blender", tmp_path / "Blender 4.app")[0] == 0
    assert "was not found" in cli("blender", "install", "--blender", tmp_path / "temporary")[2]


@on_linux
@pytest.mark.skipif(BLENDER is None, reason="Blender is not installed")
@pytest.mark.parametrize(
    "name", ["WindowsApps/blender-launcher.exe", ".local/share/flatpak/exports/bin/org.blender.Blender"]
)
def test_a_sandboxed_blender_is_found_takes_the_add_on_and_reads_a_file(stand_in, cli, tmp_path, name):
    program = stand_in(name)
    assert find_blender() == program
    status, output, error = cli("blender", "install", "--json")
    assert status == 0, error
    version = json.loads(output)["blenderVersion"]
    model = tmp_path / "cube.blend"
    subprocess.run([program, "-b", "--python-expr", CUBE, "--", model], env=blender_environment(), check=True)
    assert [node.name for node in bake.load(model, type="chip").mesh_nodes] == ["Cube"]
    model.write_bytes(b"BLENDER17-01v0901")
    with pytest.raises(bake.FileError, match=f"the Blender that was found is {version.rpartition('.')[0]}"):
        bake.load(model)
    assert not list(tmp_path.glob("open4wd-*"))


@on_linux
@pytest.mark.parametrize("chosen", ["", "/data"])
def test_a_flatpak_looks_for_the_link_outside_its_own_folder(monkeypatch, chosen):
    monkeypatch.delenv("OPEN4WD_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", chosen)
    editors = wire.link_folder()
    monkeypatch.setenv("FLATPAK_ID", "org.blender.Blender")
    monkeypatch.setenv("HOST_XDG_DATA_HOME", chosen)
    monkeypatch.setenv("XDG_DATA_HOME", str(Path.home() / ".var/app/org.blender.Blender/data"))
    assert wire.link_folder() == editors


def test_the_link_is_found_in_the_private_folder_of_the_stores_python(tmp_path, monkeypatch):
    private = tmp_path / "Packages/PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0/LocalCache/Local"
    monkeypatch.setenv("OPEN4WD_HOME", str(private / "open4wd-editor"))
    write_link_file(wire.ADDRESS_FILE, {"port": 1})
    os.utime(wire.link_folder() / wire.ADDRESS_FILE, (0, 0))
    for variable in ("LOCALAPPDATA", "XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("OPEN4WD_HOME", str(tmp_path / "portable"))
    assert wire.read_link_file(wire.ADDRESS_FILE) == {}
    monkeypatch.delenv("OPEN4WD_HOME")
    assert wire.read_link_file(wire.ADDRESS_FILE) == {"port": 1}
    write_link_file(wire.ADDRESS_FILE, {"port": 2})
    assert wire.read_link_file(wire.ADDRESS_FILE) == {"port": 2}
