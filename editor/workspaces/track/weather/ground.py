"""A track and its exposure grid, ready to draw. It is made on the worker."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bake.geometry.arrays import even_sample
from bake.geometry.types import Floats
from bake.model.source import Source
from bake.track.derive import derive_track
from bake.track.shelter import ShelterMap, shelter_map
from editor.present.colours import SERIES_COLOURS
from editor.present.overlays.looks import track_solids
from viewport.overlays import Lines, LitMesh, Overlay, extent
from viewport.shape import Shape, quad_triangles

EXPOSED_COLOUR = SERIES_COLOURS[2]
SHELTERED_COLOUR = SERIES_COLOURS[1]
STEEP_COLOUR = SERIES_COLOURS[3]
ABOVE_GROUND_M = 0.003
_SQUARE = np.array([(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)])


@dataclass(frozen=True, eq=False)
class Ground:
    """Holds all that a weather edit leaves alone. `cells` has the overlays of exposed, sheltered and steep cells."""

    solids: list[LitMesh]
    shelter: ShelterMap | None
    cells: list[Overlay]
    framed_m: Floats


def _corners_m(shelter: ShelterMap, centres_m: Floats, up: Floats, size: float) -> Floats:
    """Returns the (n, 4, 3) corners of squares, each `size` of a cell wide."""
    return np.asarray((centres_m + up * ABOVE_GROUND_M)[:, None] + size * _SQUARE @ shelter.cell_edges_m)


def _tiles(corners_m: Floats, colour: str, glow: float) -> LitMesh:
    return LitMesh(Shape.of(corners_m, quad_triangles(len(corners_m))), colour, glow=glow, lit=False)


def _cells(shelter: ShelterMap, up: Floats) -> list[Overlay]:
    """Draws small squares, large squares and crosses, so that the three kinds differ without their colours."""
    crosses_m = _corners_m(shelter, shelter.steep_m, up, 0.6)[:, [0, 2, 1, 3]].reshape(-1, 2, 3)
    return [
        _tiles(_corners_m(shelter, shelter.exposed_m, up, 0.4), EXPOSED_COLOUR, glow=0),
        _tiles(_corners_m(shelter, shelter.sheltered_m, up, 0.9), SHELTERED_COLOUR, glow=0.6),
        Lines(crosses_m, STEEP_COLOUR, 1, opacity=0.55, glow=0.3),
    ]


@lru_cache(1)
def ground_of(source: Source) -> Ground:
    """Readies a track to draw. `source` is as it was read, which stays the same object through weather edits."""
    result = derive_track(source)
    shelter = shelter_map(result)
    cells = _cells(shelter, np.array(result.manifest.gravity.up)) if shelter and result.manifest else []
    solids = result.manifest.solids if result.manifest else ()
    drawn = track_solids(source)
    # What can be driven on, without the scenery round it.
    colliding_m = [result.meshes[solid.node_name].vertices_m for solid in solids]
    framed_m = even_sample(np.concatenate(colliding_m), 5000) if solids else extent(drawn)
    return Ground(drawn, shelter, cells, framed_m)
