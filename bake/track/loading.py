"""Opens a track, and refuses anything else."""

from collections.abc import Callable

from bake.loading.load import load
from bake.loading.references import is_vehicle
from bake.model.source import Source
from bake.support.errors import FileError, phrase
from bake.track.derive import derive_track
from bake.track.result import TrackResult


def load_track(reference: str, read: Callable[[str], Source] = load) -> TrackResult:
    source = None if is_vehicle(reference) else read(reference)
    if source is None or source.type != "track":
        remedy = phrase("Give a model whose extras set type to track, such as builtin:track-02")
        raise FileError(reference, phrase("It is not a track"), remedy)
    return derive_track(source)
