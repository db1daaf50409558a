"""The builtin rollers: an outer race round a sleeve, a bearing housing and two seals."""

from dataclasses import replace

from bake.generators.part_builder import (
    BLACK,
    BLUE,
    CONTROL,
    GOLD,
    GREEN,
    GREY,
    HEAVY,
    ORANGE,
    RED,
    SILVER,
    SPEED,
    YELLOW,
)
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import default_design
from bake.model.source import Source

_POLISHED = 0xE4E9F0
_PLAIN = replace(default_design("roller"), segments=40, inset_mm=0.2)
_DESIGNS = {
    # The race only looks polished: of the game's materials, polyethylene is the one with low friction.
    SPEED: replace(_PLAIN, diameter_mm=10.0, width_mm=8.0, wall_mm=1.4, grooves=2)
    .with_layer("OuterRace", material="pe", colour=_POLISHED)
    .with_layer("BearingHousing", material="steel", colour=BLUE)
    .with_layer("SealRings", colour=ORANGE),
    HEAVY: replace(_PLAIN, diameter_mm=12.5, width_mm=10.0, wall_mm=1.6, tread="slick", crown_mm=0.15, spokes=6)
    .with_layer("OuterRace", material="glass_fiber", colour=GREEN)
    .with_layer("BearingHousing", material="abs", colour=BLACK)
    .with_layer("SealRings", colour=YELLOW),
    CONTROL: replace(_PLAIN, tread_depth_mm=0.25)
    .with_layer("OuterRace", material="aluminum", colour=SILVER)
    .with_layer("InnerSleeve", material="copper", colour=GOLD)
    .with_layer("BearingHousing", material="aluminum", colour=GREY)
    .with_layer("SealRings", colour=RED),
}


def source(variant: int) -> Source:
    return wheel_source(_DESIGNS[variant], normals=False)
