"""A vehicle's figures. One that breaks a rule has the tone of an error."""

from collections.abc import Iterator

from bake.geometry.types import vec3
from bake.vehicle.assembly import Assembly
from bake.vehicle.figures import whole_micrometres
from editor.present.colours import Tone
from editor.present.figures.figure import Figure, Group, figure
from editor.present.i18n import tr
from editor.present.units import CM2, FACTOR, G_MM2, GRAMS, MM, MPS, NEWTONS, PERCENT, Unit
from editor.present.words.vehicle import slot_label
from sim.drive.powertrain import drive_of

DRIVE_WATTS = Unit("W", 1, 1, digits=1)


def vehicle_figures(car: Assembly) -> list[Group]:
    return [
        Group("balance", tr("Mass and balance"), list(_balance(car))),
        Group("size", tr("Size"), list(_size(car))),
        Group("colliders", tr("Colliders"), list(_colliders(car))),
        Group("aero", tr("Aero"), list(_aero(car))),
        Group("inertia", tr("Inertia"), list(_inertia(car))),
        Group("drive", tr("Power and speed"), list(_drive(car))),
    ]


def _tone(car: Assembly, code: str) -> Tone:
    return "error" if any(finding.code == code for finding in car.findings) else ""


def _load(key: str, name: str, share: float | None, tip: str) -> Figure:
    text = None if share is None else f"{PERCENT.number(share, 1)} : {PERCENT(1 - share, 1)}"
    return figure(key, name, share, PERCENT, tip, text=text)


def _offset_text(offset_m: float, negative: str, positive: str) -> str:
    return (negative if whole_micrometres(offset_m) < 0 else positive).format(length=MM(abs(round(offset_m, 6))))


def _balance(car: Assembly) -> Iterator[Figure]:
    tip = tr("All parts together, with a passive weapon lightened. The game allows 50 to 500 g.")
    yield figure("mass", tr("Mass"), car.mass.mass_kg * 1000, GRAMS, tip, tone=_tone(car, "vehicle-mass"))
    tip = tr("X to the right, Y up and Z to the rear, from the chassis's origin.")
    yield figure("centre-of-mass", tr("Centre of mass"), vec3(car.mass.centroid_m.round(6)), MM, tip)
    tip = tr("The centre of mass above the ground. The lower it is, the harder the car is to tip over.")
    yield figure("centre-of-mass-height", tr("Height above the ground"), car.figures.centroid_height_m, MM, tip)
    tip = tr("How the two axles share the weight at rest.")
    yield _load("front-load", tr("Load, front : rear"), car.figures.front_load_share, tip)
    tip = tr("How the two sides share the weight at rest.")
    yield _load("left-load", tr("Load, left : right"), car.figures.left_load_share, tip)


def _size(car: Assembly) -> Iterator[Figure]:
    figures = car.figures
    width_m, height_m, length_m = figures.size_m
    text = f"{MM.number(length_m, 1)} × {MM.number(width_m, 1)} × {MM(height_m, 1)}"
    tip = tr("Length, width and height. The game allows 250 × 130 × 100 mm.")
    yield figure("size", tr("L × W × H"), vec3(figures.size_m), MM, tip, text=text, tone=_tone(car, "vehicle-size"))
    tip = tr("From the front tires' contacts to the rear tires'.")
    yield figure("wheelbase", tr("Wheelbase"), figures.wheelbase_m, MM, tip)
    tip = tr("From the left tires' contacts to the right's.")
    yield figure("track-width", tr("Track width"), figures.track_width_m, MM, tip)
    tip = tr("From the ground to the lowest collider that is not a tire's. The game asks for 1 mm.")
    tone = _tone(car, "ground-clearance")
    yield figure("ground-clearance", tr("Ground clearance"), figures.ground_clearance_m, MM, tip, tone=tone)
    slot = figures.clearances[0].slot if figures.clearances else None
    tip = tr("It sets the ground clearance.")
    yield figure("lowest-part", tr("Lowest part"), slot, tip=tip, text=slot and slot_label(slot))


def _colliders(car: Assembly) -> Iterator[Figure]:
    built = car.figures.colliders
    enclosed = car.figures.mass_only_proxies
    text = tr("{built} of {count}").format(built=built, count=built + enclosed)
    tip = tr("Every mesh node is a proxy, and those that can touch something get a collider.")
    yield figure("colliders", tr("Colliders built"), built, tip=tip, text=text)
    text = f"{enclosed} ({PERCENT(enclosed / max(built + enclosed, 1), 0)})"
    tip = tr("Proxies inside a wheel's outer rim. They keep their mass and need no collider.")
    yield figure("mass-only-proxies", tr("Saved by enclosure"), enclosed, tip=tip, text=text)
    tip = tr("Steel proxies that have a collider.")
    yield figure("magnet-targets", tr("Magnet targets"), car.figures.magnet_targets, tip=tip)


def _aero(car: Assembly) -> Iterator[Figure]:
    nose = car.figures.aero_towards("positiveZ")
    side = car.figures.aero_towards("positiveX")
    tip = tr("The body's silhouette, seen from the front.") if nose else tr("Only a body feels the air.")
    yield figure("drag-area", tr("Drag area"), nose.drag_area_m2 if nose else None, CM2, tip)
    if not (car.figures.aero and nose and side):
        return
    tip = tr("Positive is downforce, and negative is lift.")
    yield figure("lift-factor", tr("Lift factor"), car.figures.aero.lift_factor, FACTOR, tip)
    centre_m = tuple(round(each, 6) for each in nose.center_of_pressure_m)
    tip = tr("Where air from the front pushes on the body.")
    yield figure("centre-of-pressure", tr("Centre of pressure"), centre_m, MM, tip)
    along = tr("{length} ahead"), tr("{length} behind")
    offset_m = vec3(nose.center_of_pressure_m - car.mass.centroid_m)
    height = _offset_text(offset_m[1], tr("{length} below"), tr("{length} above"))
    text = f"{_offset_text(offset_m[2], *along)}\n{height}"
    tip = tr("Downforce ahead of the centre of mass loads the front tires. Drag above it lifts the nose.")
    yield figure("pressure-offset", tr("From the centre of mass"), offset_m, MM, tip, text=text)
    behind_m = float(side.center_of_pressure_m[2] - car.mass.centroid_m[2])
    tip = tr("The side's centre of pressure, from the centre of mass. Behind it, the car turns into the wind.")
    yield figure("crosswind-offset", tr("In a crosswind"), behind_m, MM, tip, text=_offset_text(behind_m, *along))


def _inertia(car: Assembly) -> Iterator[Figure]:
    pitch, yaw, roll = vec3(car.mass.inertia_kg_m2.diagonal())
    tip = tr("About the centre of mass. It resists lifting the nose.")
    yield figure("pitch-inertia", tr("Pitch (X)"), pitch, G_MM2, tip, text=G_MM2(pitch, 0))
    tip = tr("About the centre of mass. It resists turning into a corner.")
    yield figure("yaw-inertia", tr("Yaw (Y)"), yaw, G_MM2, tip, text=G_MM2(yaw, 0))
    tip = tr("About the centre of mass. It resists tipping sideways.")
    yield figure("roll-inertia", tr("Roll (Z)"), roll, G_MM2, tip, text=G_MM2(roll, 0))
    tip = tr("The tires' inertia about their axles. Spinning them up is like carrying {mass} more.")
    tip = tip.format(mass=GRAMS(car.figures.wheel_inertia_mass_g))
    yield figure("tire-inertia", tr("Rotating, tires"), car.figures.tire_inertia_kg_m2, G_MM2, tip)
    tip = tr("The rollers' inertia about their hinges. A wall has to spin them up.")
    yield figure("roller-inertia", tr("Rotating, rollers"), car.figures.roller_inertia_kg_m2, G_MM2, tip)


def _drive(car: Assembly) -> Iterator[Figure]:
    motor = car.part("motor")
    battery = car.part("battery")
    if not (motor and battery and motor.manifest.motor and battery.manifest.battery):
        yield figure("power", tr("Power"), None, DRIVE_WATTS, tr("A car needs a motor and a battery to drive."))
        return
    drive = drive_of(motor.manifest.motor, battery.manifest.battery)
    tip = tr("The lesser of the motor's input and the battery's output.")
    yield figure("power", tr("Power"), drive.power_w, DRIVE_WATTS, tip)
    tip = tr("On a full battery, if the tires can pass it to the ground.")
    yield figure("thrust", tr("Thrust"), drive.thrust_n, NEWTONS, tip)
    tip = tr("On a full battery. Wheel size does not change it.")
    yield figure("top-speed", tr("Top speed"), drive.top_speed_mps, MPS, tip)
