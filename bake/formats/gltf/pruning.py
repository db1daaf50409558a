"""Drops what only deleted or replaced geometry used, and keeps every remaining index right."""

import re

from bake.files.json_text import Json
from bake.formats.common.document import GltfDocument
from bake.formats.gltf.accessors import VERTEX_TARGET, add_array, layout, view_values
from bake.formats.gltf.extensions import has_unknown_extensions
from bake.formats.gltf.references import TABLES, all_references, references, root_references

Entries = set[tuple[str, int]]

_ROOTS = ("scenes", "nodes", "skins", "animations")
_LOOKS = ("materials", "textures", "images", "samplers")
_PRUNED = ("meshes", "cameras", "accessors", "bufferViews", *_LOOKS)
_POINTER = re.compile(r"/(\w+)/(\d{1,9})(/.*)")
_POINTER_EXTENSION = "KHR_animation_pointer"


def _entries(document: GltfDocument, tables: tuple[str, ...]) -> Entries:
    return {(table, index) for table in tables for index in range(len(document.table(table)))}


def _reachable_entries(document: GltfDocument, also: Entries) -> Entries:
    tree = document.tree
    found = _entries(document, _ROOTS) | also | {(table, holder[key]) for holder, key, table in root_references(tree)}
    waiting = list(found)
    while waiting:
        table, index = waiting.pop()
        for holder, key, target in references(table, tree[table][index], tree):
            if (target, holder[key]) not in found:
                found.add((target, holder[key]))
                waiting.append((target, holder[key]))
    return found


def prune(document: GltfDocument, original: GltfDocument) -> None:
    """Drops the entries that were used in `original` and no longer are in `document`, its edited copy."""
    has_unknown = has_unknown_extensions(original.tree)
    kept = _entries(original, TABLES) - _reachable_entries(original, set())
    if has_unknown:
        kept |= _entries(original, _LOOKS)
    live = _reachable_entries(document, kept)
    if _split_shared_views(document, live):
        live = _reachable_entries(document, kept)
    orders: dict[str, list[int]] = {}
    for table in _PRUNED:
        order = [index for index in range(len(document.table(table))) if (table, index) in live]
        if len(order) < len(document.table(table)):
            in_place = has_unknown and table in ("accessors", "bufferViews")
            orders[table] = _stable_order(document, table, order, len(original.table(table))) if in_place else order
    if not orders:
        return
    numbers = {table: {old: new for new, old in enumerate(order)} for table, order in orders.items()}
    for holder, key, table in all_references(document.tree):
        if table in numbers:
            holder[key] = numbers[table].get(holder[key], 0)  # only a dropped entry points at a dropped one
    for table, order in orders.items():
        document.tree[table] = [document.tree[table][index] for index in order]
        renumber_pointers(document.tree, table, numbers[table])
    document.views = [document.views[index] for index in orders.get("bufferViews", range(len(document.views)))]


def _split_shared_views(document: GltfDocument, live: Entries) -> bool:
    """Moves the accessors that share a view with a dropped one into views of their own."""
    stored_accessors = [(k, each) for k, each in enumerate(document.table("accessors")) if "bufferView" in each]
    shared_views = {accessor["bufferView"] for k, accessor in stored_accessors if ("accessors", k) not in live}
    moving = [each for k, each in stored_accessors if ("accessors", k) in live and each["bufferView"] in shared_views]
    for accessor in moving:
        view = document.table("bufferViews")[accessor["bufferView"]]
        target = VERTEX_TARGET if view.get("byteStride") else view.get("target")
        accessor["bufferView"] = add_array(document, view_values(document, accessor, layout(accessor, ""), ""), target)
        accessor.pop("byteOffset", None)
    return bool(moving)


def _stable_order(document: GltfDocument, table: str, live: list[int], original_count: int) -> list[int]:
    """Finds an order in which no original entry moves. New entries fill the gaps, and blanks fill the rest."""
    staying = {index for index in live if index < original_count}
    new = [k for k in live if k >= original_count]
    order = []
    for index in range(max(staying, default=-1) + 1):
        if index not in staying and not new:
            document.tree[table][index] = (
                {"componentType": 5126, "count": 1, "type": "SCALAR"} if table == "accessors" else {}
            )
            if table == "bufferViews":
                document.views[index] = bytes(4)
        order.append(new.pop(0) if index not in staying and new else index)
    return order + new


def renumber_pointers(tree: Json, table: str, numbers: dict[int, int]) -> None:
    """Follows `table` in animations' paths. A channel without a target goes, as does an empty animation."""
    for animation in tree.get("animations", ()):
        keep_channels(animation, [c for c in animation.get("channels", ()) if _renumber_pointer(c, table, numbers)])
    if "animations" in tree:
        tree["animations"] = [animation for animation in tree["animations"] if animation.get("channels")]


def _renumber_pointer(channel: Json, table: str, numbers: dict[int, int]) -> bool:
    extensions = channel.get("target", {}).get("extensions")
    extension = extensions.get(_POINTER_EXTENSION) if isinstance(extensions, dict) else None
    if not isinstance(extension, dict):
        return True
    match = _POINTER.fullmatch(str(extension.get("pointer")))
    if match is None or match[1] != table:
        return True
    extension["pointer"] = f"/{table}/{numbers.get(int(match[2]))}{match[3]}"
    return int(match[2]) in numbers


def keep_channels(animation: Json, channels: list[Json]) -> None:
    """Leaves `animation` with these channels and the samplers that they use."""
    if len(channels) == len(animation.get("channels", ())):
        return
    samplers = animation.get("samplers", [])
    channels = [each for each in channels if type(each.get("sampler")) is int and 0 <= each["sampler"] < len(samplers)]
    used = sorted({channel["sampler"] for channel in channels})
    animation["samplers"] = [samplers[index] for index in used]
    animation["channels"] = [{**channel, "sampler": used.index(channel["sampler"])} for channel in channels]
