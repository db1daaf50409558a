"""Replaces the nodes of the document that is being written, and mends all that points at them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from bake.formats.declarations import with_extras
from bake.formats.document import INSTANCING, Document, NodeOrigin
from bake.formats.json_text import Json
from bake.formats.mesh_writer import MeshWriter
from bake.formats.pruning import drop_silent_animations, keep_channels, renumber_pointers
from bake.formats.references import TABLES, Reference, conventional_references, root_references
from bake.geometry.transform import Transform
from bake.source import Node, Source

_REWRITTEN = ("name", "children", "mesh", "matrix", "translation", "rotation", "scale", "extras")
_UNMOVED = Transform()


def write_nodes(output: Document, original: Document, source: Source, extras: Mapping[str, Mapping[str, Any]]) -> None:
    """`extras` holds each node's, by name."""
    numbers = _new_numbers(source, original)
    meshes = MeshWriter(output, original)
    entries = [_entry(node, meshes, original, extras[node.name]) for node in source.nodes]
    tree = output.tree
    stale = root_references(tree)
    for table in TABLES:
        for entry in entries if table == "nodes" else output.table(table):
            stale += conventional_references(table, entry, tree)
    _renumber([reference for reference in stale if reference[2] == "nodes"], numbers)
    tree["nodes"] = entries
    _link(output, original, source, numbers)
    for entry in entries:
        _drop_unusable_deformation(output, entry)
    _mend_skins(output, numbers)
    _mend_animations(output, numbers)


def _new_numbers(source: Source, original: Document) -> dict[int, int]:
    """From a node's index in the file to its index now. Of a node and its copies, the one that kept the name counts."""
    numbers: dict[int, int] = {}
    for index, node in enumerate(source.nodes):
        origin = node.origin
        is_original = isinstance(origin, NodeOrigin) and origin.document is original
        if is_original and (origin.index not in numbers or node.name == origin.name):
            numbers[origin.index] = index
    return numbers


def _entry(node: Node, meshes: MeshWriter, original: Document, extras: Mapping[str, Any]) -> Json:
    origin = node.origin if isinstance(node.origin, NodeOrigin) else None
    entry: Json = {"name": node.name}
    mesh = None if node.mesh is None else meshes.mesh(node.mesh, node.name)
    instancing = None if node.mesh is None else meshes.instancing(node.mesh)
    if origin:
        kept = {key: value for key, value in origin.entry.items() if key not in _REWRITTEN}
        if origin.document is not original:
            kept.pop("skin", None)
        if node.mesh is None and origin.keeps_mesh:
            mesh = meshes.adopt(origin.document, "meshes", origin.entry["mesh"])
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
    return {**entry, **_pose(node), **with_extras(origin.entry if origin else {}, extras)}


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


def _link(output: Document, original: Document, source: Source, numbers: dict[int, int]) -> None:
    """Children keep the file's order, in which bullets fire and chains link."""

    def set_list(holder: Json, key: str, members: list[int], earlier: Iterable[int]) -> None:
        rank = {numbers[old]: place for place, old in enumerate(earlier) if old in numbers}
        holder.pop(key, None)
        if members:
            holder[key] = sorted(members, key=lambda index: rank.get(index, len(numbers) + len(rank) + index))

    children: dict[str | None, list[int]] = defaultdict(list)
    for index, node in enumerate(source.nodes):
        if node.parent is not None or node.in_scene:
            children[node.parent].append(index)
    for node, entry in zip(source.nodes, output.table("nodes"), strict=True):
        is_original = isinstance(node.origin, NodeOrigin) and node.origin.document is original
        set_list(entry, "children", children[node.name], node.origin.entry.get("children", ()) if is_original else ())
    for scene in output.table("scenes"):
        earlier = scene.get("nodes", [])
        left = [numbers[old] for old in earlier if old in numbers and source.nodes[numbers[old]].parent is None]
        set_list(scene, "nodes", children[None] if scene is output.scene else left, earlier)


def _primitives(output: Document, node: Json) -> list[Json]:
    return list(output.table("meshes")[node["mesh"]].get("primitives", ())) if "mesh" in node else []


def _morphs(output: Document, node: Json) -> bool:
    return any(primitive.get("targets") for primitive in _primitives(output, node))


def _drop_unusable_deformation(output: Document, node: Json) -> None:
    if "weights" in node and not _morphs(output, node):
        del node["weights"]
    if "skin" in node:
        primitives = _primitives(output, node)
        if not primitives or not all("JOINTS_0" in primitive.get("attributes", ()) for primitive in primitives):
            del node["skin"]


def _mend_skins(output: Document, numbers: dict[int, int]) -> None:
    """A skin that has lost a joint goes, since vertices count joints by their place."""
    skins = output.table("skins")
    whole = [index for index, skin in enumerate(skins) if all(joint in numbers for joint in skin.get("joints", ()))]
    output.tree["skins"] = [skins[index] for index in whole]
    for skin in output.table("skins"):
        skin["joints"] = [numbers[joint] for joint in skin.get("joints", ())]
        _renumber([(skin, "skeleton", "nodes")] if "skeleton" in skin else [], numbers)
    users = [(node, "skin", "skins") for node in output.table("nodes") if "skin" in node]
    _renumber(users, {old: new for new, old in enumerate(whole)})


def _mend_animations(output: Document, numbers: dict[int, int]) -> None:
    def follows(target: Json) -> bool:
        if "node" not in target:
            return True
        if target["node"] not in numbers:
            return False
        target["node"] = numbers[target["node"]]
        return target.get("path") != "weights" or _morphs(output, output.table("nodes")[target["node"]])

    for animation in output.table("animations"):
        keep_channels(animation, [each for each in animation.get("channels", ()) if follows(each.get("target", {}))])
    drop_silent_animations(output.tree)
    renumber_pointers(output.tree, "nodes", numbers)
