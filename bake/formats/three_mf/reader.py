"""Reads 3MF: its unit, its build, components in any of its parts, and the volumes of a slicer's project."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal
from xml.etree.ElementTree import Element

import numpy as np

from bake.files import limits
from bake.files.limits import cycle, malformed_data, out_of_range, too_deep, unsupported_extension
from bake.formats.common.names import join_names
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.numbers import parse_numbers
from bake.formats.common.reading import UNNAMED, FileContents, flat_reading
from bake.formats.primitives import move_primitive
from bake.formats.three_mf.meshes import list_number, object_mesh
from bake.formats.three_mf.negatives import Negatives
from bake.formats.three_mf.package import ArchivePart, Package
from bake.formats.three_mf.slicers import ObjectSettings, Role, VolumeSettings, slicer_settings
from bake.geometry.transform import multiply
from bake.geometry.types import Floats
from bake.model.findings import Finding
from bake.model.source import Mesh, Primitive
from bake.support import progress
from bake.support.errors import phrase

_NOT_THE_MODEL = ("support", "solidsupport", "other")
_UNITS_M = {"micron": 1e-6, "millimeter": 0.001, "centimeter": 0.01, "inch": 0.0254, "foot": 0.3048, "meter": 1.0}
# Extensions that leave the triangles as they are. Beam lattices, booleans, displacement and encryption do not.
_HARMLESS_EXTENSIONS = re.compile(r"/(production|material|slice|trianglesets|core)/")


@dataclass(frozen=True, eq=False)
class _Object:
    """`components` are the objects that this one holds, with their matrices. The counts include theirs."""

    part: ArchivePart
    element: Element
    settings: ObjectSettings
    components: list[tuple["_Object", Floats]]
    node_count: int
    triangle_count: int
    depth: int


@dataclass(frozen=True, eq=False)
class _Volume:
    """The mesh lies at `matrix` in its built object. `core_name` is its 3MF object's, whatever a slicer calls it."""

    name: str | None
    role: Role | Literal["cut-away"]
    mesh: Mesh
    matrix: Floats
    core_name: str | None
    starts_object: bool

    @property
    def label(self) -> str:
        return self.name or UNNAMED

    def place_mesh(self, outer: Floats) -> Mesh:
        return Mesh(tuple(move_primitive(each, multiply(outer, self.matrix)) for each in self.mesh.primitives))


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    package = Package(data)
    part = package.root_part()
    unit = part.root.get("unit", "millimeter").strip().lower()
    if unit not in _UNITS_M:
        raise malformed_data("unit")
    _check_extensions(part)
    objects = _Objects(package, part)
    items = part.root.findall("{*}build/{*}item")
    limits.check_nodes(len(items))
    built = [(objects.of(part, item), _matrix(item)) for item in items]
    node_count = sum(each.node_count for each, _ in built)
    limits.check_nodes(node_count)
    limits.check_triangles(sum(each.triangle_count for each, _ in built))
    volumes = _Volumes()
    placed = list[tuple[_Volume, Mesh]]()
    for root, matrix in built:
        for volume in volumes.of(root):
            progress.report(phrase("Reading nodes"), len(placed) / node_count)
            placed.append((volume, volume.place_mesh(matrix) if volume.role == "part" else Mesh(())))
    notes = [*_notes([volume for volume, _ in placed]), *volumes.notes]
    by_part = flat_reading([(each.name, mesh) for each, mesh in placed if mesh.primitives], _UNITS_M[unit], notes)
    return replace(by_part, up="z", by_object=_contents_by_object(placed, _UNITS_M[unit], notes))


def _check_extensions(part: ArchivePart) -> None:
    for prefix in part.root.get("requiredextensions", "").split():
        name = part.namespaces.get(prefix, prefix)
        if not _HARMLESS_EXTENSIONS.search(name):
            raise unsupported_extension(name)


class _Objects:
    """Follows each reference once, so that counting is quick however often an object is repeated."""

    def __init__(self, package: Package, root_part: ArchivePart) -> None:
        self._package = package
        self._settings = {root_part.objects.get(key): each for key, each in slicer_settings(package).items()}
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
            references = element.findall("{*}components/{*}component")
            components = [(self.of(part, each, (*within, element)), _matrix(each)) for each in references]
            settings = self._settings.get(element, ObjectSettings())
            own = list_number(element, "triangles")
            own_nodes = 0 if own is None else max(len(settings.ranges), 1)
            self._known[element] = _Object(
                part,
                element,
                settings,
                components,
                own_nodes + sum(each.node_count for each, _ in components),
                (0 if own is None else part.triangle_counts[own]) + sum(each.triangle_count for each, _ in components),
                1 + max((each.depth for each, _ in components), default=0),
            )
        if element not in self._known or len(within) + self._known[element].depth > limits.MAX_DEPTH:
            raise too_deep()
        return self._known[element]


class _Volumes:
    """Gives the volumes of built objects, and notes what it leaves out."""

    def __init__(self) -> None:
        self._decoded = cache(object_mesh)
        self._known: dict[_Object, list[_Volume]] = {}
        self.notes: list[Finding] = []

    def of(self, built: _Object) -> list[_Volume]:
        """Lists a built object's volumes, with the negative ones subtracted from the parts."""
        if built not in self._known:
            volumes = list(self._walk_volumes(built, np.eye(4), VolumeSettings(), None))
            self._known[built] = self._subtract_negatives(volumes)
        return self._known[built]

    def _walk_volumes(
        self, each: _Object, matrix: Floats, outer: VolumeSettings, core_name: str | None
    ) -> Iterator[_Volume]:
        progress.report(phrase("Reading nodes"), 0.0)
        settings = each.settings
        own_name = each.element.get("name", "").strip()
        core_name = own_name or core_name
        is_named_part = outer.object_id is not None and outer.name
        name = outer.name if is_named_part else settings.name or own_name or outer.name
        # Bambu Studio gives negative volumes the type "other" too, so the slicer's word comes first.
        role = outer.role or ("left-out" if each.element.get("type", "").lower() in _NOT_THE_MODEL else None)
        if list_number(each.element, "triangles") is not None:
            decoded = self._decoded(each.part, each.element)
            _check_ranges(settings, len(decoded.triangles))
            for place, volume in enumerate(settings.ranges or [VolumeSettings()]):
                mesh = decoded.mesh(volume.triangles or slice(None))
                yield _Volume(volume.name or name, volume.role or role or "part", mesh, matrix, core_name, place == 0)
        for place, (component, inner) in enumerate(each.components):
            if component.node_count:
                part = settings.of_component(place, component.element.get("id"))
                given = replace(part, name=part.name or name, role=part.role or role)
                yield from self._walk_volumes(component, multiply(matrix, inner), given, core_name)

    def _subtract_negatives(self, volumes: list[_Volume]) -> list[_Volume]:
        """As in the slicers, a negative volume cuts only the parts before it, so a later part can fill its hole."""
        tools = [(each.label, each.place_mesh(np.eye(4))) for each in volumes if each.role == "negative"]
        if not tools:
            return volumes
        negatives = Negatives(tools)
        cut = []
        for done, each in enumerate(volumes):
            progress.report(phrase("Subtracting negative volumes"), done / len(volumes))
            if each.role == "negative":
                negatives.drop_first()
            elif each.role == "part" and each.mesh.primitives:
                rest = negatives.cut_from(each.label, each.place_mesh(np.eye(4)))
                each = replace(each, mesh=rest, matrix=np.eye(4), role="part" if rest.primitives else "cut-away")
            cut.append(each)
        if negatives.open_names:
            names = join_names(negatives.open_names)
            self.notes.append(Finding("warning", "negative-volume-open", values={"names": names}))
        return cut


def _check_ranges(settings: ObjectSettings, triangle_count: int) -> None:
    """A slicer's volumes share out all the triangles. Otherwise the mesh was changed after it wrote them."""
    spans = sorted((each.triangles.start, each.triangles.stop) for each in settings.ranges if each.triangles)
    starts = [*(start for start, _ in spans), triangle_count]
    stops = [0, *(stop for _, stop in spans)]
    if spans and (starts != stops or stops != sorted(stops)):
        raise out_of_range("firstid, lastid")


def _notes(volumes: Sequence[_Volume]) -> Iterator[Finding]:
    def names(role: str) -> str:
        return join_names([each.label for each in volumes if each.role == role])

    if names("left-out"):
        yield Finding("info", "left-out", values={"variant": "slicer", "names": names("left-out")})
    if names("negative"):
        yield Finding("info", "negative-volume", values={"names": names("negative")})
    if names("cut-away"):
        yield Finding("warning", "left-out", values={"variant": "cut-away", "names": names("cut-away")})


def _contents_by_object(
    placed: Sequence[tuple[_Volume, Mesh]], unit_m: float, notes: Sequence[Finding]
) -> FileContents:
    """Makes a node of each 3MF object, under its name in the model itself. Those left out still take up a number."""
    objects: list[tuple[str | None, list[Primitive]]] = []
    for volume, mesh in placed:
        if volume.starts_object:
            objects.append((volume.core_name, []))
        objects[-1][1].extend(mesh.primitives)
    whole = flat_reading([(name, Mesh(tuple(primitives))) for name, primitives in objects], unit_m, notes)
    kept = [place for place, (_, primitives) in enumerate(objects) if primitives]
    source = replace(whole.source, nodes=tuple(whole.source.nodes[place] for place in kept))
    return FileContents(source, unit_m, [objects[place][0] for place in kept], up="z")


def _matrix(reference: Element) -> Floats:
    numbers = parse_numbers(reference.get("transform", "").encode())
    matrix = np.eye(4)
    if len(numbers) not in (0, 12):
        raise malformed_data("transform")
    if len(numbers):
        matrix[:3] = numbers.reshape(4, 3).T
    return matrix
