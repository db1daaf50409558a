"""Drives a calibration's two studies, and keeps them beside its profile so that it resumes and its runs replay."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from bake.support import progress
from bake.support.errors import phrase
from sim.aero import GAME_PROFILE
from sim.calibration.evidence import CalibrationPlan
from sim.calibration.search import MOST_PROFILES, Calibration, calibrate
from sim.drive.errors import DriveError
from sim.study.file import load_study, save_study, sole_writer
from sim.study.plan import StudyPlan
from sim.study.preparing import bake_entries, prepare
from sim.study.results import Study
from sim.study.running import StudyProgress, core_seconds, run_and_save


def study_paths(profile: Path) -> tuple[Path, Path]:
    """Names the files of the search and of the confirmation."""
    search, confirmation = (f"{profile.stem}.{stage}.study.json" for stage in ("search", "confirmation"))
    return profile.with_name(search), profile.with_name(confirmation)


def _largest_studies(plan: CalibrationPlan) -> tuple[StudyPlan, StudyPlan]:
    profiles = [replace(GAME_PROFILE, drag=number + 1.0) for number in range(MOST_PROFILES)]
    return plan.study_plan(profiles), plan.study_plan(profiles[:1], is_confirmation=True)


def most_runs(plan: CalibrationPlan) -> int:
    """Counts the runs of the longest search and its confirmation. Raises `DriveError` if the plan cannot be run."""
    if len(plan.bodies) < 2:
        raise DriveError(phrase("Shape is measured between bodies. Choose at least two."))
    if not plan.aim.least_spread <= min(plan.aim.most_spread, plan.aim.ceiling):
        raise DriveError(phrase("The least spread is above the most, or above the ceiling. Change one of them."))
    studies = _largest_studies(plan)
    for each in studies:
        each.check()
    return sum(each.run_count for each in studies)


def most_minutes(plan: CalibrationPlan, workers: int) -> int:
    """Estimates the time of the longest search. It bakes the cars and tracks, and so may raise `FileError` too."""
    runs, reference = most_runs(plan), plan.study_plan(())
    setups = prepare(reference, bake_entries(reference), "").setups.values()
    return math.ceil(
        runs * fmean(core_seconds(each.course.manifest.route, plan.laps) for each in setups) / workers / 60
    )


def run_calibration(
    plan: CalibrationPlan,
    profile: Path,
    editor_version: str,
    processes: int | None = None,
    scheduler: str | None = None,
) -> Calibration:
    """Reuses every run that the files beside `profile` hold. Raises `DriveError` or `FileError`."""
    most = most_runs(plan)
    most_confirming = _largest_studies(plan)[1].run_count

    def racer(path: Path, stage: str, runs_before: int) -> Callable[[StudyPlan], Study]:
        known = load_study(path).cells if path.exists() and path.stat().st_size else ()

        def report(update: StudyProgress) -> None:
            progress.report(stage, (runs_before + update.study.runs_done) / most)

        def race(study_plan: StudyPlan) -> Study:
            nonlocal known
            with progress.report_to(lambda *_: None):
                prepared = prepare(study_plan, bake_entries(study_plan), editor_version)
            study = prepared.study.with_runs_of(Study(study_plan, known))
            if not study.is_complete:  # else a resumed search would cut its file back to its first steps
                study = run_and_save(prepared, study, path, report, processes=processes, scheduler=scheduler)
            report(StudyProgress(study, None))
            known += study.cells
            return study

        return race

    search_path, confirmation_path = study_paths(profile)
    with sole_writer(search_path), sole_writer(confirmation_path):
        confirm = racer(confirmation_path, phrase("Confirming on fresh starts"), most - most_confirming)
        calibration = calibrate(plan, racer(search_path, phrase("Searching"), 0), confirm)
        save_study(calibration.search, search_path)
        save_study(calibration.confirmation, confirmation_path)
    return calibration
