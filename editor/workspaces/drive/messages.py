"""What the window and the simulation's process say to each other."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bake.geometry.types import Vec3
from sim.drive.frame import BuildComparison, Frame
from sim.drive.setup import Setup


@dataclass(frozen=True)
class Load:
    setup: Setup
    wind_mps: Vec3 | None


@dataclass(frozen=True)
class Play:
    """Plays at `rate` simulated seconds per second, where 0 pauses."""

    rate: float


@dataclass(frozen=True)
class Seek:
    frame: int


@dataclass(frozen=True)
class Step:
    frames: Literal[1, -1]


@dataclass(frozen=True)
class BreakPart:
    car: int
    slot: str


@dataclass(frozen=True)
class CutPower:
    car: int
    is_cut: bool


@dataclass(frozen=True)
class PutBack:
    car: int


@dataclass(frozen=True)
class SetWind:
    wind_mps: Vec3 | None


@dataclass(frozen=True)
class Compare:
    """Compares the two builds on the loaded start, or with its cars bunched eight strong."""

    is_bunched: bool


Intervention = BreakPart | CutPower | PutBack | SetWind
Command = Load | Play | Seek | Step | Compare | Intervention


class ShownFrame(NamedTuple):
    """Carries a frame to show. `last_frame` is how far the timeline reaches."""

    frame: Frame
    last_frame: int


class ComparisonProgress(NamedTuple):
    done_share: float


class Failure(NamedTuple):
    """The simulation has dropped its world. `trace` is for the log."""

    reason: str
    trace: str


class Done(NamedTuple):
    """The command has been carried out, or was overtaken by a later one."""


Reply = ShownFrame | ComparisonProgress | BuildComparison | Failure | Done
