"""Sets the editor up in .venv, then opens or checks it. `run` and `run.cmd` start this with the system's Python."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import floors
import system_packages as system
import wine

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "pins.txt"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / "python"
# Only on Linux has each worker a screen of its own. Elsewhere they would take each other's focus.
ON_ALL_CORES = ["--numprocesses=auto", "--dist=worksteal"] if sys.platform == "linux" else []
USAGE = """\
{run} [FILE] [OPTION...]         open the editor
{run} setup                      only install
{run} test [PYTEST ARG]          ruff, mypy, import-linter and pytest; with arguments, only pytest
{run} test-floors [PYTEST ARG]   the main job and some tests, on the oldest versions that pyproject.toml allows
{run} bench [TOPIC...]           the benchmarks
{run} translate                  bring the translation catalogue up to date
{run} bundle                     build the standalone bundle in dist/, and try it
{run} test-windows [PYTEST ARG]  on Linux: the tests on a Windows Python, under Wine
{run} bundle-windows             on Linux: build and try the Windows bundle, under Wine
"""


def call(*command: str | Path, **variables: str) -> None:
    """Ctrl+C reaches the program too, and is left to it, so that pytest can still print its summary."""
    earlier_handler = signal.signal(signal.SIGINT, lambda *_: None)
    subprocess.run(command, cwd=ROOT, env=os.environ | variables, check=True)
    signal.signal(signal.SIGINT, earlier_handler)


def _works(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def install(*extras: str) -> None:
    """Does nothing when the same pins are already installed from this folder."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()).hexdigest()
    extras = ("step", *extras)
    stamps = [VENV / f".installed-{extra}" for extra in extras]
    if all(stamp.is_file() and stamp.read_text() == wanted for stamp in stamps) and _works(PYTHON, "-c", ""):
        return
    system.need(system.window, system.build)
    # pip's own program names its interpreter by path, so this also catches a folder that was moved.
    if not (_works(PROGRAMS / "pip", "--version") and _works(PYTHON, ROOT / "packaging" / "check_python.py")):
        call(sys.executable, "-m", "venv", "--clear", VENV)
    print("run: installing into .venv", file=sys.stderr)
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "packaging/pins.txt"]
    try:
        call(PYTHON, "-m", "pip", "install", *options, "--editable", f".[{','.join(extras)}]")
    except subprocess.CalledProcessError:
        sys.exit("run: installing failed. If pip found no version that fits, see Systems in docs/install.md.")
    for stamp in stamps:
        stamp.write_text(wanted)


def virtual_display() -> list[str]:
    """Returns the words that give a command a display of its own, on Linux."""
    system.need(system.window, system.xvfb)
    if sys.platform != "linux" or not shutil.which("xvfb-run"):
        return []
    return ["env", "QT_QPA_PLATFORM=xcb", "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]


def pytest(*arguments: str, python: Path = PYTHON, **variables: str) -> None:
    system.need(system.window, system.xvfb, system.blender)
    if sys.platform == "linux":
        variables["QT_QPA_PLATFORM"] = "xcb"
    variables["PYTHONDONTWRITEBYTECODE"] = ""  # or each process that a test starts would compile the source again
    # The workers fill the cores, so threads within each would only wait for one another.
    call(python, "-m", "pytest", *arguments, OPENBLAS_NUM_THREADS="1", LP_NUM_THREADS="0", **variables)


def test(arguments: list[str]) -> None:
    install("test", "cluster")
    if not arguments:
        call(PROGRAMS / "ruff", "check", ".")
        call(PROGRAMS / "ruff", "format", "--check", "--quiet", ".")
        call(PROGRAMS / "mypy")
        call(PROGRAMS / "lint-imports", PYTHONUTF8="1")
    pytest(*(arguments or ON_ALL_CORES))


def test_floors(arguments: list[str]) -> None:
    system.need(system.window, system.build)
    programs = floors.install()
    floors.do_main_job(programs, virtual_display())
    pytest(*(arguments or floors.TESTS), python=programs / "python")


def bundle() -> None:
    install("bundle", "test")
    call(PYTHON, "packaging/bundle.py")
    pytest("tests/packaging/test_bundle.py", *ON_ALL_CORES, OPEN4WD_BUNDLES=str(ROOT / "dist"))


def open_editor(arguments: list[str]) -> None:
    install()
    command = [str(PYTHON), "-P", "-m", "editor.app", *arguments]
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not has_display and any(word.startswith("--screenshot") for word in arguments):
        command = [*virtual_display(), *command]
    if sys.platform == "win32":  # where `exec` would return to the prompt at once, without a status
        sys.exit(subprocess.run(command).returncode)
    os.execvp(command[0], command)


def main(words: list[str]) -> None:
    match words:
        case ["-h" | "--help", *_]:
            print(USAGE.format(run=r".\run.cmd" if sys.platform == "win32" else "./run"), flush=True)
            open_editor(["--help"])
        case ["setup", *_]:
            install()
            system.need(system.window, system.xvfb)
        case ["test", *arguments]:
            test(arguments)
        case ["test-floors", *arguments]:
            test_floors(arguments)
        case ["bench", *topics]:
            install("test", "cluster", "bench")
            system.need(system.blender)
            call(*virtual_display(), PYTHON, "-m", "tests.bench", *topics)
        case ["translate", *_]:
            install()
            call(PYTHON, "packaging/translations.py")
        case ["bundle", *_]:
            bundle()
        case ["test-windows", *arguments]:
            install()
            wine.set_up(PYTHON, virtual_display()).test(arguments)
        case ["bundle-windows", *_]:
            install()
            wine.set_up(PYTHON, virtual_display()).bundle()
        case _:
            open_editor(words)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as error:  # the program has said what is wrong
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
