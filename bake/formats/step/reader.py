"""Reads STEP through cascadio: a node for each solid body, under its part's name."""

import re
import sys
from dataclasses import replace
from functools import cache
from importlib.util import find_spec

import numpy as np

from bake.formats.common import limits
from bake.formats.common.converter import run_converter, work_folder
from bake.formats.common.document import document_of
from bake.formats.common.files import Neighbours
from bake.formats.common.limits import DOWNLOAD_AGAIN, Refusal, truncated
from bake.formats.common.reading import Reading, flat_reading
from bake.formats.common.text import detect_encoding, to_utf8
from bake.formats.gltf import reader as gltf
from bake.formats.primitives import moved
from bake.formats.step import tessellate
from bake.formats.step.bodies import bodies_of
from bake.geometry.transform import multiply
from bake.model.source import Mesh, Node, Source
from bake.support.errors import phrase

_LENGTH_UNIT = re.compile(rb"#\d+\s*=\s*\(([^;]{0,200}LENGTH_UNIT[^;]{0,200});", re.IGNORECASE)
# In the order in which they are looked for, as a unit such as the inch is defined by way of a metric one.
_UNITS_M = {b"INCH": 0.0254, b"FOOT": 0.3048, b"MILLI": 0.001, b"CENTI": 0.01, b"MICRO": 1e-6, b"METRE": 1.0}
_MADE_UP_NAME = re.compile(r"Open CASCADE STEP translator.*|SOLID|COMPOUND|SHELL|=>.*|NAUO\d*")


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> Reading:
    encoding = encoding or detect_encoding(data)
    text = to_utf8(data, encoding).lstrip()
    if b"ISO-10303-21" not in text[:4096].upper():
        raise Refusal(phrase("It is not a STEP file"), DOWNLOAD_AGAIN)
    if b"END-ISO-10303-21" not in text.upper():
        raise truncated()
    unit_m = _declared_unit_m(text)
    source = gltf.read(_as_glb(text), neighbours, None).source
    if not source.mesh_nodes:
        raise Refusal(phrase("It holds no solid or surface"), phrase("Export the part or the whole assembly again"))
    from_metres = np.diag([1 / unit_m, 1 / unit_m, 1 / unit_m, 1])
    bodies = cache(bodies_of)
    meshes = []
    for node in source.mesh_nodes:
        matrix = multiply(from_metres, source.world_matrix(node.name))
        name = _part_name(source, node)
        for number, body in enumerate(bodies(node.mesh), 1):
            # The converter numbers its colours, and those numbers are no names of materials.
            primitives = (moved(replace(each, look_name=None, origin=None), matrix) for each in body.primitives)
            is_alone = name is None or len(bodies(node.mesh)) == 1
            meshes.append((name if is_alone else f"{name} {number}", Mesh(tuple(primitives))))
    return flat_reading(meshes, unit_m, encoding=encoding)


def _declared_unit_m(text: bytes) -> float:
    """The converter gives metres whatever the unit; this only sets what `--unit` overrides."""
    units = (match[1].upper() for match in _LENGTH_UNIT.finditer(text))
    found = {next((name for name in _UNITS_M if name in unit), b"MILLI") for unit in units}
    return next((metres for name, metres in _UNITS_M.items() if name in found), 0.001)


def _as_glb(text: bytes) -> bytes:
    not_installed = Refusal(
        phrase("Reading STEP needs the cascadio package, which is not installed or does not load"),
        phrase("Run “pip install cascadio”, or install the editor with its extra: open4wd-editor[step]"),
    )
    if find_spec("cascadio") is None:
        raise not_installed
    with work_folder() as folder:
        step_path = folder / "model.step"
        glb_path = folder / "model.glb"
        step_path.write_bytes(text)
        command = [sys.executable, *tessellate.ARGUMENTS, str(step_path), str(glb_path)]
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
        return glb_path.read_bytes()


def _part_name(source: Source, node: Node) -> str | None:
    """The product's name, which is on the mesh. A node has that of the occurrence, such as "Hub:1" or "NAUO2"."""
    names = [document_of(source).table("meshes")[node.origin.entry["mesh"]].get("name"), node.origin.entry.get("name")]
    while node.parent is not None:
        node = source.node(node.parent)
        names.append(node.origin.entry.get("name"))
    return next((name.strip() for name in names if name and name.strip() and not _MADE_UP_NAME.fullmatch(name)), None)
