"""A stretch of the scheduler's output, kept so that a preview can jump to any frame of it."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bake.track.manifest import Weather
from sim.weather import WeatherPatch, WeatherState, run_to, to_next_spawn


@dataclass(frozen=True)
class WeatherTimeline:
    """The weather of frames 0 to `frames` − 1. `landmarks` are the first state and the state after each spawn."""

    weather: Weather
    frames: int
    landmarks: tuple[WeatherState, ...]
    patches: tuple[WeatherPatch, ...]

    def state_at(self, frame: int) -> WeatherState:
        """Returns the scheduler's state once that frame is done."""
        nearest = bisect_right(self.landmarks, frame + 1, key=lambda state: state.frames) - 1
        return run_to(self.weather, self.landmarks[nearest], frame + 1)

    def active_counts(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Returns frames and the number of live patches on each: the two frames round every change, and both ends."""
        born, expires = np.array([(each.born_frame, each.expires_frame) for each in self.patches], int).reshape(-1, 2).T
        changes = np.concatenate([born, expires, [0, self.frames]])
        frames = np.unique(np.clip(np.concatenate([changes - 1, changes]), 0, self.frames - 1))
        return frames, np.searchsorted(born, frames, "right") - np.searchsorted(expires, frames, "right")


def record_timeline(weather: Weather, seed: int, frames: int) -> WeatherTimeline:
    landmarks = [WeatherState(seed)]
    while landmarks[-1].frames < frames:
        landmarks.append(to_next_spawn(weather, landmarks[-1], frames))
    patches = {patch.id: patch for state in landmarks for patch in state.active}
    return WeatherTimeline(weather, frames, tuple(landmarks), tuple(patches.values()))
