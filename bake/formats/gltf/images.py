"""Packs a document's images into it, and reads their sizes without decoding them."""

import re
import struct
import zlib
from urllib.parse import unquote

from bake.formats.common.document import Document
from bake.formats.common.files import Neighbours
from bake.formats.common.json_text import Json
from bake.formats.common.limits import malformed
from bake.formats.gltf.buffers import is_embedded, read_uri
from bake.model.findings import Finding

MISSING_MARK = "open4wd_missing_uri"

_PNG = b"\x89PNG\r\n\x1a\n"
_SIGNATURES = {
    _PNG: "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"\xabKTX 20": "image/ktx2",
    b"RIFF": "image/webp",
    b"DDS ": "image/vnd-ms.dds",
}
_SUFFIX_TYPES = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "jpeg": "image/jpeg",
    "basis": "image/basis",
    "ktx": "image/ktx",
    "hdr": "image/vnd.radiance",
    "exr": "image/x-exr",
}
_WHITE = b"\xff\xff\xff"
_NEUTRAL_PIXELS = {"normalTexture": b"\x80\x80\xff", "emissiveTexture": b"\0\0\0"}
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def media_type(data: bytes | memoryview) -> str | None:
    start = bytes(data[:12])
    if start[4:] == b"ftypavif":
        return "image/avif"
    return next((kind for signature, kind in _SIGNATURES.items() if start.startswith(signature)), None)


def _claimed_type(uri: str) -> str | None:
    """For a kind of image that only an extension knows."""
    if is_embedded(uri):
        return uri[5:200].partition(",")[0].partition(";")[0]
    return _SUFFIX_TYPES.get(uri.rpartition(".")[2].lower())


def pack_images(document: Document, neighbours: Neighbours) -> list[Finding]:
    """A missing image becomes one neutral pixel that remembers its name, so that a saved file needs no other."""
    notes, neutral = [], _neutral_pixels(document)
    views: dict[str, int] = {}
    for index, image in enumerate(document.table("images")):
        uri = image.pop("uri", None)
        if "bufferView" not in image:
            if not isinstance(uri, str):
                raise malformed(f"images[{index}]")
            data = document.views[views[uri]] if uri in views else read_uri(uri, neighbours, is_texture=True)
            # What is no image stays out, so that a model cannot carry off its neighbours.
            if data and (kind := media_type(data) or _claimed_type(uri)):
                if uri not in views:
                    views[uri] = document.add_view(data)
                image.update(mimeType=kind, bufferView=views[uri])
                if not is_embedded(uri):
                    image.setdefault("name", re.split(r"[/\\]", unquote(uri))[-1])
            else:
                image.update(mimeType="image/png", bufferView=document.add_view(_pixel(neutral.get(index, _WHITE))))
                extras = image.setdefault("extras", {})
                name = f"images[{index}]" if is_embedded(uri) else unquote(uri)
                if isinstance(extras, dict):
                    extras[MISSING_MARK] = name
                elsewhere = not is_embedded(uri) and neighbours.leads_elsewhere(name)
                notes.append(_missing(name, "elsewhere" if elsewhere else "unreadable" if data else None))
                continue
        if isinstance(image.get("extras"), dict) and MISSING_MARK in image["extras"]:
            notes.append(_missing(str(image["extras"][MISSING_MARK]), None))
        edge_px = max(size_px(document.views[image["bufferView"]]))
        document.longest_texture_edge_px = max(document.longest_texture_edge_px, edge_px)
    return notes


def _missing(name: str, variant: str | None) -> Finding:
    return Finding("warning", "texture-missing", values={"file": name[:200], "variant": variant})


def _neutral_pixels(document: Document) -> dict[int | None, bytes]:
    """For the images in which white would show."""
    sources = dict(enumerate(texture.get("source") for texture in document.table("textures")))
    return {
        sources.get(material[use]["index"]): pixel
        for material in document.table("materials")
        for use, pixel in _NEUTRAL_PIXELS.items()
        if isinstance(material.get(use), dict) and isinstance(material[use].get("index"), int)
    }


def _pixel(rgb: bytes) -> bytes:
    row = b"\0" + rgb
    # A stored block, since what a compressor writes depends on its build.
    stream = b"\x78\x01\x01\x04\x00\xfb\xff" + row + struct.pack(">I", zlib.adler32(row))
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0), b"IDAT" + stream, b"IEND")
    return _PNG + b"".join(struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)


def image_name(image: Json, index: int) -> str:
    return str(image.get("name") or f"images[{index}]")


def size_px(data: bytes | memoryview) -> tuple[int, ...]:
    """Width and height; zeros where the header does not tell."""
    try:
        match media_type(data):
            case "image/png":
                return struct.unpack_from(">II", data, 16)
            case "image/ktx2":
                return struct.unpack_from("<II", data, 20)
            case "image/vnd-ms.dds":
                return struct.unpack_from("<II", data, 12)[::-1]
            case "image/jpeg":
                return _jpeg_size(data)
            case "image/webp":
                return _webp_size(data)
    except struct.error:
        pass
    return 0, 0


def _jpeg_size(data: bytes | memoryview) -> tuple[int, ...]:
    offset = 2
    for _ in range(10_000):
        _, marker, length = struct.unpack_from(">BBH", data, offset)
        if marker in _JPEG_FRAME_MARKERS:
            return struct.unpack_from(">HH", data, offset + 5)[::-1]
        offset += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _webp_size(data: bytes | memoryview) -> tuple[int, ...]:
    kind = bytes(data[12:16])
    if kind == b"VP8X":
        return tuple(int.from_bytes(data[start : start + 3], "little") + 1 for start in (24, 27))
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(edge & 0x3FFF for edge in struct.unpack_from("<HH", data, 26)) if kind == b"VP8 " else (0, 0)
