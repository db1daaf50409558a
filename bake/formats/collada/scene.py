"""Walks a COLLADA scene, after counting it against the limits."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from bake.files import limits
from bake.files.limits import Refusal, cycle, malformed_data, not_finite, too_deep, unsupported_extension
from bake.formats.common.numbers import parse_numbers, word_starts
from bake.geometry.transform import Transform, multiply
from bake.geometry.trig import turn_about
from bake.geometry.types import Floats, vec3
from bake.support.errors import phrase

FACE_LISTS = ("triangles", "polylist", "polygons", "tristrips", "trifans")
_NUMBER_COUNTS = {"matrix": 16, "translate": 3, "rotate": 4, "scale": 3}


class ShownGeometry(NamedTuple):
    """A node shows `geometry` through its `<morph>`, and a skin binds it with the matrix `bind_shape`."""

    instance: Element
    geometry: Element
    morph: Element | None
    bind_shape: Floats


class ColladaScene:
    """This is the default scene of a document whose tags have lost their namespace."""

    def __init__(self, root: Element) -> None:
        self._by_id = {(each.tag, each.get("id")): each for each in root.iter() if "id" in each.attrib}
        self._totals: dict[Element, tuple[int, int, int]] = {}
        self._triangle_count = cache(_triangle_count)
        chosen = root.find("scene/instance_visual_scene")
        top = root.find(".//visual_scene") if chosen is None else self.follow(chosen.get("url"), "visual_scene")
        if top is None:
            top = Element("visual_scene")
            for each in root.iter("geometry"):
                top.append(Element("instance_geometry", url=f"#{each.get('id')}"))
        self._top = top
        self.node_count, triangle_count, _ = self._count(top, ())
        limits.check_nodes(self.node_count - 1)
        limits.check_triangles(triangle_count)

    def find(self, url: str | None, tag: str) -> Element | None:
        return self._by_id.get((tag, (url or "").removeprefix("#")))

    def follow(self, url: str | None, tag: str) -> Element:
        found = self.find(url, tag)
        if found is None:
            cause = phrase("It refers to “{url:.200}”, which is not in the file")
            raise Refusal(cause, phrase("Export it again as one file"), url=url or tag)
        return found

    def nodes(self) -> Iterator[tuple[Element, str | None, Floats, bool]]:
        """Yields every node as often as it shows, with its name, its matrix in the scene, and whether it is hidden."""
        pending: list[tuple[Element, str | None, Floats, bool]] = [(self._top, None, np.eye(4), False)]
        while pending:
            node, name, matrix, is_hidden = pending.pop()
            yield node, name, matrix, is_hidden
            for child in reversed(self._children(node)):
                own_name = child.get("name", "").strip() or name or child.get("id")
                pending.append(
                    (child, own_name, multiply(matrix, _local_matrix(child)), is_hidden or _is_hidden(child))
                )

    def shapes(self, node: Element) -> Iterator[ShownGeometry]:
        for instance in node.iterfind("instance_geometry"):
            yield ShownGeometry(instance, self.follow(instance.get("url"), "geometry"), None, np.eye(4))
        for instance in node.iterfind("instance_controller"):
            controller = self.follow(instance.get("url"), "controller")
            bind_shape = controller.find("skin/bind_shape_matrix")
            matrix = np.eye(4) if bind_shape is None else _numbers(bind_shape, 16).reshape(4, 4)
            if (inner := self.find(_controlled_url(controller), "controller")) is not None:
                controller = inner
            yield ShownGeometry(
                instance, self.follow(_controlled_url(controller), "geometry"), controller.find("morph"), matrix
            )

    def _children(self, node: Element) -> list[Element]:
        return [
            each if each.tag == "node" else self.follow(each.get("url"), "node")
            for each in node
            if each.tag in ("node", "instance_node")
        ]

    def _count(self, node: Element, within: tuple[Element, ...]) -> tuple[int, int, int]:
        """Counts nodes, triangles and levels from `node` down. Each is visited once, however often it is repeated."""
        if node in within:
            raise cycle()
        if len(within) > limits.MAX_DEPTH:
            raise too_deep()
        if node not in self._totals:
            below = [self._count(child, (*within, node)) for child in self._children(node)]
            own = [self._triangle_count(each.geometry) for each in self.shapes(node)]
            self._totals[node] = (
                max(len(own), 1) + sum(nodes for nodes, _, _ in below),
                sum(own) + sum(triangles for _, triangles, _ in below),
                max((levels + 1 for _, _, levels in below), default=0),
            )
        if len(within) + self._totals[node][2] > limits.MAX_DEPTH:
            raise too_deep()
        return self._totals[node]


def _is_hidden(node: Element) -> bool:
    """COLLADA has no word for hiding a node, but the exporters of Maya, 3ds Max and FBX share this one."""
    return re.fullmatch(r"0(\.0*)?|false", node.findtext("extra/technique/visibility", "").strip()) is not None


def _controlled_url(controller: Element) -> str | None:
    return next((each.get("source") for each in controller if each.tag in ("skin", "morph")), None)


def _triangle_count(geometry: Element) -> int:
    """Counts from the length of the index lists, as `count` attributes may be missing or wrong."""
    total = 0
    for faces in geometry.iterfind("mesh/*"):
        if faces.tag in FACE_LISTS:
            offsets = parse_numbers(" ".join(each.get("offset", "0") for each in faces.iter("input")).encode())
            lists = faces.findall("p")
            corners = sum(map(_word_count, lists)) / (offsets.max(initial=0) + 1)
            sizes = faces.find("vcount")
            polygons = len(lists) if sizes is None else _word_count(sizes)
            total += int(np.nan_to_num(corners / 3 if faces.tag == "triangles" else max(corners - 2 * polygons, 0)))
    return total


def _word_count(element: Element) -> int:
    return len(word_starts(np.frombuffer((element.text or "").encode(), np.uint8)))


def _numbers(element: Element, count: int) -> Floats:
    numbers: Floats = parse_numbers((element.text or "").encode())
    if len(numbers) != count:
        raise malformed_data(f"<{element.tag}>")
    if not np.isfinite(numbers).all():
        raise not_finite(f"<{element.tag}>")
    return numbers


def _local_matrix(node: Element) -> Floats:
    matrix = np.eye(4)
    for step in node:
        if step.tag in ("skew", "lookat") and node.find("instance_camera") is None:
            raise unsupported_extension(f"<{step.tag}>")
        if step.tag in _NUMBER_COUNTS:
            matrix = multiply(matrix, _step_matrix(step.tag, _numbers(step, _NUMBER_COUNTS[step.tag])))
    return matrix


def _step_matrix(kind: str, numbers: Floats) -> Floats:
    if kind == "matrix":
        return np.vstack([numbers.reshape(4, 4)[:3], [0, 0, 0, 1]])
    if kind == "translate":
        return Transform(vec3(numbers)).matrix()
    if kind == "scale":
        return Transform(scale=vec3(numbers)).matrix()
    if not numbers[:3].any():
        return np.eye(4)
    return Transform(rotation=turn_about(vec3(numbers[:3]), float(numbers[3]))).matrix()
