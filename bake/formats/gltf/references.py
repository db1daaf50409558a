"""Where one glTF table points into another. Checking, copying and pruning all follow this one map."""

from collections.abc import Iterable, Iterator
from typing import Any

from bake.files.json_text import Json
from bake.files.limits import malformed_data, out_of_range
from bake.formats.common.document import INSTANCING

Reference = tuple[Any, Any, str]  # a list or an object, the key of an index in it, and the table that it points into

# A key leads to a table's name or to more keys; "[]" is each item of a list, "{}" each value of an object.
_PRIMITIVE = {
    "attributes": {"{}": "accessors"},
    "indices": "accessors",
    "material": "materials",
    "targets": {"[]": {"{}": "accessors"}},
    "extensions": {},
}
_VIEW = {"bufferView": "bufferViews"}
_MAP: dict[str, Json] = {
    "scenes": {"nodes": {"[]": "nodes"}},
    "nodes": {
        "children": {"[]": "nodes"},
        "mesh": "meshes",
        "skin": "skins",
        "camera": "cameras",
        "extensions": {INSTANCING: {"attributes": {"{}": "accessors"}}},
    },
    "meshes": {"primitives": {"[]": _PRIMITIVE}},
    "accessors": {**_VIEW, "sparse": {"indices": _VIEW, "values": _VIEW}},
    "bufferViews": {"extensions": {}},
    "buffers": {"extensions": {}},
    "materials": {"pbrMetallicRoughness": {}},
    "textures": {"source": "images", "sampler": "samplers"},
    "images": _VIEW,
    "samplers": {},
    "cameras": {},
    "skins": {"joints": {"[]": "nodes"}, "skeleton": "nodes", "inverseBindMatrices": "accessors"},
    "animations": {
        "channels": {"[]": {"target": {"node": "nodes"}}},
        "samplers": {"[]": {"input": "accessors", "output": "accessors"}},
    },
}
TABLES = tuple(_MAP)

# Extensions follow the core's habits in naming an index.
_CONVENTIONAL_KEYS = {"node": "nodes", "connectedNode": "nodes", "mesh": "meshes", "material": "materials"}
_OWN_NUMBERING = ("extras", "KHR_interactivity", "EXT_structural_metadata")


def check_references(tree: Json) -> None:
    """Refuses a table of the wrong shape and an index that points nowhere. A null counts as absent."""
    for table in TABLES:
        if tree.get(table) is None:
            tree.pop(table, None)
        elif type(tree[table]) is not list:
            raise malformed_data(table)
    for table, places in _MAP.items():
        for number, entry in enumerate(tree.get(table, ())):
            found: list[Reference] = []
            if not _follow(entry, places, found):
                raise malformed_data(f"{table}[{number}]")
            for holder, key, target in found:
                holder[key] = as_count(holder[key], f"{table}[{number}]")
                if holder[key] >= len(tree.get(target, ())):
                    raise out_of_range(f"{table}[{number}]")


def as_count(value: object, place: str) -> int:
    """Checks a count, an index or an offset, and returns it as an integer. Some exporters write 3 as 3.0."""
    if type(value) is float and value.is_integer():
        value = int(value)
    if type(value) is not int:
        raise malformed_data(place)
    if value < 0:
        raise out_of_range(place)
    return value


def _follow(holder: Any, places: Json, found: list[Reference]) -> bool:
    """Adds to `found`, and tells whether `holder` has the shape that `places` describes."""
    kind: type[Any] = list if "[]" in places else dict
    if not isinstance(holder, kind):
        return False
    keys: Iterable[Any]
    for step, target in places.items():
        if step == "[]" or step == "{}":
            keys = range(len(holder)) if step == "[]" else holder
        elif step not in holder:
            continue
        elif holder[step] is None:
            del holder[step]
            continue
        else:
            keys = (step,)
        for key in keys:
            if type(target) is str:
                found.append((holder, key, target))
            elif not _follow(holder[key], target, found):
                return False
    return True


def references(table: str, entry: Json, tree: Json) -> list[Reference]:
    """Lists every index in `entry`, which belongs to `table` of a checked `tree`."""
    found: list[Reference] = []
    _follow(entry, _MAP[table], found)
    return found + conventional_references(table, entry, tree)


def conventional_references(table: str, entry: Json, tree: Json) -> list[Reference]:
    """Lists the indices that are known only by their names: textures, and those in extensions."""
    return [
        (holder, key, target)
        for holder, key, target in _walk_conventional_keys(entry, table, table == "materials")
        if type(holder[key]) is int and 0 <= holder[key] < len(tree.get(target, ()))
    ]


def _walk_conventional_keys(value: Any, table: str, in_extension: bool) -> Iterator[Reference]:
    for key, item in value.items() if type(value) is dict else enumerate(value):
        if type(item) is dict or type(item) is list:
            if key in _OWN_NUMBERING:
                continue
            if in_extension and type(key) is str:
                yield from _named_holder(key, item, table)
            yield from _walk_conventional_keys(item, table, in_extension or key == "extensions")
        elif in_extension and key in _CONVENTIONAL_KEYS:
            yield value, key, _CONVENTIONAL_KEYS[key]
        elif in_extension and key == "source" and table == "textures":
            yield value, key, "images"


def _named_holder(key: str, item: Any, table: str) -> Iterator[Reference]:
    if type(item) is list:
        if key == "nodes":
            yield from ((item, place, "nodes") for place in range(len(item)))
    elif key.lower().endswith("texture") and "index" in item:
        yield item, "index", "textures"
    elif key == "MSFT_lod" and type(item.get("ids")) is list and table in ("nodes", "materials"):
        yield from ((item["ids"], place, table) for place in range(len(item["ids"])))


def all_references(tree: Json) -> list[Reference]:
    found = root_references(tree)
    for table in TABLES:
        for entry in tree.get(table, ()):
            found += references(table, entry, tree)
    return found


def root_references(tree: Json) -> list[Reference]:
    return conventional_references("", {"extensions": tree.get("extensions")}, tree)
