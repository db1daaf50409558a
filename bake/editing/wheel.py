"""Changing a designed wheel's sliders, and keeping what was shaped on top of the design."""

import base64
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any

from bake.editing.edit import Edit, EditError, Steps, replay
from bake.editing.edits.declarations import SetMaterial
from bake.editing.edits.nodes import Append, Delete, Rename, with_new_nodes
from bake.editing.edits.painting import SetColour
from bake.editing.edits.placing import ChangeUnit, ScaleModel
from bake.editing.hierarchy import without_nodes
from bake.editing.stored import edits_from_json, edits_to_json
from bake.editing.tracking import Tracked
from bake.files.limits import Refusal
from bake.formats.common.names import unique_name
from bake.formats.common.neighbours import Neighbours
from bake.formats.gltf import reader
from bake.generators.wheel import layer_mesh
from bake.generators.wheel_design import (
    DESIGN_KEY,
    SHAPED_FORMAT,
    SHAPING_KEY,
    WheelDesign,
    design_from_json,
    design_of,
    design_to_json,
)
from bake.loading.declarations import with_declarations
from bake.loading.writing import write_glb
from bake.model.source import Node, Source
from bake.support.errors import phrase
from bake.support.records import RecordError, from_record, to_record

_NOWHERE = Path("\0", "wheel.glb")  # no folder has this name, so a stored GLB reaches no other file
_DAMAGED = phrase("The shaping that this wheel stores is damaged, so its design cannot change. Its meshes are whole.")


@dataclass(frozen=True)
class Shaping:
    """Records what was done to a designed wheel since one of its layers first got another shape.

    `start` is the part before that, as a GLB in base64, without the meshes that the design makes. `edits` are stored
    edits, and `failed` has the places of those that the present design gives no room for.
    """

    start: str
    edits: tuple[Any, ...] = ()
    failed: tuple[int, ...] = ()

    def read_edits(self) -> tuple[Edit, ...]:
        """Raises `RecordError`. The file may be anyone's, so no edit may read another file or start a replay."""
        edits = edits_from_json(list(self.edits), Path())
        if any(isinstance(edit, Append | Tracked | Redesign) for edit in edits):
            raise RecordError("edits")
        return edits


class AddNodes(Edit, kind="add-nodes", label=phrase("Add the appended nodes")):
    """Adds the nodes of `glb`, a GLB in base64. A shaped wheel keeps this in place of an `append`."""

    glb: str = field(repr=False)

    def apply(self, source: Source) -> Source:
        return with_new_nodes(source, _unpack_nodes(self.glb).nodes)


class Redesign(Edit, kind="redesign", label=phrase("Change the wheel's design")):
    """Rebuilds the layers' meshes and shapes them again. Names, transforms, deleted layers and other nodes stay."""

    design: WheelDesign

    def apply(self, source: Source) -> Source:
        old = design_of(source)
        new = self.design.within_limits()
        if old is None or old.kind != new.kind:
            raise EditError(phrase("This part was not made in the wheel designer."))
        try:
            shaping = shaping_of(source)
            return _with_layers(source, old, new) if shaping is None else _replay_shaping(source, shaping, new)
        except RecordError as error:
            raise EditError(_DAMAGED) from error

    def merge_with(self, later: Edit) -> Edit | None:
        return later if isinstance(later, Redesign) and later.design.rings == self.design.rings else None


def shaping_of(source: Source) -> Shaping | None:
    """Raises `RecordError` for shaping that is damaged."""
    stored = source.extras.get(DESIGN_KEY)
    if not (isinstance(stored, dict) and SHAPING_KEY in stored):
        return None
    return from_record(Shaping, stored[SHAPING_KEY])


def apply_keeping_design(edit: Edit, source: Source) -> Source:
    """Applies the edit. On a designed wheel, one that shapes a layer goes on record, and so does every later one."""
    design = design_of(source)
    if design is None or isinstance(edit, Redesign):
        return edit.apply(source)
    if isinstance(edit, Steps) or (isinstance(edit, Tracked) and edit.state == "on"):
        return reduce(lambda made, step: apply_keeping_design(step, made), edit.edits, source)
    after = edit.apply(source)
    if after.nodes == source.nodes and after.extras == source.extras:
        return after
    try:
        shaping = shaping_of(source)
    except RecordError:  # it stays as it is, and keeps the sliders from overwriting anything
        return after.with_extras(**{DESIGN_KEY: source.extras[DESIGN_KEY]})
    if shaping is None:
        layers = _layer_nodes(source, design)
        is_intact = all(each.name in after.index_of and after.node(each.name).mesh is each.mesh for each in layers)
        if is_intact or isinstance(edit, Delete | Rename | SetColour):
            return after
        bare = source.with_nodes(*(replace(each, mesh=None, origin=None) for each in layers))
        shaping = Shaping(_pack_nodes(bare.nodes, {**source.extras, DESIGN_KEY: design_to_json(design)}))
    stored = edits_to_json([_self_contained_edit(edit, source, after)], Path())
    return _with_shaping(after, replace(shaping, edits=(*shaping.edits, *stored)))


def _self_contained_edit(edit: Edit, before: Source, after: Source) -> Edit:
    """Restates an edit so that it depends neither on another file nor on the unit that the part was read in."""
    if isinstance(edit, Append):
        return AddNodes(_pack_nodes((node for node in after.nodes if node.name not in before.index_of), {}))
    if isinstance(edit, ChangeUnit):
        return ScaleModel((after.unit_m or 1) / (before.unit_m or 1))
    return edit


def _layer_nodes(source: Source, design: WheelDesign) -> list[Node]:
    names = (design.layer(key).node for key in design.layer_keys)
    return [source.node(name) for name in names if name in source.index_of]


def _with_layers(source: Source, old: WheelDesign, new: WheelDesign) -> Source:
    source = without_nodes(source, {old.layer(key).node for key in old.layer_keys if key not in new.layer_keys})
    for key in new.layer_keys:
        name = old.layer(key).node
        material = new.layer(key).material
        if key not in old.layer_keys:
            name = unique_name(key, source.index_of)
            source = source.with_nodes(Node(name))
        new = new.with_layer(key, node=name)
        if name in source.index_of:
            source = source.with_nodes(replace(source.node(name), mesh=layer_mesh(new, key), material=material))
    return source.with_extras(**{DESIGN_KEY: design_to_json(new)})


def _replay_shaping(source: Source, shaping: Shaping, new: WheelDesign) -> Source:
    start = _unpack_nodes(shaping.start)
    made = _with_layers(start, design_from_json(start.extras.get(DESIGN_KEY)), new)
    failed = []
    for place, edit in enumerate(shaping.read_edits()):
        made, skipped = replay(made, [edit])
        if skipped and not isinstance(edit, SetColour | SetMaterial):  # the design carries these itself
            failed.append(place)
    # The materials are today's, whatever they were when a layer was cut in two.
    named = design_from_json(made.extras.get(DESIGN_KEY))
    materials = {node.name: node.material for node in source.mesh_nodes}
    materials |= {named.layer(key).node: new.layer(key).material for key in new.layer_keys}
    nodes = tuple(replace(node, material=materials.get(node.name, node.material)) for node in made.nodes)
    made = replace(source, nodes=nodes).with_extras(**{DESIGN_KEY: design_to_json(named)})
    return _with_shaping(made, replace(shaping, failed=tuple(failed)))


def _with_shaping(source: Source, shaping: Shaping) -> Source:
    stored = {**source.extras[DESIGN_KEY], "format": SHAPED_FORMAT, SHAPING_KEY: to_record(shaping)}
    return source.with_extras(**{DESIGN_KEY: stored})


def _pack_nodes(nodes: Iterable[Node], extras: dict[str, object]) -> str:
    return base64.b64encode(write_glb(Source(tuple(nodes), extras))).decode()


@lru_cache(maxsize=8)  # so that each step of a slider meets the same meshes, and bakes none again
def _unpack_nodes(glb: str) -> Source:
    try:
        data = base64.b64decode(glb)
        return with_declarations(reader.read(data, Neighbours(_NOWHERE, len(data)), None), {}, {})
    except (ValueError, Refusal) as error:
        raise EditError(_DAMAGED) from error
