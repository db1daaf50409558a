"""Changing a designed wheel's sliders."""

from dataclasses import dataclass, replace

from bake.editing.edit import Edit, EditError
from bake.editing.hierarchy import without
from bake.formats.common.names import unique_name
from bake.generators.wheel import layer_mesh
from bake.generators.wheel_design import DESIGN_KEY, WheelDesign, design_of, design_to_json
from bake.model.source import Node, Source
from bake.support.errors import phrase


@dataclass(frozen=True)
class Redesign(Edit, kind="redesign", label=phrase("Change the wheel's design")):
    """Rebuilds the layers' meshes. Their names and transforms, deleted layers and all other nodes stay as they are."""

    design: WheelDesign

    def apply(self, source: Source) -> Source:
        old = design_of(source)
        new = self.design.fitted()
        if old is None or old.kind != new.kind:
            raise EditError(phrase("This part was not made in the wheel designer."))
        source = without(source, {old.layer(key).node for key in old.layer_keys if key not in new.layer_keys})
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

    def folded(self, later: Edit) -> Edit | None:
        return later if isinstance(later, Redesign) and later.design.rings == self.design.rings else None
