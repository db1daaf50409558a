"""`open4wd bake DIR -o DIR`: bakes every `.glb` below a folder to the same path below another, or in place."""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

from bake.model.source import Source
from editor.cli.output import UsageError, print_findings, print_json, print_line, print_problem
from editor.cli.saving import load_for_saving
from editor.files.folder_bake import bake_below
from editor.files.outputs import Output
from editor.present import words


def _load_part(arguments: argparse.Namespace, planned: Output) -> Source:
    return load_for_saving(arguments, planned, keeps_link=planned.is_in_place)


def bake_folder(arguments: argparse.Namespace) -> int:
    folder = Path(arguments.source)
    output: Path = arguments.output
    if not output.is_dir() and (output.exists() or output.suffix.lower() == ".glb"):
        raise UsageError(f"{folder} is a folder, but {output} is not. Give -o a folder.")
    counts = Counter[str]()
    files = []
    for name, outcome in bake_below(folder, output, partial(_load_part, arguments), arguments.jobs):
        counts[outcome.status] += 1
        if outcome.error:
            print_problem(outcome.error)
        if arguments.json:
            findings = list(map(words.finding_json, outcome.findings))
            row = {"name": name, "status": outcome.status, "digest": outcome.digest, "findings": findings}
            files.append({**row, "error": outcome.error and str(outcome.error)})
        elif not outcome.error:
            print_line(f"{outcome.status:9}  {name}" + (f": {outcome.why_skipped}" if outcome.why_skipped else ""))
            print_findings(each for each in outcome.findings if each.severity != "info" or each.code == "paths-removed")
    if arguments.json:
        print_json({"output": str(output), "files": files})
    else:
        print_line(f"{output}: " + ", ".join(f"{count} {status}" for status, count in counts.items()))
    return 2 if counts["failed"] else int(counts["refused"] > 0)
