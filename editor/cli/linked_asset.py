"""Bakes a part that follows a model, so that it still finds the model and a re-export undoes nothing."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bake.editing.edit import Edit, EditError
from bake.editing.edits.body import MakeShell
from bake.editing.edits.declarations import Declare, SetMaterial, SetType
from bake.editing.edits.nodes import Delete
from bake.editing.edits.placing import FaceForward, ScaleModel, TurnUpright
from bake.editing.wheel import apply_keeping_design
from bake.loading.framing import direction_name
from bake.loading.load import AXLES, ImportOptions, ModelFile, apply_options, size_m, spelled_up, turn_of
from bake.model.source import Source
from bake.support.errors import FileError, phrase
from editor.files.link import without_link
from editor.files.outputs import file_identity
from editor.files.stored_link import link_of, with_link


def _edits_for(options: ImportOptions, model: ModelFile, stored: Source, wanted: Source) -> Iterator[Edit]:
    """Yields the edits that do to `stored` what the options do. `wanted` is the model as loaded with them."""
    if options.shell is not None:
        solid = replace(options, shell=None)
        yield from _edits_for(solid, model, stored, apply_options(model, solid))
        yield MakeShell(options.shell / 1000)
        return
    kept = {node.name for node in wanted.mesh_nodes}
    if dropped := tuple(node.name for node in stored.mesh_nodes if node.name not in kept):
        yield Delete(dropped)
    if options.material:
        yield Declare({"material": wanted.extras["material"]})
    for name in options.assign:
        if name in kept:
            yield SetMaterial((name,), wanted.node(name).material)
    own_m = max(size_m(model, replace(options, unit=None, fit=None)))
    if own_m and (factor := max(size_m(model, options)) / own_m) != 1:
        yield ScaleModel(factor)
    axle = options.axle or "found"
    turn = turn_of(model, options)
    if options.up == "z" and options.nose is None:
        yield TurnUpright()
    elif options.up or options.nose:
        yield FaceForward(spelled_up(direction_name(turn[1])), direction_name(-turn[2]))
    if options.axle:
        axle = direction_name(turn[:, AXLES.index(options.axle)])[-1]
    if wanted.type and wanted.type != stored.type:
        yield SetType(wanted.type, axle)  # type: ignore[arg-type]  # loading has checked the axle


def relink_part(model: ModelFile, options: ImportOptions, wanted: Source, output: Path) -> Source:
    """Makes the part to save at `output`, with the options as stored edits. `wanted` is `model` loaded with them."""
    source = apply_options(model, ImportOptions())
    edits = list(_edits_for(options, model, source, wanted))
    if not edits and file_identity(output.parent) == file_identity(model.path.parent):
        return wanted
    try:
        link = link_of(source.extras, model.path)
    except FileError:
        if file_identity(output) == file_identity(model.path):
            raise
        link = None  # the source keeps what cannot be read here
    if link is None:
        return without_link(wanted)
    for edit in edits:
        try:
            before, source = source, apply_keeping_design(edit, source)
        except EditError as error:
            cause = phrase("It follows a model, and these options cannot be stored as edits ({reason})")
            raise FileError(model.path, cause, phrase("Bake that model instead"), reason=error) from None
        link = link.after(edit, before, source)
    return with_link(source, link, output.parent)
