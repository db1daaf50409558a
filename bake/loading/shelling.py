"""Makes a body of any car: one closed shell that has the look of the car's outer skin."""

import math
import re
from dataclasses import dataclass, replace

import numpy as np

from bake.files.limits import Refusal
from bake.formats.common.names import unique_name
from bake.geometry.arrays import Integers, components, group_sums, length
from bake.geometry.hollowing import MARGIN, NO_TRIANGLE, STAGE, Samples, hollow
from bake.geometry.normals import CREASE_DEG, corner_normals, unit_rows
from bake.geometry.road_wheels import wheel_triangles
from bake.geometry.rows import distinct_rows
from bake.geometry.simplifying import simplify
from bake.geometry.topology import is_uncollapsed
from bake.geometry.types import Floats, Indices
from bake.geometry.voxels import dot_rows
from bake.geometry.weld import weld
from bake.loading.looks import goes_by_looks
from bake.loading.picking import with_only
from bake.model.limits import REDUCED_TRIANGLES
from bake.model.materials import MATERIALS
from bake.model.source import Mesh, Node, Primitive, Source
from bake.support import progress
from bake.support.errors import phrase
from bake.support.memo import Memo

WALLS_M = (0.2e-3, 5e-3)
SHELL_NAME = "Shell"
LINING = Primitive(np.empty((0, 3), np.float32), np.empty((0, 3), np.int32), "Lining", (0.03, 0.03, 0.035, 1.0))
BOX_FACES = 80_000  # voxel faces on the car's bounding box, which makes a voxel about 0.65 mm on a 130 mm car
MOST_VOXELS_ALONG = 600
MOST_FACES = REDUCED_TRIANGLES // 3  # so that its vertices are within the game's limit too
ERROR_VOXELS = 0.07
LINING_WEIGHT = 0.2  # it may stray further than the skin, which shows
COLOUR_STEPS = 12  # vertex colours that differ by a step are kept apart, as two looks are
_WHEEL_NAME = re.compile("(wheel|tire|tyre)(?![ _-]?(arch|well|house))|輪|轮|タイヤ", re.IGNORECASE)
_SMOOTH_EDGE = 1.7  # the length of the sum of the normals at an edge: 1 at a border, and 1.41 at a right angle
_MAPPED = ("TEXCOORD_", "COLOR_")
_latest: Memo[tuple[Mesh, Node] | None] = Memo()  # a shell is previewed, and then applied


def _mapped_attributes(primitive: Primitive) -> dict[str, Floats]:
    return {name: rows for name, rows in primitive.attributes.items() if name.startswith(_MAPPED)}


def _charts(primitive: Primitive) -> Integers:
    """Numbers the patches of triangles within which UVs and colours run on without a break."""
    joined = distinct_rows(np.column_stack([primitive.positions, *_mapped_attributes(primitive).values()]))[1]
    triangles = joined[primitive.triangles]
    charts = components(len(joined), triangles[:, :2].ravel(), triangles[:, 1:].ravel())[triangles[:, :1]]
    if (colours := primitive.attributes.get("COLOR_0")) is not None:
        charts = np.column_stack([charts, np.rint(COLOUR_STEPS * colours[primitive.triangles].mean(axis=1))])
    return distinct_rows(charts)[1].astype(np.intp)


def _seams(points: Floats, triangles: Indices, charts: Integers) -> Samples:
    """Samples the charts' borders and creases, at which a solid may abut another. The normals run along them."""
    ends = np.sort(np.column_stack([triangles.ravel(), triangles[:, [1, 2, 0]].ravel()]), axis=1)
    edge_of = distinct_rows(np.column_stack([ends, charts.repeat(3)]))[1]
    a, b, c = points[triangles.T]
    summed = group_sums(edge_of, unit_rows(np.cross(b - a, c - a)).repeat(3, axis=0).T)
    borders = np.flatnonzero(length(summed)[edge_of] < _SMOOTH_EDGE)
    tails, heads = points[ends[borders].T]
    counts = (2 * np.sqrt(dot_rows(heads - tails, heads - tails))).astype(np.intp) + 1
    counts = counts // (counts.sum() // 2_000_000 + 1) + 1
    edge = np.arange(len(borders)).repeat(counts)
    shares = (np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge] + 0.5) / counts[edge]
    along = (heads - tails)[edge]
    return Samples(tails[edge] + along * shares[:, None], unit_rows(along), borders[edge] // 3)


def _weights(corners: Floats, points: Floats) -> Floats:
    """Returns the barycentric weights of points in the planes of (n, 3, 3) triangles."""
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    to_corners = corners - points[:, None]
    areas = dot_rows(np.cross(np.roll(to_corners, -1, axis=1), np.roll(to_corners, -2, axis=1)), normals[:, None])
    return np.asarray(areas / np.maximum(dot_rows(normals, normals), 1e-30)[:, None])


def _primitive(like: Primitive, corners_m: Floats, attributes: dict[str, Floats]) -> Primitive:
    """Makes a primitive from rows for each corner, of which those that are equal become one vertex."""
    rows = {name: each.astype(np.float32) for name, each in {"": corners_m, **attributes}.items()}
    place = distinct_rows(np.column_stack(list(rows.values())))[1]
    first = np.unique(place, return_index=True)[1]
    rows = {name: each[first] for name, each in rows.items()}
    return replace(like, positions=rows.pop(""), triangles=place.reshape(-1, 3), attributes=rows)


@dataclass(frozen=True, eq=False)
class _Car:
    """Holds a welded car without its wheels. The last three arrays have a row for each triangle.

    `owners` tells its place in `looks`, and `own_corners` its vertices in that primitive.
    """

    looks: list[tuple[Node, Primitive]]
    points_m: Floats
    triangles: Indices
    owners: Integers
    own_corners: Integers
    charts: Integers


def _car_of(source: Source) -> _Car | None:
    looks = [(node, each) for node in source.mesh_nodes if node.mesh for each in node.mesh.primitives]
    placed = [(np.empty((0, 3, 3)), np.empty((0, 3), np.int32), np.empty((0, 2), np.intp))]
    for owner, (node, each) in enumerate(looks):
        alone = Mesh((each,), node.mesh.instances if node.mesh else None)
        vertices_m, triangles = alone.placed_arrays(source.world_matrix(node.name))
        keys = np.column_stack([np.full(len(triangles), owner), np.resize(_charts(each), len(triangles))])
        placed.append((vertices_m[triangles], triangles % max(len(each.positions), 1), keys))
    corners_m, own, keys = (np.concatenate(each) for each in zip(*placed, strict=True))
    if not (corners_m.size and np.isfinite(corners_m).all() and np.ptp(corners_m, axis=(0, 1)).all()):
        return None
    columns_m, triangles = weld(corners_m.reshape(-1, 3).T, np.arange(own.size, dtype=np.int32).reshape(-1, 3))
    is_named = np.array([bool(_WHEEL_NAME.search(node.name)) for node, _ in looks])[keys[:, 0]]
    is_body = is_uncollapsed(triangles)
    if not is_body.any():
        return None
    is_body[is_body.copy()] = ~wheel_triangles(columns_m, triangles[is_body], is_named[is_body])
    columns_m, triangles = weld(columns_m, triangles[is_body])
    charts = distinct_rows(keys[is_body])[1].astype(np.intp)
    return _Car(looks, columns_m.T, triangles, keys[is_body, 0], own[is_body], charts)


def _painted_mesh(car: _Car, vertices_m: Floats, faces: Indices, parents: Integers) -> Mesh:
    """Gives each corner of the faces the look that its triangle of the car, in `parents`, has at that place."""
    corners_m = vertices_m[faces].reshape(-1, 3)
    normals = np.round(corner_normals(vertices_m, faces, CREASE_DEG), 4)
    weights = _weights(car.points_m[car.triangles[parents]], corners_m)
    owners = np.where(parents == NO_TRIANGLE, len(car.looks), car.owners[parents])
    primitives = []
    for owner in np.unique(owners):
        like, mine = car.looks[owner][1] if owner < len(car.looks) else LINING, owners == owner
        attributes = {"NORMAL": normals[mine]}
        for name, rows in _mapped_attributes(like).items():
            known = rows[car.own_corners[parents[mine]]]
            mixed = (weights[mine, :, None] * known).sum(axis=1)
            attributes[name] = np.clip(mixed, known.min(axis=1), known.max(axis=1))  # or a palette's next colour shows
        primitives.append(_primitive(like, corners_m[mine], attributes))
    return Mesh(tuple(primitives))


def _shell_mesh(source: Source, wall_m: float) -> tuple[Mesh, Node] | None:
    """Returns the shell, and the node that gave most of its skin."""
    progress.report(STAGE, 0.0)
    if (car := _car_of(source)) is None:
        return None
    low_m, size_m = car.points_m.min(axis=0), np.ptp(car.points_m, axis=0)
    voxel_m = max(math.sqrt(2 * (size_m * np.roll(size_m, 1)).sum() / BOX_FACES), size_m.max() / MOST_VOXELS_ALONG)
    # The lattice is symmetric about the car's middle, and has no line there.
    origin_m = low_m + size_m / 2 - (np.ceil(size_m / voxel_m / 2) + MARGIN + 0.5) * voxel_m
    points, wall = (car.points_m - origin_m) / voxel_m, wall_m / voxel_m
    if (made := hollow(points, car.triangles, car.charts, _seams(points, car.triangles, car.charts), wall)) is None:
        return None
    vertices, faces, samples = made
    is_shown = samples.triangles != NO_TRIANGLE
    labels = np.where(is_shown, car.charts[samples.triangles], NO_TRIANGLE)
    weights, error = np.where(is_shown, 1, LINING_WEIGHT), ERROR_VOXELS * min(wall, 1)
    with progress.section(STAGE, 0.5, 0.45):
        faces, kept = simplify(vertices.T.copy(), faces, samples.normals.T.copy(), labels, weights, error, MOST_FACES)
    apart = 10.0 * MOST_VOXELS_ALONG  # as a fourth coordinate, it keeps the search within one chart
    corners = np.column_stack([vertices[faces].reshape(-1, 3), apart * labels[kept].repeat(3)])
    parents = Samples(np.column_stack([samples.points, apart * labels]), samples.normals, samples.triangles)
    vertices_m = origin_m + voxel_m * vertices
    ends_m = np.array([vertices_m[faces, 2].min(), vertices_m[faces, 2].max()])
    wanted_m = low_m[2] + size_m[2] * np.arange(2)
    if np.abs(ends_m - wanted_m).max() < voxel_m:  # the game rescales a body that is not exactly as long
        vertices_m[:, 2] = np.interp(vertices_m[:, 2], ends_m, wanted_m)
    main = car.looks[np.bincount(car.owners[samples.triangles[is_shown]]).argmax()][0]
    return _painted_mesh(car, vertices_m, faces, parents.nearest(corners).triangles), main


def with_shell(source: Source, wall_m: float) -> Source:
    """Replaces a body's meshes by one shell. Its mounts stay. Raises `Refusal`."""
    if source.type != "body":
        raise Refusal(phrase("Only a body can be made a shell"), phrase("Give it the type body"))
    if not WALLS_M[0] <= wall_m <= WALLS_M[1]:
        raise Refusal(phrase("A shell's wall must be 0.2 to 5 mm thick"), phrase("Try 0.8 mm"))
    if (made := _latest.get((source, wall_m), lambda: _shell_mesh(source, wall_m))) is None:
        raise Refusal(phrase("It has no skin to make a shell of"), phrase("Check that the model is a car"))
    mesh, main = made
    # The shell is of the material that most of its skin had, unless that was only guessed from a look's name.
    declared = str(source.extras.get("material"))
    material = declared if declared in MATERIALS and goes_by_looks(source, main) else main.material
    kept = with_only(source, ()).nodes
    names = {node.name for node in kept}
    notes = tuple(note for note in source.notes if note.node is None or note.node in names)
    return replace(source, nodes=(Node(unique_name(SHELL_NAME, names), mesh, material), *kept), notes=notes)
