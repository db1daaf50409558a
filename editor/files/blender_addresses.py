"""The two files by which the add-on finds a running editor, or starts one."""

import json
import sys
import tempfile
from pathlib import Path

from bake.files.sharing import when_free
from blender import wire


def write_link_file(name: str, content: wire.Message) -> None:
    """Writes a file that only the user may read: a temporary file is made so, and stays so when it is renamed."""
    folder = wire.link_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", encoding="ascii", dir=folder, delete=False) as file:
        json.dump(content, file)
    when_free(lambda: Path(file.name).replace(folder / name))


def remember_command() -> None:
    """Stores how to start this copy of the editor. Raises `OSError`."""
    python = Path(sys.executable)
    if getattr(sys, "frozen", False):
        command = [str(python.with_stem("open4wd-editor"))]
    else:
        command = [str(python.with_stem("pythonw") if sys.platform == "win32" else python), "-m", "editor.app"]
    write_link_file(wire.COMMAND_FILE, {"command": command, "folder": str(Path(wire.__file__).parents[1])})
