"""A few wheels to start from, each at the game's size and with everything inside its rim."""

from dataclasses import replace
from typing import Any

from bake.generators.wheel_design import Kind, WheelDesign, default_design
from bake.support.errors import phrase

# By name: what differs from a new wheel's values, and from its layers' materials.
PRESETS: dict[Kind, dict[str, tuple[dict[str, Any], dict[str, str]]]] = {
    "tire": {
        phrase("All-round: slick on an aluminum hub"): ({}, {}),
        phrase("Light: narrow slick on a carbon hub"): (
            {"width_mm": 8.0, "wall_mm": 1.5, "spoke_style": "straight", "spoke_width_mm": 1.4},
            {"Hub": "carbon"},
        ),
        phrase("Hard-wearing: thick, grooved hard rubber"): (
            {"wall_mm": 5.0, "tread": "grooves", "spokes": 6, "spoke_style": "swept"},
            {"Tire": "hard_rubber", "Hub": "magnesium"},
        ),
        phrase("Off-road: wide, with chevrons"): (
            {"width_mm": 14.0, "tread": "chevrons", "tread_depth_mm": 1.0, "spokes": 8, "spoke_style": "straight"},
            {"Hub": "abs"},
        ),
    },
    "roller": {
        phrase("All-round: aluminum on a bearing"): ({}, {}),
        phrase("Light: thin, slippery plastic"): (
            {"width_mm": 4.0, "tread": "slick", "crown_mm": 0.3},
            {"OuterRace": "pe", "InnerSleeve": "aluminum"},
        ),
        phrase("Tough: titanium"): ({"width_mm": 6.0, "wall_mm": 1.0, "tread": "slick"}, {"OuterRace": "titanium"}),
    },
}


def with_preset(design: WheelDesign, name: str) -> WheelDesign:
    """Starts a design afresh from a preset. Its layers keep their nodes' names and their colours."""
    values, materials = PRESETS[design.kind][name]
    made = replace(default_design(design.kind), **values)
    for key in made.layer_keys:
        own = design.layer(key)
        made = made.with_layer(
            key, node=own.node, colour=own.colour, material=materials.get(key, made.layer(key).material)
        )
    return made.within_limits()
