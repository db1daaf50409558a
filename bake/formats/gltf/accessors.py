"""glTF accessors as arrays and back. A plain accessor is read as a view, with no copy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.files.json_text import Json
from bake.files.limits import check_unpacked_bytes, check_vertices, malformed_data, out_of_range
from bake.formats.common.document import GltfDocument
from bake.formats.gltf.references import as_count
from bake.geometry.types import Singles

Array = NDArray[Any]

VERTEX_TARGET = 34962
INDEX_TARGET = 34963
COMPONENTS: dict[int, np.dtype[Any]] = {
    5120: np.dtype("i1"),
    5121: np.dtype("u1"),
    5122: np.dtype("<i2"),
    5123: np.dtype("<u2"),
    5125: np.dtype("<u4"),
    5126: np.dtype("<f4"),
}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT2": 4, "MAT3": 9, "MAT4": 16}
_COMPONENT_CODES = {dtype: code for code, dtype in COMPONENTS.items()}


def layout(accessor: Json, place: str) -> tuple[int, int, np.dtype[Any]]:
    """Returns an accessor's rows, columns and component type."""
    component = as_count(accessor.get("componentType"), place)
    kind = accessor.get("type")
    if component not in COMPONENTS or not isinstance(kind, str) or kind not in WIDTHS:
        raise malformed_data(place)
    return as_count(accessor.get("count"), f"{place}.count"), WIDTHS[kind], COMPONENTS[component]


def view_values(document: GltfDocument, holder: Json, shape: tuple[int, int, np.dtype[Any]], place: str) -> Array:
    """Returns the values that `holder`, an accessor or a half of its `sparse`, points at."""
    count, width, dtype = shape
    if "bufferView" not in holder:
        raise malformed_data(place)
    data = document.views[holder["bufferView"]]
    row_bytes = width * dtype.itemsize
    stride = as_count(document.table("bufferViews")[holder["bufferView"]].get("byteStride") or row_bytes, place)
    offset = as_count(holder.get("byteOffset", 0), place)
    if count == 0:
        return np.empty((0, width), dtype)
    if not row_bytes <= stride <= len(data) + 252 or offset + (count - 1) * stride + row_bytes > len(data):
        raise out_of_range(place)
    return np.ndarray((count, width), dtype, data, offset, (stride, dtype.itemsize))


class AccessorReader:
    """Reads each accessor once, and keeps count of the memory that reading has taken."""

    def __init__(self, document: GltfDocument) -> None:
        self._document = document
        self._raw: dict[int, Array] = {}
        self._singles: dict[int, Singles] = {}
        self._unpacked_bytes = 0

    def check_all(self) -> None:
        """Refuses an accessor that leaves its view, or too much made of nothing, even where no triangle uses it."""
        made_bytes = 0
        for index, accessor in enumerate(self._document.table("accessors")):
            shape = layout(accessor, f"accessors[{index}]")
            if "bufferView" in accessor:
                view_values(self._document, accessor, shape, f"accessors[{index}]")
            else:
                made_bytes += shape[0] * shape[1] * 4
        check_unpacked_bytes(made_bytes)

    def count_bytes(self, byte_count: int) -> None:
        self._unpacked_bytes += byte_count
        check_unpacked_bytes(self._unpacked_bytes)

    def raw(self, index: int) -> Array:
        """Returns an accessor's (count, width) values, in its own component type."""
        if index not in self._raw:
            self._raw[index] = self._read(self._document.table("accessors")[index], f"accessors[{index}]")
        return self._raw[index]

    def singles(self, index: int) -> Singles:
        """Returns an accessor's (count, width) values as floats, with normalised integers scaled to their range."""
        values = self.raw(index)
        if values.dtype.kind == "f":
            return values
        if index not in self._singles:
            self.count_bytes(values.size * 4)
            singles = values.astype(np.float32)
            if self.is_normalised(index):
                singles = np.maximum(singles / np.float32(np.iinfo(values.dtype).max), np.float32(-1))
            self._singles[index] = singles
        return self._singles[index]

    def is_normalised(self, index: int) -> bool:
        return bool(self._document.table("accessors")[index].get("normalized"))

    def _read(self, accessor: Json, place: str) -> Array:
        shape = layout(accessor, place)
        count, width, dtype = shape
        check_vertices(count)
        if "bufferView" in accessor and "sparse" not in accessor:
            return view_values(self._document, accessor, shape, place)
        self.count_bytes(count * width * dtype.itemsize)
        if "bufferView" in accessor:
            values = view_values(self._document, accessor, shape, place).copy()
        else:
            values = np.zeros((count, width), dtype)
        if "sparse" in accessor:
            sparse = accessor["sparse"]
            changed, _, index_type = layout(
                {**sparse.get("indices", {}), "count": sparse.get("count"), "type": "SCALAR"}, place
            )
            if index_type.kind != "u":
                raise malformed_data(place)
            rows = view_values(self._document, sparse["indices"], (changed, 1, index_type), place)[:, 0]
            if changed and rows.max() >= count:
                raise out_of_range(place)
            values[rows] = view_values(self._document, sparse.get("values", {}), (changed, width, dtype), place)
        return values


def add_array(document: GltfDocument, values: Array, target: int | None) -> int:
    """Stores (count, width) values in a view of their own. Each vertex starts on a multiple of four bytes."""
    fields: Json = {} if target is None else {"target": target}
    rows = np.ascontiguousarray(values).view(np.uint8)
    if target == VERTEX_TARGET and rows.shape[1] % 4:
        rows = np.pad(rows, ((0, 0), (0, -rows.shape[1] % 4)))
        fields["byteStride"] = rows.shape[1]
    return document.add_view(rows.tobytes(), **fields)


def accessor_for(values: Array, view: int, with_bounds: bool = False) -> Json:
    """Makes the accessor of (count, width) values that fill `view`."""
    kind = next(kind for kind, width in WIDTHS.items() if width == values.shape[1])
    accessor = {"bufferView": view, "componentType": _COMPONENT_CODES[values.dtype], "count": len(values), "type": kind}
    if with_bounds:
        # One column at a time is many times faster than reducing along an axis. Adding 0 turns −0.0 into 0.0.
        accessor["min"] = [column.min().item() + 0 for column in values.T]
        accessor["max"] = [column.max().item() + 0 for column in values.T]
    return accessor


def add_accessor(document: GltfDocument, values: Array, target: int | None, with_bounds: bool = False) -> int:
    return document.add("accessors", accessor_for(values, add_array(document, values, target), with_bounds))
