"""The perturbed starts. Each follows from the seed and its own number, and from nothing else."""

import hashlib
from typing import NamedTuple

from bake.geometry.transform import multiply, quaternion, rotation_matrix
from bake.geometry.trig import turn_about
from sim.drive.course import Start
from sim.vectors import move_along, rotate

MOST_SIDE_M = 0.008
MOST_FORWARD_M = 0.010
MOST_YAW_DEG = 3.0
CAR_HALF_WIDTH_M = 0.0525  # of a regulation Mini-4WD; a variant's own width would give each other starts
FULL_ROOM_M = 0.0125  # what the largest side offset and yaw together take up beside such a car
LEAST_SHARE = 0.1


class Offsets(NamedTuple):
    right_m: float
    forward_m: float
    yaw_deg: float


def draw_offsets(seed: int, number: int) -> Offsets:
    """Draws each offset uniformly in its range. A hash, unlike a library's generator, stays the same for good."""
    data = hashlib.sha256(f"start {seed} {number}".encode()).digest()
    right, forward, yaw = (int.from_bytes(data[at : at + 4], "little") / 2**31 - 1 for at in (0, 4, 8))
    return Offsets(right * MOST_SIDE_M, forward * MOST_FORWARD_M, yaw * MOST_YAW_DEG)


def offset_slot(slot: Start, offsets: Offsets, nearest_wall_m: float) -> Start:
    """Moves a grid slot. In a narrow lane, the side offset and the yaw shrink to the room that there is."""
    share = min(max((nearest_wall_m - CAR_HALF_WIDTH_M) / FULL_ROOM_M, LEAST_SHARE), 1.0)
    shift_m = rotate(slot.rotation, (share * offsets.right_m, 0.0, -offsets.forward_m))
    turn = turn_about((0.0, 1.0, 0.0), share * offsets.yaw_deg)
    rotation = quaternion(multiply(rotation_matrix(slot.rotation), rotation_matrix(turn)))
    return Start(move_along(slot.position_m, shift_m, 1.0), rotation)
