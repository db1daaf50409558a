"""Brush strokes. A stroke is kept as its path in the part's frame, so it does not depend on how a mesh is numbered."""

from dataclasses import replace
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from bake.editing.edit import EditError, NodesEdit, Translate, mesh_of
from bake.editing.hierarchy import frame_of, with_mesh
from bake.editing.mesh.faces import faces_within, with_primitives
from bake.editing.mesh.mesh_and_solid import MeshAndSolid, mesh_and_solid
from bake.formats.primitives import only_faces
from bake.geometry.arrays import length, touches
from bake.geometry.brushes import Refined, influence, refine_mesh, smoothing_shifts
from bake.geometry.normals import CREASE_DEG, corner_normals, unit_rows
from bake.geometry.transform import apply, invert
from bake.geometry.types import Floats, Mask, Vec3
from bake.model.limits import MOST_TRIANGLES
from bake.model.source import Mesh, Primitive, Source
from bake.support import progress
from bake.support.errors import phrase

Brush = Literal["push", "pull", "smooth"]
MOST_DABS = 2_000
DEEPEST_SHARE = 0.5  # of the radius. Above 0.65, the surface under the brush would overtake what lies behind it
EDGE_SHARE = 0.25  # of the radius: the longest edge that is left under the brush
FINEST_EDGE_M = 0.4e-3  # finer triangles would count as degenerate
LEAST_SHIFT_M = 1e-7
LABELS = {"push": phrase("Push in {nodes}"), "pull": phrase("Pull out {nodes}"), "smooth": phrase("Smooth {nodes}")}

_pairs: WeakKeyDictionary[Mesh, MeshAndSolid] = WeakKeyDictionary()  # each step of a drag starts from the same mesh


def _without_normals(primitive: Primitive) -> Primitive:
    return replace(primitive, attributes={key: rows for key, rows in primitive.attributes.items() if key != "NORMAL"})


def _moved_in_place(pair: MeshAndSolid, after: Floats, has_moved: Mask) -> Mesh | None:
    """Moves the mesh's own vertices and keeps its triangles, or returns None if a new crease would split a vertex."""
    changed = np.flatnonzero(touches(pair.solid.triangles, has_moved))
    triangles = pair.solid.triangles.take(changed, axis=0)
    has_normals = any("NORMAL" in each.attributes for each in pair.mesh.primitives)
    normals = corner_normals(after, triangles, CREASE_DEG).astype(np.float32) if has_normals else np.empty(0)
    primitives = []
    start = 0
    for primitive in pair.mesh.primitives:
        first, last = changed.searchsorted([start, start + len(primitive.triangles)])
        corners = np.flatnonzero(has_moved.take(triangles[first:last]))
        vertices = primitive.triangles.take(changed[first:last] - start, axis=0).take(corners)
        welded = triangles[first:last].take(corners)
        positions = primitive.positions.copy()
        for axis in range(3):
            positions[vertices, axis] = after[:, axis].take(welded)
        attributes = dict(primitive.attributes)
        if "NORMAL" in attributes:
            attributes["NORMAL"] = rows = attributes["NORMAL"].copy()
            rows[vertices] = wanted = normals[3 * first + corners]
            if not np.array_equal(rows[vertices], wanted):
                return None
        primitives.append(replace(primitive, positions=positions, attributes=attributes))
        start += len(primitive.triangles)
    return replace(pair.mesh, primitives=tuple(primitives))


def _moved_mesh(mesh: Mesh, fine: Refined, before: Floats, after: Floats, has_moved: Mask) -> Mesh:
    """Moves the points of `fine` from `before` to `after`, in the node's frame. A moved vertex gets a new normal."""
    is_changed = np.bincount(fine.parents) > 1
    is_changed[fine.parents[touches(fine.triangles, has_moved)]] = True
    triangles = fine.triangles[is_changed[fine.parents]]
    parents = fine.parents[is_changed[fine.parents]]
    normals = None
    primitives = list(only_faces(mesh, ~is_changed).primitives)
    start = 0
    for primitive in mesh.primitives:
        own = (parents >= start) & (parents < start + len(primitive.triangles))
        faces = faces_within(primitive, before[triangles[own]], parents[own] - start)
        vertices = triangles[own].ravel()
        attributes = dict(faces.attributes)
        if "NORMAL" in attributes:
            normals = corner_normals(after, triangles, CREASE_DEG) if normals is None else normals
            new = normals[own.repeat(3)].astype(np.float32)
            attributes["NORMAL"] = np.where(has_moved[vertices, None], new, attributes["NORMAL"])
        primitives.append(replace(faces, positions=after[vertices].astype(np.float32), attributes=attributes))
        start += len(primitive.triangles)
    return with_primitives(mesh, primitives)


class Stroke(NodesEdit, kind="stroke"):
    """Dabs a `push`, `pull` or `smooth` brush at `points_m`, along `normals`, with a `strength` of up to 1."""

    brush: Brush
    radius_m: float
    strength: float
    points_m: tuple[Vec3, ...]
    normals: tuple[Vec3, ...]
    mirror: Literal["x", "y", "z"] | None = None

    def describe(self, translate: Translate) -> str:
        return super().describe(lambda text: translate(text or LABELS[self.brush]))

    def dabs(self) -> tuple[Floats, Floats]:
        """Returns the dabs' centres and unit normals, those of the mirror image included."""
        points_m = np.array(self.points_m)
        normals = unit_rows(np.array(self.normals))
        if self.mirror is None:
            return points_m, normals
        flip = 1 - 2 * np.eye(3)["xyz".index(self.mirror)]
        return np.concatenate([points_m, points_m * flip]), np.concatenate([normals, normals * flip])

    def apply(self, source: Source) -> Source:
        return self._sculpt(source, keeps_normals=True)

    def sketch(self, source: Source) -> Source:
        """Leaves out the normals, which take longer than the bake. The view makes its own."""
        return self._sculpt(source, keeps_normals=False)

    def _sculpt(self, source: Source, keeps_normals: bool) -> Source:
        has_dabs = 0 < len(self.points_m) == len(self.normals) <= MOST_DABS
        if not (has_dabs and self.radius_m > 0 and 0 < self.strength <= 1):
            cause = phrase("A stroke needs a radius, a strength of at most 1, and from 1 to {most} dabs with normals.")
            raise EditError(cause, most=MOST_DABS)
        touched = False
        for done, name in enumerate(self.nodes):
            progress.report(phrase("Sculpting"), done / len(self.nodes))
            if mesh := self._sculpt_node(source, name, keeps_normals):
                touched = True
                source = source if mesh is source.node(name).mesh else with_mesh(source, name, mesh)
        if not touched:
            raise EditError(phrase("The model has no vertex under this stroke."))
        return source

    def _sculpt_node(self, source: Source, name: str, keeps_normals: bool) -> Mesh | None:
        """Returns the node's mesh after the stroke, or None if the brush reaches no vertex."""
        world = frame_of(source, name)
        mesh = mesh_of(source, name)
        pair = _pairs[mesh] = _pairs.get(mesh) or mesh_and_solid(source, name)
        if not keeps_normals:
            pair = replace(pair, mesh=replace(pair.mesh, primitives=tuple(map(_without_normals, pair.mesh.primitives))))
        dabs_m, normals = self.dabs()
        points = pair.solid.columns.T
        room = MOST_TRIANGLES - source.triangle_count
        longest_m = max(EDGE_SHARE * self.radius_m, FINEST_EDGE_M)
        fine = refine_mesh(apply(world, points), pair.solid.triangles, dabs_m, self.radius_m, longest_m, room)
        weights, directions = influence(fine.points, dabs_m, normals, self.radius_m)
        if not weights.any():
            return None
        if self.brush == "smooth":
            shifts_m = smoothing_shifts(fine.points, fine.triangles, weights * self.strength, self.radius_m)
        else:
            depth_m = self.strength * DEEPEST_SHARE * self.radius_m * (1 if self.brush == "pull" else -1)
            shifts_m = directions * (weights * depth_m)[:, None]
        has_moved = length(shifts_m.T) > LEAST_SHIFT_M
        if not has_moved.any():
            return mesh
        to_node = invert(world)
        before = np.concatenate([points, apply(to_node, fine.points[len(points) :])])
        after, moved = before.copy(), np.flatnonzero(has_moved)
        after[moved] = apply(to_node, fine.points.take(moved, axis=0) + shifts_m.take(moved, axis=0))
        in_place = _moved_in_place(pair, after, has_moved) if len(after) == len(points) else None
        return in_place or _moved_mesh(pair.mesh, fine, before, after, has_moved)
