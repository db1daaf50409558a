"""Drag areas, centres of pressure and the lift factor, and what the window draws of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import corners_of, dot, normals_of
from bake.geometry.depth import FirstSurfaces, exposed_shares, first_surfaces
from bake.geometry.silhouette import PLANE_AXES, Outline, Silhouette, outlines_of, silhouette_of
from bake.geometry.types import Floats, Indices
from bake.model import canonical
from bake.model.manifest import AERO_DIRECTIONS, Aero, AeroAxis
from bake.part.layout import PartLayout
from bake.part.node_shape import place
from bake.part.result import PartResult, stance_of
from bake.support import progress
from bake.support.errors import phrase
from bake.support.frozen import FrozenDict
from bake.support.threads import meanwhile

_KEYS = list(AERO_DIRECTIONS)  # positive, then negative, for each axis in turn
FLOW_AXIS = 2
SAMPLES = (16_000, 16_000, 32_000)  # on each silhouette; the lift factor needs more than a mean depth does


@dataclass(frozen=True, eq=False)
class FaceShares:
    """Each array has one value for each triangle of a node's surface.

    `exposed` is the share of the triangle that the air reaches. `lift` is the lift factor of that face alone. The areas
    add up, over the part, to the drag area and to the drag area times the lift factor.
    """

    exposed: Floats
    lift: Floats
    drag_area_m2: Floats
    downforce_area_m2: Floats


def _join_nodes(layout: PartLayout, triangles: list[Indices]) -> tuple[Floats, Indices]:
    """Returns the vertices of all nodes, and these `triangles` of each, as one mesh."""
    corners = np.empty((3, sum(map(len, triangles))), np.intp)  # as NumPy gathers by them, so no axis converts them
    np.concatenate([some.T for some in triangles], axis=1, out=corners)
    if len(triangles) > 1:
        corners += np.repeat(_first_vertices(layout), [len(some) for some in triangles])
    return np.concatenate([shape.columns for shape in layout.drawn_shapes], axis=1), cast(Indices, corners.T)


def _first_vertices(layout: PartLayout) -> list[int]:
    counts = [shape.solid.vertex_count for shape in layout.drawn_shapes]
    return [int(start) for start in np.cumsum(counts) - counts]


def _outlines(layout: PartLayout) -> list[Outline]:
    """Returns the outline along each axis, between the vertices of `_join_nodes`."""
    by_node = [outlines_of(shape.surface.triangles, shape.across, shape.facing) for shape in layout.drawn_shapes]
    joined = []
    for along_axis in zip(*by_node, strict=True):
        edges = [edges + start for (edges, _), start in zip(along_axis, _first_vertices(layout), strict=True)]
        joined.append((np.concatenate(edges, axis=1), np.concatenate([steps for _, steps in along_axis])))
    return joined


def _lift(normals: Floats, axis: int, sense: float) -> Floats:
    """Computes 2 n_y |n·flow| for the unit normal that faces the air, whichever way a triangle is wound."""
    lift: Floats = -2 * sense * normals[1] * normals[axis] / np.maximum(dot(normals, normals), 1e-300)
    return lift


def reachable_mesh(layout: PartLayout) -> tuple[Floats, Indices]:
    """Returns the vertices of all nodes, and the triangles that air can reach, as one mesh."""
    return _join_nodes(layout, [shape.reachable_triangles() for shape in layout.drawn_shapes])


def measure_aero(
    layout: PartLayout,
    mesh: tuple[Floats, Indices],
    sample: Callable[[int, float], FirstSurfaces],
    sampled_count: int,
    scan: Callable[[Floats, Indices, NDArray[np.int8], int], Silhouette] = silhouette_of,
) -> tuple[Aero, list[Silhouette]]:
    """Measures a `reachable_mesh`. `sample` takes an axis and its silhouette's area, and visits so many triangles."""
    columns, triangles = mesh
    outlines = _outlines(layout)

    def shadow_along(axis: int) -> Silhouette:
        return scan(columns, *outlines[axis], axis)

    def along(axis: int, shadow: Silhouette | None = None) -> tuple[Silhouette, Floats, float]:
        """Returns the silhouette, the centres of pressure of air along the axis and against it, and the lift factor."""
        shadow = shadow or shadow_along(axis)
        area_m2, *across_flow = shadow.area_and_centre()
        centres = np.tile((layout.low_m + layout.high_m) / 2, (2, 1))
        if not area_m2:
            return shadow, centres, 0.0
        centres[:, PLANE_AXES[axis]] = across_flow
        met = sample(axis, area_m2)
        if len(met.near):
            centres[:, axis] = met.near.mean(), met.far.mean()
        hits = np.bincount(met.near_triangles)
        faces = np.flatnonzero(hits)
        lifts = _lift(normals_of(corners_of(columns, triangles[faces])), axis, 1)
        return shadow, centres, float((lifts * hits[faces]).sum()) / (len(met.near) or 1)

    found: list[tuple[Silhouette, Floats, float]] = []
    # These two jobs are about half of the work.
    with meanwhile(sampled_count, partial(shadow_along, 1), partial(along, FLOW_AXIS)) as (from_above, along_flow):
        for job in (partial(along, 0), lambda: along(1, from_above()), along_flow):
            progress.report(phrase("Measuring drag areas"), len(found) / 3)
            found.append(job())
    shadows, centres, lift_factors = zip(*found, strict=True)
    areas_m2 = [canonical.quantity(shadow.area_and_centre()[0]) for shadow in shadows]
    axes = {
        key: AeroAxis(areas_m2[index // 2], canonical.position(centre))
        for index, (key, centre) in enumerate(zip(_KEYS, np.concatenate(centres), strict=True))
    }
    return Aero(FrozenDict(axes), canonical.quantity(round(lift_factors[FLOW_AXIS], 12))), list(shadows)


def _measure(layout: PartLayout) -> tuple[Aero, list[Silhouette]]:
    if not layout.drawn_shapes:
        nothing = AeroAxis(0.0, (0.0, 0.0, 0.0))
        shadows = [Silhouette(axis, np.empty((4, 0))) for axis in range(3)]
        return Aero(FrozenDict(dict.fromkeys(_KEYS, nothing)), 0.0), shadows
    mesh = reachable_mesh(layout)

    def sample(axis: int, area_m2: float) -> FirstSurfaces:
        return first_surfaces(*mesh, axis, SAMPLES[axis] / area_m2, finds_triangles=axis == FLOW_AXIS)

    return measure_aero(layout, mesh, sample, len(mesh[1]))


def _cached_aero(layout: PartLayout) -> tuple[Aero, list[Silhouette]]:
    measured: tuple[Aero, list[Silhouette]] = layout.measured.get("aero", lambda: _measure(layout))
    return measured


def aero_of(layout: PartLayout) -> Aero:
    return _cached_aero(layout)[0]


def centres_of(aero: Aero) -> Floats:
    return np.array([aero.axes[key].center_of_pressure_m for key in _KEYS])


def with_centres(aero: Aero, centres_m: Floats) -> Aero:
    axes = {
        key: replace(aero.axes[key], center_of_pressure_m=canonical.position(centre_m))
        for key, centre_m in zip(_KEYS, centres_m, strict=True)
    }
    return replace(aero, axes=FrozenDict(axes))


def standing_layout(result: PartResult) -> PartLayout:
    """Returns the part's shapes as they stand on a car, which only for a wheel is not how they were modelled."""
    turn = np.eye(4)
    turn[:3, :3] = stance_of(result)
    if (turn == np.eye(4)).all():
        return result.layout

    def stand() -> PartLayout:
        shapes = tuple(place(shape.solid, turn @ shape.matrix) for shape in result.layout.drawn_shapes)
        corners_m = [corner for shape in shapes for corner in (shape.low_m, shape.high_m)]
        return PartLayout(shapes, np.min(corners_m, axis=0), np.max(corners_m, axis=0), {}, {})

    layout: PartLayout = result.layout.measured.get(turn.tobytes(), stand)
    return layout


def preview_aero(result: PartResult) -> Aero:
    """Measures the part in the air that meets a car. The first call is slow, so make it on a worker.

    The directions are the car's, and the centres of pressure are in the part's frame, as every other position is.
    """
    aero = aero_of(standing_layout(result))
    return with_centres(aero, centres_of(aero) @ stance_of(result))


def silhouettes(result: PartResult) -> dict[str, Silhouette]:
    """Returns the part's silhouette as it stands, for each of `AERO_DIRECTIONS`. Opposite ones share one object."""
    shadows = _cached_aero(standing_layout(result))[1]
    return {key: shadows[index // 2] for index, key in enumerate(_KEYS)}


def _face_shares(layout: PartLayout, direction: str) -> list[FaceShares]:
    axis, backwards = divmod(_KEYS.index(direction), 2)
    sense = -1.0 if backwards else 1.0
    columns, triangles = _join_nodes(layout, [shape.surface.triangles for shape in layout.drawn_shapes])
    area_m2 = aero_of(layout).axes[direction].drag_area_m2
    normals = normals_of(corners_of(columns, triangles))
    exposed = exposed_shares(columns, triangles, axis, sense, area_m2) if area_m2 else np.zeros(len(triangles))
    drag_m2 = exposed * np.abs(normals[axis])
    drag_m2 *= area_m2 / (drag_m2.sum() or 1)
    lift = _lift(normals, axis, sense) * (axis != 1)  # air that moves vertically gives no lift
    ends = np.cumsum([len(shape.areas_m2) for shape in layout.drawn_shapes])[:-1]
    return [FaceShares(*rows) for rows in np.split(np.array([exposed, lift, drag_m2, drag_m2 * lift]), ends, axis=1)]


def face_shares(result: PartResult, direction: str = "positiveZ") -> dict[str, FaceShares]:
    """Tells for each node of `result.surfaces` where the drag and downforce of air along `direction` come from."""
    layout = result.layout
    found = iter(layout.measured.get(direction, lambda: _face_shares(layout, direction)) if layout.drawn_shapes else ())
    return {
        name: next(found) if shape else FaceShares(*np.empty((4, 0)))
        for name, shape in zip(result.surfaces, layout.shapes, strict=True)
    }
