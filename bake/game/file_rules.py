"""What the game refuses in a file's JSON and images, before it looks at any geometry."""

import base64
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bake.files.json_text import Json
from bake.files.limits import MIB
from bake.formats.gltf.images import ImageHeader
from bake.game import limits
from bake.loading.declarations import VERSION_KEY
from bake.model.findings import Finding, quote_value

MOST_OF_A_KIND = 8


def game_extras(tree: Json) -> Json:
    """Returns the default scene's extras, even if empty, or else the top level's. The game never merges the two."""
    scenes = tree.get("scenes") or [{}]
    extras = scenes[tree.get("scene") or 0].get("extras")
    if extras is None:
        extras = tree.get("extras")
    return extras if isinstance(extras, dict) else {}


def listed_materials(extras: Mapping[str, Any]) -> dict[str, Any]:
    entries = extras.get("materials")
    rows = [each for each in entries if isinstance(each, dict)] if isinstance(entries, list) else []
    return {str(each.get("mesh_node")): each.get("material") for each in rows}


def _levels(value: Any) -> Iterator[list[Any]]:
    """Yields the values at each depth, starting with `value` itself. An object's keys are not among them."""
    level = [value]
    while level:
        yield level
        holders = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [inner for holder in holders for inner in holder]


def _depth(levels: Sequence[list[Any]]) -> int:
    return sum(any(isinstance(each, dict | list) for each in level) for level in levels)


def past_limit(variant: str, count: int, limit: int) -> Iterator[Finding]:
    if count > limit:
        yield Finding("error", "game-file-limit", values={"variant": variant, "count": count, "limit": limit})


def size_findings(tree: Json, file_bytes: int, json_bytes: int) -> Iterator[Finding]:
    """Extras are part of the JSON, so their own limit of 16 MiB needs no rule."""
    levels = list(_levels(tree))
    yield from past_limit("size", -(-file_bytes // MIB), limits.MOST_FILE_BYTES // MIB)
    yield from past_limit("json", -(-json_bytes // MIB), limits.MOST_JSON_BYTES // MIB)
    yield from past_limit("entries", sum(map(len, levels)) - 1, limits.MOST_JSON_ENTRIES)
    yield from past_limit("levels", _depth(levels), limits.MOST_JSON_LEVELS)


def _all_extras(value: Any, place: str) -> Iterator[tuple[str, Any]]:
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        inner_place = f"{place}[{key}]" if isinstance(key, int) else f"{place}.{key}".lstrip(".")
        if key == "extras":
            yield inner_place, inner
        elif isinstance(inner, dict | list):
            yield from _all_extras(inner, inner_place)


def extras_findings(tree: Json) -> Iterator[Finding]:
    node_names = {f"nodes[{index}].extras": node.get("name") for index, node in enumerate(tree.get("nodes", ()))}
    for place, extras in _all_extras(tree, ""):
        levels = list(_levels(extras))
        node = node_names.get(place)
        if (depth := _depth(levels)) > limits.MOST_EXTRAS_LEVELS:
            values = {"variant": "depth", "place": place, "count": depth, "limit": limits.MOST_EXTRAS_LEVELS}
            yield Finding("error", "game-extras", node, values)
        members = [each for level in levels for each in level]
        keys = [key for each in members if isinstance(each, dict) for key in each]
        text = "\n".join([*keys, *(each for each in members if isinstance(each, str))]).lower()
        for forbidden in limits.FORBIDDEN_TEXTS:
            if forbidden in text:
                yield Finding("error", "game-extras", node, {"variant": "text", "place": place, "text": forbidden})


def marker_findings(tree: Json) -> Iterator[Finding]:
    top = tree["extras"] if isinstance(tree.get("extras"), dict) else {}
    version = game_extras(tree).get(VERSION_KEY, limits.ASSET_VERSION)
    if "physics_manifest" in top and top.get(VERSION_KEY) != limits.ASSET_VERSION:
        yield Finding("error", "game-baked-asset")
    elif version != limits.ASSET_VERSION or isinstance(version, bool):
        yield Finding("error", "game-version", values={"version": quote_value(version)})


def node_findings(tree: Json) -> Iterator[Finding]:
    nodes = tree.get("nodes", ())
    names = Counter(str(node["name"]) for node in nodes if node.get("name"))
    for name in [name for name, count in names.items() if count > 1][:MOST_OF_A_KIND]:
        yield Finding("error", "game-name-repeated", name, {"count": names[name]})
    listed = listed_materials(game_extras(tree))
    for node in nodes:
        if node.get("name") in listed and isinstance(node.get("extras"), dict) and "material" in node["extras"]:
            yield Finding("error", "game-declared-twice", node["name"])


def reference_findings(tree: Json) -> Iterator[Finding]:
    for entry in (*tree.get("buffers", ()), *tree.get("images", ())):
        if "uri" in entry and not str(entry["uri"]).startswith("data:"):
            yield Finding("error", "game-external-file", values={"file": quote_value(entry["uri"])})


def embedded_bytes(uri: str) -> bytes:
    """Returns what a `data:` URI holds, or nothing if it is damaged."""
    try:
        return base64.b64decode(uri.partition(",")[2])
    except ValueError:
        return b""


def image_findings(name: str, header: ImageHeader) -> Iterator[Finding]:
    edge_px = max(header.width_px, header.height_px)
    size = {"file": name, "width": header.width_px, "height": header.height_px}
    if header.media_type not in limits.IMAGE_TYPES:
        yield Finding("error", "game-image-type", values={"file": name})
    elif edge_px > limits.LONGEST_IMAGE_EDGE_PX:
        yield Finding("error", "game-image-too-large", values={**size, "limit": limits.LONGEST_IMAGE_EDGE_PX})
    elif edge_px > limits.KEPT_IMAGE_EDGE_PX:
        yield Finding("info", "game-image-shrunk", values={**size, "limit": limits.KEPT_IMAGE_EDGE_PX})
