"""The one entry to baking, for a part or a track."""

from typing import TYPE_CHECKING, TypeAlias

from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.result import PartResult

if TYPE_CHECKING:
    from bake.track.result import TrackResult


BakeResult: TypeAlias = "PartResult | TrackResult"  # in quotes, so that baking a part imports nothing of tracks


def derive(source: Source) -> BakeResult:
    """Bakes in memory. What is wrong with the model comes back as findings, never as an exception."""
    if source.type == "track":
        from bake.track.derive import derive_track

        return derive_track(source)
    return derive_part(source)
