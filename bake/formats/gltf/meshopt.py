"""Buffer views compressed with meshopt."""

import numpy as np

from bake.files.json_text import Json
from bake.files.limits import Refusal, damaged_data, malformed_data
from bake.formats.gltf.references import as_count
from bake.support.errors import phrase

EXTENSIONS = ("EXT_meshopt_compression", "KHR_meshopt_compression")

# The library aborts the process on a stride that it does not expect.
_VERTEX_STRIDES = range(4, 257, 4)
_FILTER_STRIDES = {
    "NONE": _VERTEX_STRIDES,
    "EXPONENTIAL": _VERTEX_STRIDES,
    "OCTAHEDRAL": (4, 8),
    "QUATERNION": (8,),
    "COLOR": (4, 8),
}


def take_stream(holder: Json) -> Json | None:
    """Removes the extension from a view or a buffer, and returns it."""
    extensions = holder.get("extensions", {})
    streams = [extensions.pop(name) for name in EXTENSIONS if name in extensions]
    if not streams:
        return None
    if not extensions:
        del holder["extensions"]
    if not isinstance(streams[0], dict):
        raise malformed_data(EXTENSIONS[0])
    return streams[0]


def decoded_bytes(stream: Json, place: str) -> int:
    return as_count(stream.get("count"), place) * as_count(stream.get("byteStride"), place)


def decode(stream: Json, packed: memoryview, place: str) -> bytes:
    try:
        from meshoptimizer import decoder
    except ImportError:
        raise Refusal(
            phrase("It is compressed with meshopt, and the decoder is not installed"),
            phrase("Export it uncompressed, or run “pip install meshoptimizer”, which needs a C++ compiler"),
        ) from None

    count = as_count(stream.get("count"), place)
    stride = as_count(stream.get("byteStride"), place)
    mode = stream.get("mode")
    filter_name = str(stream.get("filter", "NONE"))
    try:
        if mode == "ATTRIBUTES" and stride in _FILTER_STRIDES.get(filter_name, ()):
            values = decoder.decode_vertex_buffer(count, stride, packed).view(np.uint8)
            if filter_name == "COLOR":
                return _colours(values.tobytes(), stride)
            filters = {
                "OCTAHEDRAL": decoder.decode_filter_oct,
                "QUATERNION": decoder.decode_filter_quat,
                "EXPONENTIAL": decoder.decode_filter_exp,
            }
            return bytes(filters[filter_name](values, count, stride) if filter_name in filters else values)
        if stride in (2, 4) and (mode == "INDICES" or (mode == "TRIANGLES" and count % 3 == 0)):
            unpack = decoder.decode_index_sequence if mode == "INDICES" else decoder.decode_index_buffer
            return bytes(unpack(count, 4, packed).astype(f"<u{stride}"))
    except (ValueError, RuntimeError, MemoryError):
        raise damaged_data(place) from None
    raise malformed_data(place)


def _colours(data: bytes, stride: int) -> bytes:
    """Decodes YCoCg with alpha, whose highest set bit gives the range. The Python bindings lack this filter."""
    size = stride // 4
    luma, _, _, alpha = np.frombuffer(data, f"<u{size}").reshape(-1, 4).astype(np.int32).T
    _, orange, green, _ = np.frombuffer(data, f"<i{size}").reshape(-1, 4).astype(np.int32).T
    top = np.maximum((1 << np.frexp(alpha)[1]) - 1, 1)
    channels = [luma + orange - green, luma + green, luma - orange - green, (alpha << 1) & top | alpha & 1]
    full = 256**size - 1
    return bytes(np.clip(np.stack(channels, 1) * (full / top[:, None]) + 0.5, 0, full).astype(f"<u{size}").data)
