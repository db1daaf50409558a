"""What the window and the simulation's process say to each other."""

from typing import Literal, NamedTuple

from bake.geometry.types import Vec3
from sim.drive.frame import BuildComparison, Frame
from sim.drive.setup import Setup


class Load(NamedTuple):
    setup: Setup
    wind_mps: Vec3 | None


class Play(NamedTuple):
    """Plays at `rate` simulated seconds per second, where 0 pauses."""

    rate: float


class Seek(NamedTuple):
    frame: int


class Step(NamedTuple):
    frames: Literal[1, -1]


class BreakPart(NamedTuple):
    car: int
    slot: str


class CutPower(NamedTuple):
    car: int
    is_cut: bool


class PutBack(NamedTuple):
    car: int


class SetWind(NamedTuple):
    wind_mps: Vec3 | None


class Compare(NamedTuple):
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
