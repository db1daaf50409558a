"""The add-on as a zip file, and installing it through Blender itself."""

import io
import subprocess
import zipfile
from pathlib import Path

import blender
from bake.formats.common.converter import work_folder
from bake.support.blender import blender_environment, find_blender, meeting_place
from bake.support.errors import FileError, phrase
from editor.files.blender_addresses import remember_command

FOLDER = Path(blender.__file__).resolve().parent
NAME = "open4wd"
INSTALLER = "installer.py"
INSTALL_S = 120
_BY_HAND = phrase("Install it by hand: “open4wd blender package -o open4wd.zip” writes the file")


def addon_zip() -> bytes:
    """Packs one folder with a manifest, which Blender takes both as an extension and as a legacy add-on."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted([*FOLDER.glob("*.py"), FOLDER / "blender_manifest.toml"]):
            if path.name not in (INSTALLER, "converter.py"):
                entry = zipfile.ZipInfo(f"{NAME}/{path.name}")  # without a date, so the same add-on is the same file
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return data.getvalue()


def install(program: Path | None = None) -> str:
    """Installs and enables the add-on, and returns Blender's version. Raises `FileError`."""
    program = find_blender(program) or program
    if program is None or program.is_dir():
        raise FileError(
            "Blender", phrase("It was not found"), phrase("Install it (or name its program with --blender)")
        )
    try:
        remember_command()
        with work_folder(meeting_place(program)) as folder:
            package, receipt = folder / f"{NAME}.zip", folder / "version"
            package.write_bytes(addon_zip())
            done = subprocess.run(
                [program, "--background", "--python", FOLDER / INSTALLER, "--", package, receipt],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=INSTALL_S,
                env=blender_environment(),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            if receipt.exists():
                return receipt.read_text()
    except (OSError, subprocess.TimeoutExpired) as error:
        raise FileError(program, phrase("It could not be run ({reason})"), _BY_HAND, reason=error) from error
    lines = (done.stderr.strip() or done.stdout.strip()).decode(errors="replace").splitlines()
    reason = lines[-1] if lines else done.returncode
    raise FileError(program, phrase("It did not install the add-on ({reason})"), _BY_HAND, reason=reason)
