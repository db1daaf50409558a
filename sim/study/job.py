"""One run as it is sent to a worker, and the physics that drives it. Importing this does not load the engine."""

from dataclasses import dataclass, replace
from importlib.metadata import PackageNotFoundError, version

from sim.drive.course import Start
from sim.drive.setup import Setup
from sim.study.results import Study

# Rises with any change to how a start is drawn, a car moves, or a run is judged or measured.
# tests/sim/study/test_physics_revision.py pins it to a set of runs. Editor 0.1.0 called all its physics "method 1".
PHYSICS_REVISION = 3


def simulation_version() -> str:
    return f"rapier3d {version('rapier3d')}, physics {PHYSICS_REVISION}"


def has_other_physics(study: Study) -> bool:
    """Tells whether a study has runs that this editor might not repeat, and so never mixes with its own."""
    try:
        return study.runs_done > 0 and study.versions.get("simulation") != simulation_version()
    except PackageNotFoundError:  # without an engine, nothing is resumed or replayed
        return False


def setup_for(setup: Setup, seed: int, number: int, placement: Start) -> Setup:
    """Builds the set-up of one start, for a run and for its replay alike. The match id seeds its weather."""
    return replace(setup, match_id=f"study-{seed}-{number}", starts=(placement,))


@dataclass(frozen=True, eq=False)
class RunOrder:
    setup: Setup
    laps: int
    seed: int
    start: int
    simulation: str  # the sender's `simulation_version`
