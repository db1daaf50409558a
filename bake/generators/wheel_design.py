"""What a designed wheel is made from, the room that each value has, and its stored form. Lengths are millimetres."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from functools import reduce
from typing import Any, Literal

from bake.model.source import Source
from bake.part.rules.materials import declared_material
from bake.support.records import RecordError, from_record, to_record
from bake.support.typed_values import meant_whole_number

DESIGN_KEY = "open4wd_wheel"  # in the part's extras
DESIGN_FORMAT = 1
SHAPED_FORMAT = 2  # with `SHAPING_KEY`, whose work an editor that knows only format 1 would overwrite
SHAPING_KEY = "shaping"

Kind = Literal["tire", "roller"]
Tread = Literal["slick", "grooves", "lugs", "chevrons"]
SpokeStyle = Literal["straight", "y", "swept"]

THINNEST_WALL_MM = 0.5
THINNEST_RING_MM = 0.2
THINNEST_CORE_MM = 1.5
MOST_RINGS = 3
MOST_LAYERS = MOST_RINGS + 4


_FIRST_MATERIALS = {
    "Tire": "rubber",
    "OuterRace": "aluminum",
    "Ring_1": "silicone",
    "Ring_2": "carbon",
    "Ring_3": "copper",
    "Hub": "aluminum",
    "InnerSleeve": "steel",
    "BearingHousing": "abs",
    "SealRings": "rubber",
}


@dataclass(frozen=True)
class Nudge:
    """A nudge is how far one point of a layer's profile was dragged from where the sliders put it."""

    point: int
    axial_mm: float
    radial_mm: float


@dataclass(frozen=True)
class WheelLayer:
    """`key` says which layer this is, and is its node's name until that is renamed. `colour` is 0xRRGGBB."""

    key: str
    node: str
    material: str
    colour: int | None = None
    nudges: tuple[Nudge, ...] = ()


@dataclass(frozen=True)
class WheelDesign:
    """`layers` need hold only those that differ from a new wheel's: read them through `layer`."""

    kind: Kind = "tire"
    diameter_mm: float = 32.0
    width_mm: float = 12.0
    bore_mm: float = 6.0
    wall_mm: float = 4.0
    crown_mm: float = 0.3
    tread: Tread = "slick"
    tread_depth_mm: float = 0.6
    grooves: int = 3
    lugs: int = 16
    rings: int = 0
    ring_mm: float = 1.0
    inset_mm: float = 0.4
    spokes: int = 5
    spoke_style: SpokeStyle = "y"
    spoke_width_mm: float = 1.8
    segments: int = 64
    layers: tuple[WheelLayer, ...] = ()

    @property
    def layer_keys(self) -> tuple[str, ...]:
        """The layers are in node order: the outer layer, the rings from the outside in, then the core."""
        rings = tuple(f"Ring_{number + 1}" for number in range(self.rings))
        if self.kind == "tire":
            return ("Tire", *rings, "Hub")
        return ("OuterRace", *rings, "InnerSleeve", "BearingHousing", "SealRings")

    def layer(self, key: str) -> WheelLayer:
        return next((layer for layer in self.layers if layer.key == key), WheelLayer(key, key, _FIRST_MATERIALS[key]))

    def with_layer(self, key: str, **changes: Any) -> "WheelDesign":
        layers = [*(layer for layer in self.layers if layer.key != key), replace(self.layer(key), **changes)]
        return replace(self, layers=tuple(sorted(layers, key=lambda layer: layer.key)))

    def with_all_layers(self) -> "WheelDesign":
        """Spells every layer out, so that a file does not depend on what a new wheel is made of."""
        return reduce(WheelDesign.with_layer, self.layer_keys, self)

    def limits(self, name: str) -> tuple[float, float]:
        """Returns the least and the most that one of `NUMBERS` may be, given those before it."""
        spare_mm = (self.diameter_mm - self.bore_mm) / 2 - THINNEST_CORE_MM
        lowest, highest = {
            "diameter_mm": (6, 100),
            "width_mm": (2, 50),
            "bore_mm": (0.5, self.diameter_mm - 2 * (THINNEST_CORE_MM + THINNEST_WALL_MM)),
            "wall_mm": (THINNEST_WALL_MM, spare_mm),
            "crown_mm": (0, self.wall_mm / 2),
            "tread_depth_mm": (0.1, self.wall_mm * 0.3),
            "grooves": (1, 8),
            "lugs": (12, 32),
            "rings": (0, int(max(0, min(MOST_RINGS, (spare_mm - self.wall_mm) / THINNEST_RING_MM + 1e-6)))),
            "ring_mm": (THINNEST_RING_MM, (spare_mm - self.wall_mm) / min(max(self.rings, 1), MOST_RINGS)),
            "inset_mm": (0, self.width_mm / 4),
            "spokes": (0, 12),
            "spoke_width_mm": (0.4, 6),
            "segments": (32, 128),
        }[name]
        return lowest, max(lowest, round(highest, 6))

    def within_limits(self) -> "WheelDesign":
        design = self
        for name in NUMBERS:
            lowest, highest = design.limits(name)
            if not lowest <= (value := getattr(design, name)) <= highest:
                change: dict[str, Any] = {name: highest if value > highest else lowest}
                design = replace(design, **change)
        return design

    def within_limits_keeping(self, kept: Collection[str]) -> "WheelDesign":
        """Brings a design within limits. First the bore and the wall, unless `kept`, make room for what is `kept`."""
        bore_mm, wall_mm = self.bore_mm, self.wall_mm
        if "bore_mm" not in kept:
            bore_mm = min(bore_mm, round(self.diameter_mm / 3, 1))
        if "wall_mm" not in kept:
            room_mm = (self.diameter_mm - bore_mm) / 2
            needed = [2 * self.crown_mm * ("crown_mm" in kept), self.tread_depth_mm / 0.3 * ("tread_depth_mm" in kept)]
            spare_mm = room_mm - THINNEST_CORE_MM - min(max(self.rings, 0), MOST_RINGS) * self.ring_mm
            wall_mm = round(max(min(wall_mm, 0.4 * room_mm, spare_mm), THINNEST_WALL_MM, *needed), 6)
        return replace(self, bore_mm=bore_mm, wall_mm=wall_mm).within_limits()


# In the order in which each depends on those before it.
NUMBERS = tuple(each.name for each in fields(WheelDesign) if each.type in (int, float))


def default_design(kind: Kind) -> WheelDesign:
    if kind == "tire":
        return WheelDesign()
    return WheelDesign(
        "roller",
        diameter_mm=11.0,
        width_mm=9.0,
        bore_mm=2.0,
        wall_mm=1.5,
        crown_mm=0.0,
        tread="grooves",
        tread_depth_mm=0.4,
        grooves=1,
        ring_mm=0.4,
        spokes=0,
        spoke_style="straight",
        spoke_width_mm=0.8,
        segments=48,
    )


def design_to_json(design: WheelDesign) -> dict[str, Any]:
    return {"format": DESIGN_FORMAT, **to_record(design.with_all_layers())}


def design_from_json(data: object) -> WheelDesign:
    """Raises `RecordError`."""
    if not isinstance(data, dict) or meant_whole_number(data.get("format")) not in (DESIGN_FORMAT, SHAPED_FORMAT):
        raise RecordError("format")
    design = from_record(WheelDesign, {key: value for key, value in data.items() if key not in ("format", SHAPING_KEY)})
    if any(layer.key not in _FIRST_MATERIALS or not 0 <= (layer.colour or 0) <= 0xFFFFFF for layer in design.layers):
        raise RecordError("layers")
    return design.within_limits()


def design_of(source: Source) -> WheelDesign | None:
    """Returns the stored design with the materials that its nodes have now, or None if none can be read."""
    try:
        design = design_from_json(source.extras.get(DESIGN_KEY))
    except RecordError:
        return None
    for layer in map(design.layer, design.layer_keys):
        if layer.node in source.index_of and (material := declared_material(source, source.node(layer.node))):
            design = design.with_layer(layer.key, material=material)
    return design
