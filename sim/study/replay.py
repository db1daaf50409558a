"""One run of a study, made ready to drive again."""

from dataclasses import dataclass, replace

from sim.drive.setup import Setup
from sim.study.job import setup_for
from sim.study.preparing import CellSetup, bake_entries, prepare
from sim.study.results import Run, Study


@dataclass(frozen=True, eq=False)
class Replay:
    """A run that is ready to drive again. It `is_exact` unless a model or the physics has changed since."""

    title: str
    entry: CellSetup
    setup: Setup
    run: Run
    is_exact: bool


def replay_of(study: Study, cell: int, start: int, title: str) -> Replay:
    """Bakes one run's car and track again. Raises `FileError` or `DriveError`."""
    variant, track = study.plan.cells()[cell]
    plan = replace(study.plan, vehicles=(variant,), tracks=(track,), sweeps=())
    entries = bake_entries(plan)
    ((digest, setup),) = prepare(plan, entries, study.versions.get("editor", "")).setups.items()
    run = next(run for run in study.cells[cell].runs if run.start == start)
    is_exact = digest == study.cells[cell].digest
    return Replay(title, entries[0], setup_for(setup, plan.seed, start, run.placement), run, is_exact)
