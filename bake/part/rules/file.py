"""Findings on the file behind a source: its unit, its notes from reading, and the game's size limits."""

from collections.abc import Iterable, Iterator

from bake.files.limits import MIB
from bake.loading.framing import UNITS_M
from bake.loading.sizes import sizing_for, standard_size_m
from bake.model.findings import Finding
from bake.model.source import Source
from bake.part.rules.spelling import spelling_findings

MAX_FILE_BYTES = 80 * MIB
MAX_TEXTURE_EDGE_PX = 4096


def file_findings(source: Source, size_m: Iterable[float] | None) -> list[Finding]:
    """Returns the notes of reading that still apply, and the findings that edits change. `size_m` is the box."""
    notes = [note for note in source.notes if note.node is None or note.node in source.index_of]
    longest_m = 0.0 if size_m is None else float(max(size_m))
    return [*_wrong_unit(source, longest_m), *notes, *spelling_findings(source), *_size_findings(source)]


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
