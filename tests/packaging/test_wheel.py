"""The wheel, built from the sdist, does the main job away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, timeout=600, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode(errors="replace")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    shutil.copytree(ROOT, folder / "tree", ignore=shutil.ignore_patterns(".*", "*.egg-info", "build", "dist"))
    run(sys.executable, "-m", "build", "--outdir", folder, folder / "tree", cwd=folder)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_module_and_resource(wheel):
    expected = {
        path.relative_to(ROOT).as_posix()
        for package in ("bake", "sim", "viewport", "editor", "resources", "blender")
        for path in (ROOT / package).rglob("*.*")
        if path.suffix not in (".pyc", ".ts")
    }
    docs = ROOT / "docs"
    expected |= {f"resources/manual/{path.relative_to(docs).as_posix()}" for path in docs.rglob("*.*")}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == expected


def test_the_installed_commands_bake_and_show_a_tire(wheel, tmp_path):
    home = tmp_path / "environment"
    venv.create(home)
    scripts, packages = (Path(sysconfig.get_path(key, "venv", {"base": str(home)})) for key in ("scripts", "purelib"))
    run(sys.executable, "-m", "pip", "--python", home, "install", "--no-deps", "--no-index", wheel)
    # Borrows the dependencies. A folder named in a .pth file does not run its own, so the checkout stays out of reach.
    (packages / "dependencies.pth").write_text(f"import sys; sys.path.append({sysconfig.get_path('purelib')!a})")
    options = {"cwd": tmp_path, "env": {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}}

    place = json.loads(run(scripts / "python", "-c", "import bake, json; print(json.dumps(bake.__file__))", **options))
    assert Path(place).is_relative_to(packages)
    title = "from editor.present import manual; print(manual.page_html('findings.md')[:200])"
    assert "Findings</h1>" in run(scripts / "python", "-c", title, **options)
    run(scripts / "open4wd", "new", "tire", "-o", "tire.glb", **options)
    report = json.loads(run(scripts / "open4wd", "inspect", "tire.glb", "--json", **options))
    assert {row["nodeName"]: row["role"] for row in report["enclosure"]} == {"Tire": "rim", "Hub": "enclosed"}
    run(scripts / "open4wd-editor", "builtin:roller-01", "--language", "zh-TW", "--screenshot", "shot.png", **options)
    assert (tmp_path / "shot.png").stat().st_size > 50_000
