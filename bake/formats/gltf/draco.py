"""Primitives compressed with Draco, which become plain accessors."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from bake.files import limits
from bake.files.json_text import Json
from bake.files.limits import damaged_data, malformed_data, not_finite, out_of_range
from bake.formats.common.document import GltfDocument
from bake.formats.gltf.accessors import INDEX_TARGET, VERTEX_TARGET, Array, accessor_for, add_array, layout
from bake.formats.gltf.references import as_count
from bake.support import progress
from bake.support.errors import phrase

EXTENSION = "KHR_draco_mesh_compression"

_HAS_METADATA = 0x8000
_MESH = 1
_SEQUENTIAL = 0


def _header_counts(stream: Iterator[int]) -> tuple[int, int]:
    """Reads the counts of triangles and vertices, which the decoder trusts when it allocates. Raises `ValueError`."""

    def integer(size: int) -> int:
        if len(data := bytes(islice(stream, size))) < size:
            raise ValueError("the stream ends")
        return int.from_bytes(data, "little")

    def varint() -> int:
        value = 0
        for shift in range(0, 70, 7):
            byte = integer(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise ValueError("a number is too long")

    def skip_metadata(depth: int) -> None:
        if depth > 16:
            raise ValueError("metadata is nested too deeply")
        for _ in range(varint()):
            integer(integer(1))
            integer(varint())
        for _ in range(varint()):
            integer(integer(1))
            skip_metadata(depth + 1)

    if bytes(islice(stream, 5)) != b"DRACO":
        raise ValueError("not Draco")
    version = integer(1), integer(1)
    kind, method, flags = integer(1), integer(1), integer(2)
    if flags & _HAS_METADATA:
        for _ in range(varint()):
            varint()
            skip_metadata(0)
        skip_metadata(0)
    if kind != _MESH:
        return 0, integer(4)
    count = varint if version >= ((2, 2) if method == _SEQUENTIAL else (2, 0)) else lambda: integer(4)
    if method == _SEQUENTIAL:
        return count(), count()
    integer(1)
    if version < (2, 2):
        count()
    vertices = count()
    return count(), vertices


def _stream(document: GltfDocument, primitive: Json, place: str) -> tuple[int, Json]:
    """Returns the view that holds the stream, and each attribute's id in it."""
    extension = primitive["extensions"][EXTENSION]
    if not isinstance(extension, dict) or not isinstance(extension.get("attributes"), dict):
        raise malformed_data(place)
    view = as_count(extension.get("bufferView"), place)
    if view >= len(document.views):
        raise out_of_range(place)
    return view, extension["attributes"]


def is_compressed(primitive: Json) -> bool:
    return EXTENSION in primitive.get("extensions", ())


def counts(document: GltfDocument, primitive: Json, place: str) -> tuple[int, int]:
    """Returns the triangles and vertices that the stream itself claims, whatever its accessors say."""
    try:
        return _header_counts(iter(document.views[_stream(document, primitive, place)[0]]))
    except ValueError:
        raise damaged_data(place) from None


def decompress(document: GltfDocument) -> None:
    """Decodes every Draco primitive. Accessors keep their indices, and a stream's view takes its triangles."""
    compressed = [
        (primitive, f"meshes[{index}]")
        for index, mesh in enumerate(document.table("meshes"))
        for primitive in mesh.get("primitives", ())
        if is_compressed(primitive)
    ]
    sizes = {_stream(document, *each)[0]: counts(document, *each) for each in compressed}
    limits.check_triangles(sum(triangles for triangles, _ in sizes.values()))
    limits.check_vertices(sum(vertices for _, vertices in sizes.values()))
    limits.check_unpacked_bytes(
        sum(16 * len(p.get("attributes", ())) * counts(document, p, at)[1] for p, at in compressed)
    )
    meshes: dict[int, Any] = {}
    filled: dict[int, tuple[int, int]] = {}  # accessor: the stream and the attribute that it now holds
    for done, (primitive, place) in enumerate(compressed):
        progress.report(phrase("Decompressing"), done / len(compressed))
        view, ids = _stream(document, primitive, place)
        if view not in meshes:
            meshes[view] = _decode(bytes(document.views[view]), place)
            document.views[view] = _corners(meshes[view]).tobytes()
            document.table("bufferViews")[view] = {"target": INDEX_TARGET}
        corners = accessor_for(_corners(meshes[view]), view)
        primitive["indices"] = _store_accessor(document, primitive.get("indices"), corners, (view, -1), filled)
        for name, index in primitive.get("attributes", {}).items():
            if name in ids and filled.get(index) != (key := (view, as_count(ids[name], place))):
                values = _attribute(meshes[view], key[1], document.table("accessors")[index], place)
                accessor = accessor_for(values, add_array(document, values, VERTEX_TARGET), name == "POSITION")
                primitive["attributes"][name] = _store_accessor(document, index, accessor, key, filled)
        primitive.pop("mode", None)  # the decoder gives separate triangles, even for a strip
        del primitive["extensions"][EXTENSION]
        if not primitive["extensions"]:
            del primitive["extensions"]


def _decode(data: bytes, place: str) -> Any:
    import DracoPy

    try:
        mesh = DracoPy.decode(data)
    except Exception:  # the bindings raise several kinds that share no base
        raise damaged_data(place) from None
    if not len(getattr(mesh, "faces", ())):
        raise damaged_data(place)
    return mesh


def _corners(mesh: Any) -> Array:
    return np.asarray(mesh.faces, "<u4").reshape(-1, 1)


def _attribute(mesh: Any, unique_id: int, accessor: Json, place: str) -> Array:
    _, width, dtype = layout(accessor, place)
    attribute = mesh.get_attribute_by_unique_id(unique_id)
    values = np.asarray(None if attribute is None else attribute["data"])
    if values.ndim != 2 or values.shape[1] != width or not len(values):
        raise damaged_data(place)
    values = values.astype("<f4" if values.dtype.kind == "f" else dtype)
    if not np.isfinite(values).all():
        raise not_finite(place)
    return values


def _store_accessor(
    document: GltfDocument, index: int | None, decoded: Json, key: tuple[int, int], filled: dict[int, tuple[int, int]]
) -> int:
    """Puts `decoded` in the accessor's place, unless another stream has taken that."""
    accessors = document.table("accessors")
    kept = {} if index is None else accessors[index]
    stale = ("byteOffset", "min", "max", "sparse", *(("normalized",) if decoded["componentType"] == 5126 else ()))
    accessor = {**{name: value for name, value in kept.items() if name not in stale}, **decoded}
    if index is None or filled.setdefault(index, key) != key or "bufferView" in kept:
        return index if index is not None and kept == accessor else document.add("accessors", accessor)
    accessors[index] = accessor
    return index
