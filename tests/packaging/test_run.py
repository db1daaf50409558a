"""`./run` and `run.cmd` start only a Python for which the pins have wheels."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHECK = ROOT / "packaging" / "check_python.py"
ON_WINDOWS = sys.platform == "win32"


@pytest.mark.parametrize(
    ("module", "name", "value", "is_taken"),
    [
        (sys, "version_info", (3, 10, 9), False),
        (sys, "version_info", (3, 11, 0), True),
        (sys, "version_info", (3, 14, 9), True),
        (sys, "version_info", (3, 15, 0), False),
        (sys, "maxsize", 2**31 - 1, False),
        (sysconfig, "get_platform", lambda: "win-arm64", False),
        (sysconfig, "get_config_var", {"Py_GIL_DISABLED": 1}.get, False),
    ],
)
def test_which_pythons_are_taken(monkeypatch, module, name, value, is_taken):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(module, name, value)
        runpy.run_path(str(CHECK), run_name="__main__")
    assert ended.value.code == (not is_taken)


@pytest.fixture
def run(tmp_path):
    """Runs a copy of the script, beside a run.py that only prints its arguments."""
    (tmp_path / "packaging").mkdir()
    shutil.copy(CHECK, tmp_path / "packaging")
    (tmp_path / "packaging" / "run.py").write_text("import sys; print(sys.argv[1:]); sys.exit(7)")
    script = shutil.copy(ROOT / ("run.cmd" if ON_WINDOWS else "run"), tmp_path)
    command = ["cmd", "/c", "run.cmd"] if ON_WINDOWS else [script]

    def output(**variables):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHON"} | variables
        done = subprocess.run([*command, "a b"], cwd=tmp_path, env=environment, input=b"", capture_output=True)
        return done.returncode, (done.stdout + done.stderr).decode().strip()

    return output


def test_a_python_that_does_not_fit_is_passed_over(run, tmp_path):
    unfit = tmp_path / ("py.cmd" if ON_WINDOWS else "python3")
    unfit.write_text("@exit /b 1" if ON_WINDOWS else "#!/bin/sh\nexit 1")
    unfit.chmod(0o755)
    path = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), *os.get_exec_path()])
    assert run(PATH=path) == (7, "['a b']")


def test_a_named_python_is_the_only_one_tried(run):
    assert run(PYTHON=sys.executable) == (7, "['a b']")
    status, message = run(PYTHON="no such python")
    oldest, newest = (".".join(map(str, runpy.run_path(str(CHECK))[name])) for name in ("OLDEST", "NEWEST"))
    assert status == 1 and f"Python {oldest} to {newest}" in message and f"Install Python {newest}" in message
