"""One run, as it is sent to a worker. Importing this does not load the engine."""

from dataclasses import dataclass, replace
from importlib.metadata import version

from sim.drive.course import Start
from sim.drive.setup import Setup
from sim.study.results import METHOD_REVISION
from sim.study.starts import match_id


def simulation_version() -> str:
    return f"rapier3d {version('rapier3d')}, method {METHOD_REVISION}"


def setup_for(setup: Setup, seed: int, number: int, placement: Start) -> Setup:
    """The set-up of one start. A run and its replay are both built from it."""
    return replace(setup, match_id=match_id(seed, number), starts=(placement,))


@dataclass(frozen=True, eq=False)
class RunOrder:
    setup: Setup
    laps: int
    seed: int
    start: int
    simulation: str  # the sender's `simulation_version`
