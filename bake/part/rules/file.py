"""Findings on the file behind a source: its unit, its notes from reading, its spelling and the game's size limits."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from bake.files.limits import MIB
from bake.files.typed_json import MOST_KEY_WARNINGS
from bake.formats.common.document import document_of, own_extras
from bake.loading.declarations import COMMON_SHAPES, DECLARATION_SHAPES, DECLARED_BY_TYPE, file_extras
from bake.loading.framing import UNITS_M
from bake.loading.sizes import sizing_for, standard_size_m
from bake.model.findings import Finding
from bake.model.materials import MAGNET_STRENGTH_KEY
from bake.model.source import Source
from bake.support.keys import misspelt_key

MAX_FILE_BYTES = 80 * MIB
MAX_TEXTURE_EDGE_PX = 4096
# Shaped as in `DECLARED_BY_TYPE`. The weather has a rule of its own, which names every unknown key.
_TRACK_SECTIONS = {
    "physics": dict.fromkeys(("gravity_direction", "gravity_strength_m_s2")),
    "track": {"route": [dict.fromkeys(("name", "width_m"))], **dict.fromkeys(("type", "lap_mode", "checkpoints"))},
    "collision": {"ground_cell_m": None},
}
_PART_NODE = dict.fromkeys(("material", MAGNET_STRENGTH_KEY))
_TRACK_NODE = _PART_NODE | dict.fromkeys(("entity_type", "physics", "destructible", "open4wd_full_size"))


def file_findings(source: Source, size_m: Iterable[float] | None) -> list[Finding]:
    """Returns the notes of reading that still apply, and the findings that edits change. `size_m` is the box."""
    notes = [note for note in source.notes if note.node is None or note.node in source.index_of]
    longest_m = 0.0 if size_m is None else float(max(size_m))
    misspellings = islice(_misspellings(source), MOST_KEY_WARNINGS)
    return [*_wrong_unit(source, longest_m), *notes, *misspellings, *_size_findings(source)]


def _wrong_unit(source: Source, longest_m: float) -> Iterator[Finding]:
    read_as_m = source.unit_m
    if read_as_m is None or source.path is None:
        return
    sizing = sizing_for(source.type, longest_m / read_as_m, read_as_m)
    if not (sizing.unit or sizing.fit):
        return
    standard_m = standard_size_m(source.type)
    values: dict[str, object] = {"size_m": longest_m, "standard_m": standard_m, "fit": f"{standard_m * 1000:g}"}
    # What is about a metre long in a file of metres was made for a game, and not in inches.
    if sizing.unit is None or (sizing.unit == "in" and read_as_m == UNITS_M["m"]):
        values |= {"variant": "fit", "unit": None}
    else:
        likely_m = longest_m / read_as_m * UNITS_M[sizing.unit]
        values |= {"variant": sizing.unit, "unit": sizing.unit, "likely_size_m": likely_m}
    yield Finding("warning", "wrong-unit", values=values, fixes=("change-unit",))


def _misspelt_keys(value: Any, shape: Any, place: str, node: str | None) -> Iterator[Finding]:
    if isinstance(shape, list) and isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _misspelt_keys(item, shape[0], f"{place.removesuffix('.')}[{index}].", node)
    elif isinstance(shape, dict) and isinstance(value, Mapping):
        for key, inner in value.items():
            if key in shape:
                yield from _misspelt_keys(inner, shape[key], f"{place}{key}.", node)
            elif key not in DECLARATION_SHAPES:
                meant = misspelt_key(key, tuple(shape))
                if meant and value.get(meant) is None:
                    yield Finding("warning", "declaration-unknown", node, {"field": place + key, "nearest": meant})


def _misspellings(source: Source) -> Iterator[Finding]:
    """Extras also hold the keys of other programs, so only a near miss of a declaration is pointed out."""
    is_track = source.type == "track"
    shape = COMMON_SHAPES | DECLARED_BY_TYPE.get(str(source.type), {}) | (_TRACK_SECTIONS if is_track else {})
    # The source keeps neither a scene's unknown properties nor the list of materials.
    declared = {**own_extras(document_of(source).scene), **file_extras(source), **source.extras}
    yield from _misspelt_keys(declared, shape, "", None)
    for node in source.nodes:
        if node.extras and node.in_scene:
            yield from _misspelt_keys(node.extras, _TRACK_NODE if is_track else _PART_NODE, f"{node.name}: ", node.name)


def _size_findings(source: Source) -> Iterator[Finding]:
    """Checks the size and textures of the file as it would be saved, without what only deleted nodes used."""
    primitives = {each for node in source.nodes if node.mesh for each in node.mesh.primitives}
    documents = {source.document, *(each.origin.document for each in primitives if each.origin)} - {None}
    arrays = (array for each in primitives for array in (each.positions, each.triangles, *each.attributes.values()))
    most_bytes = sum(sum(map(len, document.views)) for document in documents) + sum(array.nbytes for array in arrays)
    if most_bytes <= MAX_FILE_BYTES and all(each.longest_texture_edge_px <= MAX_TEXTURE_EDGE_PX for each in documents):
        return
    from bake.formats.gltf.images import image_name, read_header
    from bake.loading.writing import saved_document

    saved = saved_document(source)
    if (byte_count := sum(map(len, saved.views))) > MAX_FILE_BYTES:
        yield Finding("error", "file-size", values={"size": -(-byte_count // MIB), "limit": MAX_FILE_BYTES // MIB})
    for index, image in enumerate(saved.table("images")):
        _, width, height = read_header(saved.views[image["bufferView"]])
        if max(width, height) > MAX_TEXTURE_EDGE_PX:
            values = {"file": image_name(image, index), "width": width, "height": height, "limit": MAX_TEXTURE_EDGE_PX}
            yield Finding("error", "texture-size", values=values)
