"""Data that ships with the editor: materials, the mount template, builtins, icons and translations."""

from pathlib import Path

FOLDER = Path(__file__).parent
