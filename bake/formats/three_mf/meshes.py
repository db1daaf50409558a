"""Decodes a 3MF object's vertices, triangles and base materials."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

import numpy as np

from bake.files import limits
from bake.files.limits import malformed_data, out_of_range
from bake.formats.common.numbers import BLOCK_BYTES, as_positions, parse_numbers
from bake.formats.gltf.accessors import Array
from bake.formats.primitives import NO_LOOK, colour_from_srgb, group_places, with_triangles
from bake.formats.three_mf.package import LIST_ATTRIBUTE, ArchivePart
from bake.model.source import Mesh, Primitive
from bake.support import progress
from bake.support.errors import phrase


@dataclass(frozen=True, eq=False)
class ObjectMesh:
    """Each of `looks` has all the vertices and no triangles. `look_of` gives each triangle's place among them."""

    triangles: Array
    looks: list[Primitive]
    look_of: Array

    def mesh(self, chosen: slice) -> Mesh:
        triangles = self.triangles[chosen]
        groups = group_places(self.look_of[chosen])
        return Mesh(tuple(with_triangles(self.looks[look], triangles[rows]) for look, rows in groups))


def list_number(element: Element, name: str) -> int | None:
    """Finds where an object's <vertices> or <triangles> are in its part's `lists`, if it has any."""
    found = element.find("{*}mesh/{*}" + name)
    return None if found is None or LIST_ATTRIBUTE not in found.attrib else int(found.attrib[LIST_ATTRIBUTE])


def _columns(text: memoryview, names: tuple[str, ...], dtype: type[np.float64] | type[np.int64]) -> list[Array]:
    """Reads one attribute of every element in a list, for each name."""
    columns: list[list[Array]] = [[np.empty(0, dtype)] for _ in names]
    for block in _blocks(text):
        for name, column in zip(names, columns, strict=True):
            values = re.findall(name.encode() + rb"""\s*=\s*["']([^"']*)""", block)
            column.append(parse_numbers(b" ".join(values), dtype))
    joined = [np.concatenate(column) for column in columns]
    if len({len(column) for column in joined}) > 1:
        raise malformed_data(", ".join(names))
    return joined


def _blocks(text: memoryview) -> Iterator[memoryview]:
    start = 0
    while start < len(text):
        progress.report(phrase("Reading the file"), start / len(text))
        found = re.compile(b">").search(text, start + BLOCK_BYTES)
        end = found.end() if found else len(text)
        yield text[start:end]
        start = end


def object_mesh(part: ArchivePart, element: Element) -> ObjectMesh:
    vertices = list_number(element, "vertices")
    faces = list_number(element, "triangles")
    if vertices is None or faces is None:
        raise malformed_data("vertices")
    positions = as_positions(np.column_stack(_columns(part.lists[vertices], ("x", "y", "z"), np.float64)))
    limits.check_vertices(len(positions))
    triangles = np.column_stack(_columns(part.lists[faces], ("v1", "v2", "v3"), np.int64))
    if not ((triangles >= 0) & (triangles < len(positions))).all():
        raise out_of_range("triangles")
    looks, look_of = _looks(part, element, part.lists[faces], len(triangles))
    return ObjectMesh(triangles, [replace(look, positions=positions) for look in looks], look_of)


def _looks(part: ArchivePart, element: Element, text: memoryview, count: int) -> tuple[list[Primitive], Array]:
    """Returns the distinct base materials of an object's triangles, and each triangle's place among them."""
    groups = part.base_materials
    usual = (element.get("pid", ""), element.get("pindex", ""))

    def look(group: str, index: str) -> Primitive:
        bases = groups.get(group or usual[0], ())
        index = index or usual[1]
        if not re.fullmatch("[0-9]{1,9}", index) or int(index) >= len(bases):
            return NO_LOOK
        base = bases[int(index)]
        digits = re.match("#([0-9a-fA-F]{6})", base.get("displaycolor", ""))
        colour = colour_from_srgb(bytes.fromhex(digits[1])) if digits else None
        return replace(NO_LOOK, look_name=base.get("name"), colour=colour)

    if groups and re.search(rb"p1\s*=", text):
        pattern = rb"""<[\w:]*triangle\b(?=(?:[^<>]*?pid\s*=\s*["'](\d{1,9}))?)(?=(?:[^<>]*?p1\s*=\s*["'](\d{1,9}))?)"""
        pairs = [pair for block in _blocks(text) for pair in re.findall(pattern, block)]
        if len(pairs) == count:
            distinct, pair_of = np.unique(np.array(pairs, "S9").reshape(-1, 2), axis=0, return_inverse=True)
            found = [look(group.decode(), index.decode()) for group, index in distinct]
            first = {(one.look_name, one.colour): place for place, one in reversed(list(enumerate(found)))}
            return found, np.array([first[one.look_name, one.colour] for one in found], np.intp)[pair_of.ravel()]
    return [look(*usual)], np.zeros(count, np.intp)
