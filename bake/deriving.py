"""The one entry to baking, for a part or a track."""

from typing import TYPE_CHECKING

from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.result import PartResult

if TYPE_CHECKING:
    from bake.track.result import TrackResult


def derive(source: Source) -> "PartResult | TrackResult":
    """Bakes in memory. What is wrong with the model comes back as findings, never as an exception."""
    if source.type == "track":
        from bake.track.derive import derive_track

        return derive_track(source)
    return derive_part(source)
