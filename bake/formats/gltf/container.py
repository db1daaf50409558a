"""The GLB container: a header, a JSON chunk and a binary chunk."""

import struct
from collections.abc import Sequence

from bake.files.json_text import Json, dump_json, parse_json
from bake.files.limits import DOWNLOAD_AGAIN, Refusal, malformed_data, truncated_file
from bake.files.text import to_utf8
from bake.support.errors import phrase

MAGIC = b"glTF"
_TEXT_STARTS = (b"{", b"//", b"/*", b"```")  # all but the first are slips, which the parser names
_HEADER = struct.Struct("<4sII")
_CHUNK = struct.Struct("<I4s")


def unpack(data: bytes, encoding: str | None = None) -> tuple[Json, memoryview | None]:
    """Returns the JSON and the binary chunk of a GLB, or the JSON of a `.gltf`, whatever the file is called."""
    if data.startswith(MAGIC):
        chunks = _chunks(data)
        if b"JSON" not in chunks:
            raise malformed_data("JSON")
        tree = parse_json(bytes(chunks[b"JSON"]), "utf-8")
        binary = chunks.get(b"BIN\0")
    elif to_utf8(data[:4096], encoding).lstrip().startswith(_TEXT_STARTS):
        tree = parse_json(data, encoding)
        binary = None
    else:
        raise _not_gltf()
    if not isinstance(tree, dict) or not isinstance(tree.get("asset"), dict):
        raise _not_gltf()
    version = str(tree["asset"].get("version", "2.0"))
    if version.partition(".")[0] != "2":
        raise _other_version(version)
    return tree, binary


def _chunks(data: bytes) -> dict[bytes, memoryview]:
    if len(data) < _HEADER.size:
        raise truncated_file()
    _, version, length = _HEADER.unpack_from(data)
    if version != 2:
        raise _other_version(version)
    if length > len(data):
        raise truncated_file()
    chunks: dict[bytes, memoryview] = {}
    offset = _HEADER.size
    for _ in range(2):  # any chunk after these two is of an unknown kind
        if offset + _CHUNK.size <= length:
            size, kind = _CHUNK.unpack_from(data, offset)
            offset += _CHUNK.size + size
            if offset > len(data):
                raise truncated_file()
            chunks[kind] = memoryview(data)[offset - size : offset]
    return chunks


def _not_gltf() -> Refusal:
    return Refusal(phrase("It is not a glTF file"), DOWNLOAD_AGAIN)


def _other_version(version: object) -> Refusal:
    return Refusal(phrase("It is glTF version {version!s:.20}"), phrase("Export it as glTF 2.0"), version=version)


def pack(tree: Json, pieces: Sequence[bytes | memoryview]) -> bytes:
    """Makes a GLB whose binary chunk is `pieces`, which must fill a multiple of four bytes."""
    text = dump_json(tree)
    text += b" " * (-len(text) % 4)
    body: list[bytes | memoryview] = [_CHUNK.pack(len(text), b"JSON"), text]
    if pieces:
        body += [_CHUNK.pack(sum(map(len, pieces)), b"BIN\0"), *pieces]
    return b"".join([_HEADER.pack(MAGIC, 2, _HEADER.size + sum(map(len, body))), *body])
