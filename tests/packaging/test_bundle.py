"""The bundle, unpacked into a folder with a Chinese name, does each job that needs a file or a process of its own.

`./run bundle` runs these after building it.
"""

import io
import json
import os
import platform
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import bake
from bake.loading.builtins import BUILTINS_FOLDER
from bake.support.blender import blender_environment, find_blender
from editor import __version__
from editor.files.blender_addon import addon_zip
from sim.study.file import load_study
from tests import cad_files, model_files, shapes

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif("OPEN4WD_BUNDLES" not in os.environ, reason="`./run bundle` builds what these need")


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle") / "我的 工具"
    (archive,) = Path(os.environ["OPEN4WD_BUNDLES"]).glob(f"*-{__version__}-{sys.platform}-{platform.machine()}.*")
    shutil.unpack_archive(archive, folder)
    return folder / "open4wd-editor"


@pytest.fixture
def run(bundle, tmp_path):
    """Runs one of the bundle's programs with no Python to be found, and returns what it printed."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    if sys.platform == "win32":
        environment["PATH"] = os.path.expandvars(r"%SystemRoot%\system32")

    def output(program, *words):
        command = [str(each) for each in (bundle / program, *words)]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, timeout=300)
        assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
        return done.stdout.decode()

    return output


@pytest.fixture
def report(run):
    return lambda *words: json.loads(run("open4wd", *words, "--json"))


def test_a_model_bakes_as_it_does_in_the_checkout(run, report, tmp_path):
    model = shapes.saved(shapes.tire(), tmp_path / "前 輪.glb")
    assert report("inspect", model.name)["digest"] == bake.derive(bake.load(model)).digest
    assert "cm³" in run("open4wd", "inspect", model.name)


@pytest.mark.parametrize("name", [*model_files.valid_files(), "brick.dae", "tube.step"])
def test_every_format_is_read(report, cli, tmp_path, name):
    tube = cad_files.Step()
    tube.part("Tube", (4, 9, 6))
    contents = {**model_files.valid_files(), "brick.dae": cad_files.collada(), "tube.step": tube.text()}[name]
    model = tmp_path / f"零件 {name}"
    model.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    words = ("inspect", model, "--type", "body", "--fit", "120")
    assert report(*words)["digest"] == json.loads(cli(*words, "--json")[1])["digest"]


def test_a_new_roller_goes_out_to_the_game_as_it_does_from_the_checkout(run, cli, tmp_path):
    run("open4wd", "new", "roller", "-o", "導輪.glb")
    run("open4wd", "export", "導輪.glb", "--for", "game", "-o", "上傳.glb")
    assert cli("export", tmp_path / "導輪.glb", "--for", "game", "-o", tmp_path / "own.glb")[0] == 0
    assert (tmp_path / "上傳.glb").read_bytes() == (tmp_path / "own.glb").read_bytes()


@pytest.mark.skipif(find_blender() is None, reason="Blender is not installed")
def test_blender_reads_a_compressed_file_for_it(report, cli, tmp_path):
    save = "import bpy, sys; bpy.ops.wm.save_as_mainfile(filepath=sys.argv[-1], compress=True)"
    command = [find_blender(), "-b", "--factory-startup", "--python-expr", save, "--", tmp_path / "方塊.blend"]
    subprocess.run(command, env=blender_environment(), check=True)
    words = ("inspect", tmp_path / "方塊.blend", "--type", "body", "--fit", "120")
    assert report(*words)["digest"] == json.loads(cli(*words, "--json")[1])["digest"]


def test_every_module_comes_along(bundle):
    from PyInstaller.archive.readers import CArchiveReader

    held = CArchiveReader(shutil.which("open4wd", path=bundle)).open_embedded_archive("PYZ.pyz").toc
    paths = (path for package in ("bake", "sim", "viewport", "editor") for path in (ROOT / package).rglob("*.py"))
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in paths}
    assert modules - held.keys() == set()


def test_a_car_drives_as_it_does_in_the_checkout(report, cli):
    words = ("drive", "builtin:car-01", "--track", "builtin:track-02", "--frames", "120")
    assert report(*words)["frameHashes"] == json.loads(cli(*words, "--json")[1])["frameHashes"]


def test_a_study_runs_on_two_workers(run, tmp_path):
    cars = ("builtin:car-01", "builtin:car-02")
    run("open4wd", "study", *cars, "--track", "straight", "--starts", "3", "--jobs", "2", "-o", "比較.study.json")
    assert load_study(tmp_path / "比較.study.json").is_complete


def test_the_gate_runs_on_two_workers_and_draws_its_report(run, report, tmp_path):
    shutil.copytree(BUILTINS_FOLDER, tmp_path / "零件", ignore=shutil.ignore_patterns("course-*"))  # not catalogued
    files = report("verify", Path("零件", "*.glb"), "--jobs", "2")["files"]
    assert len(files) == len(list(tmp_path.glob("零件/*.glb"))) > 20
    run("open4wd", "report", Path("零件", "tire-01.glb"), "-o", "報告.html")
    assert "data:image/" in (tmp_path / "報告.html").read_text("utf-8")


def test_the_add_on_is_packaged_whole(run, tmp_path):
    run("open4wd", "blender", "package", "-o", "外掛.zip")
    assert (tmp_path / "外掛.zip").read_bytes() == addon_zip()
    assert "open4wd/blender_manifest.toml" in zipfile.ZipFile(tmp_path / "外掛.zip").namelist()


@pytest.mark.parametrize("script", ["blender/converter.py", "blender/installer.py"])
def test_the_scripts_that_blender_runs_are_files(bundle, script):
    assert (bundle / "_internal" / script).read_bytes() == (ROOT / script).read_bytes()


@pytest.mark.parametrize("workspace", ["part", "vehicle", "aero", "weather", "drive", "builtins", "lab"])
def test_each_workspace_opens(run, tmp_path, private_home, workspace):
    model = [shapes.saved(shapes.tire(), tmp_path / "前 輪.glb")] if workspace == "part" else []
    run("open4wd-editor", *model, "--workspace", workspace, "--language", "zh-TW", "--screenshot", "畫面.png")
    assert len(Image.open(tmp_path / "畫面.png").getcolors(1 << 24)) > 500
    assert "Traceback" not in "".join(log.read_text("utf-8") for log in private_home.glob("*.log"))


def test_the_manual_and_the_notices_come_along(bundle):
    assert {page.name for page in bundle.rglob("docs/*.md")} == {page.name for page in ROOT.glob("docs/*.md")}
    for component in (
        "python",
        "scipy",
        "trimesh",
        "rapier3d",
        "cascadio",
        "psutil",
        "filelock",
        "zstandard",
        "QtAwesome",
    ):
        assert list(bundle.glob(f"licences/{component}-*/*")), component
    assert len(list(bundle.glob("_internal/qtawesome/fonts/*.ttf"))) == 1
    assert "Version 2.0, January 2004" in next(bundle.glob("licences/material-design-icons/*")).read_text()
    _, listed, *_ = (bundle / "licences" / "README.txt").read_text("utf-8").split("\n\n")
    for line in listed.splitlines():
        assert list((bundle / "licences" / line.partition(":")[0]).glob("*")), line


@pytest.mark.skipif(sys.platform != "win32", reason="Windows programs")
def test_the_editor_has_an_icon_and_no_console(bundle):
    import pefile  # comes with PyInstaller

    editor, command = (pefile.PE(data=(bundle / f"{name}.exe").read_bytes()) for name in ("open4wd-editor", "open4wd"))
    assert editor.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
    assert command.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_CUI"]
    resources = {entry.id: entry.directory.entries for entry in editor.DIRECTORY_ENTRY_RESOURCE.entries}
    largest = resources[pefile.RESOURCE_TYPE["RT_ICON"]][-1].directory.entries[0].data.struct
    icon = Image.open(io.BytesIO(editor.get_data(largest.OffsetToData, largest.Size)))
    assert icon.tobytes() == Image.open(ROOT / "build" / "bundle" / "open4wd-editor.png").tobytes()
