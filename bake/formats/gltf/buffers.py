"""Finds the bytes of each buffer view: in the binary chunk, a data URI, a neighbouring file or a meshopt stream."""

import binascii
from urllib.parse import unquote, unquote_to_bytes

from bake.files.json_text import Json
from bake.files.limits import Refusal, check_unpacked_bytes, malformed_data, out_of_range, truncated_file
from bake.formats.common.neighbours import Neighbours
from bake.formats.gltf import meshopt
from bake.formats.gltf.references import as_count
from bake.support import progress
from bake.support.errors import phrase

_PLACEMENT = ("buffer", "byteOffset", "byteLength")


def is_embedded(uri: str) -> bool:
    return uri[:5].lower() == "data:"


def read_uri(uri: str, neighbours: Neighbours, is_texture: bool = False) -> bytes | None:
    """Reads a data URI, or a file in the model's folder or below. Anything else gives None."""
    if not is_embedded(uri):
        return neighbours.read(unquote(uri), uri, is_texture=is_texture)
    header, _, payload = uri.partition(",")
    data = unquote_to_bytes(payload)
    if not header.lower().endswith(";base64"):
        return data
    try:
        return binascii.a2b_base64(data.replace(b"-", b"+").replace(b"_", b"/") + b"==")
    except binascii.Error:
        return None


def resolve_views(tree: Json, binary: memoryview | None, neighbours: Neighbours) -> list[bytes | memoryview]:
    """Finds each view's bytes. The views in `tree` lose their placement and compression, which the writer redoes."""
    buffers: dict[int, memoryview] = {}

    def locate(holder: Json, place: str) -> memoryview:
        index = as_count(holder.get("buffer"), place)
        start = as_count(holder.get("byteOffset", 0), place)
        end = start + as_count(holder.get("byteLength"), place)
        if index >= len(tree.get("buffers", ())):
            raise out_of_range(place)
        if index not in buffers:
            buffers[index] = _buffer(tree["buffers"][index], f"buffers[{index}]", binary, neighbours)
        if end > len(buffers[index]):
            raise out_of_range(place)
        return buffers[index][start:end]

    entries = [
        (view, meshopt.take_stream(view), f"bufferViews[{k}]") for k, view in enumerate(tree.get("bufferViews", ()))
    ]
    # Views may overlap, and each is written out in full.
    check_unpacked_bytes(
        sum(
            as_count(view.get("byteLength"), place) if stream is None else meshopt.decoded_bytes(stream, place)
            for view, stream, place in entries
        )
    )
    views: list[bytes | memoryview] = []
    for view, stream, place in entries:
        if stream is None:
            views.append(locate(view, place))
        else:
            progress.report(phrase("Decompressing"), len(views) / len(entries))
            views.append(meshopt.decode(stream, locate(stream, place), place))
        for key in _PLACEMENT:
            view.pop(key, None)
    for buffer in tree.get("buffers", ()):
        meshopt.take_stream(buffer)
        buffer.pop("uri", None)
        buffer.pop("byteLength", None)
    return views


def _buffer(entry: Json, place: str, binary: memoryview | None, neighbours: Neighbours) -> memoryview:
    uri = entry.get("uri")
    if uri is not None and not isinstance(uri, str):
        raise malformed_data(place)
    data = binary if uri is None else read_uri(uri, neighbours)
    if data is None:
        if uri is None or is_embedded(uri):
            raise malformed_data(place)
        if neighbours.leads_elsewhere(unquote(uri)):
            raise Refusal(
                phrase("It refers to “{name:.200}”, which is outside its folder and is never opened"),
                phrase("Move that file into the model's folder, or export as GLB"),
                name=uri,
            )
        raise Refusal(
            phrase("Its data file “{name:.200}” is missing"),
            phrase("Put that file beside the model, or export as GLB"),
            name=unquote(uri),
        )
    if as_count(entry.get("byteLength", 0), place) > len(data):
        if uri is None or is_embedded(uri):
            raise truncated_file()
        raise Refusal(phrase("Its data file “{name:.200}” is cut short"), name=unquote(uri))
    return memoryview(data)
