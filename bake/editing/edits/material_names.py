"""Saying what the names of a model's looks stand for."""

from collections.abc import Mapping
from dataclasses import field, replace

from bake.editing.edit import Edit, EditError
from bake.loading.looks import goes_by_looks, matched_looks, weighed_material
from bake.loading.own_names import ONLY_A_COLOUR
from bake.model.material_names import name_key
from bake.model.materials import MATERIALS
from bake.model.source import Source
from bake.support.errors import phrase

AUTOMATIC = ""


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
