"""`open4wd report`: one self-contained page with a verdict, pictures, figures and findings."""

import argparse
from functools import partial

from bake.files.disk import write_safely
from editor.cli.gate_options import add_gate_options, open_gate
from editor.cli.model_options import add_model_options, has_model_options
from editor.cli.output import print_json, print_line, print_problem
from editor.cli.output_options import add_main_output, add_output
from editor.cli.subjects import bake_for_review
from editor.files.outputs import PAGE, TABLE
from editor.present.reports.assets.columns import assets_csv
from editor.present.reports.assets.entries import check_entry
from editor.present.reports.assets.folder_check import FolderCheck
from editor.present.reports.assets.page import STAGE, open_report
from editor.present.reports.assets.sections import draw_entry, is_compact
from editor.present.words.gate import verdict_line


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help="a model, a vehicle, a builtin id, or a folder: every .glb below it",
    )
    add_main_output(parser, PAGE, "OUT.html", "where to write the page")
    add_gate_options(parser)
    add_output(parser, "--csv", kind=TABLE, metavar="FILE", help="also write the overview table as CSV")
    add("--title", help="the page's heading")
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    gate = open_gate(arguments.sources, arguments)
    if gate.empty:
        raise gate.empty[0]
    has_options = has_model_options(arguments)
    check = FolderCheck(gate, arguments.strict, partial(bake_for_review, arguments), has_options)
    verdict = gate.verdict(arguments.strict)
    names: dict[str, list[str]] = {"withErrors": [], "unreadable": [], "changed": []}
    csv_entries = []
    work = partial(check_entry, draw=partial(draw_entry, is_compact(check.count)))
    with open_report(arguments.title or "Open4WD report", gate) as report:
        for entry in check.entries(work, STAGE, arguments.jobs):
            report.add(entry)
            verdict.add(entry)
            if entry.error:
                print_problem(entry.error)
                names["unreadable"].append(entry.name)
            if entry.fails:
                names["withErrors"].append(entry.name)
            if entry.has_changed:
                names["changed"].append(entry.name)
            if arguments.csv:
                csv_entries.append(entry.without_drawings())
        # A report on loose models, which are seldom baked, is a description and not a judgement.
        has_rules = arguments.baseline or arguments.strict or gate.rules or any(each.folder for each in gate.targets)
        is_judged = has_rules and not has_options
        is_written = len(names["unreadable"]) < verdict.counts["checked"]
        if is_written:
            report.write(arguments.output, verdict if is_judged else None)
    if is_written:
        if arguments.csv:
            write_safely(arguments.csv, assets_csv(csv_entries))
        print_line(f"Wrote {arguments.output}")
        if names["withErrors"]:
            print_line(f"With errors: {', '.join(names['withErrors'])}")
        if is_judged:
            print_line(verdict_line(verdict))
    print_json({"output": str(arguments.output) if is_written else None, "ok": verdict.passes, **names})
    return 2 if names["unreadable"] else int(bool(names["withErrors"]) or (arguments.strict and not verdict.passes))
