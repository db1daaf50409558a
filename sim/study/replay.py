"""One run of a study, made ready to drive again."""

from dataclasses import dataclass, replace

from sim.drive.setup import Setup
from sim.study.job import setup_for
from sim.study.preparing import CellSetup, bake_entries, prepare
from sim.study.results import Run, Study


@dataclass(frozen=True, eq=False)
class Replay:
    """It `is_exact` unless a model or the editor has changed since the run."""

    title: str
    entry: CellSetup
    setup: Setup
    run: Run
    is_exact: bool


def replay_of(study: Study, cell: int, start: int, title: str, editor_version: str) -> Replay:
    """Raises `FileError` or `DriveError`."""
    variant, track = study.plan.cells()[cell]
    plan = replace(study.plan, vehicles=(variant,), tracks=(track,), sweeps=())
    entries = bake_entries(plan)
    ((digest, setup),) = prepare(plan, entries, editor_version).setups.items()
    run = next(run for run in study.cells[cell].runs if run.start == start)
    is_exact = digest == study.cells[cell].digest
    return Replay(title, entries[0], setup_for(setup, plan.seed, start, run.placement), run, is_exact)
