"""Reads COLLADA: its unit and up axis, a node for each object that shows, and the names and colours of materials."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

import numpy as np

from bake.files import limits
from bake.files.limits import DOWNLOAD_AGAIN, Refusal, malformed_data, truncated_file
from bake.files.text import to_utf8
from bake.formats.collada.geometry import GeometryReader
from bake.formats.collada.scene import ColladaScene
from bake.formats.common.names import join_names, unique_names
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.reading import UNNAMED, FileContents
from bake.formats.common.xml_text import declared_encoding, parse_loosely
from bake.formats.primitives import move_primitive
from bake.geometry.transform import Transform, decompose, multiply
from bake.model.findings import Finding
from bake.model.source import Mesh, Node, Primitive, Source
from bake.support import progress
from bake.support.errors import phrase

_X_UP_TO_Y_UP = np.array([[0.0, -1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    encoding = encoding or declared_encoding(data)
    root = _parse(to_utf8(data, encoding))
    scene = ColladaScene(root)
    up = root.findtext("asset/up_axis", "").strip().upper()
    frame = _X_UP_TO_Y_UP if up == "X_UP" else np.eye(4)  # no option names X, so it is turned here
    decoded = cache(GeometryReader(scene).primitives_of)
    given: list[str | None] = []
    nodes: list[Node] = []
    hidden = []
    unread = []
    has_lines = False
    for done, (element, name, in_scene, is_hidden) in enumerate(scene.nodes()):
        progress.report(phrase("Reading nodes"), done / scene.node_count)
        matrix = multiply(frame, in_scene)
        primitives = []
        for instance, geometry, morph, bind_shape in scene.shapes(element):
            name = name or geometry.get("name")
            if geometry.find("spline") is not None or any(each.tag[:4] == "line" for each in geometry.iterfind("*/*")):
                has_lines = True
            elif geometry.find("mesh") is None and not is_hidden:
                unread.append(name or UNNAMED)
            bound = {each.get("symbol"): each.get("target") for each in instance.iter("instance_material")}
            for symbol, primitive in decoded(geometry, morph):
                painted = _paint_primitive(primitive, scene, bound.get(symbol, symbol))
                primitives.append(move_primitive(painted, multiply(matrix, bind_shape)))
        if primitives:
            hidden += [len(nodes)] if is_hidden else []
            nodes.append(Node(UNNAMED, Mesh(tuple(primitives))))
            given.append(name)
        elif _is_empty(element):
            nodes.append(Node("Empty", transform=decompose(matrix) or Transform()))
            given.append(name)
    names, notes = unique_names(given, [node.name for node in nodes])
    if unread:
        notes.append(Finding("warning", "left-out", values={"variant": "brep", "names": join_names(unread)}))
    if has_lines:
        notes.append(Finding("info", "points-and-lines-skipped", values={"variant": "file"}))
    if root.find(".//library_images/image") is not None:
        notes.append(Finding("info", "textures-left-out"))
    source = Source(tuple(replace(node, name=name) for node, name in zip(nodes, names, strict=True)), notes=(*notes,))
    reading = FileContents(source, _unit_m(root), given, encoding, up="z" if up == "Z_UP" else "y")
    return replace(reading, left_out={names[index]: "hidden" for index in hidden})


def _parse(text: bytes) -> Element:
    if not re.search(rb"<(\w+:)?COLLADA\b", text):
        raise Refusal(phrase("It is not a COLLADA file"), DOWNLOAD_AGAIN)
    if not re.search(rb"</(\w+:)?COLLADA\s*>", text):
        raise truncated_file()
    limits.check_nodes(text.count(b"<node "))
    try:
        return parse_loosely(text)
    except ExpatError as error:
        raise Refusal(phrase("Its XML is broken ({reason})"), reason=error) from None


def _unit_m(root: Element) -> float:
    unit = root.find("asset/unit")
    with suppress(ValueError):
        metres = 1.0 if unit is None else float(unit.get("meter", "1").replace(",", "."))
        if 1e-12 < metres < 1e12:
            return float(f"{metres:.6g}")  # exporters write single precision, such as 0.00999999978
    raise malformed_data("<unit meter>")


def _is_empty(element: Element) -> bool:
    """Tells whether a node only marks a place, as a mount does. Groups, cameras, lights and bones do not."""
    holds_more = any(each.tag == "node" or each.tag.startswith("instance_") for each in element)
    is_mount = element.get("name", "").startswith("Mount_")
    return element.tag == "node" and element.get("type") != "JOINT" and (is_mount or not holds_more)


def _paint_primitive(primitive: Primitive, scene: ColladaScene, url: str | None) -> Primitive:
    """Gives a primitive its material's name and diffuse colour, as far as the file has them."""
    material = scene.find(url, "material")
    if material is None:
        return primitive
    primitive = replace(primitive, look_name=material.get("name") or material.get("id"))
    use = material.find("instance_effect")
    effect = None if use is None else scene.find(use.get("url"), "effect")
    words = [] if effect is None else effect.findtext(".//diffuse/color", "").split()
    with suppress(ValueError):
        red, green, blue = np.clip(np.nan_to_num(np.array(words[:3], float)), 0, 1).tolist()
        primitive = replace(primitive, colour=(red, green, blue, 1.0))
    return primitive
