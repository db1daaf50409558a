"""What a drive carries from frame to frame besides the engine's own state."""

from copy import copy
from dataclasses import dataclass

from bake.geometry.types import Vec3
from bake.model.materials import MATERIALS
from bake.track.manifest import Route
from sim.drive.powertrain import full_charge
from sim.drive.setup import Car

AIRBORNE_FRAMES = 7  # a car counts as on the ground for 100 ms after it last touched the track
# A penalty slows a car for 1 s, holds it for 0.3 s, moves it once its place is free, and holds it for 0.3 s more.
SLOWING_FRAMES = 60
WAITING_FRAME = SLOWING_FRAMES + 18 + 1  # takes no time unless the place is taken
LAST_PENALTY_FRAME = WAITING_FRAME + 18


def _full_charge(car: Car) -> int:
    return sum(full_charge(part.manifest.battery) for part in car if part.manifest.battery)


@dataclass
class CarState:
    """The first three lists have an entry for each part. A part is broken once it has a `break_frames` entry.

    `charge` is in units of 1/60 mJ. `patched` names the colliders that stand in a weather patch, each with the track
    collider under it. `respawns` counts the times that the car was put back. `penalty_frame` numbers the coming frame
    of a penalty, and is 0 without one. `fell_at_m` is set from a fall until the car is put back.
    `has_finished` holds past the finish of a route that is not a loop, until the car is back at the start.
    """

    fatigue: list[float]
    temperatures_c: list[float]
    break_frames: list[int | None]
    charge: int
    power_cut: bool
    distance_m: float
    top_speed_mps: float
    lap_started_s: float
    lap_times_s: list[float]
    respawns: int
    patched: list[tuple[int, int]]
    checkpoints_passed: int = 0
    has_left_line: bool = False
    has_finished: bool = False
    air_frames: int = AIRBORNE_FRAMES
    penalty_frame: int = 0
    fell_at_m: Vec3 | None = None
    last_legal_m: Vec3 | None = None

    @staticmethod
    def fresh(car: Car, air_c: float) -> "CarState":
        """A part made only of fluid starts broken."""
        fluid = [all(MATERIALS[proxy.material].is_fluid for proxy in part.manifest.proxies) for part in car]
        break_frames = [0 if is_fluid else None for is_fluid in fluid]
        temperatures_c, charge = [float(air_c)] * len(car), _full_charge(car)
        return CarState([0.0] * len(car), temperatures_c, break_frames, charge, False, 0.0, 0.0, 0.0, [], 0, [])

    def copy(self) -> "CarState":
        return CarState(**{name: copy(value) for name, value in vars(self).items()})

    @property
    def broken(self) -> frozenset[int]:
        return frozenset(index for index, frame in enumerate(self.break_frames) if frame is not None)

    @property
    def is_retired(self) -> bool:
        return self.break_frames[0] is not None

    def fits_route(self, route: Route) -> bool:
        """Tells whether a race on this route could have brought the car to this state."""
        return (
            0 <= self.checkpoints_passed <= len(route.checkpoints)
            and 0 <= self.air_frames <= AIRBORNE_FRAMES
            and 0 <= self.penalty_frame <= LAST_PENALTY_FRAME
            and not (self.has_finished and route.lap_mode == "loop")
            and (self.fell_at_m is None or 0 < self.penalty_frame <= WAITING_FRAME)
        )

    def battery_share(self, car: Car) -> float:
        return self.charge / (_full_charge(car) or 1)

    def mass_kg(self, car: Car) -> float:
        return sum(part.mass.mass_kg for part, frame in zip(car, self.break_frames, strict=True) if frame is None)


@dataclass
class RunState:
    """`frame` counts the frames done. `wind_mps` overrides the track's wind."""

    frame: int
    cars: list[CarState]
    wind_mps: Vec3 | None = None
