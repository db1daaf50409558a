"""Replaces the nodes of the document that is being written, and updates all that points at them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bake.files.json_text import Json
from bake.formats.common.document import INSTANCING, GltfDocument, MeshOrigin, NodeOrigin, with_extras
from bake.formats.gltf.extensions import VISIBILITY, is_hidden
from bake.formats.gltf.mesh_writer import MeshWriter
from bake.formats.gltf.pruning import keep_channels, renumber_pointers
from bake.formats.gltf.references import TABLES, Reference, conventional_references, root_references
from bake.formats.gltf.skins import rebind_skins
from bake.geometry.transform import Transform
from bake.model.source import Node, Source

_REWRITTEN = ("name", "children", "mesh", "matrix", "translation", "rotation", "scale", "extras")
_UNMOVED = Transform()


def write_nodes(output: GltfDocument, original: GltfDocument, source: Source) -> None:
    numbers = _new_numbers(source)
    meshes = MeshWriter(output, original)
    entries = [_entry(node, meshes, original) for node in source.nodes]
    tree = output.tree
    stale = root_references(tree)
    for table in TABLES:
        for entry in entries if table == "nodes" else output.table(table):
            stale += conventional_references(table, entry, tree)
    _renumber([reference for reference in stale if reference[2] == "nodes"], numbers)
    tree["nodes"] = entries
    _write_hierarchy(output, source, numbers)
    for entry in entries:
        _drop_unusable_deformation(output, entry)
    _show_meshes(entries, source)
    _update_skins(output, numbers)
    rebind_skins(output, source)
    _update_animations(output, numbers)


def _new_numbers(source: Source) -> dict[int, int]:
    """Maps a node's index in the file to its index now. Of a node and its copies, the one with its name counts."""
    numbers: dict[int, int] = {}
    for index, node in enumerate(source.nodes):
        origin = own_origin(source, node)
        if origin and (origin.index not in numbers or node.name == origin.name):
            numbers[origin.index] = index
    return numbers


def _entry(node: Node, meshes: MeshWriter, original: GltfDocument) -> Json:
    origin = node.origin if isinstance(node.origin, NodeOrigin) else None
    entry: Json = {"name": node.name}
    mesh = None if node.mesh is None else meshes.mesh(node.mesh, node.name)
    instancing = None if node.mesh is None else meshes.instancing(node.mesh)
    if origin:
        kept = {key: value for key, value in origin.entry.items() if key not in _REWRITTEN}
        if origin.document is not original:
            kept.pop("skin", None)
        if node.mesh is None and origin.keeps_mesh:
            mesh = meshes.output_index(origin.document, "meshes", origin.entry["mesh"])
        elif INSTANCING in kept.get("extensions", ()):
            # What else is said of the instances, such as their features, cannot outlive them.
            others = kept["extensions"].items()
            kept["extensions"] = {k: v for k, v in others if k != INSTANCING and (instancing or "instance" not in k)}
            if not kept["extensions"]:
                del kept["extensions"]
        entry |= meshes.copy(origin.document, "nodes", kept)
    if instancing:
        entry["extensions"] = {INSTANCING: instancing, **entry.pop("extensions", {})}
    if mesh is not None:
        entry["mesh"] = mesh
    if node.mesh and isinstance(node.mesh.origin, MeshOrigin) and node.mesh.origin.node_weights:
        entry["weights"] = list(node.mesh.origin.node_weights)  # they go with the mesh, to whichever node shows it
    return {**entry, **_pose(node), **with_extras(origin.entry if origin else {}, node.extras)}


def _pose(node: Node) -> Json:
    if node.sheared is not None:
        return {"matrix": node.local_matrix().T.ravel().tolist()}
    pose = node.transform
    fields = {
        "translation": (pose.translation_m, _UNMOVED.translation_m),
        "rotation": (pose.rotation, _UNMOVED.rotation),
        "scale": (pose.scale, _UNMOVED.scale),
    }
    return {key: [float(each) for each in values] for key, (values, usual) in fields.items() if tuple(values) != usual}


def _renumber(stale: list[Reference], numbers: dict[int, int]) -> None:
    for holder, key, _ in reversed(stale):  # from the end, since removing from a list shifts what follows
        if holder[key] in numbers:
            holder[key] = numbers[holder[key]]
        else:
            del holder[key]


def _write_hierarchy(output: GltfDocument, source: Source, numbers: dict[int, int]) -> None:
    def set_list(holder: Json, key: str, names: Sequence[str]) -> None:
        holder.pop(key, None)
        if names:
            holder[key] = [source.index_of[name] for name in names]

    children: dict[str | None, list[str]] = defaultdict(list)
    for node in source.nodes:
        if node.parent is not None or node.in_scene:
            children[node.parent].append(node.name)
    for parent, names in children.items():
        if parent is not None:
            set_list(output.table("nodes")[source.index_of[parent]], "children", in_child_order(source, names))
    for scene in output.table("scenes"):
        earlier = scene.get("nodes", [])
        left = [source.nodes[numbers[old]] for old in earlier if old in numbers]
        roots = children[None] if scene is output.scene else [node.name for node in left if node.parent is None]
        set_list(scene, "nodes", in_listed_order(source, roots, earlier))


def _show_meshes(entries: list[Json], source: Source) -> None:
    """A hidden mesh that the author brought back is part of the model, and must not be left out of it again."""
    level = {node.name for node in source.mesh_nodes} if any(map(is_hidden, entries)) else set()
    while level:
        for entry in filter(is_hidden, (entries[source.index_of[name]] for name in level)):
            entry["extensions"][VISIBILITY]["visible"] = True
        level = {parent for name in level if (parent := source.node(name).parent)}


def _primitives(output: GltfDocument, node: Json) -> list[Json]:
    return list(output.table("meshes")[node["mesh"]].get("primitives", ())) if "mesh" in node else []


def _has_shape_keys(output: GltfDocument, node: Json) -> bool:
    return any(primitive.get("targets") for primitive in _primitives(output, node))


def _drop_unusable_deformation(output: GltfDocument, node: Json) -> None:
    if "weights" in node and not _has_shape_keys(output, node):
        del node["weights"]
    if "skin" in node:
        primitives = _primitives(output, node)
        if not primitives or not all("JOINTS_0" in primitive.get("attributes", ()) for primitive in primitives):
            del node["skin"]


def _update_skins(output: GltfDocument, numbers: dict[int, int]) -> None:
    """Renumbers joints. Drops a skin that has lost one, since vertices count joints by their place."""
    skins = output.table("skins")
    whole = [index for index, skin in enumerate(skins) if all(joint in numbers for joint in skin.get("joints", ()))]
    output.tree["skins"] = [skins[index] for index in whole]
    for skin in output.table("skins"):
        skin["joints"] = [numbers[joint] for joint in skin.get("joints", ())]
        _renumber([(skin, "skeleton", "nodes")] if "skeleton" in skin else [], numbers)
    users = [(node, "skin", "skins") for node in output.table("nodes") if "skin" in node]
    _renumber(users, {old: new for new, old in enumerate(whole)})


def _update_animations(output: GltfDocument, numbers: dict[int, int]) -> None:
    def renumber_target(target: Json) -> bool:
        if "node" not in target:
            return True
        if target["node"] not in numbers:
            return False
        target["node"] = numbers[target["node"]]
        return target.get("path") != "weights" or _has_shape_keys(output, output.table("nodes")[target["node"]])

    for animation in output.table("animations"):
        keep_channels(
            animation, [each for each in animation.get("channels", ()) if renumber_target(each.get("target", {}))]
        )
    renumber_pointers(output.tree, "nodes", numbers)


def own_origin(source: Source, node: Node) -> NodeOrigin | None:
    """Finds the node's entry in the source's own file. A node that was made here or appended has none."""
    origin = node.origin
    return origin if isinstance(origin, NodeOrigin) and origin.document is source.document else None


def in_listed_order(source: Source, names: Iterable[str], listed: Iterable[int]) -> list[str]:
    """Puts first the nodes whose indices in the file are `listed`, in that order, and then the rest."""
    places = {index: place for place, index in enumerate(dict.fromkeys(listed))}

    def rank(name: str) -> tuple[int, int]:
        origin = own_origin(source, source.node(name))
        return places.get(origin.index if origin else -1, len(places)), source.index_of[name]

    return sorted(names, key=rank)


def in_child_order(source: Source, siblings: Iterable[str]) -> tuple[str, ...]:
    """Sorts sibling nodes as the saved file lists them."""
    names = list(siblings)
    parent = source.node(names[0]).parent if names else None
    origin = None if parent is None else own_origin(source, source.node(parent))
    return tuple(in_listed_order(source, names, origin.entry.get("children", ()) if origin else ()))
