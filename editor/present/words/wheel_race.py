"""Words for what sets one wheel apart from another in a race."""

from collections.abc import Iterator

from bake.part.wheel_figures import WheelFigures
from editor.present.i18n import tr
from editor.present.units import G_MM2, GRAMS, JOULES, MM, PERCENT, Unit

MPA = Unit("MPa", 1, 0, digits=2)
COEFFICIENT = Unit("", 1, 2, digits=2)
COUNT = Unit("", 1, 0, digits=1)
SAME_SHARE = 0.001  # a smaller difference explains nothing


def durability_words(figures: WheelFigures) -> tuple[str, Unit]:
    """Returns the name and unit of `WheelFigures.durability`."""
    return (tr("Strength"), MPA) if figures.wear_capacity_j is None else (tr("Wear capacity"), JOULES)


def _rows(old: WheelFigures, new: WheelFigures) -> Iterator[tuple[str, Unit, float, float, str, str]]:
    """Yields a name, a unit, both values, and what more and less of it tend to do."""
    is_tire = new.wear_capacity_j is not None
    mass_effects = tr("more to accelerate, more load on the tires"), tr("less to accelerate, less load on the tires")
    yield tr("Mass"), GRAMS, old.mass_g, new.mass_g, *mass_effects
    if is_tire:
        radius_effects = tr("the car rides higher, no faster"), tr("the car rides lower, no slower")
        spin_effects = (
            tr("slower to spin up, but lands at the start with more spin stored"),
            tr("quicker to spin up, but lands at the start with less spin stored"),
        )
        grip_effects = tr("slips less"), tr("slips more")
    else:
        radius_effects = tr("meets the wall sooner"), tr("meets the wall later")
        spin_effects = tr("slower to spin up"), tr("quicker to spin up")
        grip_effects = tr("drags more on the wall"), tr("drags less on the wall")
    yield tr("Axle inertia"), G_MM2, old.axle_inertia_kg_m2, new.axle_inertia_kg_m2, *spin_effects
    yield tr("Radius"), MM, old.radius_m, new.radius_m, *radius_effects
    yield tr("Grip"), COEFFICIENT, old.material.friction, new.material.friction, *grip_effects
    resistances = old.material.rolling_resistance, new.material.rolling_resistance
    yield tr("Rolling resistance"), COEFFICIENT, *resistances, tr("rolls less freely"), tr("rolls more freely")
    yield *durability_words(new), old.durability, new.durability, tr("lasts longer"), tr("breaks sooner")
    counts = old.collider_count, new.collider_count
    yield tr("Colliders"), COUNT, *counts, tr("more can touch the track"), tr("less can touch the track")


def reasons(old: WheelFigures, new: WheelFigures) -> tuple[str, ...]:
    """Writes a line for each figure that differs, and one for all that do not."""
    lines = []
    same = []
    if not new.rolls_on_cylinder:
        lines.append(tr("It has no outer rim, so it rolls on a faceted hull and may hop."))
    for name, unit, before, after, if_more, if_less in _rows(old, new):
        if abs(after - before) <= SAME_SHARE * before:
            same.append(name)
            continue
        old_text, new_text = unit.texts_apart(before, after)
        if before and unit is not COUNT:
            new_text += f" ({PERCENT.change(1, after / before)})"
        text = tr("{name}: {before} → {after}, {effect}.")
        lines.append(
            text.format(name=name, before=old_text, after=new_text, effect=if_more if after > before else if_less)
        )
    if same:
        lines.append(tr("The same: {names}.").format(names=tr(", ").join(same)))
    return tuple(lines)
