"""Words for what sets one wheel or body apart from another in a race."""

from collections.abc import Iterator

from bake.model.manifest import Aero, PartManifest
from bake.part.wheel_figures import WheelFigures, wheel_figures
from editor.present.i18n import tr
from editor.present.units import CM2, FACTOR, G_MM2, GRAMS, JOULES, MM, PERCENT, Unit

MPA = Unit("MPa", 1, 0, digits=2)
COEFFICIENT = Unit("", 1, 2, digits=2)
COUNT = Unit("", 1, 0, digits=1)
SAME_SHARE = 0.001  # a smaller difference explains nothing
Difference = tuple[str, Unit, float, float, str, str]  # a name, a unit, both values, and what more and less tend to do


def durability_words(figures: WheelFigures) -> tuple[str, Unit]:
    """Returns the name and unit of `WheelFigures.durability`."""
    return (tr("Strength"), MPA) if figures.wear_capacity_j is None else (tr("Wear capacity"), JOULES)


def _body_differences(old: Aero, new: Aero) -> Iterator[Difference]:
    areas_m2 = old.axes["positiveZ"].drag_area_m2, new.axes["positiveZ"].drag_area_m2
    yield tr("Frontal drag area"), CM2, *areas_m2, tr("more drag"), tr("less drag")
    yield tr("Lift factor"), FACTOR, old.lift_factor, new.lift_factor, tr("more downforce"), tr("less downforce")


def _wheel_differences(old: WheelFigures, new: WheelFigures) -> Iterator[Difference]:
    is_tire = new.wear_capacity_j is not None
    if is_tire:
        radius_effects = tr("the car rides higher, no faster"), tr("the car rides lower, no slower")
        grip_effects = tr("slips less"), tr("slips more")
    else:
        radius_effects = tr("meets the wall sooner"), tr("meets the wall later")
        grip_effects = tr("drags more on the wall"), tr("drags less on the wall")
    spin_effects = tr("slower to spin up"), tr("quicker to spin up")
    yield tr("Axle inertia"), G_MM2, old.axle_inertia_kg_m2, new.axle_inertia_kg_m2, *spin_effects
    yield tr("Radius"), MM, old.radius_m, new.radius_m, *radius_effects
    yield tr("Grip"), COEFFICIENT, old.material.friction, new.material.friction, *grip_effects
    resistances = old.material.rolling_resistance, new.material.rolling_resistance
    yield tr("Rolling resistance"), COEFFICIENT, *resistances, tr("rolls less freely"), tr("rolls more freely")
    yield *durability_words(new), old.durability, new.durability, tr("lasts longer"), tr("breaks sooner")
    counts = old.collider_count, new.collider_count
    yield tr("Colliders"), COUNT, *counts, tr("more can touch the track"), tr("less can touch the track")


def reasons(old: PartManifest, new: PartManifest) -> tuple[str, ...]:
    """Writes a line for each figure that differs, and one for all that do not."""
    lines = []
    same = []
    mass_effects = tr("more to accelerate, more load on the tires"), tr("less to accelerate, less load on the tires")
    differences: list[Difference] = [
        (tr("Mass"), GRAMS, old.geometry.mass_grams, new.geometry.mass_grams, *mass_effects)
    ]
    if old.aero and new.aero:
        differences += _body_differences(old.aero, new.aero)
    elif (old_wheel := wheel_figures(old)) and (new_wheel := wheel_figures(new)):
        differences += _wheel_differences(old_wheel, new_wheel)
        if not new_wheel.rolls_on_cylinder:
            lines.append(tr("It has no outer rim, so it rolls on a faceted hull and may hop."))
    for name, unit, before, after, if_more, if_less in differences:
        if abs(after - before) <= SAME_SHARE * abs(before):
            same.append(name)
            continue
        old_text, new_text = unit.texts_apart(before, after)
        if before and unit not in (COUNT, FACTOR):
            new_text += f" ({PERCENT.change(1, after / before)})"
        text = tr("{name}: {before} → {after}, {effect}.")
        lines.append(
            text.format(name=name, before=old_text, after=new_text, effect=if_more if after > before else if_less)
        )
    if same:
        lines.append(tr("The same: {names}.").format(names=tr(", ").join(same)))
    return tuple(lines)
