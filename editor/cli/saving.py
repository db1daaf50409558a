"""What `bake` and `export` share: one model in, one GLB out, and a report of both."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from bake.deriving import derive
from bake.formats.common.files import write_safely
from bake.model.canonical import sha256
from bake.model.findings import has_error
from bake.part.result import PartResult
from bake.vehicle import is_vehicle
from editor import units, words
from editor.cli.model_options import add_model_options, load_model
from editor.cli.output import UsageError, add_json_option, print_findings, print_json, print_line

if TYPE_CHECKING:
    from bake.track.result import TrackResult


def add_saving_options(parser: argparse.ArgumentParser, output_help: str) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a model, or an id such as builtin:tire-01")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.glb", help=output_help)
    add_json_option(parser)
    add_model_options(parser)


def require_glb(output: Path) -> None:
    if output.suffix.lower() != ".glb":  # which also keeps a slip from overwriting the STL or OBJ
        raise UsageError(f"{output} would be a GLB file. Give -o a name that ends in .glb.")


def bake_for_saving(arguments: argparse.Namespace) -> "PartResult | TrackResult":
    require_glb(arguments.output)
    if is_vehicle(arguments.source):
        raise UsageError(f"{arguments.source} is a vehicle, which only refers to its parts. Give a part or a track.")
    return derive(load_model(arguments))


def finish(arguments: argparse.Namespace, result: "PartResult | TrackResult", data: bytes | None) -> int:
    """Writes `data`, if there is any, reports, and gives the exit status."""
    if data is not None:
        write_safely(arguments.output, data)
    if arguments.json:
        print_json(
            {
                "output": None if data is None else str(arguments.output),
                "sha256": None if data is None else sha256(data),
                "digest": result.digest,
                "findings": [words.finding_json(finding) for finding in result.findings],
            }
        )
    else:
        if data is None:
            print_line(f"{arguments.source} has errors, so nothing was written.")
        elif isinstance(result, PartResult) and result.manifest:
            mass = units.GRAMS(result.manifest.geometry.mass_grams)
            print_line(f"Wrote {arguments.output} ({result.manifest.type}, {mass}, {len(data):,} bytes)")
        else:
            print_line(f"Wrote {arguments.output} ({len(data):,} bytes)")
        print_findings(result.findings)
    return int(has_error(result.findings))
