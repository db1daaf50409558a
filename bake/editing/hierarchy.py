"""Putting nodes where they are wanted in the part's frame, whatever their parents do, and never with shear."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

import numpy as np

from bake.editing.edit import flat_or_infinite_error, mesh_of
from bake.formats.primitives import transformed_mesh
from bake.geometry.normals import unit_rows
from bake.geometry.transform import Transform, decompose, determinant, invert, multiply
from bake.geometry.types import Floats, vec3
from bake.model.mounts import is_marker
from bake.model.source import Mesh, Node, Source

ROUNDING_SHARE = 1e-12  # of a matrix's size: less is rounding, and leaves the stored numbers alone
MOST_SHEAR = 1e-9  # more shear than this goes into the mesh, so that nothing is lost by dropping it


def with_descendants(source: Source, names: Iterable[str]) -> list[str]:
    """Lists these nodes and all below them, parents before their children."""
    children: dict[str | None, list[str]] = {}
    for node in source.nodes:
        children.setdefault(node.parent, []).append(node.name)
    chosen = set(names)
    found = []
    pending = list(children.get(None, ()))
    for name in pending:
        if name in chosen:
            found.append(name)
            chosen.update(children.get(name, ()))
        pending += children.get(name, ())
    return found


def rigid_frame(matrix: Floats) -> Floats:
    """Removes scale, shear and mirror from a matrix, keeping its place and its X direction."""
    x = unit_rows(matrix[:3, 0])
    z = unit_rows(np.cross(x, matrix[:3, 1]))
    frame = np.eye(4)
    frame[:3, 3] = matrix[:3, 3]
    if z.any():
        frame[:3, :3] = np.stack([x, np.cross(z, x), z], axis=1)
    return frame


def _are_close(a: Floats, b: Floats, share: float = ROUNDING_SHARE) -> bool:
    return bool(np.abs(a - b).max() <= share * max(np.abs(a).max(), np.abs(b).max()))


def _exact_transform(matrix: Floats) -> Transform | None:
    transform = decompose(matrix)
    return transform if transform and _are_close(transform.matrix()[:3, :3], matrix[:3, :3], MOST_SHEAR) else None


def _placed_node(node: Node, above: Floats, target: Floats, keeps_pose: bool) -> Node:
    if not (np.isfinite(above).all() and np.isfinite(target).all() and determinant(above) and determinant(target)):
        raise flat_or_infinite_error(node.name)
    local = multiply(invert(above), target)
    shift = vec3(local[:3, 3])
    mirrors_an_empty = node.mesh is None and determinant(target) < 0
    if decompose(target) and not mirrors_an_empty:
        if node.sheared is None and _are_close(local[:3, :3], node.local_matrix()[:3, :3]):
            unmoved = _are_close(local[:, 3], node.local_matrix()[:, 3], 1e-15)
            return node if unmoved else replace(node, transform=replace(node.transform, translation_m=shift))
        if transform := _exact_transform(local):
            return replace(node, transform=transform, sheared=None)
    if node.mesh is None and (keeps_pose or mirrors_an_empty):
        return replace(node, transform=decompose(rigid_frame(target)) or Transform(), sheared=None, parent=None)
    # Only a shift is sure not to shear under this parent. A mesh takes the rest; a group's children see to themselves.
    local[:3, 3] = 0
    mesh = node.mesh and transformed_mesh(node.mesh, local)
    return replace(node, transform=Transform(shift), sheared=None, mesh=mesh)


def place_nodes(
    source: Source, targets: Mapping[str, Floats], parents: Mapping[str, str | None] | None = None
) -> Source:
    """Gives nodes these world matrices, and new parents if asked. Every other node stays where it is."""
    moved = source.with_nodes(*(replace(source.node(name), parent=new) for name, new in (parents or {}).items()))
    groups = {node.parent for node in moved.nodes}
    worlds: dict[str, Floats] = {}
    nodes = []
    for name in with_descendants(moved, [*targets, *(parents or ())]):
        node = moved.node(name)
        above = np.eye(4)
        if node.parent is not None:
            above = worlds[node.parent] if node.parent in worlds else moved.world_matrix(node.parent)
        target = targets[name] if name in targets else source.world_matrix(name)
        node = _placed_node(node, above, target, name not in groups or is_marker(name))
        nodes.append(node)
        worlds[name] = node.local_matrix() if node.parent is None else multiply(above, node.local_matrix())
    return moved.with_nodes(*nodes)


def with_nodes_moved(source: Source, names: Iterable[str], delta: Floats) -> Source:
    """Applies `delta`, in the part's frame, to these nodes alone."""
    return place_nodes(source, {name: multiply(delta, source.world_matrix(name)) for name in names})


def without_nodes(source: Source, names: Collection[str]) -> Source:
    """Removes nodes. Their children go to their nearest remaining ancestor and stay where they are."""
    parents = {}
    for node in source.nodes:
        if node.parent in names and node.name not in names:
            parent: str | None = node.parent
            while parent is not None and parent in names:
                parent = source.node(parent).parent
            parents[node.name] = parent
    source = place_nodes(source, {}, parents)
    nodes = tuple(node for node in source.nodes if node.name not in names)
    return replace(source, nodes=nodes, notes=tuple(note for note in source.notes if note.node not in names))


def frame_of(source: Source, name: str) -> Floats:
    """Returns a mesh node's world matrix. Raises `EditError` if it cannot be inverted."""
    mesh_of(source, name)
    world = source.world_matrix(name)
    if not (np.isfinite(world).all() and determinant(world)):
        raise flat_or_infinite_error(name)
    return world


def with_mesh(source: Source, name: str, mesh: Mesh) -> Source:
    return source.with_nodes(replace(source.node(name), mesh=mesh))
