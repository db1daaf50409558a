"""The places on a car that hold a part. A slot is named "body", "tire:FL" and so on."""

TIRE_SLOTS = ("tire:FL", "tire:FR", "tire:RL", "tire:RR")
ROLLER_SLOTS = ("roller:FL", "roller:FR", "roller:CL", "roller:CR", "roller:RL", "roller:RR")
REQUIRED_SLOTS = ("chassis", "body", "motor", "battery", *TIRE_SLOTS)
SLOTS = (*REQUIRED_SLOTS, *ROLLER_SLOTS, "chip", "weapon")  # the game's part order


def slot_type(slot: str) -> str:
    return slot.partition(":")[0]


def slot_corner(slot: str) -> str:
    """Returns a corner such as "FL", or "" for a slot that a car has only one of."""
    return slot.partition(":")[2]
