"""Decodes a COLLADA geometry: its lists of faces, and the accessors through which they read their numbers."""

from contextlib import suppress
from functools import cache
from xml.etree.ElementTree import Element

import numpy as np

from bake.files.limits import Refusal, check_unpacked_bytes, malformed_data
from bake.formats.collada.scene import FACE_LISTS, ColladaScene
from bake.formats.common.numbers import as_positions, parse_numbers
from bake.formats.common.polygons import triangulate
from bake.formats.primitives import finite_float32, flipped_uv, with_corners
from bake.geometry.arrays import Integers
from bake.geometry.types import Floats
from bake.model.source import Primitive
from bake.support.errors import phrase


class GeometryReader:
    """Parses each array once, since several sources may share one."""

    def __init__(self, scene: ColladaScene) -> None:
        self._scene = scene
        self._numbers = cache(lambda array: parse_numbers((array.text or "").encode()))
        self._unpacked_bytes = 0

    def primitives_of(self, geometry: Element, morph: Element | None) -> list[tuple[str | None, Primitive]]:
        """Decodes each list of faces as its morph shows it, with the symbol of its material."""
        if geometry.find("mesh/polygons/ph") is not None:
            raise Refusal(phrase("It has polygons with holes"), phrase("Export it as triangles"))
        lists = [each for each in geometry.iterfind("mesh/*") if each.tag in FACE_LISTS and each.find("p") is not None]
        try:
            decoded = [(faces.get("material"), self._primitive(geometry, morph, faces)) for faces in lists]
        except (ValueError, LookupError, OverflowError):
            raise malformed_data(f"<geometry id={geometry.get('id', '')[:80]}>") from None
        return [(symbol, primitive) for symbol, primitive in decoded if primitive]

    def _primitive(self, geometry: Element, morph: Element | None, faces: Element) -> Primitive | None:
        offsets = [(each, int(each.get("offset", "0"))) for each in faces.iterfind("input")]
        stride = max(offset for _, offset in offsets) + 1
        runs = [_integers(each).reshape(-1, stride) for each in faces.iterfind("p")]
        rows = np.concatenate(runs)
        if not len(rows):
            return None
        inputs = {each.get("semantic"): (each, offset) for each, offset in reversed(offsets)}  # the first of each
        vertex = inputs["VERTEX"][1]
        inputs |= {each.get("semantic"): (each, vertex) for each in geometry.iterfind("mesh/vertices/input")}
        if rows[:, vertex].min() < 0:
            raise IndexError
        positions = as_positions(self._shown_positions(geometry, morph, rows[:, vertex].max() + 1))
        columns = [vertex]
        lists = {}
        for semantic, name, width in (("NORMAL", "NORMAL", 3), ("TEXCOORD", "TEXCOORD_0", 2)):
            with suppress(Refusal, ValueError, LookupError):  # neither changes the shape, so a broken one is dropped
                link, offset = inputs[semantic]
                values = self._values(geometry, link, rows[:, offset].max() + 1, width)
                lists[name] = (len(columns), finite_float32(values) if width == 3 else flipped_uv(values))
                columns.append(offset)
        sizes = np.array([len(run) for run in runs])
        if faces.tag == "triangles":
            places = np.arange(len(rows)).reshape(-1, 3)
        elif faces.tag in ("tristrips", "trifans"):
            places = np.concatenate(
                [_run_triangles(faces.tag, *run) for run in zip(sizes.cumsum(), sizes, strict=True)]
            )
        else:
            sizes = _integers(faces.findall("vcount")[0]) if faces.tag == "polylist" else sizes
            if sizes.min() < 0 or sizes.max() > len(rows) or sizes.sum() != len(rows):
                raise ValueError
            places = triangulate(positions, rows[:, vertex], sizes)[0]
        return with_corners(positions, {}, lists, rows[places.ravel()][:, columns]) if len(places) else None

    def _shown_positions(self, geometry: Element, morph: Element | None, count: int) -> Floats:
        def positions_of(shape: Element) -> Floats:
            return self._values(shape, _input(shape, "mesh/vertices", "POSITION"), count, 3)

        shown = base = positions_of(geometry)
        if morph is not None:
            listing = self._source(morph, _input(morph, "targets", "MORPH_TARGET"))
            ids = (listing.findtext("IDREF_array") or listing.findtext("Name_array", "")).split()
            weights = self._values(morph, _input(morph, "targets", "MORPH_WEIGHT"), len(ids), 1)[:, 0]
            for target_id, weight in zip(ids, weights, strict=True):
                if weight:
                    target = positions_of(self._scene.follow(target_id, "geometry"))
                    shown = shown + weight * (target if morph.get("method") == "RELATIVE" else target - base)
        return shown

    def _source(self, owner: Element, link: Element) -> Element:
        """Finds an input's <source>. The owner's own come first, since some exporters repeat ids in every geometry."""
        url = link.get("source", "")
        own = next((each for each in owner.iter("source") if f"#{each.get('id')}" == url), None)
        return self._scene.follow(url, "source") if own is None else own

    def _values(self, owner: Element, link: Element, count: int, width: int) -> Floats:
        """Reads the first (count, width) values of an input. The accessor's own count is often wrong, so is ignored."""
        source = self._source(owner, link)
        accessor = source.findall("technique_common/accessor")[0]
        url = accessor.get("source")
        own = [each for each in source if each.tag in ("float_array", "int_array")]
        named = [each for each in own if f"#{each.get('id')}" == url]
        arrays = [*named, self._scene.find(url, "float_array"), self._scene.find(url, "int_array"), *own]
        found = [each for each in arrays if each is not None]
        numbers = self._numbers(found[0])
        params = accessor.findall("param")
        columns = [place for place, each in enumerate(params) if each.get("name")]  # one without a name is skipped
        columns = (columns if len(columns) >= width else list(range(width)))[:width]
        offset, stride = int(accessor.get("offset", "0")), max(int(accessor.get("stride", "1")), len(params), width)
        if offset < 0 or count > len(numbers):
            raise IndexError
        self._unpacked_bytes += 4 * int(count)
        check_unpacked_bytes(self._unpacked_bytes)
        return np.asarray(numbers[offset + stride * np.arange(count)[:, None] + columns])


def _input(owner: Element, path: str, semantic: str) -> Element:
    return owner.findall(f"{path}/input[@semantic='{semantic}']")[0]


def _integers(element: Element) -> Integers:
    return parse_numbers((element.text or "").encode(), np.int64)


def _run_triangles(kind: str, end: int, size: int) -> Integers:
    """Returns the corners of one strip or fan, as places in the whole list."""
    first = np.arange(end - size, end - 2)
    if kind == "trifans":
        return np.column_stack([np.full_like(first, end - size), first + 1, first + 2])
    return np.concatenate([first[::2, None] + (0, 1, 2), first[1::2, None] + (1, 0, 2)])
