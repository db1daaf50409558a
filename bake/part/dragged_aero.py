"""A body's aero for one step of a drag, found quickly from that of the part before the drag."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import compact_mesh, gather, touches
from bake.geometry.depth import FirstSurfaces, Lattice
from bake.geometry.silhouette import Silhouette, silhouette_of
from bake.geometry.types import Floats, Indices
from bake.model import canonical
from bake.model.manifest import Aero
from bake.part.aero import FLOW_AXIS, SAMPLES, aero_of, centres_of, measure_aero, reachable_mesh, with_centres
from bake.part.layout import PartLayout
from bake.support.memo import Memo

SLIDE_TOLERANCE = 1e-12  # of a matrix's entries, which a drag works out afresh
SAMPLE_SHARE = 1 / 16  # of a full bake's
MARGIN_SHARE = 1 / 4  # of each edge: how far the part may grow and keep its samples
FEWEST_ESTIMATED = 20_000  # triangles; a smaller body is measured in full at every step


class _RoughSampler:
    """Keeps a few samples fixed round a part, and their hits on it. A step finds only those on triangles that moved."""

    def __init__(self, before: PartLayout, areas_m2: list[float]) -> None:
        self._columns, self._triangles = mesh = reachable_mesh(before)
        margin_m = MARGIN_SHARE * (before.high_m - before.low_m)
        spanning = np.column_stack([self._columns, before.low_m - margin_m, before.high_m + margin_m])
        self._lattices = [
            Lattice.over(spanning, self._triangles, axis, SAMPLE_SHARE * SAMPLES[axis] / area_m2)
            for axis, area_m2 in enumerate(areas_m2)
        ]
        self._hits = [list(map(np.concatenate, zip(*each.hits(*mesh), strict=True))) for each in self._lattices]
        self._shadows: Memo[Silhouette] = Memo(6)
        self.first = self.measure(before)

    def _scan(self, columns: Floats, edges: Indices, steps: NDArray[np.int8], axis: int) -> Silhouette:
        outline = axis, steps.tobytes(), gather(columns, edges).tobytes()
        return self._shadows.get(outline, lambda: silhouette_of(columns, edges, steps, axis))

    def measure(self, layout: PartLayout) -> Aero:
        columns, triangles = mesh = reachable_mesh(layout)
        is_same_mesh = columns.shape == self._columns.shape and np.array_equal(triangles, self._triangles)
        has_moved = (columns != self._columns).any(axis=0) if is_same_mesh else np.ones(columns.shape[1], bool)
        is_changed = touches(triangles, has_moved)
        changed = np.flatnonzero(is_changed)
        used, patch = compact_mesh(triangles[changed], columns.shape[1])

        def sample(axis: int, _area_m2: float) -> FirstSurfaces:
            lattice = self._lattices[axis]
            hits = [(at, depths, changed[owners]) for at, depths, owners in lattice.hits(gather(columns, used), patch)]
            if is_same_mesh:
                at, depths, owners = self._hits[axis]
                stays = ~is_changed[owners]
                hits.append((at[stays], depths[stays], owners[stays]))
            return lattice.first_surfaces(hits, finds_triangles=axis == FLOW_AXIS)

        return measure_aero(layout, mesh, sample, len(changed), self._scan)[0]


def _has_only_slid(layout: PartLayout, before: PartLayout) -> bool:
    step = np.zeros((4, 4))
    step[:3, 3] = layout.low_m - before.low_m
    return len(layout.drawn_shapes) == len(before.drawn_shapes) and all(
        new.solid is old.solid and np.abs(new.matrix - old.matrix - step).max() < SLIDE_TOLERANCE
        for new, old in zip(layout.drawn_shapes, before.drawn_shapes, strict=True)
    )


def dragged_aero(layout: PartLayout, before: PartLayout) -> Aero:
    """Carries the aero along with a part that has only slid. Otherwise it measures outlines in full and depths roughly.

    Taking off the error that the rough samples make on `before` leaves none where nothing has changed.
    """
    if before is layout or not before.drawn_shapes:
        return aero_of(layout)
    known = aero_of(before)
    if _has_only_slid(layout, before):
        return with_centres(known, centres_of(known) + (layout.low_m - before.low_m))
    areas_m2 = [known.axes[f"positive{name}"].drag_area_m2 for name in "XYZ"]
    margin_m = MARGIN_SHARE * (before.high_m - before.low_m)
    is_alike = np.allclose([layout.low_m, layout.high_m], [before.low_m, before.high_m], 0, margin_m) and all(areas_m2)
    if not is_alike or sum(len(shape.areas_m2) for shape in layout.drawn_shapes) < FEWEST_ESTIMATED:
        return aero_of(layout)
    sampler: _RoughSampler = before.measured.get("rough aero", lambda: _RoughSampler(before, areas_m2))
    new, old = sampler.measure(layout), sampler.first
    lift_factor = canonical.quantity(round(new.lift_factor + known.lift_factor - old.lift_factor, 12))
    return with_centres(replace(new, lift_factor=lift_factor), centres_of(new) + centres_of(known) - centres_of(old))
