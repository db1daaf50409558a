"""`open4wd catalogue`: lists a folder of baked assets with their hashes, for `verify` to check against."""

import argparse
import json
from pathlib import Path

from bake.assets.catalogue import assets_below, listed_name, no_assets
from bake.assets.gate import CheckTarget, crash_check, examine_target
from bake.files.disk import write_safely
from bake.support.errors import phrase
from bake.support.processes import map_in_order
from editor.cli.gate_options import add_jobs_option
from editor.cli.output import UsageError, add_json_option, print_json, print_line, print_problem
from editor.cli.output_options import add_main_output
from editor.cli.verify import print_check
from editor.files.outputs import CATALOGUE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="every .glb in or below it is listed")
    add_main_output(parser, CATALOGUE, "FILE", "such as DIR/catalogue.json")
    add_jobs_option(parser)
    add_json_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output.suffix.lower() == ".glb":
        raise UsageError(f"{arguments.output}: a catalogue is JSON. Give -o a name that ends in .json.")
    targets = [CheckTarget(name, str(path)) for name, path in assets_below(arguments.folder).items()]
    if not targets:
        raise no_assets(arguments.folder)
    listings: dict[str, dict[str, object]] = {}
    rejected = []
    for check in map_in_order(examine_target, targets, phrase("Verifying"), crash_check, arguments.jobs):
        name = listed_name(check.name)
        if name in listings:
            raise UsageError(f"{check.reference}: another file differs from it only in its suffix. Rename one.")
        listings[name] = {"id": name, "type": check.type, **check.hashes, "digest": check.digest}
        if "max_mass_g" in check.used:
            listings[name]["massGrams"] = check.used["max_mass_g"]
        if check.status != "admitted":
            rejected.append(check)
        if check.error:
            print_problem(check.error)
        elif check.status != "admitted" and not arguments.json:
            print_check(check, strict=False)
    if not rejected:
        text = json.dumps([listings[name] for name in sorted(listings)], indent=2, ensure_ascii=False)
        write_safely(arguments.output, f"{text}\n".encode(errors="backslashreplace"))
    if arguments.json:
        output = None if rejected else str(arguments.output)
        print_json({"output": output, "count": len(targets), "notAdmitted": [each.reference for each in rejected]})
    elif rejected:
        print_line(f"Not admitted: {len(rejected)} of {len(targets)}, so nothing was written.")
    else:
        print_line(f"Wrote {arguments.output}, which lists {len(targets)}")
    return 2 if any(each.error for each in rejected) else int(bool(rejected))
