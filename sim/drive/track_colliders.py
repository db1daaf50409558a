"""A course's fixed colliders: for each material, its ground and its walls."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
import rapier3d as rp

from bake.geometry.arrays import compact_mesh, corners_of, is_used, normals_of
from bake.geometry.types import Floats, Indices, Vec3
from bake.geometry.weld import weld
from bake.model.materials import MATERIALS, Material
from bake.part.heat import thermal_exchange_factor
from bake.track.manifest import START_SLOT_WIDTH_M
from bake.track.result import TrackMesh
from sim.drive.course import Course, Start
from sim.drive.engine import BALL, EVERYTHING, GROUND, PREDICTION_M, WALL, groups
from sim.vectors import rotate

GROUND_COSINE = 0.7071067  # 45°
UPRIGHT_COSINE = 0.1
SEAM_DROP_M = 1.5 * PREDICTION_M
SLOT_HALF_WIDTH_M, SLOT_PROBE_HEIGHT_M = 0.04, 0.02


@dataclass(frozen=True)
class TrackSurface:
    """What a track collider is made of. Only a `fixed` one takes weather patches."""

    material: Material
    thermal_exchange_factor: float | None
    fixed: bool = True

    @staticmethod
    def of(material_id: str, fixed: bool = True) -> "TrackSurface":
        return TrackSurface(MATERIALS[material_id], thermal_exchange_factor(MATERIALS[material_id]), fixed)


def _join_meshes(meshes: list[TrackMesh]) -> tuple[Floats, Indices]:
    starts = np.cumsum([0] + [len(mesh.vertices_m) for mesh in meshes[:-1]])
    triangles = [mesh.triangles + np.int32(start) for mesh, start in zip(meshes, starts, strict=True)]
    columns, welded = weld(np.concatenate([mesh.vertices_m for mesh in meshes]).T.copy(), np.concatenate(triangles))
    return columns.T, welded


def _split_ground(vertices_m: Floats, triangles: Indices, up: Vec3) -> Iterator[tuple[int, Floats, Indices]]:
    """Yields the ground and the walls, each with its collision group. Winding does not matter: both sides collide."""
    normals = normals_of(corners_of(vertices_m.T, triangles)).T
    rise, size = np.abs((normals * up).sum(axis=1)), np.sqrt((normals * normals).sum(axis=1))
    is_ground = rise >= GROUND_COSINE * size
    yield GROUND, vertices_m, triangles[is_ground & (size > 0)]
    # Where two floor tiles meet, their buried sides reach the surface and would trip a tire. Their top edges sink.
    on_ground = is_used(triangles[is_ground], len(vertices_m))
    sinks = on_ground & is_used(triangles[rise < UPRIGHT_COSINE * size], len(vertices_m))
    yield WALL, vertices_m - SEAM_DROP_M * np.outer(sinks, up), triangles[~is_ground]


def _trimesh(vertices_m: Floats, triangles: Indices) -> rp.ColliderBuilder:
    used, corners = compact_mesh(triangles, len(vertices_m))
    flags = rp.TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED | rp.TriMeshFlags.DELETE_DEGENERATE_TRIANGLES
    return rp.Collider.trimesh(vertices_m[used].astype(np.float32), corners.astype(np.uint32), flags)


def _fixed_collider(
    collider: rp.ColliderBuilder, surface: TrackSurface, member: int
) -> tuple[rp.ColliderBuilder, TrackSurface]:
    collider = collider.friction(surface.material.friction).restitution(surface.material.restitution)
    meets = EVERYTHING if member == GROUND else EVERYTHING & ~BALL
    return collider.collision_groups(groups(member, meets)), surface


def _colliders(course: Course) -> Iterator[tuple[rp.ColliderBuilder, TrackSurface]]:
    if course.endless_floor:
        yield _fixed_collider(rp.Collider.halfspace((0.0, 1.0, 0.0)), TrackSurface.of(course.endless_floor), WALL)
    # The straight's walls stay apart, so that a car between them is inside the bounds of neither.
    merged: dict[tuple[str, bool, str], list[TrackMesh]] = defaultdict(list)
    for solid in course.manifest.solids:
        key = solid.material, solid.fixed, solid.node_name if course.endless_floor else ""
        merged[key].append(course.meshes[solid.node_name])
    for (material, fixed, _), meshes in merged.items():
        for member, vertices_m, triangles in _split_ground(*_join_meshes(meshes), course.manifest.gravity.up):
            if len(triangles):
                yield _fixed_collider(_trimesh(vertices_m, triangles), TrackSurface.of(material, fixed), member)


_built: WeakKeyDictionary[Course, list[tuple[rp.ColliderBuilder, TrackSurface]]] = WeakKeyDictionary()


def add_course(world: rp.PhysicsWorld, course: Course) -> dict[int, TrackSurface]:
    """Returns what each new collider is, by its index. Worlds on one course share its shapes, which never change."""
    if course not in _built:
        _built[course] = list(_colliders(course))
    return {world.add_collider(collider).index: surface for collider, surface in _built[course]}


def starting_grid(world: rp.PhysicsWorld, course: Course, cars: int) -> tuple[Start, ...]:
    """Returns the game's slots, moved half a slot to the right if only that keeps the cars off the lane dividers."""
    line, offsets_m = course.manifest.route.start, course.slot_offsets_m(cars)
    right = rotate(line.rotation, (1.0, 0.0, 0.0))
    world.update_query_pipeline()

    def is_clear(offset_m: float) -> bool:
        left_edge = Start.at(line, offset_m - SLOT_HALF_WIDTH_M, SLOT_PROBE_HEIGHT_M).position_m
        return world.query_pipeline.cast_ray(rp.Ray(left_edge, right), 2 * SLOT_HALF_WIDTH_M, True) is None

    shifted_m = [offset_m + START_SLOT_WIDTH_M / 2 for offset_m in offsets_m]
    if not all(map(is_clear, offsets_m)) and all(map(is_clear, shifted_m)):
        offsets_m = shifted_m
    return tuple(Start.at(line, offset_m) for offset_m in offsets_m)
