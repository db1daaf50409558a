"""Reads STEP through cascadio: a node for each solid body, under its part's name."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.util import find_spec
from itertools import chain

import numpy as np

from bake.files import limits
from bake.files.limits import DOWNLOAD_AGAIN, Refusal, truncated_file
from bake.files.text import detect_encoding, to_utf8
from bake.formats.common.converter import run_converter, work_folder
from bake.formats.common.document import document_of
from bake.formats.common.names import join_names
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.reading import UNNAMED, FileContents, LeftOutReason, flat_reading
from bake.formats.gltf import reader as gltf
from bake.formats.primitives import move_primitive
from bake.formats.step import tessellate
from bake.formats.step.assembly import TAG, StepAssembly
from bake.formats.step.bodies import STANDARD_SAG, bodies_of, refine_bodies
from bake.formats.step.entities import Entities
from bake.formats.step.hidden import Hidden, StepBody
from bake.geometry.transform import multiply
from bake.model.findings import Finding
from bake.model.source import Mesh, Node, Primitive, Source
from bake.support.errors import phrase

_LENGTH_UNIT = re.compile(rb"#\d+\s*=\s*\(([^;]{0,200}LENGTH_UNIT[^;]{0,200});", re.IGNORECASE)
# In the order in which they are looked for, as a unit such as the inch is defined by way of a metric one.
_UNITS_M = {b"INCH": 0.0254, b"FOOT": 0.3048, b"MILLI": 0.001, b"CENTI": 0.01, b"MICRO": 1e-6, b"METRE": 1.0}
_MADE_UP_NAME = re.compile(r"Open CASCADE STEP translator.*|SOLID|COMPOUND|SHELL|=>.*|NAUO\d*")
_MANY_REPEATS = 1000  # with more, converting takes so long that counting the triangles first is worth it

_BodyKey = tuple[int, int, str]  # those of `_keys`, and the end of the body's name


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    encoding = encoding or detect_encoding(data)
    text = to_utf8(data, encoding).lstrip()
    if b"ISO-10303-21" not in text[:4096].upper():
        raise Refusal(phrase("It is not a STEP file"), DOWNLOAD_AGAIN)
    if b"END-ISO-10303-21" not in text.upper():
        raise truncated_file()
    unit_m = _declared_unit_m(text)
    entities = Entities(text)
    assembly = StepAssembly(entities)
    hidden = Hidden(entities, assembly)
    _check_triangles_early(assembly, neighbours)
    source = _convert_step(entities.text(), neighbours)
    if not source.mesh_nodes:
        raise Refusal(phrase("It holds no solid or surface"), phrase("Export the part or the whole assembly again"))
    pieces = cache(partial(_pieces, hidden))

    def bodies_in(converted: Source) -> dict[_BodyKey, Mesh]:
        return {(*key, suffix): body for mesh, key in _keys(converted).items() for suffix, _, body in pieces(mesh)}

    def mesh_again(keys: Collection[_BodyKey], sag_share: float) -> dict[_BodyKey, Mesh]:
        return bodies_in(_convert_step(assembly.side_by_side({part for part, _, _ in keys}), neighbours, sag_share))

    bodies, too_coarse = refine_bodies(bodies_in(source), mesh_again)
    keys = _keys(source)
    from_metres = np.diag([1 / unit_m, 1 / unit_m, 1 / unit_m, 1])
    meshes = []
    reasons = []
    rough = []
    for node in source.mesh_nodes:
        assert node.mesh is not None
        matrix = multiply(from_metres, source.world_matrix(node.name))
        name = _part_name(source, node)
        for suffix, body, _ in pieces(node.mesh):
            key = (*keys[node.mesh], suffix)
            # The converter numbers its colours, and those numbers are no names of materials.
            primitives = (
                move_primitive(replace(each, look_name=None, origin=None), matrix) for each in bodies[key].primitives
            )
            meshes.append((name and name + suffix, Mesh(tuple(primitives))))
            reasons.append(hidden.reason(body, _tag_numbers(source, node, "use")))
            if key in too_coarse and not reasons[-1]:
                rough.append(meshes[-1][0] or UNNAMED)
    notes = [Finding("warning", "meshed-coarsely", values={"names": join_names(rough)})] if rough else []
    reading = flat_reading(meshes, unit_m, notes, encoding)
    return replace(reading, left_out=_left_out_reasons(reading.source.nodes, reasons))


def _keys(source: Source) -> dict[Mesh, tuple[int, int]]:
    """Gives each mesh its part and its number within it, which are the same in another conversion of the file."""
    keys: dict[Mesh, tuple[int, int]] = {}
    counts = Counter[int]()
    for node in source.mesh_nodes:
        if node.mesh is not None and node.mesh not in keys:
            part = next(iter(_tag_numbers(source, node, "part")), 0)
            keys[node.mesh] = part, counts[part]
            counts[part] += 1
    return keys


def _left_out_reasons(nodes: Sequence[Node], reasons: Sequence[LeftOutReason | None]) -> dict[str, LeftOutReason]:
    """Where no solid shows, the surfaces are the model. A file that hides everything is read whole."""
    if all(reasons):
        reasons = [None if each == "surface" else each for each in reasons]
    return {} if all(reasons) else {node.name: reason for node, reason in zip(nodes, reasons, strict=True) if reason}


def _pieces(hidden: Hidden, mesh: Mesh) -> list[tuple[str, StepBody | None, Mesh]]:
    """Lists a part's bodies, each with the end of its name. A solid keeps its number whichever others are hidden."""
    groups = defaultdict[StepBody | None, list[Primitive]](list)
    for each in mesh.primitives:
        body = hidden.body_of(each)
        groups[body].append(replace(each, colour=None) if body else each)
    rest = groups.pop(None, None)
    solids: list[tuple[StepBody | None, Mesh]] = [(None, each) for each in bodies_of(Mesh(tuple(rest)))] if rest else []
    for body in sorted((each for each in groups if each and not each.is_surface), key=lambda each: each.place):
        solids.insert(body.place, (body, Mesh(tuple(groups.pop(body)))))
    pieces = [(f" {number}" if len(solids) > 1 else "", *each) for number, each in enumerate(solids, 1)]
    if groups:
        pieces.append((" surface" if solids else "", next(iter(groups)), Mesh(tuple(chain(*groups.values())))))
    return pieces


def _check_triangles_early(assembly: StepAssembly, neighbours: Neighbours) -> None:
    """Counts from a conversion of each innermost part alone, which is quick however many instances there are."""
    counts = {part: assembly.instances[part] for part in set(assembly.parts) - assembly.outer_parts}
    if sum(counts.values()) > len(counts) + _MANY_REPEATS:
        keys = _keys(_convert_step(assembly.side_by_side(counts), neighbours))
        sizes = ((part, len(each.triangles)) for mesh, (part, _) in keys.items() for each in mesh.primitives)
        limits.check_triangles(sum(counts.get(part, 0) * size for part, size in sizes))


def _declared_unit_m(text: bytes) -> float:
    """The converter gives metres whatever the unit; this only sets what `--unit` overrides."""
    units = (match[1].upper() for match in _LENGTH_UNIT.finditer(text))
    found = {next((name for name in _UNITS_M if name in unit), b"MILLI") for unit in units}
    return next((metres for name, metres in _UNITS_M.items() if name in found), 0.001)


def _convert_step(text: bytes, neighbours: Neighbours, sag_share: float = STANDARD_SAG) -> Source:
    not_installed = Refusal(
        phrase("Reading STEP needs the cascadio package, which is not installed or does not load"),
        phrase("Run “pip install cascadio”"),
    )
    if find_spec("cascadio") is None:
        raise not_installed
    with work_folder() as folder:
        step_path = folder / "model.step"
        glb_path = folder / "model.glb"
        step_path.write_bytes(text)
        command = [sys.executable, *tessellate.ARGUMENTS, str(step_path), str(glb_path), str(sag_share)]
        status, log = run_converter(command, folder, phrase("Meshing the surfaces"))
        if status == tessellate.NOT_INSTALLED:
            raise not_installed
        if status == tessellate.FAILED:
            cause = phrase("The STEP converter failed ({reason})")
            remedy = phrase("Check that the temporary folder exists and has room, or export the model as STL")
            raise Refusal(cause, remedy, reason=log.rpartition("\n")[2])
        # After a syntax error or a missing entity the converter goes on, and leaves out what it could not read.
        if status or not glb_path.stat().st_size or "ERR StepFile" in log or "ERR StepReaderData" in log:
            raise Refusal(phrase("Its STEP data is damaged, or holds no solid or surface"))
        limits.check_unpacked_bytes(glb_path.stat().st_size)
        return gltf.read(glb_path.read_bytes(), neighbours, None).source


def _names(source: Source, node: Node) -> list[str]:
    """Lists the product's name, which is on the mesh, then those of the occurrences that hold it, such as "Hub:1"."""
    names = [document_of(source).table("meshes")[node.origin.entry["mesh"]].get("name"), node.origin.entry.get("name")]
    while node.parent is not None:
        node = source.node(node.parent)
        names.append(node.origin.entry.get("name"))
    return [name or "" for name in names]


def _part_name(source: Source, node: Node) -> str | None:
    names = (TAG.sub("", each).strip() for each in _names(source, node))
    return next((name for name in names if name and not _MADE_UP_NAME.fullmatch(name)), None)


def _tag_numbers(source: Source, node: Node, kind: str) -> list[int]:
    """Lists the numbers of the parts or the uses that a node lies in, from the inside out."""
    return [int(tag[2]) for tag in map(TAG.match, _names(source, node)) if tag and tag[1] == kind]
