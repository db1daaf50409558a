"""Decodes a COLLADA geometry with pycollada, the library behind trimesh's reader."""

from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from collada import Collada
from collada.common import DaeError
from collada.geometry import Geometry

from bake.formats.common.limits import Refusal, malformed, out_of_range
from bake.formats.common.numbers import as_positions, parse_numbers
from bake.formats.common.polygons import triangulate
from bake.formats.primitives import finite_float32, flipped_uv, with_corners
from bake.model.source import Primitive
from bake.support.errors import phrase


def primitives_of(geometry: Element) -> list[tuple[str | None, Primitive]]:
    """Each list of faces, with the symbol of its material. Lines and splines are left out."""
    mesh = geometry.find("mesh")
    if mesh is None:
        return []
    place = f"<geometry id={geometry.get('id', '')[:80]}>"
    if mesh.find("polygons/ph") is not None:
        raise Refusal(phrase("It has polygons with holes"), phrase("Export it as triangles"))
    for each in list(mesh):
        if each.tag not in ("source", "vertices") and (each.tag.startswith("line") or each.find("p") is None):
            mesh.remove(each)
    _check_positions(mesh)
    context = Collada()
    context.tag = str  # the tags have no namespace left
    try:
        decoded = Geometry.load(context, {}, geometry)
        return [(faces.material, _primitive(faces, place)) for faces in decoded.primitives if len(faces.index)]
    except (DaeError, ValueError, TypeError, LookupError, AttributeError):  # the library checks little
        raise malformed(place) from None


def _check_positions(mesh: Element) -> None:
    """The library would read NaN as zero."""
    urls = {each.get("source") for each in mesh.iterfind("vertices/input[@semantic='POSITION']")}
    for source in mesh.iterfind("source"):
        if f"#{source.get('id')}" in urls:
            as_positions(parse_numbers(source.findtext("float_array", "").encode()))


def _primitive(faces: Any, place: str) -> Primitive:
    positions = as_positions(faces.vertex)
    columns = [faces.vertex_index]
    lists = {}
    if faces.normal is not None:
        lists["NORMAL"] = (len(columns), finite_float32(faces.normal))
        columns.append(faces.normal_index)
    if faces.texcoordset:
        lists["TEXCOORD_0"] = (len(columns), flipped_uv(faces.texcoordset[0]))
        columns.append(faces.texcoord_indexset[0])
    corners = np.column_stack([column.ravel() for column in columns]).astype(np.int64)
    if corners[:, 0].min() < 0:
        raise out_of_range(place)
    if hasattr(faces, "vcounts"):
        sizes = faces.vcounts.astype(np.int64)
        if sizes.min() < 0 or sizes.sum() != len(corners):
            raise malformed(place)
        # The library's own fans are wrong for a concave face.
        corners = corners[triangulate(positions, corners[:, 0], sizes)[0].ravel()]
    return with_corners(positions, {}, lists, corners)
