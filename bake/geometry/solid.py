"""From loose triangles to a solid: welded, wound outwards, its holes covered and its cavities told apart."""

from dataclasses import dataclass, replace

import numpy as np

from bake.geometry.arrays import corners_of, thinned
from bake.geometry.holes import Closed, close
from bake.geometry.moments import Moments, moments_of
from bake.geometry.overlap import Overlap, self_overlap
from bake.geometry.shells import shell_signs
from bake.geometry.topology import Topology, first_sides, topology_of, turned_over, without_collapsed
from bake.geometry.types import Floats, Indices, Mask
from bake.geometry.weld import weld
from bake.support import progress
from bake.support.errors import phrase

FLAT_SHARE = 1e-9  # of the tetrahedra that cancel in a shell; what is left is rounding, and the shell is a sheet
HULL_SLACK = 1e-6  # of the volume; a convex mesh with a hole fills its hull, to within rounding
HULL_SAMPLE = 500
STAGE = phrase("Measuring solids")


@dataclass(frozen=True, eq=False)
class Solid:
    """`closed` starts with the mesh's own `vertex_count` vertices and `len(across)` triangles; lids follow.

    `across` is as in `Topology`. `repaired` holds the centres of the triangles whose winding was mended, as columns.
    `cavities` has an entry for each shell. A solid that `is_double_sided` was given every face twice, and keeps one.
    `beyond_hull` is the volume by which an open mesh's estimate was cut down to its convex hull.
    """

    closed: Closed
    vertex_count: int
    across: Indices
    open_edges: Indices
    repaired: Floats
    collapsed_count: int
    is_double_sided: bool
    cavities: Mask
    moments: Moments
    shell_overlap: Overlap | None
    beyond_hull: float

    @property
    def columns(self) -> Floats:
        return self.closed.columns[:, : self.vertex_count]

    @property
    def triangles(self) -> Indices:
        return self.closed.triangles[: len(self.across)]


def _one_side(columns: Floats, triangles: Indices) -> Topology | None:
    """Of a closed mesh that has every face once in each winding. A sheet with two sides stays a sheet."""
    first, is_double_sided = first_sides(triangles)
    side = topology_of(columns, triangles[first]) if is_double_sided else None
    return None if side is None or len(side.open_edges()[0]) else side


def _hull_volume(points: Floats) -> float:
    from scipy.spatial import ConvexHull, QhullError

    try:
        return float(f"{ConvexHull(points).volume:.8g}")  # its last bits depend on the machine
    except QhullError:  # the points lie in a plane
        return 0.0


def _hull_limit(closed: Closed, vertex_count: int, volume: float) -> float:
    """The volume, or that of the convex hull if it is less. The hull of a dense, round mesh costs twenty bakes."""
    points = closed.columns[:, :vertex_count].T
    least = volume * (1 - HULL_SLACK)
    if _hull_volume(thinned(points, HULL_SAMPLE)) >= least:
        return volume
    if closed.shells.max() == 0:  # one shell can outweigh its hull only by passing through itself
        overlap = self_overlap(closed.columns, closed.triangles)
        if overlap is None or overlap.volume <= HULL_SLACK * volume:
            return volume
    hull_volume = _hull_volume(points)
    return hull_volume if 0 < hull_volume < least else volume


def solid_of(vertices: Floats, triangles: Indices) -> Solid | None:
    """Of (n, 3) finite vertices; None if no triangle is left after welding."""
    columns, welded = weld(np.ascontiguousarray(vertices.T, np.float64), triangles)
    whole = without_collapsed(np.ascontiguousarray(welded, np.int32))
    if not len(whole):
        return None
    progress.report(STAGE, 0.25)
    topology = topology_of(columns, whole)
    one_side = _one_side(columns, whole) if topology.is_crowded else None
    topology = one_side or topology
    progress.report(STAGE, 0.6)
    closed = close(columns, topology)
    moments, volumes = moments_of(closed.columns, closed.triangles)
    progress.report(STAGE, 0.8)
    shell_volumes = np.bincount(closed.shells, volumes).astype(np.float64)
    shell_volumes[np.abs(shell_volumes) < FLAT_SHARE * np.bincount(closed.shells, np.abs(volumes))] = 0
    signs = shell_signs(closed.columns, closed.triangles, closed.shells, shell_volumes)
    wrong = (signs * shell_volumes < 0)[closed.shells]
    across = topology.across
    if wrong.any():
        corrected, across = turned_over(closed.triangles, across, wrong)
        closed = replace(closed, triangles=corrected)
        moments = moments_of(closed.columns, closed.triangles)[0]
    solids = ((signs > 0) & (shell_volumes != 0)).sum()
    open_edges = topology.open_edges()[0]
    volume = moments.volume
    if len(open_edges) and volume > 0:
        volume = _hull_limit(closed, columns.shape[1], volume)
    return Solid(
        closed=closed,
        vertex_count=columns.shape[1],
        across=across,
        open_edges=open_edges,
        repaired=corners_of(columns, topology.triangles[topology.repaired]).mean(axis=1),
        collapsed_count=len(welded) - len(whole),
        is_double_sided=one_side is not None,
        cavities=signs < 0,
        moments=replace(moments, volume=volume),
        shell_overlap=self_overlap(closed.columns, closed.triangles) if solids > 1 else None,
        beyond_hull=moments.volume - volume,
    )
