"""One run, as it is sent to a worker. Importing this does not load the engine."""

from dataclasses import dataclass, replace
from importlib.metadata import version

from bake.support.errors import phrase
from sim.drive.course import Start
from sim.drive.errors import DriveError
from sim.drive.setup import Setup
from sim.study.results import METHOD_REVISION, Run
from sim.study.starts import match_id


def simulation_version() -> str:
    return f"rapier3d {version('rapier3d')}, method {METHOD_REVISION}"


def setup_for(setup: Setup, seed: int, number: int, placement: Start) -> Setup:
    """The set-up of one start. A run and its replay are both built from it."""
    return replace(setup, match_id=match_id(seed, number), starts=(placement,))


@dataclass(frozen=True, eq=False)
class Job:
    setup: Setup
    laps: int
    seed: int
    start: int
    simulation: str  # the sender's `simulation_version`


def run_job(job: Job) -> Run:
    """The worker's entry point."""
    from sim.study.driving import drive

    if job.simulation != simulation_version():
        template = phrase("A worker has {theirs}, and this computer {ours}. Install the same editor on both.")
        raise DriveError(template, theirs=simulation_version(), ours=job.simulation)
    return drive(job)
