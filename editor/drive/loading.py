"""Opens the track to drive on. Loads no Qt."""

from bake.errors import FileError, phrase
from bake.loading import load, root_extras
from bake.track.derive import derive_track
from bake.track.result import TrackResult
from bake.vehicle import is_vehicle


def load_track(reference: str) -> TrackResult:
    source = None if is_vehicle(reference) else load(reference)
    if source is None or source.type != "track":
        remedy = phrase("Give a track, such as builtin:track-02")
        raise FileError(reference, phrase("It is not a track, so nothing can drive on it"), remedy)
    return derive_track(source)


def is_track_file(reference: str) -> bool:
    """By its declarations alone, so without reading any geometry."""
    try:
        return reference.lower().endswith((".glb", ".gltf")) and root_extras(reference).get("type") == "track"
    except FileError:
        return False
