"""Edits of what an author declares: materials, what looks' names stand for, the part's type, and its fields."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, Literal

from bake.editing.edit import MOST_NAMES, Edit, EditError, NodesEdit, Translate, mesh_of
from bake.editing.edits.nodes import Rename
from bake.editing.hierarchy import without_nodes
from bake.editing.rules import reserved_empties
from bake.files.limits import Refusal
from bake.loading.declarations import DECLARED_BY_TYPE, check_declarations
from bake.loading.looks import goes_by_looks, matched_looks, weighed_material
from bake.loading.own_names import ONLY_A_COLOUR
from bake.model.material_names import name_key
from bake.model.materials import MATERIALS, PART_TYPES, WHEEL_TYPES
from bake.model.mounts import MOUNT_PREFIX, required_mounts, with_default_mounts
from bake.model.source import Source
from bake.support.errors import phrase

# What a part starts with when it is given a type here. The game publishes no defaults.
FIRST_DECLARATIONS: Mapping[str, Mapping[str, object]] = {
    "motor": {"torque_ratio": 50},
    "battery": {"configured_output_w": 380},
    "weapon": {"passive": True},
}
AUTOMATIC = ""


class SetMaterial(NodesEdit, kind="set-material", label=phrase("Set the material of {nodes}")):
    """Sets the nodes' material. Without `material` they take the part's."""

    material: str | None

    def apply(self, source: Source) -> Source:
        if self.material is not None and self.material not in MATERIALS:
            raise EditError(phrase("{material} is not one of the game's materials."), material=self.material)
        for name in self.nodes:
            mesh_of(source, name)
        return source.with_nodes(*(replace(source.node(name), material=self.material) for name in self.nodes))

    def merge_with(self, later: Edit) -> Edit | None:
        return later if isinstance(later, SetMaterial) and set(later.nodes) >= set(self.nodes) else None


class Declare(Edit, kind="declare", label=phrase("Set {values}")):
    """Sets part-level extras; a null removes one. A value out of range is kept, and baking reports it."""

    values: Mapping[str, Any] = field(hash=False)

    def describe(self, translate: Translate) -> str:
        return translate(self.label).format(values=", ".join(list(self.values)[:MOST_NAMES]))

    def apply(self, source: Source) -> Source:
        merged = {**source.extras, **self.values}
        extras = {key: value for key, value in merged.items() if value is not None or key not in self.values}
        try:
            check_declarations(extras)
        except Refusal as refusal:  # saved like this, the part could not be opened again
            raise EditError(refusal.cause, **refusal.values) from refusal
        return replace(source, extras=extras)

    def merge_with(self, later: Edit) -> Edit | None:
        return Declare({**self.values, **later.values}) if isinstance(later, Declare) else None


class SetType(Edit, kind="set-type", label=phrase("Change the part's type")):
    """Replaces the old type's mounts and declarations with the new one's. A wheel keeps its hinge."""

    type: str
    axle: Literal["x", "y", "z", "found"] = "x"

    def apply(self, source: Source) -> Source:
        if self.type not in PART_TYPES:
            raise EditError(phrase("{type} is not a type of part."), type=self.type)
        if self.type == source.type:
            return source
        old_type = source.type or ""
        old = {name for name in reserved_empties(source).values() if name.startswith(MOUNT_PREFIX)}
        values = {**dict.fromkeys(DECLARED_BY_TYPE.get(old_type, ())), "type": self.type}
        first = FIRST_DECLARATIONS.get(self.type, {})
        missing = {key: value for key, value in first.items() if key not in source.extras}
        source = Declare({**values, **missing}).apply(source)
        hinge = required_mounts(self.type)[0]
        if old and old_type in WHEEL_TYPES and self.type in WHEEL_TYPES and hinge not in source.index_of:
            source = Rename(old.pop(), hinge).apply(source)
        notes = tuple(note for note in source.notes if note.code not in ("mount-added", "axle-found", "unit-found"))
        source = replace(source, notes=notes)
        return with_default_mounts(without_nodes(source, old), self.axle)


class MapMaterials(Edit, kind="map-materials", label=phrase("Map material names")):
    """Gives each name a material, `ONLY_A_COLOUR` or `AUTOMATIC`. A node with a material of its own keeps that."""

    names: Mapping[str, str] = field(hash=False)

    def apply(self, source: Source) -> Source:
        for material in self.names.values():
            if material not in (*MATERIALS, ONLY_A_COLOUR, AUTOMATIC):
                raise EditError(phrase("{material} is not one of the game's materials."), material=material)
        keys = set(map(name_key, self.names))
        matched = matched_looks(source, self.names).items()
        changed = {name: material for name, material in matched if name in source.looks and name_key(name) in keys}
        if changed.items() <= source.looks.items():
            return source
        mapped = replace(source, looks={**source.looks, **changed})
        nodes = [node for node in source.mesh_nodes if goes_by_looks(source, node)]
        return mapped.with_nodes(*(replace(node, material=weighed_material(mapped, node)) for node in nodes))

    def merge_with(self, later: Edit) -> Edit | None:
        return MapMaterials({**self.names, **later.names}) if isinstance(later, MapMaterials) else None
