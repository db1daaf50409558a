"""Saved drives on a track that has since been mended, or now bakes to other numbers, go on where they were saved."""

from dataclasses import replace

from bake.loading.builtins import retired_paths
from bake.track.derive import earlier_digest, load_track
from sim.drive.course import Course
from sim.drive.saved_state import unseal
from sim.drive.setup import Setup


def setup_of_state(setup: Setup, track_reference: str | None, state: bytes) -> Setup:
    """Returns `setup`, on the earlier edition of its track if `state` was saved there. Raises `StateError`."""
    header, _ = unseal(state)
    saved_digest = header.get("setup_digest") if isinstance(header, dict) else None
    if track_reference and saved_digest != setup.digest:
        for reference in (track_reference, *map(str, retired_paths(track_reference))):
            course = Course.of(track := load_track(reference))
            earlier = replace(setup, course=replace(course, digest=earlier_digest(track.source, course.manifest)))
            if earlier.digest == saved_digest:
                return earlier
    return setup
