"""Reads Wavefront OBJ, with its UVs, normals, colours and textures."""

import numpy as np

from bake.files import limits
from bake.files.limits import DOWNLOAD_AGAIN, Refusal, out_of_range, truncated_file
from bake.files.text import detect_encoding
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.numbers import as_positions
from bake.formats.common.polygons import triangle_total, triangulate
from bake.formats.common.reading import FileContents, flat_reading
from bake.formats.obj.lines import Statements, read_statements
from bake.formats.obj.mtl import MaterialLibrary
from bake.formats.primitives import finite_float32, flipped_uv, group_places, linear_from_srgb, with_corners
from bake.geometry.arrays import Integers
from bake.geometry.types import Singles
from bake.geometry.weld import weld
from bake.model.findings import Finding
from bake.model.source import Mesh, Primitive
from bake.support import progress
from bake.support.errors import phrase


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    encoding = encoding or detect_encoding(data)
    found = read_statements(data, encoding)
    if not any(len(rows) for rows in found.vertices[b"v"]):
        raise Refusal(phrase("It is not an OBJ file, or it has no vertices"), DOWNLOAD_AGAIN)
    rows, uv, normals = (np.concatenate(blocks) for blocks in found.vertices.values())
    corners = np.concatenate(found.corners)
    sizes = np.concatenate(found.sizes)
    limits.check_triangles(triangle_total(sizes))
    if len(sizes) and sizes[-1] < 3 and not data[-1:].isspace():
        raise truncated_file()
    positions = as_positions(rows[:, :3])
    if len(corners) and not 0 <= corners[:, 0].min() <= corners[:, 0].max() < len(positions):
        raise out_of_range("f")
    places, faces = triangulate(positions, corners[:, 0], sizes)

    node_names, node_of = _names_of_faces(found, "o", faces, merge_namesakes=False)
    with_faces = set(np.unique(node_of).tolist())
    faceless = [name for place, name in enumerate(node_names) if name and place not in with_faces]
    if len(node_names) == 1:
        group_names, group_of = _names_of_faces(found, "g", faces, merge_namesakes=True)
        if len(group_names) <= limits.MAX_NODES and _are_closed(positions, corners[places, 0], group_of):
            node_names = group_names
            node_of = group_of
    limits.check_nodes(len(node_names) - 1)
    look_names, look_of = _names_of_faces(found, "usemtl", faces, merge_namesakes=True)

    mtl_names = [name for keyword, name, _ in found.names if keyword == "mtllib" and name]
    library = MaterialLibrary(mtl_names, neighbours, encoding)
    colours = {"COLOR_0": linear_from_srgb(rows[:, 3:])} if np.isfinite(rows[:, 3:]).all() else {}
    lists = {"TEXCOORD_0": (1, flipped_uv(uv)), "NORMAL": (2, finite_float32(normals))}
    primitives: dict[int, list[Primitive]] = {}
    for key, members in group_places(node_of * len(look_names) + look_of):
        progress.report(phrase("Reading nodes"), key / (len(node_names) * len(look_names)))
        node, look = divmod(key, len(look_names))
        shape = with_corners(positions, colours, lists, corners[places[members].ravel()])
        primitives.setdefault(node, []).append(library.paint(shape, look_names[look]))
    notes = library.finish()
    if found.skipped_any or not len(places) or (sizes < 3).any():
        notes.append(Finding("info", "points-and-lines-skipped", values={"variant": "file"}))
    if faceless:
        notes.append(Finding("warning", "no-faces", values={"variant": "objects", "names": ", ".join(faceless)[:200]}))
    meshes = [(node_names[node], Mesh(tuple(each))) for node, each in primitives.items()]
    return flat_reading(meshes, notes=notes, encoding=encoding)


def _names_of_faces(
    found: Statements, keyword: str, faces: Integers, merge_namesakes: bool
) -> tuple[list[str | None], Integers]:
    """Lists the names that `keyword` gives, after None for the faces before any, and each face's place among them."""
    statements = [(name or None, first) for each, name, first in found.names if each == keyword]
    names: list[str | None] = [None, *(name for name, _ in statements)]
    runs = np.array([first for _, first in statements], np.intp).searchsorted(faces, "right")
    if not merge_namesakes:
        return names, runs
    places = {name: place for place, name in enumerate(dict.fromkeys(names))}
    return list(places), np.array([places[name] for name in names])[runs]


def _are_closed(positions: Singles, triangles: Integers, group_of: Integers) -> bool:
    """Tells whether every group is a closed surface. Some programs write a group for each patch of one body."""
    if not len(triangles) or group_of.min() == group_of.max():
        return True
    _, welded = weld(np.ascontiguousarray(positions.T, np.float64), triangles.astype(np.int32))
    tails = welded.astype(np.int64)
    heads = np.roll(welded, 1, axis=1).astype(np.int64)
    # Closed: each edge is used as often in one direction as in the other. The limits keep these keys in 63 bits
    # for all but the largest files, and wrapping round would still treat both directions alike.
    base = group_of[:, None] * len(positions)
    count = len(positions)
    forwards = (base + tails) * count + heads
    backwards = (base + heads) * count + tails
    return np.array_equal(np.sort(forwards, axis=None), np.sort(backwards, axis=None))
