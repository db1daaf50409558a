"""The file to upload: an editable GLB whose geometry is plain, clean and, for a wheel, on the game's axle."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from weakref import WeakKeyDictionary

import numpy as np

from bake.editing.mesh.cleaning import without_degenerates
from bake.formats.common.document import INSTANCING, GltfDocument, MeshOrigin, NodeOrigin
from bake.formats.gltf import extensions
from bake.formats.gltf.document_writer import pack_document
from bake.formats.gltf.pruning import prune
from bake.formats.primitives import transformed_mesh, without_instances
from bake.game import textures
from bake.game.limits import part_scale
from bake.game.solids import with_measured_solids
from bake.generators.wheel_design import DESIGN_KEY, SHAPING_KEY
from bake.geometry.transform import Transform, apply, decompose, invert, multiply
from bake.geometry.types import Floats, vec3
from bake.loading.private_paths import remove_paths
from bake.loading.writing import editable_document
from bake.model.axle import joined_meshes
from bake.model.limits import MOST_TRIANGLES, degenerate_area_m2
from bake.model.mounts import hinge_mount, mesh_bounds, mounts_of, required_mounts
from bake.model.source import Mesh, Node, Source
from bake.support.memo import LOCK, Memo

GENERATOR = "Open4WD Editor, for the game"
ON_AXLE_M = 1e-9  # a mount is stored to this
_moved: WeakKeyDictionary[Mesh, Memo[Mesh]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class GameExport:
    """`to_file` takes the part's frame to the file's. `oversized_textures` counts those that could still be shrunk.

    `path_holders` names the properties and images from which a path of the author's was removed.
    """

    data: bytes = field(repr=False)
    to_file: Floats
    removed_triangles: int
    oversized_textures: int
    path_holders: tuple[str, ...]


def export_for_game(source: Source, *, shrink_textures: bool = False) -> GameExport:
    source = replace(source, nodes=tuple(node for node in source.nodes if node.in_scene))
    if source.type != "track":
        source = with_measured_solids(source)
    to_file = _onto_game_axle(source)
    source = replace(source, extras=_public_extras(source, to_file))
    if to_file is None:
        source = source.with_nodes(
            *(replace(node, mesh=node.mesh and without_instances(node.mesh)) for node in source.mesh_nodes)
        )
    else:
        source = _flatten_nodes(source, to_file)
    triangle_count = source.triangle_count
    if source.type != "track" and 0 < triangle_count <= MOST_TRIANGLES:  # the game rebuilds a larger mesh
        source = without_degenerates(source, _least_area_m2(source))
    document = editable_document(replace(source, nodes=tuple(map(_with_fresh_triangles, source.nodes))))
    if to_file is not None:
        _drop_motion(document)
    textures.use_plain_sources(document)
    extensions.undeclare(document.tree, INSTANCING)
    if not extensions.has_unknown_extensions(document.tree):
        prune(document, GltfDocument({}))  # also what the author's file never used
        extensions.undeclare(document.tree, extensions.QUANTIZATION)
    textures.convert_images(document, shrink=shrink_textures)
    document.tree["asset"]["generator"] = GENERATOR
    path_holders = remove_paths(document)
    return GameExport(
        pack_document(document),
        np.eye(4) if to_file is None else to_file,
        triangle_count - source.triangle_count,
        textures.oversized_count(document),
        tuple(path_holders),
    )


def _public_extras(source: Source, to_file: Floats | None) -> dict[str, object]:
    """Returns the part's extras, without a wheel's design if that alone would no longer give the exported wheel."""
    design = source.extras.get(DESIGN_KEY)
    is_moved = to_file is not None and not np.array_equal(to_file, np.eye(4))
    is_outdated = is_moved or (isinstance(design, Mapping) and SHAPING_KEY in design)
    return {key: value for key, value in source.extras.items() if not (is_outdated and key == DESIGN_KEY)}


def _least_area_m2(source: Source) -> float:
    """Returns the degenerate area at the designed size or at the one that the part arrives in, whichever is more."""
    low_m, high_m = mesh_bounds(source)
    size_m = high_m - low_m
    scale = part_scale(source.type, float(size_m.max()))
    return max(degenerate_area_m2(size_m), degenerate_area_m2(size_m * scale) / scale**2)


def _onto_game_axle(source: Source) -> Floats | None:
    """Returns the matrix that takes a wheel's axle to X and its mid-width to the origin; None for any other part."""
    if (hinge := hinge_mount(source.type, mounts_of(source))) is None or not source.mesh_nodes:
        return None
    matrix = invert(hinge.matrix())
    along_m = apply(matrix, joined_meshes(source, source.mesh_nodes)[0].T)[:, 0]
    middle_m = (along_m.min() + along_m.max()) / 2 if along_m.size else 0.0
    if abs(middle_m) > ON_AXLE_M:
        matrix[0, 3] -= middle_m
    return matrix if np.isfinite(matrix).all() else None


def _flatten_nodes(source: Source, to_file: Floats) -> Source:
    """Puts every transform into the vertices, so that the wheel's box is the same however it is measured."""
    parents = {node.parent for node in source.nodes}
    mount = required_mounts(source.type)[0]

    def flatten_node(node: Node) -> Node:
        world = multiply(to_file, source.world_matrix(node.name))
        pose = Transform()
        if node.mesh is None and node.name not in parents and node.name != mount:
            pose = decompose(world) or Transform(vec3(world[:3, 3]))
        return replace(node, mesh=node.mesh and _moved_mesh(node.mesh, world), transform=pose, sheared=None)

    return replace(source, nodes=tuple(map(flatten_node, source.nodes)))


def _moved_mesh(mesh: Mesh, matrix: Floats) -> Mesh:
    """Transforms a mesh. It gives the same object while the node does not change, so that it is cleaned only once."""
    with LOCK:
        memo = _moved.setdefault(mesh, Memo(2))
    return memo.get(matrix.tobytes(), lambda: transformed_mesh(mesh, matrix))


def _with_fresh_triangles(node: Node) -> Node:
    """Makes the writer store the triangles afresh, as a list over float32 positions, without points and lines."""
    if node.mesh is None:
        origin = node.origin
        return replace(node, origin=replace(origin, keeps_mesh=False)) if isinstance(origin, NodeOrigin) else node
    primitives = tuple(replace(each, triangles=each.triangles.view()) for each in node.mesh.primitives)
    origin = replace(node.mesh.origin, skipped=()) if isinstance(node.mesh.origin, MeshOrigin) else None
    return replace(node, mesh=Mesh(primitives, origin=origin))


def _drop_motion(document: GltfDocument) -> None:
    """Keyframes and joints speak of the nodes' frames, which flattening has changed."""
    for table in ("animations", "skins"):
        document.tree.pop(table, None)
    for node in document.table("nodes"):
        node.pop("skin", None)
