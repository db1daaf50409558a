"""From loose triangles to a solid: welded, wound outwards, its holes covered and its cavities told apart."""

from dataclasses import dataclass, replace

import numpy as np

from bake import progress
from bake.errors import phrase
from bake.geometry.arrays import corners_of
from bake.geometry.holes import Closed, close
from bake.geometry.moments import Moments, moments_of
from bake.geometry.overlap import Overlap, self_overlap
from bake.geometry.shells import shell_signs
from bake.geometry.topology import topology_of, turned_over, without_collapsed
from bake.geometry.types import Floats, Indices, Mask
from bake.geometry.weld import weld

FLAT_SHARE = 1e-9  # of the tetrahedra that cancel in a shell; what is left is rounding, and the shell is a sheet
STAGE = phrase("Measuring solids")


@dataclass(frozen=True, eq=False)
class Solid:
    """`closed` starts with the mesh's own `vertex_count` vertices and `len(across)` triangles; lids follow.

    `across` is as in `Topology`. `repaired` holds the centres of the triangles whose winding was mended, as columns.
    `cavities` has an entry for each shell.
    """

    closed: Closed
    vertex_count: int
    across: Indices
    open_edges: Indices
    repaired: Floats
    collapsed_count: int
    cavities: Mask
    moments: Moments
    shell_overlap: Overlap | None

    @property
    def columns(self) -> Floats:
        return self.closed.columns[:, : self.vertex_count]

    @property
    def triangles(self) -> Indices:
        return self.closed.triangles[: len(self.across)]


def solid_of(vertices: Floats, triangles: Indices) -> Solid | None:
    """Of (n, 3) finite vertices; None if no triangle is left after welding."""
    columns, welded = weld(np.ascontiguousarray(vertices.T, np.float64), triangles)
    whole = without_collapsed(np.ascontiguousarray(welded, np.int32))
    if not len(whole):
        return None
    progress.report(STAGE, 0.25)
    topology = topology_of(columns, whole)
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
    return Solid(
        closed=closed,
        vertex_count=columns.shape[1],
        across=across,
        open_edges=topology.open_edges()[0],
        repaired=corners_of(columns, whole[topology.repaired]).mean(axis=1),
        collapsed_count=len(welded) - len(whole),
        cavities=signs < 0,
        moments=moments,
        shell_overlap=self_overlap(closed.columns, closed.triangles) if solids > 1 else None,
    )
