"""`open4wd report`: one self-contained page with pictures, figures and findings. Loads no Qt."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path

from bake.assets.admission import Catalogue, read_catalogue
from bake.assets.compare import Subject
from bake.formats.common.files import write_safely
from bake.loading.builtins import CATALOGUE_PATH, is_builtin
from bake.loading.load import ImportOptions
from bake.support import progress
from bake.support.errors import FileError
from bake.vehicle import is_vehicle
from editor.builtins.columns import assets_csv
from editor.builtins.entries import Entry, check_asset, entry_of, unreadable
from editor.builtins.folder_check import FolderCheck, Scope
from editor.builtins.report import STAGE, Report
from editor.cli.model_options import add_model_options
from editor.cli.output import UsageError, add_json_option, print_json, print_line
from editor.cli.subjects import bake_subject
from editor.words.references import short_name

_MODEL_OPTIONS = [each.name for each in fields(ImportOptions)]


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help="a model, a vehicle, a builtin id, or a folder: every .glb below it",
    )
    add("-o", "--output", required=True, metavar="OUT.html", help="where to write the page")
    add("--catalogue", metavar="FILE", help="also check hashes, as `builtin list --json` prints them")
    add("--csv", metavar="FILE", help="also write the overview table as CSV")
    add("--title", help="the page's heading")
    add_json_option(parser)
    add_model_options(parser)


def _named(sources: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yields each asset's name on the page, and its reference."""
    for source in dict.fromkeys(sources):
        if is_builtin(source) or not Path(source).is_dir():
            yield short_name(source) if is_builtin(source) else source, source
            continue
        if not (found := FolderCheck(Scope(Path(source))).references.values()):
            raise UsageError(f"{source}: there is no .glb file in or below this folder. Check its name.")
        yield from ((name if len(sources) == 1 else reference, reference) for name, reference in found)


def _checked(
    arguments: argparse.Namespace, name: str, reference: str, catalogue: Catalogue | None
) -> tuple[Entry, Subject | None]:
    """Bakes one asset, and checks admission unless it is a vehicle or options have changed it."""
    if not (is_vehicle(reference) or any(getattr(arguments, option) not in (None, []) for option in _MODEL_OPTIONS)):
        if catalogue is None and is_builtin(reference):
            catalogue = read_catalogue(CATALOGUE_PATH)
        return check_asset(name, reference, catalogue)
    try:
        baked = bake_subject(arguments, reference)
    except FileError as error:
        return unreadable(name, reference, error), None
    return entry_of(name, reference, baked), baked


def run(arguments: argparse.Namespace) -> int:
    if not arguments.output.lower().endswith((".html", ".htm")):
        raise UsageError(f"{arguments.output}: the report is a web page. Give -o a name that ends in .html.")
    catalogue = None if arguments.catalogue is None else read_catalogue(arguments.catalogue)
    named = list(_named(arguments.sources))
    report = Report(arguments.title or "Open4WD report")
    for done, (name, reference) in enumerate(named):
        with progress.section(STAGE, done / len(named), 1 / len(named)):
            report.add(*_checked(arguments, name, reference, catalogue))
    errors = [entry.error for entry in report.entries if entry.error]
    for error in errors:
        print_line(f"open4wd: {error}", sys.stderr)
    if is_written := len(errors) < len(named):
        write_safely(arguments.output, report.page())
        if arguments.csv:
            write_safely(arguments.csv, assets_csv(report.entries))
    failing = [entry.name for entry in report.entries if entry.fails]
    if arguments.json:
        unread = [entry.name for entry in report.entries if entry.error]
        print_json({"output": arguments.output if is_written else None, "withErrors": failing, "unreadable": unread})
    elif is_written:
        print_line(f"Wrote {arguments.output}")
        if failing:
            print_line(f"With errors: {', '.join(failing)}")
    return 2 if errors else int(bool(failing))
