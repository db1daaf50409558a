"""What a motor and a battery deliver."""

from typing import NamedTuple

from bake.model.manifest import Battery, Motor
from bake.track.manifest import FRAMES_PER_SECOND

K_TORQUE_FROM_W = 0.0002
K_SPEED_FROM_W = 0.015
DRIVE_REFERENCE_WHEEL_RADIUS_M = 0.016


class Drive(NamedTuple):
    """`power_mw` is also the charge that one frame uses."""

    power_mw: int
    torque_nm: float
    top_speed_mps: float

    @property
    def power_w(self) -> float:
        return self.power_mw / 1000

    @property
    def thrust_n(self) -> float:
        return self.torque_nm / DRIVE_REFERENCE_WHEEL_RADIUS_M

    def thrust_at_n(self, mass_kg: float, forward_speed_mps: float) -> float:
        """Limits the thrust to what reaches the top speed within one frame."""
        return min(self.thrust_n, mass_kg * max(0.0, self.top_speed_mps - forward_speed_mps) * FRAMES_PER_SECOND)


COASTING = Drive(0, 0.0, 0.0)


def full_charge(battery: Battery) -> int:
    """Returns the battery's capacity in units of 1/60 mJ."""
    return battery.auto_energy_capacity_mj * FRAMES_PER_SECOND


def drive_of(motor: Motor, battery: Battery, charge: int | None = None) -> Drive:
    """Computes what the motor delivers on a full battery, or on the `charge` that is left."""
    full = full_charge(battery)
    supply_mw = battery.configured_output_mw * (full if charge is None else charge) // full if full else 0
    power_mw = min(motor.auto_input_mw, supply_mw)
    power_w, share = power_mw / 1000, motor.torque_ratio / 100
    return Drive(power_mw, power_w * share * K_TORQUE_FROM_W, power_w * (1 - share) * K_SPEED_FROM_W)
