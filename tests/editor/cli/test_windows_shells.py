"""What Windows leaves to the program: wildcards, and the encoding of redirected output."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bake.loading.builtins import builtin_path
from tests import shapes


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "零件 [新]"
    folder.mkdir()
    for name in ("tire-02", "tire-01", "roller-01"):
        shutil.copy(builtin_path(f"builtin:{name}"), folder)
    return folder


def test_verify_expands_wildcards_and_takes_brackets_as_they_are(cli, folder):
    status, output, _ = cli("verify", folder / "tire-0?.glb", folder / "r*.glb", "--json")
    names = [Path(each["path"]).name for each in json.loads(output)["files"]]
    assert status == 0 and names == ["tire-01.glb", "tire-02.glb", "roller-01.glb"]


def test_study_expands_wildcards_too(cli, tmp_path):
    for name in ("a.vehicle.json", "b.vehicle.json"):
        (tmp_path / name).write_text("{")
    assert f"{tmp_path / 'a.vehicle.json'}: " in cli("study", tmp_path / "*.json")[2]


def test_a_wildcard_that_matches_nothing_does_not_pass(cli, folder):
    status, output, errors = cli("verify", folder / "body*.glb")
    assert status == 2 and "body*.glb: There is no such file" in output + errors


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    model = shapes.saved(shapes.tire(shapes.node("輪轂", shapes.disc(0.005, -0.001, 0.001))), tmp_path / "前 輪.glb")
    script = "import sys; from editor.cli.main import main; main(['inspect', sys.argv[1]]); main(['inspect', 'Ø.glb'])"
    environment = os.environ | {"PYTHONIOENCODING": "cp950"}
    done = subprocess.run([sys.executable, "-c", script, model], env=environment, capture_output=True, check=True)
    assert all(text in done.stdout.decode() for text in ("cm³", "cylinder Ø", "輪轂"))
    assert "Ø.glb" in done.stderr.decode()
