"""What a test may put on disk on every system."""

import sys
from contextlib import suppress

import pytest

# Markup for a file's name, to show that it stays text. Windows allows no angle brackets.
MARKUP = "&lt;b&gt;" if sys.platform == "win32" else "<b>"


def link_or_skip(link, target):
    """Windows allows symbolic links only in Developer Mode, and Wine only pretends to make them."""
    with suppress(OSError):
        link.symlink_to(target, target_is_directory=target.is_dir())
    if not link.is_symlink():
        pytest.skip("symbolic links cannot be made here")
