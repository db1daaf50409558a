"""What a glTF extension means for reading and for saving."""

import re
from collections.abc import Iterator
from typing import Any

from bake.files.json_text import Json
from bake.files.limits import malformed_data, unsupported_extension
from bake.formats.common.document import INSTANCING
from bake.formats.gltf import draco, meshopt

LISTS = ("extensionsUsed", "extensionsRequired")
COMPRESSIONS = (draco.EXTENSION, *meshopt.EXTENSIONS)
QUANTIZATION = "KHR_mesh_quantization"
VISIBILITY = "KHR_node_visibility"

_READ = (*COMPRESSIONS, QUANTIZATION, INSTANCING)
# Every index in these is in the map of references.
_MAPPED = re.compile(r"(KHR|EXT)_(materials|texture)_|KHR_(lights_punctual|xmp_json_ld|node_visibility)$")
_NAMED_FOR_LOOKS = re.compile(r"[^_]+_(materials?|textures?|lights?|techniques?|animation|xmp|audio)(_|$)")
_TABLES_OF_LOOKS = frozenset({"materials", "textures", "images", "samplers", "cameras", "animations", "asset"})


def check_extensions(tree: Json) -> None:
    """Refuses a required extension that is not read here, unless it can only change how the model looks."""
    for key in LISTS:
        names = tree.get(key)
        if names is None:
            tree.pop(key, None)
        elif type(names) is not list or not all(type(name) is str for name in names):
            raise malformed_data(key)
    unknown = [name for name in tree.get("extensionsRequired", ()) if name not in _READ and not _MAPPED.match(name)]
    users = {table: set(names_in(value)) for table, value in tree.items()} if unknown else {}
    for name in unknown:
        tables = {table for table, used in users.items() if name in used}
        named_for_looks = _NAMED_FOR_LOOKS.match(name) and not tables & {"accessors", "bufferViews", "buffers"}
        if not (named_for_looks or (tables and tables <= _TABLES_OF_LOOKS)):
            raise unsupported_extension(name)


def is_hidden(node: Json) -> bool:
    """Tells whether a node hides itself and all below it."""
    visibility = node.get("extensions", {}).get(VISIBILITY)
    return type(visibility) is dict and visibility.get("visible") is False


def names_in(value: Any) -> Iterator[str]:
    """Yields the extensions that are used anywhere in `value`."""
    if type(value) is list:
        for item in value:
            yield from names_in(item)
    elif type(value) is dict:
        if type(value.get("extensions")) is dict:
            yield from value["extensions"]
        for key, item in value.items():
            if key != "extras":
                yield from names_in(item)


def has_unknown_extensions(tree: Json) -> bool:
    """Tells whether an extension might point at accessors, views or looks in a way that is not known here."""
    return any(name not in _READ and not _MAPPED.match(name) for name in tree.get("extensionsUsed", ()))


def undeclare(tree: Json, *names: str) -> None:
    for key in LISTS:
        tree[key] = [name for name in tree.get(key, ()) if name not in names]
        if not tree[key]:
            del tree[key]


def declare(tree: Json, name: str, required: bool) -> None:
    for key in LISTS[: 1 + required]:
        if name not in tree.setdefault(key, []):
            tree[key].append(name)
