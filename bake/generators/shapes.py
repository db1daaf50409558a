"""Closed meshes made in code, in millimetres. The same calls give the same bytes on every machine.

Shapes are centred on the origin. An outline is a list of 2D points in either winding. Seen along an axis its
coordinates are the other two in alphabetical order: (y, z) along "x", (x, z) along "y" and (x, y) along "z".
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from bake.generators.caps import cap
from bake.geometry.arrays import Integers, compact_mesh
from bake.geometry.normals import corner_normals, unit_rows
from bake.geometry.rows import distinct_rows
from bake.geometry.topology import is_uncollapsed, without_collapsed
from bake.geometry.transform import Transform, apply, determinant
from bake.geometry.trig import turn_about, unit_circle
from bake.geometry.types import Floats, Indices, vec3
from bake.model.source import Mesh, Primitive

Axis = Literal["x", "y", "z"]
UNPAINTED = -1
SLIVER_MM = 1e-4  # booleans leave no feature thinner than this
_COLUMNS = {"x": [2, 0, 1], "y": [0, 2, 1], "z": [0, 1, 2]}  # from (u, v, along) to (x, y, z)


@dataclass(frozen=True, eq=False)
class ClosedMesh:
    """A closed mesh is welded, and never changes: each method returns a new one.

    `a + b`, `a - b` and `a & b` are booleans. `colours` has each triangle's 0xRRGGBB.
    """

    vertices: Floats
    triangles: Indices
    colours: Indices

    @staticmethod
    def of(vertices: ArrayLike, triangles: ArrayLike) -> "ClosedMesh":
        """Makes a mesh of consistently wound triangles, and turns it outside out."""
        points, faces = np.asarray(vertices, np.float64), np.asarray(triangles, np.int32).reshape(-1, 3)
        solid = ClosedMesh(points, faces, np.full(len(faces), UNPAINTED, np.int32))
        return solid if solid.volume_mm3 >= 0 else replace(solid, triangles=faces[:, ::-1])

    @property
    def volume_mm3(self) -> float:
        a, b, c = np.moveaxis(self.vertices[self.triangles], 1, 0)
        return float((a * np.cross(b, c)).sum() / 6)

    def transform(self, matrix: Floats) -> "ClosedMesh":
        return ClosedMesh(
            apply(matrix, self.vertices), self.triangles[:, :: -1 if determinant(matrix) < 0 else 1], self.colours
        )

    def move(self, x: float = 0, y: float = 0, z: float = 0) -> "ClosedMesh":
        return replace(self, vertices=self.vertices + np.array([x, y, z]))

    def scale(self, x: float = 1, y: float = 1, z: float = 1) -> "ClosedMesh":
        return self.transform(Transform(scale=(x, y, z)).matrix())

    def turn(self, axis: Axis, degrees: float) -> "ClosedMesh":
        return self.transform(Transform(rotation=turn_about(vec3(np.eye(3)["xyz".index(axis)]), degrees)).matrix())

    def mirror(self, axis: Axis = "x") -> "ClosedMesh":
        return self.scale(**{str(axis): -1})

    def repeat_around(self, axis: Axis, count: int) -> list["ClosedMesh"]:
        """Makes `count` copies, evenly turned about the axis."""
        return [self.turn(axis, 360 * k / count) for k in range(count)]

    def paint(self, colour: int) -> "ClosedMesh":
        """Paint lasts through booleans: a cut takes the cutter's."""
        return replace(self, colours=np.full(len(self.triangles), colour, np.int32))

    def __add__(self, other: "ClosedMesh") -> "ClosedMesh":
        return union([self, other])

    def __sub__(self, other: "ClosedMesh") -> "ClosedMesh":
        return _boolean([self, other], "Subtract")

    def __and__(self, other: "ClosedMesh") -> "ClosedMesh":
        return _boolean([self, other], "Intersect")

    def subtract_all(self, cutters: Iterable["ClosedMesh"]) -> "ClosedMesh":
        return _boolean([self, *cutters], "Subtract")

    def mesh(self, colour: int | None = None, crease_deg: float | None = None) -> Mesh:
        """Converts to metres, one primitive per colour. `colour` is for unpainted faces; `crease_deg` adds normals."""
        vertices, triangles, paint = _in_canonical_order(self)
        paint = np.where(paint == UNPAINTED, UNPAINTED if colour is None else colour, paint)
        rows = vertices[triangles.ravel()] / 1000
        if crease_deg is not None:
            rows = np.hstack([rows, np.round(corner_normals(vertices, triangles, crease_deg), 4)])
        corners = (rows + 0.0).astype(np.float32).reshape(len(triangles), 3, -1)
        return Mesh(tuple(_primitive(corners[paint == each], int(each)) for each in np.unique(paint)))


def linear_colour(colour: int) -> tuple[float, float, float, float]:
    """Converts 0xRRGGBB to glTF's linear RGBA, rounded so that the platform's `pow` cannot show."""
    shares = [byte / 255 for byte in colour.to_bytes(3)]
    red, green, blue = (round(s / 12.92 if s < 0.04045 else ((s + 0.055) / 1.055) ** 2.4, 4) for s in shares)
    return red, green, blue, 1.0


def _in_canonical_order(solid: ClosedMesh) -> tuple[Floats, Indices, Indices]:
    """Snaps a mesh to 10 nm and sorts it, so that neither a boolean's last bit nor its ordering reaches the file."""
    vertices, place = distinct_rows(np.round(solid.vertices, 5) + 0.0)
    triangles = place[solid.triangles]
    whole = is_uncollapsed(triangles)
    triangles = triangles[whole]
    triangles = np.take_along_axis(triangles, (triangles.argmin(axis=1)[:, None] + np.arange(3)) % 3, axis=1)
    order = np.lexsort(triangles.T[::-1])
    return vertices, triangles[order], solid.colours[whole][order]


def _primitive(corners: np.ndarray[Any, Any], colour: int) -> Primitive:
    rows, place = distinct_rows(corners.reshape(-1, corners.shape[2]))
    return Primitive(
        rows[:, :3].copy(),
        place.reshape(-1, 3),
        colour=None if colour == UNPAINTED else linear_colour(colour),
        attributes={"NORMAL": rows[:, 3:].copy()} if rows.shape[1] > 3 else {},
    )


def _boolean(solids: Sequence[ClosedMesh], operation: str) -> ClosedMesh:
    import manifold3d

    if len(solids) == 1:
        return solids[0]
    operands: list[Any] = []
    paint_of_run: dict[int, int] = {}
    for solid in solids:
        order = np.argsort(solid.colours, kind="stable")
        paints, starts = np.unique(solid.colours[order], return_index=True)
        runs = manifold3d.Manifold.reserve_ids(len(paints)) + np.arange(len(paints), dtype=np.uint32)
        paint_of_run.update(zip(runs.tolist(), paints.tolist(), strict=True))
        mesh = manifold3d.Mesh64(
            np.ascontiguousarray(solid.vertices),
            solid.triangles[order].astype(np.uint64),
            run_index=3 * np.append(starts, len(order)).astype(np.uint64),
            run_original_id=runs,
        )
        operands.append(manifold3d.Manifold(mesh))
    result = manifold3d.Manifold.batch_boolean(operands, getattr(manifold3d.OpType, operation))
    mesh = result.simplify(SLIVER_MM).to_mesh64()
    paint = np.repeat([paint_of_run[run] for run in mesh.run_original_id], np.diff(mesh.run_index).astype(int) // 3)
    return ClosedMesh(np.array(mesh.vert_properties[:, :3]), np.array(mesh.tri_verts, np.int32), paint.astype(np.int32))


def union(solids: Iterable[ClosedMesh]) -> ClosedMesh:
    return _boolean(list(solids), "Add")


def together(solids: Iterable[ClosedMesh]) -> ClosedMesh:
    """Makes one mesh of solids that do not touch, at far less cost than `union`."""
    solids = list(solids)
    starts = np.cumsum([0] + [len(solid.vertices) for solid in solids])
    return ClosedMesh(
        np.concatenate([solid.vertices for solid in solids]),
        np.concatenate([solid.triangles + np.int32(start) for solid, start in zip(solids, starts, strict=False)]),
        np.concatenate([solid.colours for solid in solids]),
    )


def hull(*shapes: ClosedMesh | ArrayLike) -> ClosedMesh:
    """Makes the convex hull of solids and lists of 3D points."""
    import manifold3d

    points = [shape.vertices if isinstance(shape, ClosedMesh) else np.asarray(shape, np.float64) for shape in shapes]
    mesh = manifold3d.Manifold.hull_points(np.concatenate(points)).to_mesh64()
    return ClosedMesh.of(np.array(mesh.vert_properties[:, :3]), mesh.tri_verts)


def circle(radius: float, segments: int = 24) -> Floats:
    return radius * unit_circle(segments)


def rounded_rectangle(width: float, height: float, radius: float, corner_segments: int = 3) -> Floats:
    """Returns an outline. `radius` is above 0 and below half the shorter side."""
    arc = circle(radius, 4 * corner_segments)
    centres = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (width / 2 - radius, height / 2 - radius)
    steps = (np.arange(4)[:, None] * corner_segments + np.arange(corner_segments + 1)) % len(arc)
    return np.asarray((centres[:, None] + arc[steps]).reshape(-1, 2))


def signed_area(outline: Floats) -> float:
    """Measures an outline's area, which is positive if it runs anticlockwise."""
    u, v = outline.T
    return float((u * np.roll(v, -1) - v * np.roll(u, -1)).sum() / 2)


def _wind_outline(outline: ArrayLike, sense: int) -> Floats:
    points = np.asarray(outline, np.float64)
    return points if signed_area(points) * sense > 0 else points[::-1].copy()


def _band(near: Indices, far: Indices) -> Indices:
    """Returns the triangles between loops of vertex numbers. The last axis runs round a loop."""
    near_next, far_next = np.roll(near, -1, axis=-1), np.roll(far, -1, axis=-1)
    return np.stack([near, near_next, far_next, near, far_next, far], axis=-1).reshape(-1, 3)


def extrude(outline: ArrayLike, length: float, axis: Axis = "y", holes: Iterable[ArrayLike] = ()) -> ClosedMesh:
    """Makes a prism from −length/2 to +length/2. Holes lie inside the outline and clear of each other."""
    outlines = [_wind_outline(outline, 1), *(_wind_outline(hole, -1) for hole in holes)]
    points, lid = np.concatenate(outlines), cap(outlines)
    count = len(points)
    loops = np.split(np.arange(count, dtype=np.int32), np.cumsum([len(each) for each in outlines])[:-1])
    vertices = np.column_stack([np.tile(points, (2, 1)), np.repeat([-length / 2, length / 2], count)])
    triangles = [lid[:, ::-1], lid + count, *(_band(loop, loop + count) for loop in loops)]
    return ClosedMesh.of(vertices[:, _COLUMNS[axis]], np.concatenate(triangles))


def loft(sections: Sequence[tuple[float, ArrayLike]], axis: Axis = "z") -> ClosedMesh:
    """Makes a skin over (position along the axis, outline) pairs, whose outlines match point for point."""
    outlines = np.array([outline for _, outline in sections], np.float64)
    if signed_area(outlines[0]) < 0:
        outlines = outlines[:, ::-1]
    count = outlines.shape[1]
    vertices = np.column_stack([outlines.reshape(-1, 2), np.repeat([position for position, _ in sections], count)])
    loops = np.arange(len(vertices), dtype=np.int32).reshape(-1, count)
    triangles = [cap([outlines[0]])[:, ::-1], cap([outlines[-1]]) + loops[-1, 0], _band(loops[:-1], loops[1:])]
    return ClosedMesh.of(vertices[:, _COLUMNS[axis]], np.concatenate(triangles))


def revolve(profile: ArrayLike, segments: int = 32, axis: Axis = "x") -> ClosedMesh:
    """Sweeps a closed outline of (position along the axis, radius) points round. A radius of 0 touches the axis."""
    along, radius = np.asarray(profile, np.float64).T
    across = radius[:, None, None] * unit_circle(segments)
    vertices = np.column_stack([across.reshape(-1, 2), np.repeat(along, segments)])
    loops = np.arange(len(vertices), dtype=np.int32).reshape(-1, segments)
    loops[radius == 0] = loops[radius == 0, :1]
    triangles = _band(loops, np.roll(loops, -1, axis=0))
    used, renumbered = compact_mesh(without_collapsed(triangles), len(vertices))
    return ClosedMesh.of(vertices[used][:, _COLUMNS[axis]], renumbered)


def sweep(profile: ArrayLike, count: int, place: Callable[[Floats, Integers], Floats], *, is_ring: bool) -> ClosedMesh:
    """Sweeps an outline through `count` steps. `place` positions its points, given the step of each."""
    outline = np.asarray(profile, np.float64)
    if is_ring:  # a torus has the triangles of a ring, which has no end faces
        triangles = revolve([(k, 1 + k % 2) for k in range(len(outline))], count).triangles
        points, steps = np.repeat(outline, count, axis=0), np.tile(np.arange(count), len(outline))
    else:
        straight = loft([(step, outline) for step in range(count)])
        triangles, points, steps = straight.triangles, straight.vertices[:, :2], straight.vertices[:, 2].astype(np.intp)
    return ClosedMesh.of(place(points, steps).round(3), triangles)


def revolve_with_windows(
    profile: Floats, segments: int, web: tuple[tuple[int, int], ...], windows: Sequence[Floats]
) -> ClosedMesh:
    """Revolves a profile about X, with windows through its web. This is faster than a boolean, and leaves no slivers.

    `web` is the (inner, outer) points of the side that looks along −X, then of the one that looks along +X. The
    windows are (y, z) outlines at radii that no other side of the profile reaches.
    """
    whole = revolve(profile, segments)
    holes = [_wind_outline(window, -1) for window in windows]
    corners = np.concatenate(holes)
    radii = np.sqrt((corners * corners).sum(axis=1))
    rings = np.sort(whole.triangles // segments)[:, ::2]
    is_web = (rings[:, None] == np.sort(web)).all(axis=2).any(axis=1)
    vertices, triangles, rims = [whole.vertices], [whole.triangles[~is_web]], []
    for sense, (inner, outer) in zip((-1, 1), web, strict=True):
        (x0, r0), (x1, r1) = profile[inner], profile[outer]
        rims.append(sum(map(len, vertices)) + np.arange(len(corners), dtype=np.int32))
        vertices.append(np.column_stack([x0 + (x1 - x0) * (radii - r0) / (r1 - r0), corners]))
        edges = [outer * segments + np.arange(segments), inner * segments + np.arange(segments)[::-1]]
        lid = cap([*(whole.vertices[edge, 1:] for edge in edges), *holes])
        triangles.append(np.concatenate([*edges, rims[-1]])[lid][:, ::sense])
    ends = np.cumsum([len(hole) for hole in holes])[:-1]
    triangles += map(_band, *(np.split(rim, ends) for rim in rims))
    return ClosedMesh.of(np.concatenate(vertices), np.concatenate(triangles))


def box(x: float, y: float, z: float) -> ClosedMesh:
    return extrude(np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (x / 2, y / 2), z, "z")


def cylinder(radius: float, length: float, axis: Axis = "x", segments: int = 32) -> ClosedMesh:
    return ring(radius, 0, length, axis, segments)


def ring(outer_radius: float, inner_radius: float, length: float, axis: Axis = "x", segments: int = 32) -> ClosedMesh:
    half = length / 2
    corners = [(-half, inner_radius), (half, inner_radius), (half, outer_radius), (-half, outer_radius)]
    return revolve(corners, segments, axis)


def sphere(radius: float, segments: int = 24) -> ClosedMesh:
    """Its poles are on Y. `segments` is even."""
    return revolve(circle(radius, segments)[: segments // 2 + 1], segments, "y")


def geodesic_sphere(radius: float) -> ClosedMesh:
    """Halves the edges of an icosahedron three times. Unlike `sphere`, it has no poles crowded with tiny triangles."""
    golden = (1 + math.sqrt(5)) / 2
    corners = [np.roll((0, a, b * golden), turn) for turn in range(3) for a in (-1, 1) for b in (-1, 1)]
    solid = hull(unit_rows(np.array(corners)))
    for _ in range(3):
        ends = solid.vertices[solid.triangles]
        middles = distinct_rows(unit_rows(ends + np.roll(ends, 1, axis=1)).reshape(-1, 3))[0]
        solid = hull(solid, middles)
    return solid.scale(radius, radius, radius)


def whole_outline(right_half: ArrayLike) -> Floats:
    """Completes an outline from its points at x ≥ 0 with their mirror images."""
    half = np.asarray(right_half, np.float64)
    return np.concatenate([half, (half[half[:, 0] != 0] * (-1, 1))[::-1]])
