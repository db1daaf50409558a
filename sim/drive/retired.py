"""Saved drives on a builtin track that has since been mended go on where they were saved."""

from dataclasses import replace

from bake.loading.builtins import retired_paths
from bake.track.loading import load_track
from sim.drive.course import Course
from sim.drive.saved_state import unseal
from sim.drive.setup import Setup


def setup_of_state(setup: Setup, track_reference: str | None, state: bytes) -> Setup:
    """Returns `setup`, on the earlier edition of its builtin track if `state` was saved there. Raises `StateError`."""
    header, _ = unseal(state)
    saved_digest = header.get("setup_digest") if isinstance(header, dict) else None
    if saved_digest != setup.digest:
        for path in retired_paths(track_reference):
            earlier = replace(setup, course=Course.of(load_track(str(path))))
            if earlier.digest == saved_digest:
                return earlier
    return setup
