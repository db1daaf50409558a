"""Findings on the file behind a source: its unit, its notes from reading, and the game's size limits."""

from collections.abc import Iterable, Iterator

from bake.formats.common.limits import MIB
from bake.loading.framing import UNITS_M
from bake.model.findings import Finding
from bake.model.source import Source

MAX_FILE_BYTES = 80 * MIB
MAX_TEXTURE_EDGE_PX = 4096

# The longest edge that the game gives each type on import; a track's is that of a room.
USUAL_SIZE_M = {
    "chassis": 0.13,
    "body": 0.13,
    "tire": 0.032,
    "motor": 0.024,
    "battery": 0.06,
    "roller": 0.011,
    "chip": 0.03,
    "weapon": 0.06,
    "track": 15.0,
}
_ANY_PART_SIZE_M = 0.04
_ODD_RATIO = 7  # how far from the usual size earns a note
_WRONG_RATIO = 20  # and a warning
_LARGEST_TRACK_M = 500


def file_findings(source: Source, size_m: Iterable[float] | None) -> list[Finding]:
    """The notes of reading that still apply, and the findings that an edit can change. `size_m` is the bounding box."""
    notes = [note for note in source.notes if note.node is None or note.node in source.index_of]
    longest_m = 0.0 if size_m is None else float(max(size_m))
    return [*_wrong_unit(source, longest_m), *notes, *_too_large(source)]


def _wrong_unit(source: Source, longest_m: float) -> Iterator[Finding]:
    read_as_m = source.unit_m
    usual_m = USUAL_SIZE_M.get(source.type or "", _ANY_PART_SIZE_M)
    if read_as_m is None or source.path is None or not 1e-30 < longest_m < 1e30:
        return
    if source.type == "track" and usual_m / _WRONG_RATIO <= longest_m <= _LARGEST_TRACK_M:
        return

    def oddness(unit_m: float) -> float:
        ratio = longest_m / read_as_m * unit_m / usual_m
        return max(ratio, 1 / ratio)

    # Inches are rare, so they must fit clearly better.
    unit = min(UNITS_M, key=lambda name: oddness(UNITS_M[name]) * (1.5 if name == "in" else 1))
    if oddness(read_as_m) > _ODD_RATIO and UNITS_M[unit] != read_as_m and oddness(UNITS_M[unit]) < _WRONG_RATIO:
        likely_m = longest_m / read_as_m * UNITS_M[unit]
        values = {"variant": unit, "unit": unit, "size_m": longest_m, "likely_size_m": likely_m}
        is_wrong = oddness(read_as_m) > _WRONG_RATIO or (source.type != "track" and longest_m > 1)
        yield Finding("warning" if is_wrong else "info", "wrong-unit", values=values, fixes=("change-unit",))


def _too_large(source: Source) -> Iterator[Finding]:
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
