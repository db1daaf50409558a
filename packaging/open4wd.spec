# PyInstaller's recipe: two programs that share one folder of libraries. `bundle.py` runs it.
import json
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_all, collect_data_files, collect_delvewheel_libs_directory, collect_submodules
from PyInstaller.utils.hooks import copy_metadata

here, work = Path(SPECPATH), Path(workpath).parent
sys.path.insert(0, str(here.parent))

# Workspaces and subcommands are imported by name, which the analysis cannot see.
hidden = [name for package in ("bake", "sim", "viewport", "editor") for name in collect_submodules(package)]
datas, binaries = collect_data_files("resources", excludes=["**/*.ts"]), []
for package in ("meshoptimizer", "rapier3d", "chardet", "cascadio"):
    if find_spec(package) is None:  # pyproject.toml says which systems lack which
        continue
    package_datas, package_binaries, package_modules = collect_all(package)
    datas, binaries, hidden = datas + package_datas, binaries + package_binaries, hidden + package_modules
# OpenCASCADE's libraries lie beside cascadio on Windows.
datas, binaries = collect_delvewheel_libs_directory("cascadio", datas=datas, binaries=binaries)
# The add-on is installed from these files, and Blender runs them to read a .blend file.
datas += collect_data_files("blender", include_py_files=True)
datas += collect_data_files("qtawesome", includes=["fonts/materialdesignicons6-*.ttf"]) + copy_metadata("qtawesome")
datas.append((str(here.parent / "docs"), "resources/manual"))

analysis = Analysis(
    [str(here / "launcher.py")],
    pathex=[str(here.parent)],
    datas=datas,
    binaries=binaries,
    hiddenimports=hidden,
    excludes=[
        # Libraries would pull in the test tools and the second opinions just because they are installed.
        *("tkinter", "pytest", "hypothesis", "mypy", "setuptools", "rich", "pygments"),
        *("collada", "embreex", "lxml", "networkx", "rtree", "shapely", "dask", "distributed"),
        "readline",  # nothing here uses it, and its library is under the GPL
    ],
)
# The graphics driver comes from the user's system, and needs that system's C++ runtime, not an older one from here.
from_system = ("libstdc++", "libgcc_s", "libgbm", "libdrm", "libglapi")
from_system += ("ucrtbase", "api-ms-win-")  # part of Windows 10
analysis.binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(from_system)]

(work / "bundled.json").write_text(json.dumps([entry[1] for entry in analysis.pure + analysis.binaries + analysis.datas]))
archive = PYZ(analysis.pure)
icon = str(work / "open4wd-editor.ico") if sys.platform == "win32" else None
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("open4wd-editor", False), ("open4wd", True))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="open4wd-editor")
