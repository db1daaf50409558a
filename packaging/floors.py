"""An environment in build/floors with the oldest version of each dependency that pyproject.toml allows."""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / "build" / "floors"
USERS_EXTRAS = ("step", "cluster")
MAIN_JOB = (
    "open4wd new tire -o tire.glb",
    "open4wd new roller -o roller.glb",
    "open4wd export block.obj --type chip --material copper --unit mm -o chip.glb",
    "open4wd bake tire.glb -o baked.glb",
    "open4wd verify baked.glb",
    "open4wd export roller.glb --for game -o upload.glb",
    "open4wd drive builtin:car-01 --frames 60",
    "open4wd-editor tire.glb --screenshot window.png",
)
BLOCK = "v 0 0 0\nv 9 0 0\nv 0 9 0\nv 0 0 9\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
# Between them, these use what the main job does not, and pin the digests and a drive.
TESTS = (
    "tests/editor/shell/test_help.py",
    "tests/editor/workspaces/part/test_calm_window.py",
    "tests/bake/test_digest.py",
    "tests/bake/editing/test_wheel_search.py",
    "tests/bake/formats/test_converter.py",
    "tests/bake/formats/test_encodings.py",
    "tests/bake/formats/test_gltf_reading.py",
    "tests/bake/formats/test_step_and_collada.py",
    "tests/bake/formats/test_through_blender.py",
    "tests/bake/game/test_preflight.py",
    "tests/bake/game/test_track_rules.py",
    "tests/editor/cli/test_output_guard.py",
    "tests/editor/cli/test_study_command.py::test_a_cluster_and_a_pool_that_loses_a_worker_give_the_same_runs",
    "tests/sim/study/test_physics_revision.py",
    "tests/sim/study/test_statistics.py",
)


def install() -> Path:
    """Returns the folder of the environment's programs. What the dependencies need in turn is left to pip."""
    if sys.version_info[:2] != (3, 11):
        sys.exit("run: the oldest versions go with the oldest Python. Name a Python 3.11 in the PYTHON variable.")
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = declared["project"]["optional-dependencies"]
    needed = [*declared["build-system"]["requires"], *declared["project"]["dependencies"]]
    needed += [each for name in USERS_EXTRAS for each in extras[name]]
    floors = [each.replace(">=", "==", 1) for each in needed]
    if unbounded := [each for each in floors if "==" not in each.partition(";")[0]]:
        sys.exit(f"run: pyproject.toml gives no floor for {', '.join(unbounded)}.")
    programs = VENV / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    pip = [programs / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([*pip, *floors, *extras["test"]], check=True)
    subprocess.run([*pip, "--no-deps", "--no-build-isolation", "--editable", ROOT], check=True)
    return programs


def do_main_job(programs: Path, display: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "block.obj").write_text(BLOCK)
        for line in MAIN_JOB:
            print(f"run: {line}", flush=True)
            program, *words = line.split()
            command = [*(display if program == "open4wd-editor" else []), programs / program, *words]
            environment = os.environ | {"OPEN4WD_HOME": folder, "OPEN4WD_DEBUG": "1"}
            subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
