"""The readings of a run, frame by frame: for the plots, the CSV file and the ghost."""

import math
from collections.abc import Iterator

import numpy as np

from bake.geometry.types import Floats, vec3
from bake.track.manifest import FRAMES_PER_SECOND
from sim.aero_lab import drag_size_n
from sim.drive.frame import CarFrame, Frame, Pose
from sim.drive.setup import Car, Setup
from sim.drive.standstill import WATCHED_FRAMES, Moment

COLUMNS = (
    *("speed_mps", "downforce_n", "drag_n", "power_w", "tire_wear_share", "battery_share"),
    *("motor_c", "battery_c", "tire_c", "distance_m", "laps"),
    *("x_m", "y_m", "z_m", "rotation_x", "rotation_y", "rotation_z", "rotation_w"),
)
_POSE = COLUMNS.index("x_m")
_GONE = (np.nan,) * 7


def readings(car: Car, frame: CarFrame) -> dict[str, float]:
    """Returns a car's readings by column. The tire's are those of the most worn and the hottest."""
    state = frame.state
    tires = [index for index, part in enumerate(car) if part.manifest.type == "tire"]
    temperatures_c = {part.slot: value for part, value in zip(car, state.temperatures_c, strict=True)}
    values = (
        *(frame.speed_mps, frame.aero.downforce_n, drag_size_n(frame.aero), frame.power_w),
        *(max(state.fatigue[index] for index in tires), state.battery_share(car)),
        *(temperatures_c["motor"], temperatures_c["battery"], max(state.temperatures_c[index] for index in tires)),
        *(state.distance_m, len(state.lap_times_s), *frame.poses.get("chassis", _GONE)),
    )
    return dict(zip(COLUMNS, values, strict=True))


class Recording:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.frames = 0  # rows held, the state before the first frame included
        self._rows = np.zeros((1024, len(setup.cars), len(COLUMNS)))

    def note(self, frame: Frame, last_frame: int) -> None:
        """Records a frame. A revisited one changes nothing; one at the timeline's end cuts off what came after."""
        if frame.number != last_frame:
            return
        if last_frame >= len(self._rows):
            self._rows = np.concatenate([self._rows, np.zeros_like(self._rows)])
        if last_frame >= self.frames:
            both = zip(self.setup.cars, frame.cars, strict=True)
            self._rows[last_frame] = [list(readings(car, each).values()) for car, each in both]
        self.frames = last_frame + 1

    def series(self, column: str, car: int, most_points: int, until_s: float) -> tuple[Floats, Floats]:
        """Returns seconds and values, thinned evenly, and always ending on the last frame."""
        count = min(self.frames, round(until_s * FRAMES_PER_SECOND) + 1)
        frames = np.append(np.arange(0, count - 1, count // most_points + 1), max(count - 1, 0))
        return frames / FRAMES_PER_SECOND, self._rows[frames, self._nearest_car(car), COLUMNS.index(column)]

    def pose(self, frame: int, car: int) -> Pose | None:
        if frame >= self.frames or np.isnan((pose := self._rows[frame, self._nearest_car(car), _POSE:])[0]):
            return None
        return tuple(pose.tolist())

    def start_slot(self, car: int) -> int:
        return self.setup.course.lane_at(vec3(self._rows[0, car, _POSE : _POSE + 3]))

    def last_moments(self, frame: int, car: int) -> list[Moment]:
        """Returns the moments by which a standstill is judged at `frame`."""
        rows = self._rows[max(frame - WATCHED_FRAMES, 0) + 1 : frame + 1, car]
        both = zip(rows[:, _POSE:].tolist(), rows[:, COLUMNS.index("power_w")].tolist(), strict=True)
        return [Moment((x, y, z), (i, j, k, w), power_w) for (x, y, z, i, j, k, w), power_w in both]

    def copy(self) -> "Recording":
        made = Recording(self.setup)
        made.frames = self.frames
        made._rows = self._rows.copy()
        return made

    def csv_rows(self) -> Iterator[list[object]]:
        """Yields a row for each frame and car. A retired car has no pose."""
        yield ["frame", "time_s", "car", *COLUMNS]
        for frame, cars in enumerate(self._rows[: self.frames]):
            for number, values in enumerate(np.round(cars, 9).tolist(), 1):
                cells = ("" if math.isnan(value) else value for value in values)
                yield [frame, round(frame / FRAMES_PER_SECOND, 6), number, *cells]

    def _nearest_car(self, car: int) -> int:
        return min(car, len(self.setup.cars) - 1)
