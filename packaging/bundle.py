"""Builds the standalone bundle for this platform: dist/open4wd-editor/, and an archive of it."""

import json
import platform
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__
from notices import write_notices
from PySide6.QtGui import QImage

from editor import __version__

HERE = Path(__file__).parent
ROOT = HERE.parent
WORK = ROOT / "build" / "bundle"
BUNDLE = ROOT / "dist" / "open4wd-editor"


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    icon = QImage(str(ROOT / "resources" / "icons" / "open4wd-editor.svg"))
    icon.save(str(WORK / "open4wd-editor.ico"))
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={BUNDLE.parent}"]
    PyInstaller.__main__.run([str(HERE / "open4wd.spec"), *options])

    icon.save(str(BUNDLE / "open4wd-editor.png"))
    shutil.copytree(ROOT / "docs", BUNDLE / "docs")
    write_notices([Path(path) for path in json.loads((WORK / "bundled.json").read_text())], BUNDLE / "licences")
    if sys.platform == "linux":
        for name in ("open4wd-editor.desktop", "add-to-menu.sh"):
            shutil.copy(HERE / name, BUNDLE)
    archive = f"{BUNDLE}-{__version__}-{sys.platform}-{platform.machine()}"
    print(shutil.make_archive(archive, "zip" if sys.platform == "win32" else "gztar", BUNDLE.parent, BUNDLE.name))


if __name__ == "__main__":
    main()
