"""Builds the standalone bundle for this platform: dist/open4wd-editor/, and an archive of it."""

import json
import os
import platform
import shutil
import sys
import tarfile
from pathlib import Path

import PyInstaller.__main__
from notices import write_notices
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from editor import __version__

HERE = Path(__file__).parent
ROOT = HERE.parent
WORK = ROOT / "build" / "bundle"
BUNDLE = ROOT / "dist" / "open4wd-editor"
ICON_PX = 256
GZIP_LEVEL = 3  # the default of 9 takes several times as long, for a file that is a little smaller


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    drawing = QImageReader(str(ROOT / "resources" / "icons" / "open4wd-editor.svg"))
    drawing.setScaledSize(QSize(ICON_PX, ICON_PX))
    drawing.read().save(str(WORK / "open4wd-editor.png"))
    Image.open(WORK / "open4wd-editor.png").save(WORK / "open4wd-editor.ico")  # with every size that Explorer shows
    # A conda Python on Windows keeps libffi and OpenSSL here, and from a .venv PyInstaller does not find them.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.base_prefix, "Library", "bin")), os.environ["PATH"]])
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={BUNDLE.parent}"]
    PyInstaller.__main__.run([str(HERE / "open4wd.spec"), *options])

    shutil.copytree(ROOT / "docs", BUNDLE / "docs")
    write_notices([Path(path) for path in json.loads((WORK / "bundled.json").read_text())], BUNDLE / "licences")
    if sys.platform == "linux":
        for path in (HERE / "open4wd-editor.desktop", HERE / "add-to-menu.sh", WORK / "open4wd-editor.png"):
            shutil.copy(path, BUNDLE)
    archive = f"{BUNDLE}-{__version__}-{sys.platform}-{platform.machine()}"
    if sys.platform == "win32":
        written = shutil.make_archive(archive, "zip", BUNDLE.parent, BUNDLE.name)
    else:
        with tarfile.open(written := f"{archive}.tar.gz", "w:gz", compresslevel=GZIP_LEVEL) as packed:
            packed.add(BUNDLE, BUNDLE.name)
    print(Path(written).relative_to(ROOT))  # the checkout's own name may lie outside the terminal's code page


if __name__ == "__main__":
    main()
