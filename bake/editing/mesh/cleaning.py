"""Takes the degenerate triangles out of a part, moving its surface no more than the game's limit requires."""

import math
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from bake.formats.primitives import per_primitive, with_triangles
from bake.geometry.arrays import transform_columns
from bake.geometry.rows import distinct_rows
from bake.geometry.slivers import TOLERANCE_STEPS, areas_of, collapse_slivers, nudges_keeping_volume
from bake.geometry.solid import solid_of
from bake.geometry.topology import is_uncollapsed
from bake.geometry.types import Floats, Mask
from bake.geometry.weld import weld
from bake.model.limits import MOST_DEGENERATE_SHARE
from bake.model.source import Mesh, Primitive, Source
from bake.support.memo import LOCK, Memo

AREA_MARGIN = 1.01  # so that rounding to float32 takes no triangle back under the limit
FREE_FROM_STEP = 0.04  # a seam or a border between looks is moved only when the part would otherwise be refused
_THINNEST_SHARE = 1e-3
_SHADING = ("NORMAL", "TANGENT")
_cleaned: WeakKeyDictionary[Mesh, Memo[tuple[Mesh | None, int]]] = WeakKeyDictionary()


def without_degenerates(source: Source, least_area_m2: float) -> Source:
    """Removes the degenerate triangles that leave no trace, then others only while the game would refuse the part."""
    meshes = {node.name: node.mesh for node in source.mesh_nodes if node.mesh}
    for step in TOLERANCE_STEPS:
        left = 0
        for name, mesh in meshes.items():
            meshes[name], count = _clean_once(mesh, source.world_matrix(name), least_area_m2 * AREA_MARGIN, step)
            left += count
        if left <= MOST_DEGENERATE_SHARE * sum(mesh.triangle_count for mesh in meshes.values()):
            break
    return source.with_nodes(*(replace(source.node(name), mesh=mesh) for name, mesh in meshes.items()))


def without_slivers(mesh: Mesh, world: Floats, least_area_m2: float) -> Mesh:
    """Removes the degenerate triangles that leave no trace, such as those along a cut, unless that leaves a fin."""
    cleaned = _cleaned_mesh(mesh, world, least_area_m2, TOLERANCE_STEPS[0])[0]
    solid = solid_of(*cleaned.placed_arrays(np.eye(4))) if cleaned else None
    return cleaned if cleaned and solid and not solid.repeated_count else mesh


def _clean_once(mesh: Mesh, world: Floats, least_area_m2: float, step: float) -> tuple[Mesh, int]:
    with LOCK:
        memo = _cleaned.setdefault(mesh, Memo(len(TOLERANCE_STEPS)))
    key = (world[:3, :3].tobytes(), least_area_m2, step)
    cleaned, left = memo.get(key, partial(_cleaned_mesh, mesh, world, least_area_m2, step))
    return cleaned or mesh, left


def _cleaned_mesh(mesh: Mesh, world: Floats, least_area_m2: float, step: float) -> tuple[Mesh | None, int]:
    """Returns the cleaned mesh, or None if it stays as it is, and how many degenerate triangles are left."""
    vertices, triangles = mesh.placed_arrays(np.eye(4))
    count = int((areas_of(transform_columns(world, vertices.T), triangles) < least_area_m2).sum())
    if not count:
        return None, 0
    columns, welded = weld(np.ascontiguousarray(vertices.T), triangles)
    columns_m = transform_columns(world, columns)
    shares = list(zip(mesh.primitives, per_primitive(mesh, welded), strict=True))
    looks = np.zeros(columns.shape[1], int)
    for primitive, corners in shares:
        looks[np.unique(corners)] += 1 if primitive.attributes.keys() <= set(_SHADING) else 2
    targets = collapse_slivers(
        columns_m, welded, least_area_m2, step, pinned=looks > 1 if step < FREE_FROM_STEP else None
    )
    stays = is_uncollapsed(targets[welded])
    if stays.all() or not stays.any():
        return None, count
    if step > TOLERANCE_STEPS[0]:
        nudges_m = nudges_keeping_volume(columns_m, welded, targets, step * math.sqrt(least_area_m2))
        columns_m = columns_m + nudges_m
        columns = columns + np.linalg.lstsq(world[:3, :3], nudges_m)[0]
    primitives = (
        _collapse_primitive(primitive, columns.T[targets[corners]], own_stays)
        for (primitive, corners), own_stays in zip(shares, per_primitive(mesh, stays), strict=True)
        if own_stays.any()
    )
    left = int((areas_of(columns_m, targets[welded][stays]) < least_area_m2).sum())
    return replace(mesh, primitives=tuple(primitives)), left


def _collapse_primitive(primitive: Primitive, corners: Floats, stays: Mask) -> Primitive:
    """Moves a primitive's (n, 3, 3) corners to their new places, and joins the vertices that have become alike."""
    triangles = primitive.triangles[stays]
    corners = corners[stays]
    slides = _slides(primitive.positions[triangles].astype(np.float64), corners)
    attributes = {}
    for name, rows in primitive.attributes.items():
        values = rows[triangles]
        if name.startswith("TEXCOORD"):
            values = (values + slides @ (values[:, 1:] - values[:, :1])).astype(np.float32)
        attributes[name] = values.reshape(triangles.size, -1)
    positions = corners.reshape(-1, 3).astype(np.float32)
    rows, place = distinct_rows(np.column_stack([positions, *attributes.values()]))
    one_of_each = np.empty(len(rows), np.int32)
    one_of_each[place] = np.arange(len(place))
    unwelded = replace(primitive, positions=positions, attributes=attributes)
    return with_triangles(unwelded, one_of_each[place].reshape(-1, 3))


def _slides(before: Floats, after: Floats) -> Floats:
    """Measures each corner's move, (n, 3, 2), in units of the two sides that leave its triangle's first corner."""
    slides = np.zeros((len(before), 3, 2))
    moved = (before != after).any(axis=(1, 2))
    sides = before[moved, 1:] - before[moved, :1]
    slides[moved] = (after[moved] - before[moved]) @ np.linalg.pinv(sides, rcond=_THINNEST_SHARE)
    return slides
