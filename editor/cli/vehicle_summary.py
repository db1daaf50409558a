"""What `inspect` prints for a vehicle."""

from typing import Any

from bake.model.canonical import position, quantity, tensor, to_json
from bake.model.findings import Finding
from bake.vehicle import interference
from bake.vehicle.assembly import Assembly
from bake.vehicle.figures import Figures
from bake.vehicle.placement import PlacedPart
from editor.cli.output import print_figures, print_line, print_table
from editor.present.figures.vehicle import vehicle_figures
from editor.present.units import GRAMS, NO_VALUE, PERCENT


def _optional_quantity(value: float | None) -> float | None:
    return None if value is None else quantity(value)


def _aero_json(figures: Figures) -> dict[str, Any] | None:
    if figures.aero is None:
        return None
    entries = {
        key: {
            "dragAreaM2": axis.drag_area_m2,
            "centerOfPressureM": position(axis.center_of_pressure_m),
            "direction": position(figures.aero_directions[key]),
        }
        for key, axis in figures.aero.axes.items()
    }
    return {**entries, "liftFactor": figures.aero.lift_factor}


def _part_json(part: PlacedPart) -> dict[str, Any]:
    return {
        "slot": part.slot,
        "source": part.reference,
        "matrix": (part.matrix.round(12) + 0.0).tolist(),
        "massGrams": quantity(part.mass_grams),
        "digest": part.result.digest,
    }


def _interference_json(finding: Finding) -> dict[str, Any]:
    values = finding.values
    return {
        "slot": values["slot"],
        "node": values["name"],
        "against": values.get("wheel_slot", "ground"),
        "depthM": values["depth_m"],
        "pointM": values["place_m"],
    }


def summary_json(car: Assembly) -> dict[str, Any]:
    figures = car.figures
    vehicle = {
        "name": car.loadout.car_name,
        "massGrams": quantity(car.mass.mass_kg * 1000),
        "centroidM": position(car.mass.centroid_m),
        "inertiaKgM2": tensor(car.mass.inertia_kg_m2),
        "aabbMinM": position(figures.aabb_min_m),
        "aabbMaxM": position(figures.aabb_max_m),
        "centroidHeightM": _optional_quantity(figures.centroid_height_m),
        "groundClearanceM": figures.ground_clearance_m,
        "frontLoadShare": _optional_quantity(figures.front_load_share),
        "leftLoadShare": _optional_quantity(figures.left_load_share),
        "tireInertiaKgM2": quantity(figures.tire_inertia_kg_m2),
        "rollerInertiaKgM2": quantity(figures.roller_inertia_kg_m2),
        "colliders": figures.colliders,
        "massOnlyProxies": figures.mass_only_proxies,
        "magnetTargets": figures.magnet_targets,
        "aero": _aero_json(figures),
        "parts": [_part_json(part) for part in car.parts],
        "interference": [_interference_json(each) for each in car.findings if each.code in interference.CODES],
    }
    return {"vehicle": to_json(vehicle)}


def _part_row(car: Assembly, slot: str) -> tuple[str, ...]:
    reference = car.loadout.references[slot]
    part = car.part(slot)
    if part is None:
        return slot, NO_VALUE, NO_VALUE, NO_VALUE, reference
    share = PERCENT(part.mass_grams / (1000 * car.mass.mass_kg), 1)
    return slot, GRAMS(part.mass_grams), share, f"{len(part.colliders)} of {len(part.manifest.proxies)}", reference


def print_summary(car: Assembly) -> None:
    print_line(f"Vehicle {car.loadout.car_name}".strip())
    rows = [_part_row(car, slot) for slot in car.loadout.references]
    print_table([("Slot", "Mass", "Share", "Colliders", "Source"), *rows], right=(1, 2, 3))
    if car.parts:
        print_figures(*vehicle_figures(car))
