"""From loose triangles to a solid: welded, wound outwards, its holes covered and its cavities told apart."""

import math
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

import numpy as np

from bake.geometry.arrays import Integers, corners_of, even_sample, group_sums
from bake.geometry.block_memo import BlockMemo
from bake.geometry.holes import Closed, close
from bake.geometry.moments import Moments, moments_of
from bake.geometry.overlap import Overlap, self_overlap
from bake.geometry.patches import Roles, roles_of
from bake.geometry.shells import shell_signs, slices_of
from bake.geometry.topology import Topology, first_sides, is_uncollapsed, topology_of, turn_over
from bake.geometry.touching import mended_roles
from bake.geometry.types import Floats, Indices, Mask
from bake.geometry.weld import weld
from bake.support import progress
from bake.support.errors import phrase
from bake.support.memo import LOCK
from bake.support.threads import meanwhile

FLAT_SHARE = 1e-9  # of the tetrahedra that cancel in a shell; what is left is rounding, and the shell is a sheet
# An open shell's gap is the area of its holes over its own. A dome has 0.5, and a box without its lid 0.2.
SHEET_GAP = 0.45
WHOLE_GAP = 0.05
LEAST_SOLID_SHARE = 0.02  # of what the open shells enclose; below it they are the part, and the solid only a detail
HULL_SLACK = 1e-6  # of the volume; a convex mesh with a hole fills its hull, to within rounding
HULL_SAMPLE = 500
STAGE = phrase("Measuring solids")

_topologies: WeakValueDictionary[int, Topology] = WeakValueDictionary()  # of living solids, by their triangle count


@dataclass(frozen=True, eq=False)
class Solid:
    """`closed` starts with the mesh's own `vertex_count` vertices and `len(across)` triangles; lids follow.

    `kept` tells which of the given triangles those are: the rest have collapsed, or repeat a face. `sheets` marks the
    own triangles that bound no solid, and `sheet_volume` is what they would enclose if they had lids. Instead, those
    that are `backed` are covered by their own backs, which end `closed`, and their edges are not `open_edges`.
    `across` is as in `Topology`. `repaired` holds the centres of the triangles whose winding was mended, as columns.
    `cavities` has an entry for each shell. A solid that `is_double_sided` was given every face once for each side.
    `beyond_hull` is the volume by which an open mesh's estimate was cut down to its convex hull.
    One that `is_pared` would measure otherwise if its repeated faces and its sheets were taken as part of it. One
    that `is_mended` would without `mended_roles`.
    """

    closed: Closed
    vertex_count: int
    across: Indices
    open_edges: Indices
    repaired: Floats
    kept: Mask
    collapsed_count: int
    is_double_sided: bool
    sheets: Mask
    backed: Mask
    sheet_volume: float
    is_pared: bool
    has_turned_shell: bool
    cavities: Mask
    moments: Moments
    shell_overlap: Overlap | None
    beyond_hull: float
    stored_topology: Topology  # kept for the same triangles with their vertices moved
    is_mended: bool = False

    @property
    def repeated_count(self) -> int:
        return len(self.kept) - self.collapsed_count - len(self.across)

    @property
    def columns(self) -> Floats:
        return self.closed.columns[:, : self.vertex_count]

    @property
    def triangles(self) -> Indices:
        return self.closed.triangles[: len(self.across)]


def _hull_volume(points: Floats) -> float:
    from scipy.spatial import ConvexHull, QhullError

    try:
        return float(f"{ConvexHull(points).volume:.8g}")  # its last bits depend on the machine
    except QhullError:  # the points lie in a plane
        return 0.0


def _hull_limit(closed: Closed, vertex_count: int, volume: float) -> float:
    """Caps the volume at the convex hull's. A dense, round mesh's hull costs twenty bakes, so cheap tests go first."""
    points = closed.columns[:, :vertex_count].T
    least = volume * (1 - HULL_SLACK)
    if _hull_volume(even_sample(points, HULL_SAMPLE)) >= least:
        return volume
    if closed.shells.max() == 0:  # one shell can outweigh its hull only by passing through itself
        overlap = self_overlap(closed.columns, closed.triangles)
        if overlap is None or overlap.volume <= HULL_SLACK * volume:
            return volume
    hull_volume = _hull_volume(points)
    return hull_volume if 0 < hull_volume < least else volume


def _shell_volumes(closed: Closed, backed: Mask | None = None, memo: BlockMemo | None = None) -> tuple[Moments, Floats]:
    """Returns the moments and each shell's signed volume, without sheets and their backs, which cancel only roughly."""
    chosen: slice | Integers = slice(None)
    if backed is not None and backed.any():
        chosen = np.delete(np.arange(len(closed.triangles) - backed.sum()), np.flatnonzero(backed))
    moments, volumes = moments_of(closed.columns, closed.triangles[chosen], memo)
    shells, count = closed.shells[chosen], int(closed.shells.max()) + 1
    both = np.array([volumes, np.abs(volumes)])
    net, gross = both.sum(axis=1, keepdims=True) if count == 1 else group_sums(shells, both, count)
    return moments, np.where(np.abs(net) < FLAT_SHARE * gross, 0, net)


def _stored_topology(columns: Floats, triangles: Indices) -> Topology:
    """Reuses a living solid's topology where only vertices have moved. Positions matter only to mend a winding."""
    with LOCK:
        known = _topologies.get(len(triangles))
    if known is not None and np.array_equal(known.triangles, triangles):
        return known
    memo = BlockMemo()
    with meanwhile(len(triangles), lambda: moments_of(columns, triangles, memo)):  # they stand unless a face is turned
        topology = replace(topology_of(columns, triangles), memo=memo)
    if not (topology.is_crowded or len(topology.repaired)):
        with LOCK:
            _topologies[len(triangles)] = topology
    return topology


def _topology_apart(columns: Floats, triangles: Indices, apart: Mask) -> Topology:
    """Builds the topology in which the triangles `apart` are neighbours only of each other."""
    count = np.int32(columns.shape[1])
    topology = topology_of(np.tile(columns, 2), triangles + count * apart[:, None])
    return replace(topology, triangles=topology.triangles % count)


def _loose_sheets(closed: Closed, volumes: Floats, roles: Roles | None) -> Mask:
    """Marks the shells that are sheets, not solids with holes. An open mesh with no solid beside it is estimated."""
    count, sizes = len(volumes), np.abs(volumes)
    is_whole = closed.gaps <= WHOLE_GAP
    sheets = np.zeros(count, bool)
    if roles:
        shells = closed.shells[: roles.kept.sum()]
        sheets = np.bincount(shells, ~(roles.partitions | roles.two_sided)[roles.kept]) == 0
        sheets &= ~is_whole | (np.bincount(shells, ~roles.partitions[roles.kept]) == 0)
    wide_open = ~sheets & (closed.gaps > SHEET_GAP)
    solid_volume = sizes[is_whole & ~sheets].sum()
    if solid_volume > LEAST_SOLID_SHARE * sizes[wide_open].sum():
        sheets |= wide_open | ((sizes == 0) & (roles is None))  # a wall between two solids may close on itself too
    return sheets


def _with_backs(columns: Floats, topology: Topology, backed: Mask) -> Closed:
    edges, owners = topology.open_edges()
    closed = close(columns, topology, edges[~backed[owners]], owners[~backed[owners]])
    triangles = np.concatenate([closed.triangles, topology.triangles[backed, ::-1]])
    return replace(closed, triangles=triangles, shells=np.append(closed.shells, closed.shells[: len(backed)][backed]))


def _is_plainly_double_sided(triangles: Indices, kept: Mask, has_cavity: bool) -> bool:
    """Tells whether each triangle has one twin that faces the other way, and keeping the first would do as well."""
    if 2 * kept.sum() != len(kept):
        return False
    first, has_twins = first_sides(triangles)
    return has_twins and (not has_cavity or len(np.unique(first == kept)) == 1)


def solid_of(
    vertices: Floats, triangles: Indices, *, lids_on_sheets: bool = False, keep_backs: bool = False
) -> Solid | None:
    """Makes a solid of (n, 3) finite vertices, or returns None if no triangle is left after welding.

    Edits ask for more than baking does: `lids_on_sheets` takes a sheet for a solid with holes, and `keep_backs` leaves
    a two-sided sheet both its sides.
    """
    columns, welded = weld(np.ascontiguousarray(vertices.T, np.float64), triangles)
    welded = np.ascontiguousarray(welded, np.int32)
    kept = is_uncollapsed(welded)
    whole = welded if kept.all() else welded[kept]
    if not len(whole):
        return None
    progress.report(STAGE, 0.25)
    stored = _stored_topology(columns, whole)
    roles = roles_of(columns, whole, keep_backs=keep_backs) if stored.is_crowded else None
    solid = _solid(columns, whole, kept, stored, roles, lids_on_sheets)
    if roles and (mended := mended_roles(columns, whole, roles)):
        other = _solid(columns, whole, kept, stored, mended, lids_on_sheets)
        has_fewer_holes = len(other.open_edges) < len(solid.open_edges)
        if has_fewer_holes or not math.isclose(other.moments.volume, solid.moments.volume):  # else the digest can stay
            centres = corners_of(columns, whole[roles.miswound]).mean(axis=1)
            return replace(other, repaired=np.hstack([centres, other.repaired]), is_mended=True)
    return solid


def _solid(
    columns: Floats, whole: Indices, is_whole: Mask, as_stored: Topology, roles: Roles | None, lids_on_sheets: bool
) -> Solid:
    """Makes a solid of the welded triangles that have not collapsed, which `is_whole` marks among the given ones."""
    topology, kept = as_stored, is_whole.copy()
    if roles and (roles.apart.any() or roles.turned.any() or not roles.kept.all()):
        kept[is_whole] = roles.kept
        wound = np.where(roles.turned[:, None], whole[:, [0, 2, 1]], whole)
        topology = _topology_apart(columns, wound[roles.kept], roles.apart[roles.kept])
    progress.report(STAGE, 0.6)
    open_edges, owners = topology.open_edges()
    closed = close(columns, topology, open_edges, owners)
    moments, shell_volumes = _shell_volumes(closed, memo=as_stored.memo)
    sheets = backed = np.zeros(len(topology.triangles), bool)
    is_sheet = _loose_sheets(closed, shell_volumes, roles) & (not lids_on_sheets)
    sheet_volume = float(np.abs(shell_volumes[is_sheet]).sum())
    if is_sheet.any():
        sheets = is_sheet[closed.shells[: len(sheets)]]
        backed = sheets & np.isin(topology.shells, topology.shells[owners])
    if backed.any():
        closed, open_edges = _with_backs(columns, topology, backed), open_edges[~backed[owners]]
        moments, shell_volumes = _shell_volumes(closed, backed)
    progress.report(STAGE, 0.8)
    signs = shell_signs(closed.columns, closed.triangles, closed.shells, shell_volumes)
    if len(slices := slices_of(closed.columns, closed.triangles, closed.shells, shell_volumes, signs)):
        joined = np.where(np.isin(closed.shells, slices), slices[0], closed.shells)
        closed = replace(closed, shells=np.unique(joined, return_inverse=True)[1])
        shell_volumes = _shell_volumes(closed, backed)[1]
        signs = shell_signs(closed.columns, closed.triangles, closed.shells, shell_volumes)
    wrong = (signs * shell_volumes < 0)[closed.shells]
    across = topology.across
    if wrong.any():
        corrected, across = turn_over(closed.triangles, across, wrong)
        closed = replace(closed, triangles=corrected)
        moments = _shell_volumes(closed, backed)[0]
    solids = ((signs > 0) & (shell_volumes != 0)).sum()
    volume = moments.volume
    if len(open_edges) and volume > 0:
        volume = _hull_limit(closed, columns.shape[1], volume)
    is_rejoined = topology is not as_stored and not np.array_equal(topology.across, as_stored.across)
    is_rejoined |= len(slices) > 0
    is_double_sided = bool(
        roles and not len(owners) and _is_plainly_double_sided(whole, roles.kept, bool((signs < 0).any()))
    )
    return Solid(
        closed=closed,
        vertex_count=columns.shape[1],
        across=across,
        open_edges=open_edges,
        repaired=corners_of(columns, topology.triangles[topology.repaired[~sheets[topology.repaired]]]).mean(axis=1),
        kept=kept,
        collapsed_count=len(kept) - len(whole),
        is_double_sided=is_double_sided,
        sheets=sheets,
        backed=backed,
        sheet_volume=sheet_volume,
        is_pared=(is_rejoined and not is_double_sided) or sheet_volume > 0 or bool(len(owners) and not len(open_edges)),
        has_turned_shell=bool(wrong.any()),
        cavities=signs < 0,
        moments=replace(moments, volume=volume),
        shell_overlap=self_overlap(closed.columns, closed.triangles) if solids > 1 else None,
        beyond_hull=moments.volume - volume,
        stored_topology=as_stored,
    )
