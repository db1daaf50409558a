"""A part's figures in words, for the window, the report and the command line alike."""

from bake.model.manifest import Aero, PartManifest, Proxy
from bake.part.result import Enclosure
from editor.i18n import phrase, tr
from editor.units import CM2, CM3, FACTOR, JOULES, MM, NO_VALUE, Unit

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


def volume_text(manifest: PartManifest) -> str:
    volume = CM3(manifest.geometry.volume_m3)
    return tr("{volume} (estimated)").format(volume=volume) if manifest.geometry.volume_estimated else volume


def heat_figures(manifest: PartManifest) -> list[tuple[str, str]]:
    geometry = manifest.geometry
    figures = [
        (tr("Heat capacity"), HEAT_CAPACITY(geometry.heat_capacity_j_per_c)),
        (tr("Cooling by air"), CONDUCTANCE(geometry.ambient_conductance_w_per_c)),
        (tr("Thermal limit"), NO_VALUE if geometry.thermal_limit_c is None else f"{geometry.thermal_limit_c:g} °C"),
    ]
    wearing = [(each.node_name, each.wear_capacity_j) for each in manifest.proxies if each.contact is None]
    return figures + [
        (tr("Wear capacity of {node}").format(node=name), JOULES(joules)) for name, joules in wearing if joules
    ]


def declared_figures(manifest: PartManifest) -> list[tuple[str, str]]:
    """What a motor, a battery, a chip or a weapon declares and derives."""
    if motor := manifest.motor:
        return [(tr("Torque ratio"), f"{motor.torque_ratio:g}"), (tr("Input power"), WATTS(motor.auto_input_mw))]
    if battery := manifest.battery:
        energy = KILOJOULES(battery.auto_energy_capacity_mj)
        return [(tr("Output power"), WATTS(battery.configured_output_mw)), (tr("Energy capacity"), energy)]
    if chip := manifest.chip:
        skills = ", ".join(f"{slot.skill} {slot.allocation_pct} %" for slot in chip.skill_slots)
        return [(tr("Skill slots"), str(chip.slot_count)), (tr("Skills"), skills or NO_VALUE)]
    if weapon := manifest.weapon:
        moving = [name for each in weapon.actuators or () for name in each.chain or (each.mesh_node or "",)]
        figures = [
            (tr("Mechanism"), tr("Passive") if weapon.passive else weapon.mechanism),
            (tr("Main node"), weapon.main_mesh_node),
            (tr("Moving nodes"), ", ".join(moving)),
            (tr("Bullets"), ", ".join(weapon.bullets or ())),
        ]
        return [(label, value) for label, value in figures if value]
    return []


def aero_figures(aero: Aero) -> list[tuple[str, str, str]]:
    """Each direction's drag area and centre of pressure, and then the lift factor."""
    rows = [
        (tr(DIRECTION_LABELS[key]), CM2(axis.drag_area_m2), MM.vector(axis.center_of_pressure_m))
        for key, axis in aero.axes.items()
    ]
    return [*rows, (tr("Lift factor"), FACTOR(aero.lift_factor), "")]
