"""Reads 3MF: its unit, its build, components in any of its parts, and base materials."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from xml.etree.ElementTree import Element

import numpy as np

from bake.formats.common import limits
from bake.formats.common.files import Neighbours
from bake.formats.common.limits import (
    cycle,
    malformed,
    out_of_range,
    too_deep,
    unsupported,
)
from bake.formats.common.numbers import BLOCK_BYTES, as_positions, parse_numbers
from bake.formats.common.reading import Reading, flat_reading
from bake.formats.gltf.accessors import Array
from bake.formats.primitives import NO_LOOK, grouped, linear_from_srgb, with_faces
from bake.formats.three_mf.package import LIST_ATTRIBUTE, ArchivePart, Package
from bake.geometry.transform import apply, determinant, multiply
from bake.geometry.types import Floats
from bake.model.source import Mesh, Primitive
from bake.support import progress
from bake.support.errors import phrase

_UNITS_M = {"micron": 1e-6, "millimeter": 0.001, "centimeter": 0.01, "inch": 0.0254, "foot": 0.3048, "meter": 1.0}
# Extensions that leave the triangles as they are. Beam lattices, booleans, displacement and encryption do not.
_HARMLESS_EXTENSIONS = re.compile(r"/(production|material|slice|trianglesets|core)/")


@dataclass(frozen=True, eq=False)
class _Object:
    """A 3MF object, with the objects that it holds and their matrices. The counts include theirs."""

    part: ArchivePart
    element: Element
    components: list[tuple["_Object", Floats]]
    node_count: int
    triangle_count: int
    depth: int


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> Reading:
    package = Package(data)
    part = package.root_part()
    unit = part.root.get("unit", "millimeter").strip().lower()
    if unit not in _UNITS_M:
        raise malformed("unit")
    _check_extensions(part)
    objects = _Objects(package)
    items = part.root.findall("{*}build/{*}item")
    limits.check_nodes(len(items))
    built = [(objects.of(part, item), _matrix(item)) for item in items]
    node_count = sum(each.node_count for each, _ in built)
    limits.check_nodes(node_count)
    limits.check_triangles(sum(each.triangle_count for each, _ in built))
    primitives = cache(_primitives)
    meshes = list[tuple[str | None, Mesh]]()
    for root, matrix in built:
        for each, placement, name in _placed(root, matrix, None):
            progress.report(phrase("Reading nodes"), len(meshes) / node_count)
            meshes.append((name, Mesh(tuple(_moved(one, placement) for one in primitives(each)))))
    return flat_reading([(name, mesh) for name, mesh in meshes if mesh.primitives], _UNITS_M[unit])


def _check_extensions(part: ArchivePart) -> None:
    for prefix in part.root.get("requiredextensions", "").split():
        name = part.namespaces.get(prefix, prefix)
        if not _HARMLESS_EXTENSIONS.search(name):
            raise unsupported(name)


class _Objects:
    """Follows each reference once, so that counting is quick however often an object is repeated."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._known: dict[Element, _Object] = {}

    def of(self, part: ArchivePart, reference: Element, within: tuple[Element, ...] = ()) -> _Object:
        if path := next((value for key, value in reference.items() if key.endswith("}path")), None):
            part = self._package.part(path)
        element = part.objects.get(reference.get("objectid", ""))
        if element is None:
            raise out_of_range("objectid")
        if element in within:
            raise cycle()
        if element not in self._known and len(within) < limits.MAX_DEPTH:
            components = []
            for component in element.findall("{*}components/{*}component"):
                components.append((self.of(part, component, (*within, element)), _matrix(component)))
            own = _list_number(element, "triangles")
            self._known[element] = _Object(
                part,
                element,
                components,
                (own is not None) + sum(each.node_count for each, _ in components),
                (0 if own is None else part.triangle_counts[own]) + sum(each.triangle_count for each, _ in components),
                1 + max((each.depth for each, _ in components), default=0),
            )
        if element not in self._known or len(within) + self._known[element].depth > limits.MAX_DEPTH:
            raise too_deep()
        return self._known[element]


def _list_number(element: Element, name: str) -> int | None:
    found = element.find("{*}mesh/{*}" + name)
    return None if found is None or LIST_ATTRIBUTE not in found.attrib else int(found.attrib[LIST_ATTRIBUTE])


def _placed(each: _Object, matrix: Floats, outer_name: str | None) -> Iterator[tuple[_Object, Floats, str | None]]:
    name = each.element.get("name", "").strip() or outer_name
    if _list_number(each.element, "triangles") is not None:
        yield each, matrix, name
    for component, inner in each.components:
        if component.node_count:
            yield from _placed(component, multiply(matrix, inner), name)


def _matrix(reference: Element) -> Floats:
    numbers = parse_numbers(reference.get("transform", "").encode())
    matrix = np.eye(4)
    if len(numbers) not in (0, 12):
        raise malformed("transform")
    if len(numbers):
        matrix[:3] = numbers.reshape(4, 3).T
    return matrix


def _moved(primitive: Primitive, matrix: Floats) -> Primitive:
    triangles = primitive.triangles[:, ::-1].copy() if determinant(matrix) < 0 else primitive.triangles
    return replace(primitive, positions=as_positions(apply(matrix, primitive.positions)), triangles=triangles)


def _columns(text: memoryview, names: tuple[str, ...], dtype: type[np.float64] | type[np.int64]) -> list[Array]:
    """An attribute of every element in a list, for each name."""
    columns: list[list[Array]] = [[np.empty(0, dtype)] for _ in names]
    for block in _blocks(text):
        for name, column in zip(names, columns, strict=True):
            values = re.findall(name.encode() + rb"""\s*=\s*["']([^"']*)""", block)
            column.append(parse_numbers(b" ".join(values), dtype))
    joined = [np.concatenate(column) for column in columns]
    if len({len(column) for column in joined}) > 1:
        raise malformed(", ".join(names))
    return joined


def _blocks(text: memoryview) -> Iterator[memoryview]:
    start = 0
    while start < len(text):
        progress.report(phrase("Reading the file"), start / len(text))
        found = re.compile(b">").search(text, start + BLOCK_BYTES)
        end = found.end() if found else len(text)
        yield text[start:end]
        start = end


def _primitives(each: _Object) -> list[Primitive]:
    vertices = _list_number(each.element, "vertices")
    faces = _list_number(each.element, "triangles")
    if vertices is None or faces is None:
        raise malformed("vertices")
    positions = as_positions(np.column_stack(_columns(each.part.lists[vertices], ("x", "y", "z"), np.float64)))
    limits.check_vertices(len(positions))
    triangles = np.column_stack(_columns(each.part.lists[faces], ("v1", "v2", "v3"), np.int64))
    if not ((triangles >= 0) & (triangles < len(positions))).all():
        raise out_of_range("triangles")
    looks, look_of = _looks(each, each.part.lists[faces], len(triangles))
    return [with_faces(looks[look], positions, triangles[members], {}) for look, members in grouped(look_of)]


def _looks(each: _Object, text: memoryview, count: int) -> tuple[list[Primitive], Array]:
    """The distinct base materials of an object's triangles, and each triangle's place among them."""
    groups = each.part.base_materials
    usual = (each.element.get("pid", ""), each.element.get("pindex", ""))

    def look(group: str, index: str) -> Primitive:
        bases = groups.get(group or usual[0], ())
        index = index or usual[1]
        if not re.fullmatch("[0-9]{1,9}", index) or int(index) >= len(bases):
            return NO_LOOK
        base = bases[int(index)]
        colour = None
        if digits := re.match("#([0-9a-fA-F]{6})", base.get("displaycolor", "")):
            red, green, blue = linear_from_srgb(np.array(list(bytes.fromhex(digits[1]))) / 255).tolist()
            colour = (red, green, blue, 1.0)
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
