"""The builtin tires and rollers. Each keeps its design, so a copy opens in the wheel designer."""

from dataclasses import replace

from bake.generators.builtins.colours import BLACK, BLUE, GOLD, GRAPHITE, GREEN, GREY, ORANGE, RED, SILVER, YELLOW
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import WheelDesign, default_design
from bake.loading.builtins import CONTROL, HEAVY, SPEED
from bake.model.source import Source

_TIRES = {
    SPEED: WheelDesign(width_mm=11.5, crown_mm=0.2, spokes=5, spoke_style="y", spoke_width_mm=1.9, segments=56),
    HEAVY: WheelDesign(
        width_mm=12.5,
        wall_mm=4.1,
        crown_mm=0.2,
        tread="lugs",
        tread_depth_mm=1.2,
        lugs=16,
        spokes=6,
        spoke_style="straight",
        spoke_width_mm=2.8,
        segments=48,
    )
    .with_layer("Tire", material="hard_rubber")
    .with_layer("Hub", material="steel", colour=GRAPHITE),
    CONTROL: WheelDesign(
        wall_mm=3.5,
        crown_mm=0.2,
        tread="grooves",
        tread_depth_mm=0.4,
        grooves=4,
        spokes=8,
        spoke_style="straight",
        spoke_width_mm=1.4,
        segments=56,
    ).with_layer("Hub", colour=SILVER),
}


def tire_source(variant: int) -> Source:
    return wheel_source(_TIRES[variant], normals=False)


_POLISHED = 0xE4E9F0
_ROLLER = replace(default_design("roller"), segments=40, inset_mm=0.2)
_ROLLERS = {
    # The race only looks polished: of the game's materials, polyethylene is the one with low friction.
    SPEED: replace(_ROLLER, diameter_mm=10.0, width_mm=8.0, wall_mm=1.4, grooves=2)
    .with_layer("OuterRace", material="pe", colour=_POLISHED)
    .with_layer("BearingHousing", material="steel", colour=BLUE)
    .with_layer("SealRings", colour=ORANGE),
    HEAVY: replace(_ROLLER, diameter_mm=12.5, width_mm=10.0, wall_mm=1.6, tread="slick", crown_mm=0.15, spokes=6)
    .with_layer("OuterRace", material="glass_fiber", colour=GREEN)
    .with_layer("BearingHousing", material="abs", colour=BLACK)
    .with_layer("SealRings", colour=YELLOW),
    CONTROL: replace(_ROLLER, tread_depth_mm=0.25)
    .with_layer("OuterRace", material="aluminum", colour=SILVER)
    .with_layer("InnerSleeve", material="copper", colour=GOLD)
    .with_layer("BearingHousing", material="aluminum", colour=GREY)
    .with_layer("SealRings", colour=RED),
}


def roller_source(variant: int) -> Source:
    return wheel_source(_ROLLERS[variant], normals=False)
