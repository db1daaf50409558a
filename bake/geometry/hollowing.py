"""One closed wall behind the outer skin of any triangles, open below. docs/bodies.md describes the method.

Voxels decide what is joined to what, so the result is closed whatever comes in. The triangles' own planes decide
where its vertices lie, so it is not blocky. Lengths are in voxels, and +Y is up.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from bake.geometry.arrays import Integers, run_starts
from bake.geometry.normals import unit_rows
from bake.geometry.types import Floats, Indices, Mask
from bake.geometry.voxels import (
    LatticeLines,
    Planes,
    dot_rows,
    face_quads,
    fit_vertices,
    voxel_faces,
    without_pinches,
)
from bake.support import progress
from bake.support.errors import phrase

STAGE = phrase("Making a shell")
MARGIN = 4  # empty voxels round the triangles
NO_TRIANGLE = -1
_REACH = 2.0  # from an empty voxel to the skin behind its neighbour
_SAMPLE_RADIUS = 0.75  # discs of this size round the samples cover the skin
_FLOOR_SLOPE = -0.8  # the normal's Y, below which a face that is open to the ground is left out
_RAMP_SHARES = {0: 0.25, 2: 0.33}  # of the width and the length, from each side or end
_PARALLEL = 0.8  # the cosine between the two sides of a plate
_CRUMB_VOXELS = 40
_INTERIOR_SHARE = 0.1  # of the shell; a smaller loose piece that cannot be seen from above is interior
_SMALL_VOID_VOXELS = 200
_SEAM_WEIGHT = 0.5
_JITTER = 5e-4  # keeps two vertices that find the same corner from being welded


def _tree(points: Floats) -> KDTree:
    return KDTree(points, balanced_tree=False, compact_nodes=False)  # the quickest to build


@dataclass(frozen=True, eq=False)
class Samples:
    """Holds points of a surface as rows, their outward normals, and the triangle that gives each its look."""

    points: Floats
    normals: Floats
    triangles: Integers

    def __getitem__(self, chosen: Mask | Integers) -> "Samples":
        return Samples(self.points[chosen], self.normals[chosen], self.triangles[chosen])

    def __setitem__(self, chosen: Mask | Integers, other: "Samples") -> None:
        self.points[chosen], self.normals[chosen], self.triangles[chosen] = vars(other).values()

    def nearest(self, points: Floats) -> "Samples":
        return self[_tree(self.points).query(points)[1]]


class _Lattice:
    """Knows the voxels that are `solid`: hidden from above and from all four sides, or on a thin plate."""

    def __init__(self, points: Floats, triangles: Indices) -> None:
        self.shape = tuple(np.rint(points.max(axis=0) + points.min(axis=0) + 1).astype(int).tolist())
        a, b, c = points[triangles.T]
        self.normals = unit_rows(np.cross(b - a, c - a))
        self.lines = [LatticeLines(points, triangles, self.shape, axis) for axis in range(3)]
        self.solid = np.ones(self.shape, bool)
        for axis, sense in ((0, 1), (0, -1), (1, -1), (2, 1), (2, -1)):
            depths = ndimage.grey_opening(self.lines[axis].depth_map(sense), 2)  # closes the gaps between panels
            hidden = sense * np.arange(self.shape[axis]) > depths[..., None]
            self.solid &= hidden.transpose(np.argsort(self.lines[axis].axes))
        self.solid[tuple(np.concatenate([self._plates(lines) for lines in self.lines]).T)] = True

    def _plates(self, lines: LatticeLines) -> Integers:
        """Finds the voxel nearest to each sheet or plate that passes between two empty ones."""
        edges = lines.keys.astype(np.intp)
        first, last = run_starts(edges), run_starts(edges[::-1])[::-1]
        low = np.column_stack(np.unravel_index(edges[first], lines.shape))[:, np.argsort(lines.axes)]
        step = np.eye(3, dtype=np.intp)[lines.axes[2]]
        is_plate = np.abs(dot_rows(*self.normals[[lines.triangles[first], lines.triangles[last]]])) > _PARALLEL
        is_plate &= ~self.solid[tuple(low.T)] & ~self.solid[tuple((low + step).T)]
        is_high = lines.keys[first] % 1 + lines.keys[last] % 1 > 1
        return np.asarray((low + step * is_high[:, None])[is_plate])

    def is_under_sky(self, voxels: Integers) -> Mask:
        return np.asarray(voxels[:, 1] > -self.lines[1].depth_map(-1)[voxels[:, 2], voxels[:, 0]])

    def samples(self, inner: Integers, steps: Integers) -> Samples:
        """Finds the triangle that shows at each voxel face. A face without one stands for itself."""
        found = Samples(inner + steps / 2, steps.astype(np.float64), np.full(len(inner), NO_TRIANGLE))
        is_outside = ~self.solid[tuple((inner + steps).T)]
        for axis, lines in enumerate(self.lines):
            own = np.flatnonzero(is_outside & (steps[:, axis] != 0))
            depths, met = lines.first_crossings(inner[own] + steps[own], -steps[own, axis], _REACH)
            own, depths, met = own[met >= 0], depths[met >= 0], met[met >= 0]
            found.points[own, axis] = depths
            found.normals[own] = self.normals[met] * np.sign(self.normals[met, axis] * steps[own, axis])[:, None]
            found.triangles[own] = met
        return found


def _exposure(lattice: _Lattice, samples: Samples) -> Integers:
    """Ranks the sides of a sheet however it is wound: first one under the sky, then one that faces outwards."""
    middle = np.array(lattice.shape) * (0.499, 0, 0.499)  # a little off, to break the tie of a central fin
    in_front = np.rint(samples.points + 1.5 * samples.normals).astype(np.intp)
    return np.asarray(2 * lattice.is_under_sky(in_front) + (dot_rows(samples.normals, samples.points - middle) > 0))


def _thicken_plates(lattice: _Lattice, samples: Samples, skin: Samples, wall: float) -> Mask:
    """Moves the less exposed side of whatever is thinner than the wall, and marks the samples that moved."""
    backs = np.flatnonzero(samples.triangles != NO_TRIANGLE)
    reach = wall + _REACH
    tree = _tree(np.column_stack([skin.points, reach * skin.normals]))
    opposite = np.column_stack([samples.points[backs], -reach * samples.normals[backs]])
    gaps, found = tree.query(opposite, distance_upper_bound=reach)
    backs, front = backs[gaps < np.inf], skin[found[gaps < np.inf]]
    back = samples[backs]
    thickness = dot_rows(front.points - back.points, front.normals)
    is_thin = (dot_rows(front.normals, back.normals) < -_PARALLEL) & (thickness > -0.2) & (thickness < wall)
    is_thin &= _exposure(lattice, back) < _exposure(lattice, front)
    samples.points[backs[is_thin]] += (back.normals * (wall - thickness)[:, None])[is_thin]
    return np.isin(np.arange(len(samples.points)), backs[is_thin])


def _ramps(samples: Samples, is_floor: Mask, is_skin: Mask, shape: tuple[int, ...]) -> Mask:
    """Marks the floor that slopes down from an end or a side to below the skin, since the outline needs it."""
    is_ramp = np.zeros_like(is_floor)
    for axis, share in _RAMP_SHARES.items():
        rows = np.rint(samples.points[:, 2 - axis]).astype(np.intp)
        lowest = np.full((2, shape[2 - axis]), np.inf)
        for heights, chosen in zip(lowest, (is_floor, is_skin), strict=True):
            np.minimum.at(heights, rows[chosen], samples.points[chosen, 1])
        places = samples.points[:, axis] / shape[axis] - 0.5
        is_low = ndimage.maximum_filter(lowest[0] < lowest[1] - 1, 5)[rows]
        is_ramp |= is_low & (np.abs(places) > 0.5 - share) & (samples.normals[:, axis] * np.sign(places) > 0.02)
    return is_ramp & is_floor


def _skin(lattice: _Lattice, wall: float) -> tuple[Samples, Integers]:
    """Samples the skin that gets a wall, which leaves out the floor. Also returns the empty voxels in front of it."""
    inner, steps = voxel_faces(lattice.solid)
    outer = inner + steps
    found = lattice.samples(inner, steps)
    is_met = found.triangles != NO_TRIANGLE
    is_over_ground = ~np.logical_or.accumulate(lattice.solid, axis=1)[tuple(outer.T)]
    is_floor = is_met & is_over_ground & (found.normals[:, 1] < _FLOOR_SLOPE)
    # A floor also shows from above, through arches that have no wheel wells.
    x, y, z = outer.T
    is_between_ends = (z > lattice.lines[2].depth_map(1)[x, y]) & (z < -lattice.lines[2].depth_map(-1)[x, y])
    is_in_tunnel = is_between_ends & (lattice.lines[0].depth_map(1)[y, z] == lattice.shape[0])
    is_inner_floor = (found.normals[:, 1] > -_FLOOR_SLOPE) & (y < lattice.shape[1] / 3) & is_in_tunnel
    is_skin = is_met & ~is_floor & ~(is_inner_floor & ~lattice.is_under_sky(outer))
    if not is_skin.any():
        return found[is_skin], outer[is_skin]
    is_skin |= _ramps(found, is_floor, is_skin, lattice.shape)
    # Under the lip of a cockpit or a pickup's bed, no line of sight meets a triangle. A curtain closes that gap.
    has_ground = inner[:, 1] > lattice.lines[1].depth_map(1)[inner[:, 2], inner[:, 0]]
    unmet = np.flatnonzero(~is_met & lattice.is_under_sky(outer) & has_ground)
    beside = found[is_skin].nearest(found.points[unmet])
    found.triangles[unmet] = beside.triangles
    is_skin[unmet] = np.abs(beside.points - found.points[unmet]).max(axis=1) > _REACH
    skin = found[is_skin]
    return skin[~_thicken_plates(lattice, skin, skin, wall)], outer[is_skin]


def _lining(points: Floats, skin: Samples, wall: float) -> Samples:
    """Moves points to where they are `wall` from the skin."""
    near = skin.nearest(points)
    along = points - near.points
    along -= near.normals * dot_rows(along, near.normals)[:, None]
    feet = near.points + along / np.maximum(np.sqrt(dot_rows(along, along)) / _SAMPLE_RADIUS, 1)[:, None]
    away = unit_rows(points - feet)
    return Samples(feet + wall * away, away, np.full(len(points), NO_TRIANGLE))


def _wall_voxels(lattice: _Lattice, skin: Samples, in_front: Integers, wall: float) -> Mask:
    """Marks the voxels of the wall. Those that touch the outside always count, so that the wall has no holes."""
    outside = np.zeros(lattice.shape, bool)
    outside[tuple(in_front.T)] = True
    voxels: Mask = ndimage.maximum_filter(outside, 3) & lattice.solid
    if wall > 1.5:  # a thinner wall's lining is near enough to be moved into place
        deeper = np.argwhere(ndimage.maximum_filter(outside, 2 * math.ceil(wall) + 1) & lattice.solid & ~voxels)
        lining = _lining(deeper.astype(np.float64), skin, wall)
        voxels[tuple(deeper[dot_rows(lining.points - deeper, lining.normals) > 0].T)] = True
    return voxels


def _join_pieces(voxels: Mask) -> Mask:
    """Drops crumbs and loose interior, and ties every other piece to the rest with a strut."""
    labels = ndimage.label(voxels)[0]
    places = np.argwhere(voxels)
    piece_of = labels[voxels]
    sizes = np.bincount(piece_of)
    topmost = np.take_along_axis(labels, -1 - voxels[:, ::-1].argmax(axis=1, keepdims=True), axis=1)
    is_kept = (np.bincount(topmost.ravel(), minlength=len(sizes)) > 0) & (sizes >= _CRUMB_VOXELS)
    is_kept |= sizes >= _INTERIOR_SHARE * sizes.max()
    joined: Mask = is_kept[labels]
    main = _tree(places[piece_of == sizes.argmax()])
    for piece in np.flatnonzero(is_kept & (np.arange(len(sizes)) != sizes.argmax())):
        own = places[piece_of == piece]
        gaps, nearest = main.query(own := own[:: len(own) // 2000 + 1])
        ends = own[gaps.argmin()], main.data[nearest[gaps.argmin()]]
        joined[tuple(np.rint(np.linspace(*ends, 2 * math.ceil(gaps.min()))).astype(int).T)] = True
    return joined


def _fill_voids(voxels: Mask) -> Mask:
    """Fills the pockets that the wall seals off, as inside a mirror. A large one stays, to keep the mass down."""
    labels = ndimage.label(~voxels)[0]
    is_small = np.bincount(labels.ravel()) < _SMALL_VOID_VOXELS
    return np.asarray(voxels | is_small[labels])


def _face_planes(
    lattice: _Lattice, inner: Integers, steps: Integers, skin: Samples, wall: float
) -> tuple[Samples, Mask]:
    """Finds the plane and the look of each face of the wall, and marks those that lie on the skin."""
    faces = lattice.samples(inner, steps)
    is_lining = lattice.solid[tuple((inner + steps).T)]
    unmet = np.flatnonzero(~is_lining & (faces.triangles == NO_TRIANGLE))
    _thicken_plates(lattice, faces, skin, wall)
    faces[is_lining] = _lining(faces.points[is_lining], skin, wall)
    near = skin.nearest(faces.points[unmet])
    facing = dot_rows(near.normals, faces.normals[unmet])
    offsets = near.points - faces.points[unmet]
    is_patch = (np.abs(facing) > 0.3) & (np.abs(offsets).max(axis=1, initial=0) < _REACH)
    depths = dot_rows(offsets, near.normals) - wall * (facing < 0)
    points = faces.points[unmet] + near.normals * depths[:, None]
    faces[unmet[is_patch]] = Samples(points, near.normals * np.sign(facing)[:, None], near.triangles)[is_patch]
    is_on_skin = faces.triangles != NO_TRIANGLE
    faces.triangles[unmet] = near.triangles  # a rim shows, so it has the skin's look
    return faces, is_on_skin


def _seam_guides(quads: Integers, faces: Samples, is_on_skin: Mask, charts: Integers, seams: Samples) -> Planes:
    """Draws each vertex that lies between two charts onto their border. The seams' `normals` run along them."""
    own = np.where(is_on_skin, charts[faces.triangles], NO_TRIANGLE)
    any_chart = np.empty(quads.max() + 1, np.intp)
    any_chart[quads] = own[:, None]
    is_between = np.bincount(quads.ravel(), (any_chart[quads] != own[:, None]).ravel()) > 0
    face, corner = np.nonzero(is_between[quads] & (own[:, None] >= 0))
    apart = 10 * _REACH  # as a fourth coordinate, it keeps the search within one chart
    tree = _tree(np.column_stack([seams.points, apart * charts[seams.triangles]]))
    gaps, found = tree.query(np.column_stack([faces.points[face], apart * own[face]]), distance_upper_bound=1.3)
    face, corner, near = face[gaps < np.inf], corner[gaps < np.inf], seams[found[gaps < np.inf]]
    return Planes(quads[face, corner], near.points, _SEAM_WEIGHT * np.cross(near.normals, faces.normals[face]))


def hollow(
    points: Floats, triangles: Indices, charts: Integers, seams: Samples, wall: float
) -> tuple[Floats, Indices, Samples] | None:
    """Returns the wall's vertices and triangles, and the sample that each triangle stands for. None without a skin.

    The points' box starts at least `MARGIN` from zero. `charts` numbers the patches of triangles that share a look.
    """
    progress.report(STAGE, 0.1)
    lattice = _Lattice(points, triangles)
    skin, in_front = _skin(lattice, wall)
    if not len(skin.points):
        return None
    progress.report(STAGE, 0.25)
    voxels = _fill_voids(without_pinches(_join_pieces(without_pinches(_wall_voxels(lattice, skin, in_front, wall)))))
    progress.report(STAGE, 0.35)
    inner, steps = voxel_faces(voxels)
    quads = face_quads(inner, steps, lattice.shape)
    faces, is_shown = _face_planes(lattice, inner, steps, skin, wall)
    progress.report(STAGE, 0.45)
    is_shown_vertex = np.bincount(quads.ravel(), is_shown.repeat(4)) > 0
    face, corner = np.nonzero(is_shown[:, None] | ~is_shown_vertex[quads])  # the lining never dents the skin
    planes = Planes(quads[face, corner], faces.points[face], faces.normals[face])
    vertices = fit_vertices(planes, _seam_guides(quads, faces, is_shown, charts, seams))
    vertices += np.random.default_rng(0).uniform(-_JITTER, _JITTER, vertices.shape)
    # A quad is cut along the diagonal that keeps both halves facing most nearly its way.
    halves = quads[:, [[[0, 1, 2], [0, 2, 3]], [[1, 2, 3], [1, 3, 0]]]]
    a, b, c = vertices[np.moveaxis(halves, -1, 0)]
    facing = dot_rows(unit_rows(np.cross(b - a, c - a)), faces.normals[:, None, None]).min(axis=2)
    cut = halves[np.arange(len(quads)), facing.argmax(axis=1)].reshape(-1, 3)
    return vertices, cut.astype(np.int32), faces[np.arange(len(quads)).repeat(2)]
