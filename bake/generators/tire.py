"""The builtin tires. Each keeps its design, so a copy opens in the wheel designer."""

from bake.generators.part_builder import CONTROL, GRAPHITE, HEAVY, SILVER, SPEED
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import WheelDesign
from bake.model.source import Source

_DESIGNS = {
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


def source(variant: int) -> Source:
    return wheel_source(_DESIGNS[variant], normals=False)
