"""What a study has found so far, as immutable values."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal

from bake.track.manifest import WeatherType
from sim.aero import AeroProfile
from sim.drive.course import Start
from sim.study.plan import StudyPlan

Outcome = Literal["finished", "flipped", "reversed", "stuck", "off-course", "timed-out"]


@dataclass(frozen=True)
class Run:
    """`seconds` is the time for all laps, if it finished. `placement` is where the car was set down.

    `frame_hash` is that of the last of its `frames`. `broken` names the slots whose parts broke on the way.
    `patch_share` is of the tires' time. `tread_life_laps` is how long the first tire to fail lasted, or would last at
    this run's rate of wear. `wall_loss_mps` sums the speed lost at each wall in a lap. `peak_aero_weights` is the
    highest aero force, after the force limit. Format 1 lacks the last five.
    """

    start: int
    outcome: Outcome
    seconds: float | None
    frames: int
    distance_m: float
    top_speed_mps: float
    tire_wear_share: float
    broken: tuple[str, ...]
    placement: Start
    frame_hash: str
    put_backs: int | None = None
    patch_share: float | None = None
    tread_life_laps: float | None = None
    wall_loss_mps: float | None = None
    peak_aero_weights: float | None = None


@dataclass(frozen=True)
class Cell:
    """One variant on one track. `digest` covers all that decides its runs, so equal digests mean equal runs.

    `part_digests` holds each slot's manifest digest, and `faults` the codes of the whole-car rules that it breaks.
    `runs` are in the order of their starts, and an unfinished study may have gaps among them.
    `track_digest` is that of the track as declared, and `weather` is as it was driven. Format 1 lacks the last two.
    """

    digest: str
    part_digests: Mapping[str, str]
    track_digest: str
    profile: AeroProfile
    laps: int
    faults: tuple[str, ...] = ()
    runs: tuple[Run, ...] = ()
    weather: WeatherType | None = None
    is_loop: bool | None = None

    @property
    def times_s(self) -> dict[int, float]:
        """The times of the runs that finished are keyed by start."""
        return {run.start: run.seconds for run in self.runs if run.seconds is not None}

    @property
    def failures(self) -> Counter[Outcome]:
        return Counter(run.outcome for run in self.runs if run.outcome != "finished")

    def mean_of(self, figure: str) -> float | None:
        """Averages a field of `Run` over the runs that have it."""
        values = [value for run in self.runs if (value := getattr(run, figure)) is not None]
        return fmean(values) if values else None


@dataclass(frozen=True)
class Study:
    """`cells` follow `plan.cells()`, and are empty until the plan has been prepared."""

    plan: StudyPlan
    cells: tuple[Cell, ...] = ()
    versions: Mapping[str, str] = field(default_factory=dict)

    @property
    def runs_done(self) -> int:
        return sum(len(cell.runs) for cell in self.cells)

    @property
    def is_complete(self) -> bool:
        return bool(self.cells) and self.runs_done == self.plan.run_count

    def with_run(self, digest: str, run: Run) -> "Study":
        """Adds the run to every cell with that digest."""

        def add_run(cell: Cell) -> Cell:
            runs = {each.start: each for each in (*cell.runs, run)}
            return replace(cell, runs=tuple(runs[start] for start in sorted(runs)))

        return replace(self, cells=tuple(add_run(cell) if cell.digest == digest else cell for cell in self.cells))

    def with_runs_of(self, earlier: "Study") -> "Study":
        """Takes over the runs that would come out the same, so that they are not driven again."""
        known = {cell.digest: cell.runs for cell in earlier.cells}
        cells = (
            replace(cell, runs=tuple(run for run in known.get(cell.digest, ()) if run.start < self.plan.starts))
            for cell in self.cells
        )
        return replace(self, cells=tuple(cells))

    def run_keys(self) -> set[tuple[str, int]]:
        """Returns the cell digest and start of each run that is done."""
        return {(cell.digest, run.start) for cell in self.cells for run in cell.runs}

    def missing_runs(self) -> list[tuple[str, int]]:
        """Lists the runs still to drive, start by start, so that an unfinished study already has pairs to compare."""
        done = self.run_keys()
        digests = dict.fromkeys(cell.digest for cell in self.cells)
        wanted = ((digest, start) for start in range(self.plan.starts) for digest in digests)
        return [key for key in wanted if key not in done]
