"""What the editor needs from a Linux system. Each group is a function that names its missing Debian packages."""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator
from pathlib import Path

# Each shared library that Qt or OpenGL loads, with its Debian and Ubuntu package.
WINDOW_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libOpenGL.so.0": "libopengl0",
    "libGLX_mesa.so.0": "libglx-mesa0",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def _output(program: str, *arguments: str) -> str:
    """Returns what a program prints, or nothing if it is missing."""
    path = shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/sbin", "/usr/sbin"]))
    return subprocess.run([path, *arguments], capture_output=True).stdout.decode(errors="replace") if path else ""


def _without_program(packages: dict[str, str]) -> Iterator[str]:
    return (package for program, package in packages.items() if not shutil.which(program))


def window() -> Iterator[str]:
    known = _output("ldconfig", "-p")
    yield from (package for library, package in WINDOW_LIBRARIES.items() if f"{library} " not in known)
    if not any(any(Path("/usr").glob(pattern)) for pattern in ("lib*/dri/*_dri.so", "lib/*/dri/*_dri.so")):
        yield "libgl1-mesa-dri"
    yield from _without_program({"fc-list": "fontconfig"})
    if not _output("fc-list", ":lang=zh-tw"):
        yield "fonts-noto-cjk"


def xvfb() -> Iterator[str]:
    return _without_program({"xvfb-run": "xvfb", "xauth": "xauth"})


def blender() -> Iterator[str]:
    """The add-on's tests drive Blender's real window. Debian's uses the system's Python, and leaves NumPy out."""
    yield from _without_program({"blender": "blender"})
    is_debians = shutil.which("blender") in (None, "/usr/bin/blender")
    if is_debians and not _output("/usr/bin/python3", "-c", "import numpy; print('found')"):
        yield "python3-numpy"


def build() -> Iterator[str]:
    """meshoptimizer is published as source only, and Debian splits venv and the headers off from Python."""
    yield from _without_program({"c++": "g++"})
    python = f"python{sysconfig.get_python_version()}"
    if not importlib.util.find_spec("ensurepip"):
        yield f"{python}-venv"
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        yield f"{python}-dev"


def wine() -> Iterator[str]:
    if not shutil.which("wine"):
        yield from ("wine", "wine64")
    yield from _without_program({"ld": "binutils"})


def need(*groups: Callable[[], Iterator[str]]) -> None:
    """Installs what is missing with apt, or else names it and carries on."""
    if sys.platform != "linux":
        return
    missing = [package for group in groups for package in group()]
    if not missing:
        return
    names = " ".join(missing)
    if not shutil.which("apt-get"):
        print(f"run: install your system's equivalents of these Debian packages: {names}", file=sys.stderr)
        return
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if as_root and not _may_use_sudo(names):
        print(f"run: packages are missing. Install them with: sudo apt-get install {names}", file=sys.stderr)
        return
    print(f"run: installing {names}", file=sys.stderr)
    subprocess.run([*as_root, "apt-get", "update", "-qq"])  # one unreachable repository should not stop the rest
    install = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-qq", "--no-install-recommends"]
    subprocess.run([*as_root, *install, *missing], stdout=subprocess.DEVNULL, check=True)


def _may_use_sudo(names: str) -> bool:
    if not (sys.stdin.isatty() and shutil.which("sudo")):
        return False
    try:
        return not input(f"run: missing packages: {names}. Install them with sudo? [Y/n] ").lower().startswith("n")
    except EOFError:
        return False
