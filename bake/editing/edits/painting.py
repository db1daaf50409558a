"""Changing how a part looks. Nothing here reaches its physics."""

from dataclasses import replace

import numpy as np

from bake.editing.edit import Edit, EditError, NodesEdit, mesh_of
from bake.formats.primitives import colour_from_srgb, srgb_from_linear
from bake.generators.wheel_design import DESIGN_KEY, design_of, design_to_json
from bake.model.source import Primitive, Source
from bake.support.errors import phrase

WHITE = 0xFFFFFF


def look_key(primitive: Primitive) -> str:
    """Tells a look from the others of its node by its name, or else by its colour as #rrggbb, or else by nothing."""
    if primitive.look_name or primitive.colour is None:
        return primitive.look_name or ""
    channels = srgb_from_linear(np.array(primitive.colour[:3]))
    return "#" + bytes(round(255 * float(each)) for each in channels).hex()


class SetColour(NodesEdit, kind="set-colour", label=phrase("Set the colour of {nodes}")):
    """Sets the base colour, as sRGB 0xRRGGBB, of one look in these nodes. Its textures and opacity stay."""

    look: str  # a `look_key`
    colour: int

    def apply(self, source: Source) -> Source:
        if not 0 <= self.colour <= WHITE:
            raise EditError(phrase("{colour} is not a colour."), colour=self.colour)
        painted = []
        for name in self.nodes:
            mesh = mesh_of(source, name)
            if self.look not in map(look_key, mesh.primitives):
                raise EditError(phrase("{node} no longer has the look that was coloured."), node=name)
            primitives = tuple(self._paint_primitive(each) for each in mesh.primitives)
            painted.append(replace(source.node(name), mesh=replace(mesh, primitives=primitives)))
        return self._with_design(source.with_nodes(*painted))

    def merge_with(self, later: Edit) -> Edit | None:
        if not isinstance(later, SetColour) or later.nodes != self.nodes:
            return None
        is_named = self.look and not self.look.startswith("#")
        return later if is_named and later.look == self.look else None

    def _paint_primitive(self, primitive: Primitive) -> Primitive:
        if look_key(primitive) != self.look:
            return primitive
        alpha = primitive.colour[3] if primitive.colour else 1.0
        return replace(primitive, colour=colour_from_srgb(self.colour.to_bytes(3), alpha))

    def _with_design(self, source: Source) -> Source:
        """Puts the colour into a designed wheel's layers, so that they keep it when a slider rebuilds them."""
        design = design_of(source)
        if design is None:
            return source
        for key in design.layer_keys:
            if design.layer(key).node in self.nodes:
                design = design.with_layer(key, colour=self.colour)
        return source.with_extras(**{DESIGN_KEY: design_to_json(design)})
