"""A Windows to test on: a Wine prefix in build/windows, with a Python and a copy of the checkout.

In it, everything goes through `run.cmd`, as it would for a person on Windows.
"""

import difflib
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import system_packages as system

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "pins.txt"
WORK = ROOT / "build" / "windows"
WHEELS = WORK / "wheels"
PREFIX = WORK / "prefix"
DRIVE_C = PREFIX / "drive_c"
SYSTEM32 = DRIVE_C / "windows" / "system32"
CHECKOUT = DRIVE_C / "Open4WD 編輯器"  # a space and Chinese, as in many authors' folders
PYTHON_VERSION = "3.11"
ICU_VERSION = "78"
FONT_SUBSTITUTES = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes"
SOURCE_ONLY = "meshoptimizer"
COLOUR_FUNCTIONS = ("GetColorProfileFromHandle", "CloseColorProfile", "WcsCreateIccProfile", "OpenColorProfileW")
# On Windows this Python's clock ticks 64 times a second, and Dask waits for ever if it sees a finer one, as Wine's is.
COARSE_CLOCK = """\
import functools, time
time.time = functools.partial(lambda: time.time_ns() // 15_625_000 / 64)  # like a builtin, it does not become a method
"""


def _windows_path(path: str | Path) -> str:
    return "Z:" + str(Path(path).resolve()).replace("/", "\\")


def _environment() -> dict[str, str]:
    """Returns Wine's environment, without the variables that are meant for Linux's Python and Qt."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_", "QT_"))}
    if corpus := variables.get("OPEN4WD_CORPUS"):
        variables["OPEN4WD_CORPUS"] = _windows_path(corpus)
    return variables | {
        "LC_ALL": "C.UTF-8",
        "USER": "王 小明",  # so that the settings and the temporary files are in such a folder too
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # No dialogs about .NET, a browser or a crash, and no menu entries. NumPy aborts on Wine's own ucrtbase.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b;mscms=n,b",
        "PYTHON": r"C:\Python\python.exe",
        "PIP_NO_INDEX": "1",
        "PIP_COMPILE": "0",  # slow under Wine, and most modules are never imported
        "PIP_FIND_LINKS": _windows_path(WHEELS),
        "OPEN4WD_OTHER_DRIVE": "D:\\",
    }


@dataclass(frozen=True)
class Windows:
    linux_python: Path
    display: list[str]

    def call(self, *words: str) -> None:
        """Waits for Wine's server to end, since it would keep the display that ends with this command."""
        script = 'env -u QT_QPA_PLATFORM wine "$@"; status=$?; wineserver --wait; exit $status'
        # Python cannot use a Linux file as a standard stream, but it can use a pipe.
        command = [*self.display, "bash", "-o", "pipefail", "-c", f"({script}) 2>&1 | cat", "wine", *words]
        subprocess.run(command, cwd=CHECKOUT, env=_environment(), input=b"", check=True)

    def test(self, arguments: list[str]) -> None:
        if not arguments:
            self.compare_with_linux()
        self.call("cmd", "/c", "run.cmd", "test", *(arguments or ["tests"]))

    def compare_with_linux(self) -> None:
        self.call("cmd", "/c", "run.cmd", "setup")
        self.call(r".venv\Scripts\python.exe", "-m", "tests.fingerprints", _windows_path(WORK / "windows.txt"))
        subprocess.run([self.linux_python, "-m", "tests.fingerprints", WORK / "linux.txt"], cwd=ROOT, check=True)
        linux, windows = ((WORK / name).read_text("utf-8").splitlines() for name in ("linux.txt", "windows.txt"))
        if linux != windows:
            differences = list(difflib.unified_diff(linux, windows, "Linux", "Windows", n=0, lineterm=""))
            sys.exit("\n".join([*differences[:20], f"run: Windows differs from Linux. Both lists are in {WORK}."]))
        print(f"run: {len(linux):,} digests and frame hashes are the same as on Linux", flush=True)

    def bundle(self) -> None:
        self.call("cmd", "/c", "run.cmd", "bundle")
        (ROOT / "dist").mkdir(exist_ok=True)
        for archive in (CHECKOUT / "dist").glob("*.zip"):
            print(shutil.copy(archive, ROOT / "dist"))


def set_up(linux_python: Path, display: list[str]) -> Windows:
    """Builds what is missing or out of date, and copies the checkout as it is now."""
    if sys.platform != "linux" or os.uname().machine != "x86_64":
        sys.exit("run: this needs Linux on x86-64. On Windows itself, use `run.cmd test` or `run.cmd bundle`.")
    system.need(system.wine)
    for program in ("wine", "ld", "micromamba"):
        if not shutil.which(program):
            sys.exit(f"run: {program} is not on the PATH. docs/install.md says what the Windows tests need.")
    windows = Windows(linux_python, display)
    _download_wheels(linux_python)
    _copy_checkout()
    stamp = PREFIX / ".complete"
    if not stamp.exists():
        print(f"run: making a Windows in {WORK}", file=sys.stderr)
        windows.call("winecfg", "-v", "win10")  # its first program makes the prefix
        # Xvfb has no window manager, for whose answer Wine would wait 2 s each time that a window is hidden.
        windows.call("reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", "Managed", "/d", "N", "/f")
        # Without Windows' fonts, Wine takes the first that it finds, which may lack such signs as ².
        windows.call("reg", "add", FONT_SUBSTITUTES, "/v", "MS Shell Dlg", "/d", "DejaVu Sans", "/f")
        _add_drive_d()
        _add_python()
        _add_missing_libraries()
        stamp.touch()
    return windows


def _download_wheels(linux_python: Path) -> None:
    """Downloads Windows wheels with Linux's pip, which knows this machine's index, proxy and certificates."""
    stamp = WHEELS / hashlib.sha256(PINS.read_bytes()).hexdigest()
    if stamp.exists():
        return
    pins = [line for line in PINS.read_text().splitlines() if not line.startswith(("#", SOURCE_ONLY))]
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:", "--no-deps"]
    download = [linux_python, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--dest", WHEELS]
    subprocess.run([*download, *target, *pins, "setuptools"], check=True)
    stamp.touch()


def _copy_checkout() -> None:
    """Keeps the copy's own .venv. Hidden folders and build products stay behind."""
    CHECKOUT.mkdir(parents=True, exist_ok=True)
    for old in CHECKOUT.glob("[!.]*"):
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()
    left_out = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(ROOT, CHECKOUT, ignore=left_out, dirs_exist_ok=True)


def _add_drive_d() -> None:
    (PREFIX / "drive_d").mkdir(exist_ok=True)
    letter = PREFIX / "dosdevices" / "d:"
    letter.unlink(missing_ok=True)
    letter.symlink_to("../drive_d")


def _conda_install(folder: Path, package: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    source = ["--platform=win-64", "--override-channels", "--channel=conda-forge", "--root-prefix", WORK / "conda"]
    subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", folder, *source, package], check=True)


def _add_python() -> None:
    _conda_install(DRIVE_C / "Python", f"python={PYTHON_VERSION}")
    # micromamba puts pip where Linux has it, and to Windows that folder is the same as Lib.
    shutil.rmtree(DRIVE_C / "Python" / "lib", ignore_errors=True)
    # Loading Tk crashes Wine 8. The editor has no use for it, but PyInstaller tries it while it looks at PyOpenGL.
    (DRIVE_C / "Python" / "DLLs" / "_tkinter.pyd").unlink()
    (DRIVE_C / "Python" / "Lib" / "sitecustomize.py").write_text(COARSE_CLOCK)
    for record in (DRIVE_C / "Python" / "conda-meta").glob("*.json"):  # the bundle's notices are found through these
        package = json.loads(record.read_bytes())
        package["extracted_package_dir"] = _windows_path(package["extracted_package_dir"])
        record.write_text(json.dumps(package))


def _add_missing_libraries() -> None:
    """Windows 10 has these and Wine 8 does not. As part of the system, they stay out of the bundle."""
    icu = WORK / "icu"
    _conda_install(icu, f"icu={ICU_VERSION}")
    for name in ("ucrtbase.dll", f"icuuc{ICU_VERSION}.dll", f"icudt{ICU_VERSION}.dll"):
        shutil.copy(icu / "Library" / "bin" / name, SYSTEM32)
    with zipfile.ZipFile(max(WHEELS.glob("[Pp]y[Ss]ide6_[Ee]ssentials-*.whl"))) as wheel:
        converters = {name.decode() for name in re.findall(rb"(?:ucnv|UCNV)_\w+", wheel.read("PySide6/Qt6Core.dll"))}
    _forwarding_library("icuuc", {name: f"icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in converters})
    _forwarding_library("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})  # for Rapier
    # Qt asks for the screen's colour profile. Any function that returns 0 says that there is none.
    _forwarding_library("mscms", dict.fromkeys(COLOUR_FUNCTIONS, "kernel32.IsDebuggerPresent"))


def _forwarding_library(name: str, targets: dict[str, str]) -> None:
    """Writes a DLL without code, each of whose functions is one of another DLL."""
    with tempfile.TemporaryDirectory() as folder:
        definition = Path(folder, f"{name}.def")
        exports = [f"{function} = {target}" for function, target in targets.items()]
        definition.write_text("\n".join([f"LIBRARY {name}.dll", "EXPORTS", *exports, ""]))
        link = ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", SYSTEM32 / f"{name}.dll", definition]
        subprocess.run(link, check=True)
