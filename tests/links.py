"""Symbolic links, which Windows allows only in Developer Mode and Wine only pretends to make."""

from contextlib import suppress

import pytest


def link_or_skip(link, target):
    with suppress(OSError):
        link.symlink_to(target, target_is_directory=target.is_dir())
    if not link.is_symlink():
        pytest.skip("symbolic links cannot be made here")
