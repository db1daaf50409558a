"""`open4wd bake`: writes a baked asset, unless the model has an error, or bakes a folder of them again."""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

from bake.assets.saving import baked_glb
from bake.model.findings import has_error
from bake.model.source import Source
from editor.cli.gate_options import add_jobs_option
from editor.cli.output import UsageError, print_findings, print_json, print_line, print_problem
from editor.cli.saving import add_saving_options, bake_for_saving, finish, load_for_saving
from editor.files.folder_bake import bake_below
from editor.files.outputs import BAKED, FileKind, Output
from editor.present.words import findings_json


def _load_part(arguments: argparse.Namespace, planned: Output) -> Source:
    return load_for_saving(arguments, planned, keeps_link=planned.is_in_place)


def _bake_folder(arguments: argparse.Namespace) -> int:
    """Bakes every `.glb` below a folder to the same path below another, or in place."""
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
        else:
            print_line(f"{outcome.status:9}  {name}" + (f": {outcome.why_skipped}" if outcome.why_skipped else ""))
            print_findings(each for each in outcome.findings if each.severity != "info" or each.code == "paths-removed")
        row = {"name": name, "status": outcome.status, "digest": outcome.digest}
        files.append(
            {**row, "findings": findings_json(outcome.findings), "error": outcome.error and str(outcome.error)}
        )
    print_line(f"{output}: " + ", ".join(f"{count} {status}" for status, count in counts.items()))
    print_json({"output": str(output), "files": files})
    return 2 if counts["failed"] else int(counts["refused"] > 0)


def _output_kind(arguments: argparse.Namespace) -> FileKind | None:
    return None if Path(arguments.source).is_dir() else BAKED


def configure(parser: argparse.ArgumentParser) -> None:
    add_saving_options(
        parser, _output_kind, "the baked asset to write; for a folder of .glb files, the folder to bake it to"
    )
    add_jobs_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if Path(arguments.source).is_dir():
        return _bake_folder(arguments)
    result = bake_for_saving(arguments, BAKED)
    return finish(arguments, result, None if has_error(result.findings) else baked_glb(result))
