"""Packs a document's images into it, and reads their sizes without decoding them."""

import re
import struct
from contextlib import suppress
from functools import cache
from importlib import import_module
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import unquote

from bake.files.json_text import Json
from bake.files.limits import malformed_data
from bake.formats.common.document import GltfDocument
from bake.formats.common.neighbours import Neighbours
from bake.formats.gltf.buffers import is_embedded, read_uri
from bake.model.findings import Finding

MISSING_MARK = "open4wd_missing_uri"

# Pillow's classes are called directly, since `Image.open` refuses the largest images without telling their size.
_PILLOW_PLUGINS = {
    "image/png": "Png",
    "image/jpeg": "Jpeg",
    "image/webp": "WebP",
    "image/avif": "Avif",
    "image/vnd-ms.dds": "Dds",
}
_SUFFIX_TYPES = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "jpeg": "image/jpeg",
    "webp": "image/webp",
    "avif": "image/avif",
    "dds": "image/vnd-ms.dds",
    "basis": "image/basis",
    "ktx": "image/ktx",
    "hdr": "image/vnd.radiance",
    "exr": "image/x-exr",
}
_WHITE = (255, 255, 255)
_NEUTRAL_COLOURS = {"normalTexture": (128, 128, 255), "emissiveTexture": (0, 0, 0)}


class ImageHeader(NamedTuple):
    media_type: str | None
    width_px: int
    height_px: int


def read_header(data: bytes | memoryview) -> ImageHeader:
    """Reads an image's type and size without decoding it. They are None and zeros if it cannot be read."""
    if data[:7] == b"\xabKTX 20" and len(data) >= 28:  # which Pillow lacks
        return ImageHeader("image/ktx2", *struct.unpack_from("<II", data, 20))
    for media_type, name in _PILLOW_PLUGINS.items():
        image_class = _image_class(name)
        with suppress(Exception), image_class(BytesIO(data)) as image:  # the plugins' errors share no base
            return ImageHeader(media_type, *image.size)
    return ImageHeader(None, 0, 0)


def open_image(data: bytes) -> Any:
    """Opens an image of any size, which `read_header` has found to be of a kind that Pillow decodes."""
    return _image_class(_PILLOW_PLUGINS[str(read_header(data).media_type)])(BytesIO(data))


def _image_class(plugin: str) -> Any:
    return getattr(import_module(f"PIL.{plugin}ImagePlugin"), f"{plugin}ImageFile")


def _claimed_type(uri: str) -> str | None:
    """Returns the media type that a data URI or a file's suffix states."""
    if is_embedded(uri):
        return uri[5:200].partition(",")[0].partition(";")[0]
    return _SUFFIX_TYPES.get(uri.rpartition(".")[2].lower())


def pack_images(document: GltfDocument, neighbours: Neighbours) -> list[Finding]:
    """Moves each image into a buffer view, and measures it. Returns notes on those that are missing or damaged."""
    notes = []
    neutral_colours = _neutral_colours(document)
    header_of = cache(lambda view: read_header(document.views[view]))
    packed: dict[str, Json] = {}
    for index, image in enumerate(document.table("images")):
        uri = image.pop("uri", None)
        if "bufferView" not in image:
            if not isinstance(uri, str):
                raise malformed_data(f"images[{index}]")
            if uri not in packed:
                data = read_uri(uri, neighbours, is_texture=True)
                # What is no image stays out, so that a model cannot carry off its neighbours.
                if not (data and (media_type := read_header(data).media_type or _claimed_type(uri))):
                    name = f"images[{index}]" if is_embedded(uri) else unquote(uri)
                    _put_placeholder(document, image, name, neutral_colours.get(index, _WHITE))
                    elsewhere = not is_embedded(uri) and neighbours.leads_elsewhere(name)
                    notes.append(_missing_note(name, "elsewhere" if elsewhere else "unreadable" if data else None))
                    continue
                packed[uri] = {"mimeType": media_type, "bufferView": document.add_view(data)}
            image.update(packed[uri])
            if not is_embedded(uri):
                image.setdefault("name", re.split(r"[/\\]", unquote(uri))[-1])
        if isinstance(image.get("extras"), dict) and MISSING_MARK in image["extras"]:
            notes.append(_missing_note(str(image["extras"][MISSING_MARK]), None))
        header = header_of(image["bufferView"])
        if header.media_type is None and str(image.get("mimeType")) in _PILLOW_PLUGINS:
            notes.append(_missing_note(image_name(image, index), "damaged"))
        document.longest_texture_edge_px = max(document.longest_texture_edge_px, header.width_px, header.height_px)
    return notes


def _put_placeholder(document: GltfDocument, image: Json, name: str, colour: tuple[int, int, int]) -> None:
    """Makes a missing image one pixel that remembers its name, so that a saved file needs no other."""
    from PIL import Image

    file = BytesIO()
    Image.new("RGB", (1, 1), colour).save(file, "PNG", compress_level=0)  # compressed bytes vary with zlib's build
    image.update(mimeType="image/png", bufferView=document.add_view(file.getvalue()))
    if isinstance(image.setdefault("extras", {}), dict):
        image["extras"][MISSING_MARK] = name


def _missing_note(name: str, variant: str | None) -> Finding:
    return Finding("warning", "texture-missing", values={"file": name[:200], "variant": variant})


def _neutral_colours(document: GltfDocument) -> dict[int | None, tuple[int, int, int]]:
    """Chooses a placeholder's colour for each image in which white would show."""
    sources = dict(enumerate(texture.get("source") for texture in document.table("textures")))
    return {
        sources.get(material[use]["index"]): colour
        for material in document.table("materials")
        for use, colour in _NEUTRAL_COLOURS.items()
        if isinstance(material.get(use), dict) and isinstance(material[use].get("index"), int)
    }


def image_name(image: Json, index: int) -> str:
    return str(image.get("name") or f"images[{index}]")
