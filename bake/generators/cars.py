"""The stock cars: every part in one variant."""

from bake.generators.part_builder import CONTROL, HEAVY, SPEED
from bake.loading.builtins import builtin_id
from bake.vehicle.loadout import Loadout
from bake.vehicle.slots import SLOTS, slot_type

_NAMES = {SPEED: "Speed", HEAVY: "Heavy", CONTROL: "Control"}
_CENTRE_ROLLERS = ("roller:CL", "roller:CR")


def loadout(variant: int) -> Loadout:
    slots = [slot for slot in SLOTS if variant == HEAVY or slot not in _CENTRE_ROLLERS]
    return Loadout(_NAMES[variant], {slot: builtin_id(slot_type(slot), variant) for slot in slots})
