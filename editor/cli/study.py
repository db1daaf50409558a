"""`open4wd study`: many drives, and what they show."""

import argparse
import shutil
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from bake.files.disk import write_safely
from bake.model.findings import Finding, has_error
from bake.support import progress
from bake.support.errors import FileError, phrase
from editor import __version__
from editor.cli import values
from editor.cli.output import UsageError, conclude, print_line
from editor.cli.output_options import add_output
from editor.cli.study_output import print_study, study_json
from editor.cli.wildcards import expand_wildcards
from editor.files.outputs import PAGE, STUDY, TABLE, FileKind
from editor.present import words
from editor.present.words.study import progress_text, tally_text
from sim.aero_profile import load_profile, read_profile
from sim.study import plan as plans
from sim.study import settings
from sim.study.file import load_study, sole_writer
from sim.study.job import has_other_physics
from sim.study.plan import StudyPlan, Sweep, Variant
from sim.study.preparing import CellSetup, PreparedStudy, bake_entries, prepare
from sim.study.recognising import is_study
from sim.study.results import Study
from sim.study.running import StudyProgress, run_and_save
from sim.study.staleness import find_staleness
from sim.study.statistics import Summary, summarise

_PLAN_OPTIONS = ("track", "starts", "laps", "seed", "vary", "profile", "within_vehicle")


def _output_kind(arguments: argparse.Namespace) -> FileKind:
    """`-o runs.csv` can only mean an export."""
    free = (kind for kind, path in ((TABLE, arguments.csv), (PAGE, arguments.html)) if path is None)
    return next((kind for kind in free if arguments.output.suffix.lower() in kind.suffixes), STUDY)


def add_race_options(parser: argparse.ArgumentParser, tracks: str, starts: int) -> None:
    """Adds the options for tracks, starts and workers. The defaults are only for their help."""
    add = parser.add_argument
    number = values.whole_number
    add("--track", action="append", metavar="T", help=f"repeats; or `straight` (default: {tracks})")
    add("--starts", type=number(1, plans.MOST_STARTS), metavar="N", help=f"default: {starts}")
    add("--laps", type=number(1, plans.MOST_LAPS), metavar="N", help="default: 1")
    add("--seed", type=number(-plans.MOST_SEED, plans.MOST_SEED), metavar="S", help="draws the starts (default: 0)")
    add("--jobs", "-j", type=number(1, 1024), metavar="N", help="worker processes (default: one for each core)")
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster instead")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "vehicles",
        nargs="+",
        metavar="VEHICLE",
        help="the first is the baseline; or one saved study, to finish or show",
    )
    add_race_options(parser, plans.DEFAULT_TRACK, plans.DEFAULT_STARTS)
    add(
        "--vary",
        action="append",
        metavar="NAME=A,B,…",
        help="repeats; drag, lift, max_weight_multiplier, weather (normal, rain, snow), wind (m/s), "
        "enclosure (on, off), profile, a part type or a wheel's slot",
    )
    add("--profile", metavar="FILE", help="the aero profile of every variant (default: the game's)")
    add("--within-vehicle", action="store_true", default=None, help="give each vehicle its own baseline")
    add_output(
        parser,
        "-o",
        "--output",
        kind=_output_kind,
        metavar="FILE",
        help="save the study as it runs; a second call resumes",
    )
    add("--replace", action="store_true", help="let FILE lose the runs that are not part of this study")
    add_output(parser, "--csv", kind=TABLE, metavar="FILE", help="export a row for each run")
    add_output(parser, "--html", kind=PAGE, metavar="FILE", help="export a page with the verdicts and plots")


def _sweep(text: str) -> Sweep:
    name, equals, listed = text.partition("=")
    if not equals:
        raise UsageError(f"--vary {text} has no values. Write it as in --vary drag=0.6,1.2.")
    name = settings.setting_name(name)
    return Sweep(name, settings.parse_values(name, listed))


def _plan(arguments: argparse.Namespace) -> StudyPlan:
    given = {name: getattr(arguments, name) for name in ("starts", "laps", "seed", "within_vehicle")}
    if arguments.profile is not None:
        given["profile"] = load_profile(arguments.profile)
    return StudyPlan(
        tuple(map(Variant, arguments.vehicles)),
        tuple(arguments.track or [plans.DEFAULT_TRACK]),
        tuple(map(_sweep, arguments.vary or ())),
        **{name: value for name, value in given.items() if value is not None},
    )


def _saved_study(arguments: argparse.Namespace) -> Study | None:
    """Loads the study that is named in place of the vehicles, if one is."""
    if not any(map(is_study, arguments.vehicles)):
        return None
    if len(arguments.vehicles) > 1 or any(getattr(arguments, name) is not None for name in _PLAN_OPTIONS):
        raise UsageError("A saved study has its own set-up. To change it, name the vehicles, and the study after -o.")
    arguments.output = arguments.output or Path(arguments.vehicles[0])
    return load_study(Path(arguments.vehicles[0]))


def distinct_findings(entries: list[CellSetup], *more: Finding) -> list[Finding]:
    findings = (each for entry in entries for each in entry.findings if each.severity != "info")
    return list({words.message(each): each for each in (*findings, *more)}.values())


def _report(update: StudyProgress) -> None:
    study = update.study
    line = f"{progress_text(study, update.seconds_left)}: {tally_text(study)}"
    progress.report(line[: shutil.get_terminal_size().columns - len(" 100% ")], study.runs_done / study.plan.run_count)


def _complete_study(prepared: PreparedStudy, saved: Study | None, arguments: argparse.Namespace) -> Study:
    study = prepared.study.with_runs_of(saved) if saved else prepared.study
    path = arguments.output
    if path and path.exists() and not (path.is_file() and path.stat().st_size == 0):
        earlier = load_study(path)
        if earlier.runs_done > study.runs_done:
            study = prepared.study.with_runs_of(earlier)
        lost = earlier.run_keys() - study.run_keys()
        if lost and not arguments.replace:
            if study.is_complete and study.run_keys() <= earlier.run_keys():  # it asks for part of what the file holds
                return study
            cause = phrase(
                "It holds {count:,} runs that are stale or not part of this study, because a model, the editor's "
                "version or the options differ"
            )
            raise FileError(path, cause, phrase("Choose another file, or add --replace"), count=len(lost))
    return run_and_save(prepared, study, path, _report, processes=arguments.jobs, scheduler=arguments.scheduler)


def _export(summary: Summary, arguments: argparse.Namespace) -> None:
    from editor.present.reports.study.exports import study_csv, study_html

    if arguments.csv:
        write_safely(arguments.csv, study_csv(summary.study))
    if arguments.html:
        write_safely(arguments.html, study_html(summary, arguments.html.stem))


def _needs_driving(saved: Study, is_stale: bool, arguments: argparse.Namespace) -> bool:
    """A stale study is driven again only with `--replace`. One with other physics cannot even be resumed."""
    if arguments.output != Path(arguments.vehicles[0]) or (is_stale and arguments.replace):
        return True
    return not saved.is_complete and not has_other_physics(saved)


def run(arguments: argparse.Namespace) -> int:
    arguments.vehicles = expand_wildcards(arguments.vehicles)
    if arguments.output and (kind := _output_kind(arguments)) is not STUDY:
        setattr(arguments, "csv" if kind is TABLE else "html", arguments.output)
        arguments.output = None
    study = _saved_study(arguments)
    findings = []
    staleness = find_staleness(study) if study else None
    if study is None or _needs_driving(study, staleness is not None, arguments):
        staleness = None
        plan = study.plan if study else _plan(arguments)
        entries = bake_entries(plan)
        findings = distinct_findings(entries, *read_profile(arguments.profile)[1])
        is_refused = has_error(findings) and study is None  # the Lab may race a car that the game would refuse
        with sole_writer(arguments.output) if arguments.output else nullcontext():
            study = None if is_refused else _complete_study(prepare(plan, entries, __version__), study, arguments)
    if study is None:
        print_line("Not raced: fix the errors first.")
        return conclude(findings, {})
    summary = replace(summarise(study), staleness=staleness)
    if arguments.csv or arguments.html:
        _export(summary, arguments)
    print_study(summary)
    return conclude(findings, study_json(summary))
