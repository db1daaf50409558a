"""What a drive carries from frame to frame besides the engine's own state."""

from copy import copy
from dataclasses import dataclass

from bake.geometry.types import Vec3
from bake.model.materials import MATERIALS
from bake.track.manifest import Route
from sim.drive.powertrain import full_charge
from sim.drive.setup import Car


def _full_charge(car: Car) -> int:
    return sum(full_charge(part.manifest.battery) for part in car if part.manifest.battery)


@dataclass
class CarState:
    """The first three lists have an entry for each part. A part is broken once it has a `break_frames` entry.

    `charge` is in units of 1/60 mJ. `next_point` is the route point to reach next. `patched` names the colliders that
    stand in a weather patch, each with the track collider under it.
    """

    fatigue: list[float]
    temperatures_c: list[float]
    break_frames: list[int | None]
    charge: int
    power_cut: bool
    distance_m: float
    top_speed_mps: float
    next_point: int
    lap_started_s: float
    lap_times_s: list[float]
    respawns: int
    patched: list[tuple[int, int]]

    @staticmethod
    def fresh(car: Car, air_c: float) -> "CarState":
        """A part made only of fluid starts broken."""
        fluid = [all(MATERIALS[proxy.material].is_fluid for proxy in part.manifest.proxies) for part in car]
        break_frames = [0 if is_fluid else None for is_fluid in fluid]
        temperatures_c, charge = [float(air_c)] * len(car), _full_charge(car)
        return CarState([0.0] * len(car), temperatures_c, break_frames, charge, False, 0.0, 0.0, 1, 0.0, [], 0, [])

    def copy(self) -> "CarState":
        return CarState(**{name: copy(value) for name, value in vars(self).items()})

    @property
    def broken(self) -> frozenset[int]:
        return frozenset(index for index, frame in enumerate(self.break_frames) if frame is not None)

    @property
    def is_retired(self) -> bool:
        return self.break_frames[0] is not None

    def has_finished(self, route: Route) -> bool:
        """Tells whether the car is past the finish of a route that is not a loop, and not yet back at the start."""
        return route.lap_mode != "loop" and self.next_point == len(route.points)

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
