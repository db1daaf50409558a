# PyInstaller's recipe: two programs that share one folder of libraries. `bundle.py` runs it.
import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_all, collect_data_files, collect_delvewheel_libs_directory, collect_submodules

here, work = Path(SPECPATH), Path(workpath).parent
sys.path.insert(0, str(here.parent))

# Workspaces and subcommands are imported by name, which the analysis cannot see.
hidden = [name for package in ("bake", "sim", "viewport", "editor") for name in collect_submodules(package)]
datas, binaries = collect_data_files("resources", excludes=["**/*.ts"]), []
for package in ("meshoptimizer", "rapier3d", "chardet", "cascadio", "collada"):
    package_datas, package_binaries, package_modules = collect_all(package)
    datas, binaries, hidden = datas + package_datas, binaries + package_binaries, hidden + package_modules
# OpenCASCADE's libraries lie beside cascadio on Windows. Blender runs the script itself, so it must stay a file.
datas, binaries = collect_delvewheel_libs_directory("cascadio", datas=datas, binaries=binaries)
datas.append((str(here.parent / "resources" / "blend_to_glb.py"), "resources"))
# The add-on is installed from these files.
datas += collect_data_files("blender", include_py_files=True)

analysis = Analysis(
    [str(here / "launcher.py")],
    pathex=[str(here.parent)],
    datas=datas,
    binaries=binaries,
    hiddenimports=hidden,
    # Test tools that pyqtgraph and NumPy would pull in just because they are installed, and readline, which
    # nothing here uses and whose library is under the GPL.
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "setuptools", "readline"],
)
# The graphics driver comes from the user's system, and needs that system's C++ runtime, not an older one from here.
from_system = ("libstdc++", "libgcc_s", "libgbm", "libdrm", "libglapi")
analysis.binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(from_system)]

(work / "bundled.json").write_text(json.dumps([entry[1] for entry in analysis.pure + analysis.binaries]))
archive = PYZ(analysis.pure)
icon = str(work / "open4wd-editor.ico") if sys.platform == "win32" else None
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("open4wd-editor", False), ("open4wd", True))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="open4wd-editor")
