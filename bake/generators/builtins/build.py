"""Makes every file of the builtins' folder."""

import json
from collections.abc import Callable, Iterator

from bake.assets.saving import baked_glb
from bake.deriving import derive
from bake.files.disk import write_safely
from bake.generators.builtins import battery, body, chassis, chip, motor, tracks, weapon, wheels
from bake.loading.builtins import (
    ASSET_IDS,
    CAR_IDS,
    CATALOGUE_PATH,
    CONTROL,
    COURSE_IDS,
    HEAVY,
    SPEED,
    builtin_id,
    builtin_path,
    builtin_type,
    builtin_variant,
)
from bake.loading.load import root_extras
from bake.model import canonical
from bake.model.source import Source
from bake.vehicle.file import loadout_bytes
from bake.vehicle.loadout import Loadout
from bake.vehicle.slots import SLOTS, slot_type

_CAR_NAMES = {SPEED: "Speed", HEAVY: "Heavy", CONTROL: "Control"}
_CENTRE_ROLLERS = ("roller:CL", "roller:CR")
_GENERATORS: dict[str, Callable[[int], Source]] = {
    "chassis": chassis.source,
    "body": body.source,
    "tire": wheels.tire_source,
    "motor": motor.source,
    "battery": battery.source,
    "roller": wheels.roller_source,
    "chip": chip.source,
    "weapon": weapon.source,
    "track": tracks.track_source,
    "course": tracks.stock_course_source,
}


def builtin_source(reference: str) -> Source:
    return _GENERATORS[builtin_type(reference)](builtin_variant(reference))


def _stock_car(variant: int) -> Loadout:
    """Puts every part of one variant on a car."""
    slots = [slot for slot in SLOTS if variant == HEAVY or slot not in _CENTRE_ROLLERS]
    return Loadout(_CAR_NAMES[variant], {slot: builtin_id(slot_type(slot), variant) for slot in slots})


def builtin_bytes(reference: str) -> bytes:
    if reference in CAR_IDS:
        return loadout_bytes(_stock_car(builtin_variant(reference)), None)
    return baked_glb(derive(builtin_source(reference)))


def catalogue_bytes() -> bytes:
    """Makes the catalogue of the builtins' files as they are now."""
    entries = [
        {"id": each, "type": builtin_type(each), **canonical.file_hashes(path.read_bytes(), root_extras(path))}
        for each in ASSET_IDS
        for path in [builtin_path(each)]
    ]
    return (json.dumps(entries, indent=2) + "\n").encode()


def rebuild() -> Iterator[str]:
    """Writes the files that have changed, and gives their names. Nothing is written unless all can be made."""
    made = {builtin_path(each): builtin_bytes(each) for each in (*ASSET_IDS, *CAR_IDS, *COURSE_IDS)}
    CATALOGUE_PATH.parent.mkdir(exist_ok=True)
    for path in (*made, CATALOGUE_PATH):
        data = made.get(path) or catalogue_bytes()
        if not path.exists() or path.read_bytes() != data:
            write_safely(path, data)
            yield path.name
