"""The parts of a 3MF archive, unpacked within the limits and with their long lists of numbers set aside."""

import io
import posixpath
import re
import zipfile
import zlib
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

from bake.files import limits
from bake.files.limits import DOWNLOAD_AGAIN, MIB, Refusal, damaged_data, malformed_data
from bake.files.text import to_utf8
from bake.formats.common.xml_text import declared_encoding, parse_loosely
from bake.support import progress
from bake.support.errors import phrase

LIST_ATTRIBUTE = "open4wd-list"

_MOST_COMPRESSION = 16  # real meshes shrink four to eight times
_MOST_ELEMENTS = 10 * limits.MAX_NODES
_LIST_START = re.compile(rb"""<((?:[\w.-]+:)?(vertices|triangles))(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*>""")
_USUAL_ROOT = "3D/3dmodel.model"


@dataclass(frozen=True, eq=False)
class ArchivePart:
    """In this XML file each <vertices> and <triangles> is empty. Its `LIST_ATTRIBUTE` finds its text in `lists`."""

    root: ElementTree.Element
    lists: list[memoryview]
    triangle_counts: list[int]
    namespaces: dict[str, str]

    @cached_property
    def objects(self) -> dict[str | None, ElementTree.Element]:
        return {each.get("id"): each for each in self.root.findall("{*}resources/{*}object")}

    @cached_property
    def base_materials(self) -> dict[str | None, ElementTree.Element]:
        return {each.get("id"): each for each in self.root.findall("{*}resources/{*}basematerials")}


class Package:
    def __init__(self, data: bytes) -> None:
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise Refusal(phrase("It is not a 3MF file, or it is cut short"), DOWNLOAD_AGAIN) from None
        self._entries = {_key(entry.filename): entry for entry in self._archive.infolist()}
        self._parts: dict[str, ArchivePart] = {}
        self._most_bytes = min(max(limits.MAX_FILE_BYTES, _MOST_COMPRESSION * len(data)), limits.MAX_UNPACKED_BYTES)
        self._unpacked_bytes = 0
        self._triangles = 0

    def root_part(self) -> ArchivePart:
        targets = []
        if "_rels/.rels" in self._entries:
            relations = self.part("_rels/.rels").root
            targets = [each.get("Target", "") for each in relations if each.get("Type", "").endswith("/3dmodel")]
        return self.part(next((target for target in targets if _key(target) in self._entries), _USUAL_ROOT))

    def part(self, name: str) -> ArchivePart:
        key = _key(name)
        if key not in self._entries:
            raise malformed_data(name[:200])
        if key not in self._parts:
            self._parts[key] = self._parse(self._text(key), name)
        return self._parts[key]

    def settings(self, name: str) -> ElementTree.Element | None:
        """Reads a slicer's file, if it is there. Slicers use prefixes in these without declaring them."""
        if _key(name) not in self._entries:
            return None
        try:
            return parse_loosely(self._text(_key(name)))
        except ExpatError:
            raise malformed_data(name) from None

    def _text(self, key: str) -> bytes:
        data = self._unpack(self._entries[key])
        return to_utf8(data, declared_encoding(data))

    def _unpack(self, entry: zipfile.ZipInfo) -> bytes:
        """Unpacks an entry within the limits. `zipfile` stops at the size that the entry claims."""
        self._unpacked_bytes += entry.file_size
        limits.check_unpacked_bytes(self._unpacked_bytes, self._most_bytes)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged_data(entry.filename)  # the format allows no others, and they unpack without a bound
        pieces: list[bytes] = []
        try:
            with self._archive.open(entry) as file:
                while piece := file.read(4 * MIB):
                    progress.report(phrase("Decompressing"), (file.tell() - len(piece)) / entry.file_size)
                    pieces.append(piece)
                    self._triangles += piece.count(b"<triangle ")
                    limits.check_triangles(self._triangles)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError):
            raise damaged_data(entry.filename) from None
        return b"".join(pieces)

    @staticmethod
    def _parse(text: bytes, name: str) -> ArchivePart:
        if b"<!" in text:
            text = re.sub(rb"(?s)<!--.*?(?:-->|\Z)", b"", text)
            if b"<!DOCTYPE" in text:  # which the format forbids, as its entities can expand without end
                raise Refusal(phrase("Its XML declares a document type, which 3MF does not allow"))
        outline: list[bytes] = []
        lists: list[memoryview] = []
        counts = []
        offset = 0
        while start := _LIST_START.search(text, offset):
            end = text.find(b"</" + start[1], start.end())
            if end < 0:
                raise malformed_data(name[:200])
            outline += [text[offset : start.end() - 1], f' {LIST_ATTRIBUTE}="{len(lists)}">'.encode()]
            lists.append(memoryview(text)[start.end() : end])
            counts.append(text.count(b"v1", start.end(), end))
            limits.check_nodes(len(lists) // 2)
            offset = end
        rest = b"".join([*outline, text[offset:]]).lstrip()
        if rest.count(b"<") > 2 * _MOST_ELEMENTS:
            limits.check_nodes(_MOST_ELEMENTS)
        if rest.count(LIST_ATTRIBUTE.encode()) > len(lists):
            raise malformed_data(name[:200])
        namespaces = dict(re.findall(r"""xmlns:(\w+)\s*=\s*["']([^"']*)""", rest[:MIB].decode(errors="replace")))
        try:
            root = ElementTree.fromstring(rest, ElementTree.XMLParser(encoding="utf-8"))
            return ArchivePart(root, lists, counts, namespaces)
        except (ElementTree.ParseError, ValueError, LookupError):
            raise malformed_data(name[:200]) from None


def _key(name: str) -> str:
    return posixpath.normpath("/" + unquote(name).replace("\\", "/")).lstrip("/").lower()
