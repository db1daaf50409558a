"""The names of a designed wheel's values, for the designer and for `open4wd new`."""

from dataclasses import replace

from bake.generators.wheel_design import WheelDesign, WheelLayer
from bake.model.source import Source
from editor.present.i18n import phrase, tr

# A field of `WheelDesign`: its label, and what it does.
FIELDS = {
    "diameter_mm": (phrase("Diameter"), phrase("Across the outer layer. The wheel rolls on a cylinder of this size.")),
    "width_mm": (phrase("Width"), phrase("Of the outer layer, along the axle.")),
    "bore_mm": (phrase("Bore"), phrase("The diameter of the hole for the axle.")),
    "wall_mm": (phrase("Wall"), phrase("The thickness of the outer layer.")),
    "crown_mm": (phrase("Crown"), phrase("How much higher the middle of the tread is than its shoulders.")),
    "tread": (phrase("Tread"), phrase("The pattern changes mass and looks. The wheel still collides as a cylinder.")),
    "tread_depth_mm": (phrase("Tread depth"), phrase("How deep the pattern is cut.")),
    "grooves": (phrase("Grooves"), phrase("How many grooves run round the tread.")),
    "lugs": (phrase("Lugs"), phrase("How many lugs or chevrons there are in one turn.")),
    "rings": (phrase("Inner rings"), phrase("Extra layers under the outer one, each with its own material.")),
    "ring_mm": (phrase("Ring thickness"), phrase("Of each inner ring.")),
    "inset_mm": (phrase("Inset"), phrase("How far the inner layers stand back from each side.")),
    "spokes": (phrase("Spokes"), phrase("How many spokes there are. None gives a solid disc.")),
    "spoke_style": (phrase("Spoke style"), phrase("The shape of each spoke.")),
    "spoke_width_mm": (phrase("Spoke width"), phrase("Across one spoke. Spokes that meet leave no opening.")),
    "segments": (phrase("Segments"), phrase("How many flat sides make one turn.")),
}
CHOICES = {
    "tread": {
        "slick": phrase("Slick"),
        "grooves": phrase("Grooved"),
        "lugs": phrase("Square lugs"),
        "chevrons": phrase("Chevrons"),
    },
    "spoke_style": {"straight": phrase("Straight spokes"), "y": phrase("Y-spokes"), "swept": phrase("Swept spokes")},
}
_LAYER_NAMES = {
    "Tire": phrase("Tire"),
    "Hub": phrase("Hub"),
    "OuterRace": phrase("Outer race"),
    "InnerSleeve": phrase("Inner sleeve"),
    "BearingHousing": phrase("Bearing housing"),
    "SealRings": phrase("Seal rings"),
    "Spoke": phrase("Spoke"),  # of the example tire
}


def layer_name(layer: WheelLayer) -> str:
    """Says what a layer is in the user's language, or returns the name that the user gave its node."""
    if layer.node != layer.key:
        return layer.node
    if layer.key in _LAYER_NAMES:
        return tr(_LAYER_NAMES[layer.key])
    return tr("Inner ring {number}").format(number=layer.key.removeprefix("Ring_"))


def _local_name(key: str) -> str:
    """Translates a node's name. English keeps the key, which has no space in it."""
    label = _LAYER_NAMES[key]
    return key if tr(label) == label else tr(label)


def design_with_local_names(design: WheelDesign) -> WheelDesign:
    """Names a new wheel's nodes in the user's language."""
    for key in design.layer_keys:
        design = design.with_layer(key, node=_local_name(key))
    return design


def example_with_local_names(example: Source) -> Source:
    nodes = (replace(node, name=_local_name(node.name)) if node.mesh else node for node in example.nodes)
    return replace(example, nodes=tuple(nodes))
