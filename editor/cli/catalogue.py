"""`open4wd catalogue`: lists a folder of baked assets with their hashes, for `verify` to check against."""

import argparse
from pathlib import Path

from bake.qa.cataloguing import draft_catalogue
from bake.support.errors import FileError
from editor.cli.gate_options import add_jobs_option
from editor.cli.output import UsageError, print_json, print_line
from editor.cli.output_options import add_main_output
from editor.cli.verify import print_check
from editor.files.outputs import CATALOGUE
from editor.present.words.gate import draft_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="every .glb in or below it is listed")
    add_main_output(parser, CATALOGUE, "FILE", "such as DIR/catalogue.json")
    parser.add_argument("--replace", action="store_true", help="also drop entries, and change their types")
    add_jobs_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output.suffix.lower() == ".glb":
        raise UsageError(f"{arguments.output}: a catalogue is JSON. Give -o a name that ends in .json.")
    try:
        draft = draft_catalogue(arguments.folder, arguments.output, arguments.jobs)
    except FileError as error:
        if not arguments.replace or Path(error.file) != arguments.output:
            raise
        draft = draft_catalogue(arguments.folder, None, arguments.jobs)  # the old catalogue is damaged
    count, rejected = len(draft.listings), draft.rejected
    is_written = not rejected and (arguments.replace or not draft.loses_entries)
    if is_written:
        draft.write(arguments.output)
    for check in rejected:
        print_check(check, strict=False)
    if rejected:
        print_line(f"Not admitted: {len(rejected)} of {count}, so nothing was written.")
    else:
        refusal = "Nothing was written. If that is meant, give --replace."
        for line in (*draft_lines(draft), f"Wrote {arguments.output}, which lists {count}" if is_written else refusal):
            print_line(line)
    output = str(arguments.output) if is_written else None
    print_json(
        {"output": output, "count": count, "notAdmitted": [each.reference for each in rejected], **draft.changes}
    )
    return 2 if any(each.error for each in rejected) else int(not is_written)
