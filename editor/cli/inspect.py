"""`open4wd inspect`: bakes a part, a track or a vehicle in memory and prints its figures."""

import argparse
from importlib import import_module

from bake.loading.references import is_vehicle
from bake.part.result import PartResult
from editor.cli.model_options import add_model_options
from editor.cli.output import conclude
from editor.cli.subjects import bake_for_review


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a model, a .vehicle.json, or an id such as builtin:tire-01")
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    subject = bake_for_review(arguments, arguments.source)
    kind = "part" if isinstance(subject, PartResult) else "vehicle" if is_vehicle(arguments.source) else "track"
    summary = import_module(f"editor.cli.{kind}_summary")
    summary.print_summary(subject)
    return conclude(subject.findings, summary.summary_json(subject) if arguments.json else {})
