"""Takes the paths of the author's computer out of a document that is to be published."""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bake.formats.common.document import GltfDocument
from bake.formats.common.names import unique_name
from bake.formats.gltf.images import MISSING_MARK, image_name

_SEPARATOR = r"(?:[/\\]|%2f|%5c)"
_ROOTS = (
    rf"(?<![a-z0-9])(?:[a-z](?::|%3a)|file:|smb:|afp:|nfs:|\.\.?|~[\w.-]{{0,32}}|%\w{{1,32}}%|\$\w{{1,32}}){_SEPARATOR}",
    r"(?<![a-z0-9:/])(?:\\\\|//)(?=[^\s/])",  # a Windows share, or Blender's folder of the .blend file
    r"(?<![\w/<])[/\\](?=[^\s/\\][^/\\\r\n\"<>]{0,255}[/\\]\S)",
    r"[/\\](?:home|users|volumes|mnt)[/\\]",
)
# A folder's name may hold spaces, so a path runs on to the end of its line or its quotes.
_PATH = re.compile(rf"(?P<public>(?:https?://|data:)[^\s\"<>]*)|(?:{'|'.join(_ROOTS)})[^\r\n\"<>|]*", re.IGNORECASE)
_FILE_NAME = re.compile(r"[^/\\]+?\.[a-z0-9]{1,7}\b.*", re.IGNORECASE)
_RELATIVE_FILE = re.compile(r"(?!image/)[^/\\.:\r\n]+[/\\][^:\r\n]+\.[a-z][a-z0-9]{1,4}", re.IGNORECASE)
_GLTF_POINTER = re.compile(r"/(?:extensions/[A-Z]|(?:nodes|materials|meshes|cameras|animations|scenes|skins)/[\d{])")
_TEXT_RUN = re.compile(r"[^\x00-\x1f\x7f\ufffd]{10,}")
_PNG_PICTURE_CHUNKS = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"iCCP", b"fdAT")
_MOST_INFLATED_BYTES = 1 << 24


def remove_paths(document: GltfDocument) -> list[str]:
    """Cuts every path down to its file's name, and returns the names of the properties and images that held one.

    A node that is named by a path is renamed, and so is every mention of it.
    """
    names = [node["name"] for node in document.table("nodes") if isinstance(node.get("name"), str)]
    taken = set(names)
    renamed = {}
    for name in names:
        if (public := _public_text(name)) != name:
            renamed[name] = unique_name(public.strip() or "Node", taken)
            taken.add(renamed[name])
    places: list[str] = []

    def public_value(value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return {public_value(name, key): public_value(each, _public_text(name)) for name, each in value.items()}
        if isinstance(value, list | tuple):
            return [public_value(each, key) for each in value]
        if not isinstance(value, str):
            return value
        text = _file_name(value) if key == MISSING_MARK else renamed.get(value) or _public_text(value)
        if text != value:
            places.append(key)
        return text

    document.tree = public_value(document.tree, "")
    for index, image in enumerate(document.table("images")):
        data = bytes(document.views[image["bufferView"]])
        if (public_data := _public_image(data)) != data:
            document.views[image["bufferView"]] = public_data
            places.append(image_name(image, index))
    return list(dict.fromkeys(places))


def _file_name(path: str) -> str:
    """Returns the last part of a path, or nothing if that is a folder, which may be named after its owner."""
    *folders, name = re.split(f"{_SEPARATOR}+", path, flags=re.IGNORECASE)
    is_file = _FILE_NAME.fullmatch(name) and not (folders and folders[-1].lower() in ("home", "users"))
    return name if is_file or not folders else ""


def _public_text(text: str) -> str:
    if not ("/" in text or "\\" in text or "%" in text) or _GLTF_POINTER.match(text):
        return text
    text = _without_rooted_paths(text)
    return _file_name(text) if _RELATIVE_FILE.fullmatch(text) else text


def _without_rooted_paths(text: str) -> str:
    return _PATH.sub(lambda found: found["public"] or _file_name(found[0]), text)


def _holds_path(metadata: bytes) -> bool:
    """Looks at the stretches of text in a block of metadata. Without its zero bytes, UTF-16 reads as text too."""
    texts = (each.decode(errors="replace") for each in (metadata, metadata.replace(b"\0", b"")))
    return any(_without_rooted_paths(run) != run for text in texts for run in _TEXT_RUN.findall(text))


def _public_image(data: bytes) -> bytes:
    """Removes the blocks of metadata that hold a path. The pixels are not encoded again."""
    if data.startswith(b"\x89PNG"):
        return data[:8] + b"".join(chunk for chunk in _png_chunks(data) if not _is_private_chunk(chunk))
    blanked = bytearray(data)
    for start, end in _metadata_spans(data):
        if _holds_path(block := data[start:end]):
            blanked[start:end] = bytes(len(block))
    return bytes(blanked)


def _png_chunks(data: bytes) -> Iterator[bytes]:
    start = 8
    while start < len(data):
        end = start + 12 + int.from_bytes(data[start : start + 4])
        yield data[start:end]
        start = end


def _is_private_chunk(chunk: bytes) -> bool:
    kind, body = chunk[4:8], chunk[8:-4]
    if kind in _PNG_PICTURE_CHUNKS:
        return False
    if kind in (b"zTXt", b"iTXt"):
        with suppress(zlib.error):  # an iTXt chunk need not be compressed
            packed = body.partition(b"\0")[2]
            packed = packed[1:] if kind == b"zTXt" else packed[2:].split(b"\0", 2)[-1]
            body = zlib.decompressobj().decompress(packed, _MOST_INFLATED_BYTES)
    return _holds_path(body)


def _metadata_spans(data: bytes) -> Iterator[tuple[int, int]]:
    """Yields the ranges of a JPEG, WebP, KTX2 or other image that describe it, and that zeros may stand in for."""
    if data.startswith(b"\xff\xd8"):
        start = 2
        while start + 4 <= len(data) and data[start] == 0xFF and (marker := data[start + 1]) != 0xDA:
            end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
            if 0xE1 <= marker <= 0xEF or marker == 0xFE:  # an application's segment, or a comment
                yield start + 4, end
            start = end
    elif data.startswith(b"RIFF"):
        start = 12
        while start + 8 <= len(data):
            end = start + 8 + int.from_bytes(data[start + 4 : start + 8], "little")
            if data[start : start + 4] in (b"EXIF", b"XMP "):
                yield start + 8, end
            start = end + end % 2
    elif data.startswith(b"\xabKTX 20") and len(data) >= 64:
        start, size = struct.unpack_from("<II", data, 56)
        last = min(start + size, len(data))
        while start + 4 < last:
            end = start + 4 + int.from_bytes(data[start : start + 4], "little")
            yield max(data.find(b"\0", start + 4, end), start + 4), end  # the value, which follows its key
            start = end + -end % 4
    elif (start := data.find(b"<x:xmpmeta")) >= 0:
        yield start, max(start, data.find(b"</x:xmpmeta>", start))
