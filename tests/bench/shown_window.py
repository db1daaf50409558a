"""The editor's window for a benchmark that drives it."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from bake.files.home import HOME_VARIABLE
from editor.shell.application import Editor, dispose
from tests.author import wait_until


@contextmanager
def shown_window():
    """Gives the window once it is on screen, and the temporary folder that holds its settings."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ[HOME_VARIABLE] = folder
        window = Editor("en", "dark", interactive=False).window
        try:
            window.show()
            wait_until(lambda: window.windowHandle().isExposed())
            yield window, Path(folder)
        finally:
            window.close()
            dispose(window)
