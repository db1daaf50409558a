"""`open4wd calibrate`: searches the three aero coefficients over courses and weather."""

import argparse
import sys

from bake.files.disk import write_safely
from bake.model.findings import has_error
from bake.support.processes import usable_cores
from editor import __version__
from editor.cli import values
from editor.cli.output import conclude, print_line, print_table, print_wrapped
from editor.cli.output_options import add_main_output, add_output
from editor.cli.study import add_race_options, distinct_findings
from editor.cli.wildcards import expand_wildcards
from editor.files.outputs import PAGE, PROFILE, calibration_outputs, guard_outputs
from editor.present.reports.study.calibration import calibration_html
from editor.present.words import calibration as words
from sim.aero_profile import profile_bytes
from sim.calibration.evidence import Aim, CalibrationPlan, ProfileResult
from sim.calibration.running import most_minutes, most_runs, run_calibration
from sim.calibration.search import Calibration
from sim.study.preparing import bake_entries
from sim.study.settings import parse_values

USUAL = CalibrationPlan()
_AIM_HELP = {
    "least_spread": "the least that body shape should be worth, on average",
    "most_spread": "the most that it should be worth, on average",
    "ceiling": "the most that it may be worth in any one condition",
    "finish_loss": "the share of a condition's runs that aero may keep from finishing",
}


def _share(text: str) -> float:
    if not 0 <= (percent := values.number("%")(text)) <= 100:
        raise argparse.ArgumentTypeError(f"{text!r} is not a percentage from 0 to 100")
    return percent / 100


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="BODY", help="two or more (default: the three stock bodies)")
    add_main_output(parser, PROFILE, "PROFILE", "the answer; its two studies go beside it, and a second call resumes")
    add_output(parser, "--html", kind=PAGE, metavar="FILE", help="write the hand-over page")
    add("--car", default=USUAL.car, metavar="VEHICLE", help="carries each body (default: %(default)s)")
    add("--weather", metavar="A,B,…", help="normal, rain or snow (default: each track's own)")
    winds = ",".join(f"{each:g}" for each in USUAL.winds_mps)
    add("--wind", default=winds, metavar="A,B,…", help="m/s (default: %(default)s)")
    for name, share in USUAL.aim._asdict().items():
        text = f"{_AIM_HELP[name]} (default: {share * 100:g})"
        add(f"--{name.replace('_', '-')}", type=_share, default=share, metavar="PERCENT", help=text)
    add_race_options(parser, " and ".join(USUAL.tracks), USUAL.starts)


def _plan(arguments: argparse.Namespace) -> CalibrationPlan:
    weathers = map(str, parse_values("weather", arguments.weather)) if arguments.weather else USUAL.weathers
    return CalibrationPlan(
        tuple(dict.fromkeys(expand_wildcards(arguments.sources) or USUAL.bodies)),
        arguments.car,
        tuple(dict.fromkeys(arguments.track or USUAL.tracks)),
        tuple(dict.fromkeys(weathers)),
        tuple(dict.fromkeys(map(float, parse_values("wind", arguments.wind)))),
        Aim(*(getattr(arguments, name) for name in Aim._fields)),
        **{name: value for name in ("starts", "laps", "seed") if (value := getattr(arguments, name)) is not None},
    )


def _result_json(result: ProfileResult, aim: Aim) -> dict[str, object]:
    figures = dict(zip(("spread", "widestSpread", "finishLoss"), result.score, strict=True))
    cells = [
        dict(zip(("track", "weather", "windMps"), each.condition, strict=True))
        | {"body": body.body, "cost": body.cost, "starts": len(body.cell.runs), "finished": len(body.cell.times_s)}
        for each in result.conditions
        for body in each.bodies
    ]
    return {"profile": vars(result.profile), "meetsAim": result.meets(aim), **figures, "cells": cells}


def _calibration_json(calibration: Calibration) -> dict[str, object]:
    aim = calibration.plan.aim
    return _result_json(calibration.confirmed, aim) | {
        "meetsAim": calibration.is_met,
        "notes": [words.headline(calibration), *words.notes(calibration)],
        "tried": [_result_json(each, aim) for each in calibration.tried],
    }


def _print_calibration(calibration: Calibration) -> None:
    print_table(words.value_rows(calibration), indent="")
    print_line(words.headline(calibration))
    print_wrapped(words.aim_text(calibration.plan.aim))
    rows = words.answer_table(calibration)
    print_table(rows, range(1, len(rows[0])))
    for note in (words.table_key(), *words.notes(calibration)):
        print_wrapped(note)


def run(arguments: argparse.Namespace) -> int:
    plan = _plan(arguments)
    guard_outputs(calibration_outputs(arguments.output, arguments.html), (*plan.bodies, plan.car, *plan.tracks))
    findings = distinct_findings(bake_entries(plan.study_plan(())))
    if has_error(findings):
        print_line("Not raced: fix the errors first.")
        return conclude(findings, {})
    workers = 1 if arguments.scheduler else min(arguments.jobs or usable_cores(), usable_cores())
    print_line(words.duration_text(most_runs(plan), most_minutes(plan, workers), workers), sys.stderr)
    calibration = run_calibration(plan, arguments.output, __version__, arguments.jobs, arguments.scheduler)
    write_safely(arguments.output, profile_bytes(calibration.answer.profile))
    if arguments.html:
        write_safely(arguments.html, calibration_html(calibration, arguments.output))
    _print_calibration(calibration)
    return conclude(findings, _calibration_json(calibration)) or int(not calibration.is_met)
