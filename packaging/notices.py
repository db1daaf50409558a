"""Gathers the licence notices of everything that went into the bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

NOTICE_NAME = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
COMMON_LICENCES = Path("/usr/share/common-licenses")  # Debian's notices point here, and Qt's wheels hold no text
LGPL_NOTE = """\
Qt and PySide6 are used under the GNU LGPL version 3. They are unmodified, separate libraries in _internal/PySide6,
and you may replace them. Their source is at https://download.qt.io/.

STEP is read by Open CASCADE Technology, which comes with cascadio and is used under the GNU LGPL version 2.1 with the
Open CASCADE exception. Its libraries, whose names hold "TK", are separate files that you may replace. Their source is
at https://dev.opencascade.org/.
"""
ICON_FONT_LICENCE = "Apache-2.0. The tools' icons are this font by Pictogrammers, unmodified, from QtAwesome"


def write_notices(bundled: list[Path], folder: Path) -> None:
    """Writes a folder for each component that owns one of the `bundled` files, and an index."""
    files = {path.resolve() for path in bundled}
    components: dict[str, tuple[str, list[Path]]] = {}
    for package in distributions():
        owned = {Path(str(package.locate_file(file))).resolve() for file in package.files or ()}
        # PyInstaller's bootloader starts both programs.
        if package.name != "open4wd-editor" and (owned & files or package.name.lower() == "pyinstaller"):
            texts = [path for path in owned if NOTICE_NAME.search(path.name) and path.suffix not in (".py", ".pyc")]
            # Some wheels hold no licence text. Their metadata names the licence and the authors.
            texts = texts or [path for path in owned if path.name == "METADATA"]
            components[f"{package.name}-{package.version}"] = _licence_name(package), sorted(texts)
            files -= owned
    python_licences = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    components[f"python-{sys.version.split()[0]}"] = "PSF-2.0", list(python_licences)
    # QtAwesome names the font's licence but lacks its text, which this dependency of PyInstaller has.
    apache = [Path(file.locate()) for file in distribution("packaging").files or () if file.name == "LICENSE.APACHE"]
    components["material-design-icons"] = ICON_FONT_LICENCE, apache
    for name in _system_packages(files):
        components[name] = "see its copyright file", [Path("/usr/share/doc", name, "copyright")]
    components |= _conda_packages(files)

    lines = ["This bundle contains the following software. Each folder holds the notices that came with it.", ""]
    for name, (licence, texts) in sorted(components.items(), key=lambda item: item[0].lower()):
        lines.append(f"{name}: {licence}")
        for index, text in enumerate(filter(Path.is_file, texts), 1):
            (folder / name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / name / f"{index}-{text.name}")
    if COMMON_LICENCES.is_dir():
        shutil.copytree(COMMON_LICENCES, folder / "common-licenses")
    (folder / "README.txt").write_text("\n".join([*lines, "", LGPL_NOTE]), "utf-8")


def _licence_name(package: Distribution) -> str:
    metadata = package.metadata
    classifiers = [each.split(" :: ")[-1] for each in metadata.get_all("Classifier", []) if each.startswith("License")]
    first_line = "".join(metadata.get_all("License", [])).strip().partition("\n")[0]
    return (
        "".join(metadata.get_all("License-Expression", [])) or ", ".join(classifiers) or first_line or "see its folder"
    )


def _conda_packages(files: set[Path]) -> dict[str, tuple[str, list[Path]]]:
    """A Python from conda-forge has its libraries in packages of their own, whose notices stay in the cache."""
    found = {}
    for path in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(path.read_bytes())
        if any(Path(sys.base_prefix, file) in files for file in package["files"]):
            texts = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
            found[f"{package['name']}-{package['version']}"] = package["license"], texts
    return found


def _system_packages(files: set[Path]) -> set[str]:
    libraries = [
        f"*/{path.name}" for path in files if str(path).startswith(("/usr/lib", "/lib")) and ".so" in path.name
    ]
    if not libraries or not shutil.which("dpkg-query"):
        return set()
    owners = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True, check=False).stdout
    return {line.partition(":")[0] for line in owners.splitlines() if not line.startswith("diversion")}
