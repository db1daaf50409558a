"""A vehicle's figures in words, for the window, the command line and the report. Loads no Qt."""

from collections.abc import Callable
from typing import NamedTuple

from bake.vehicle.assembly import Assembly
from bake.vehicle.figures import whole_micrometres
from editor.i18n import tr
from editor.units import CM2, FACTOR, G_MM2, GRAMS, MM, MPS, NEWTONS, NO_VALUE, PERCENT
from editor.words.vehicle import slot_label
from sim.drive.powertrain import drive_of


class Row(NamedTuple):
    """`tip` explains the term. `rules` are the codes of the findings that judge this figure."""

    name: str
    value: str
    tip: str
    rules: tuple[str, ...] = ()


def _shown(value: float | None, unit: Callable[[float], str]) -> str:
    return NO_VALUE if value is None else unit(value)


def _shares(share: float) -> str:
    return f"{PERCENT.number(share, 1)} : {PERCENT(1 - share, 1)}"


def _mass_rows(car: Assembly) -> list[Row]:
    figures = car.figures
    return [
        Row(
            tr("Mass"),
            GRAMS(car.mass.mass_kg * 1000),
            tr("All parts together, with a passive weapon lightened. The game allows 50 to 500 g."),
            ("vehicle-mass",),
        ),
        Row(
            tr("Centre of mass"),
            MM.vector(car.mass.centroid_m.round(6)),
            tr("X to the right, Y up and Z to the rear, from the chassis's origin."),
        ),
        Row(
            tr("Height above the ground"),
            _shown(figures.centroid_height_m, MM),
            tr("The centre of mass above the ground. The lower it is, the harder the car is to tip over."),
        ),
        Row(
            tr("Load, front : rear"),
            _shown(figures.front_load_share, _shares),
            tr("How the two axles share the weight at rest."),
        ),
        Row(
            tr("Load, left : right"),
            _shown(figures.left_load_share, _shares),
            tr("How the two sides share the weight at rest."),
        ),
    ]


def _inertia_rows(car: Assembly) -> list[Row]:
    figures, (pitch, yaw, roll) = car.figures, car.mass.inertia_kg_m2.diagonal()
    return [
        Row(tr("Pitch (X)"), G_MM2(pitch, 0), tr("About the centre of mass. It resists lifting the nose.")),
        Row(tr("Yaw (Y)"), G_MM2(yaw, 0), tr("About the centre of mass. It resists turning into a corner.")),
        Row(tr("Roll (Z)"), G_MM2(roll, 0), tr("About the centre of mass. It resists tipping sideways.")),
        Row(
            tr("Rotating, tires"),
            G_MM2(figures.tire_inertia_kg_m2),
            tr("The tires' inertia about their axles. Spinning them up is like carrying {mass} more.").format(
                mass=GRAMS(figures.wheel_inertia_mass_g)
            ),
        ),
        Row(
            tr("Rotating, rollers"),
            G_MM2(figures.roller_inertia_kg_m2),
            tr("The rollers' inertia about their hinges. A wall has to spin them up."),
        ),
    ]


def _size_rows(car: Assembly) -> list[Row]:
    figures, (width_m, height_m, length_m) = car.figures, car.figures.size_m
    lowest = figures.clearances[0] if figures.clearances else None
    return [
        Row(
            tr("L × W × H"),
            " × ".join(MM.number(each, 1) for each in (length_m, width_m, height_m)) + f" {MM.symbol}",
            tr("Length, width and height. The game allows 250 × 130 × 100 mm."),
            ("vehicle-size",),
        ),
        Row(tr("Wheelbase"), _shown(figures.wheelbase_m, MM), tr("From the front tires' contacts to the rear tires'.")),
        Row(tr("Track width"), _shown(figures.track_width_m, MM), tr("From the left tires' contacts to the right's.")),
        Row(
            tr("Ground clearance"),
            _shown(figures.ground_clearance_m, MM),
            tr("From the ground to the lowest collider that is not a tire's. The game asks for 1 mm."),
            ("ground-clearance",),
        ),
        Row(tr("Lowest part"), slot_label(lowest.slot) if lowest else NO_VALUE, tr("It sets the ground clearance.")),
    ]


def _against_centre(offset_m: float, ahead: str, behind: str) -> str:
    return (ahead if whole_micrometres(offset_m) < 0 else behind).format(length=MM(abs(round(offset_m, 6))))


def _aero_rows(car: Assembly) -> list[Row]:
    figures, (_, centre_y, centre_z) = car.figures, car.mass.centroid_m
    nose, side = figures.aero_towards("positiveZ"), figures.aero_towards("positiveX")
    if not (figures.aero and nose and side):
        return [Row(tr("Drag area"), NO_VALUE, tr("Only a body feels the air."))]
    ahead, behind = tr("{length} ahead"), tr("{length} behind")
    return [
        Row(tr("Drag area"), CM2(nose.drag_area_m2), tr("The body's silhouette, seen from the front.")),
        Row(tr("Lift factor"), FACTOR(figures.aero.lift_factor), tr("Positive is downforce, and negative is lift.")),
        Row(
            tr("Centre of pressure"),
            MM.vector(round(each, 6) for each in nose.center_of_pressure_m),
            tr("Where air from the front pushes on the body."),
        ),
        Row(
            tr("From the centre of mass"),
            _against_centre(nose.center_of_pressure_m[2] - centre_z, ahead, behind)
            + "\n"
            + _against_centre(nose.center_of_pressure_m[1] - centre_y, tr("{length} below"), tr("{length} above")),
            tr("Downforce ahead of the centre of mass loads the front tires. Drag above it lifts the nose."),
        ),
        Row(
            tr("In a crosswind"),
            _against_centre(side.center_of_pressure_m[2] - centre_z, ahead, behind),
            tr("The side's centre of pressure, from the centre of mass. Behind it, the car turns into the wind."),
        ),
    ]


def _collider_rows(car: Assembly) -> list[Row]:
    figures = car.figures
    proxies = figures.colliders + figures.mass_only_proxies
    return [
        Row(
            tr("Colliders built"),
            tr("{built} of {count}").format(built=figures.colliders, count=proxies),
            tr("Every mesh node is a proxy, and those that can touch something get a collider."),
        ),
        Row(
            tr("Saved by enclosure"),
            f"{figures.mass_only_proxies} ({PERCENT(figures.mass_only_proxies / max(proxies, 1), 0)})",
            tr("Proxies inside a wheel's outer rim. They keep their mass and need no collider."),
        ),
        Row(tr("Magnet targets"), str(figures.magnet_targets), tr("Steel proxies that have a collider.")),
    ]


def _drive_rows(car: Assembly) -> list[Row]:
    motor, battery = car.part("motor"), car.part("battery")
    if not (motor and battery and motor.manifest.motor and battery.manifest.battery):
        return [Row(tr("Power"), NO_VALUE, tr("A car needs a motor and a battery to drive."))]
    drive = drive_of(motor.manifest.motor, battery.manifest.battery)
    return [
        Row(tr("Power"), f"{drive.power_w:,.1f} W", tr("The lesser of the motor's input and the battery's output.")),
        Row(tr("Thrust"), NEWTONS(drive.thrust_n), tr("On a full battery, if the tires can pass it to the ground.")),
        Row(tr("Top speed"), MPS(drive.top_speed_mps), tr("On a full battery. Wheel size does not change it.")),
    ]


def vehicle_figures(car: Assembly) -> dict[str, list[Row]]:
    """Rows under their headings."""
    return {
        tr("Mass and balance"): _mass_rows(car),
        tr("Size"): _size_rows(car),
        tr("Colliders"): _collider_rows(car),
        tr("Aero"): _aero_rows(car),
        tr("Inertia"): _inertia_rows(car),
        tr("Power and speed"): _drive_rows(car),
    }
