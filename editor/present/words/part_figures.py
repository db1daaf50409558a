"""The labels, units and phrases that a part's figures, tables and differences share."""

from bake.model.manifest import Proxy
from bake.part.result import Enclosure
from editor.present.i18n import phrase, tr
from editor.present.units import MM, Unit

HEAT_CAPACITY = Unit("J/°C", 1, 2)
CONDUCTANCE = Unit("W/°C", 1, 3)
WATTS = Unit("W", 1e-3, 1, most_decimals=3)  # from milliwatts
KILOJOULES = Unit("kJ", 1e-6, 1)  # from millijoules

DIRECTION_LABELS = {
    "positiveX": phrase("From the left (+X)"),
    "negativeX": phrase("From the right (−X)"),
    "positiveY": phrase("From below (+Y)"),
    "negativeY": phrase("From above (−Y)"),
    "positiveZ": phrase("From the front (+Z)"),
    "negativeZ": phrase("From behind (−Z)"),
}
FACE_LABELS = {
    "front": phrase("Front"),
    "back": phrase("Back"),
    "right": phrase("Right"),
    "left": phrase("Left"),
    "top": phrase("Top"),
    "bottom": phrase("Bottom"),
}


def enclosure_detail(row: Enclosure) -> str:
    """Such as "in Tire, 1.40 mm clear"; empty for a node that is measured against no rim."""
    if row.is_off_ground:
        return tr("round, but clear of the ground")
    if row.rim is None or row.radial_overshoot_m is None or row.axial_overshoot_m is None:
        return ""
    worst_m = max(row.radial_overshoot_m, row.axial_overshoot_m)
    if row.role != "enclosed":
        text = tr("beyond {rim} by {radial} radially, {axial} axially")
        return text.format(rim=row.rim, radial=MM(row.radial_overshoot_m), axial=MM(row.axial_overshoot_m))
    text = tr("in {rim}, {gap} clear") if worst_m < 0 else tr("in {rim}, flush")
    return text.format(rim=row.rim, gap=MM(-worst_m))


def collider_text(proxy: Proxy) -> str:
    if proxy.contact:
        return tr("none, mass only")
    if proxy.shape:
        size = MM.vector((2 * proxy.shape.radius_m, 2 * proxy.shape.half_height_m), " × ")
        return tr("cylinder Ø{size}").format(size=size)
    return tr("hull of {count} points").format(count=len(proxy.points_m))
