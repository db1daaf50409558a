"""What `bake` and `export` share: one model in, one GLB out, and a report of both."""

import argparse
from pathlib import Path

from bake.deriving import BakeResult, derive
from bake.files.disk import write_safely
from bake.loading.load import ImportOptions, apply_options, read_model
from bake.loading.references import is_vehicle
from bake.model.canonical import sha256
from bake.model.findings import has_error
from bake.model.source import Source
from bake.part.result import PartResult
from editor.cli.model_options import add_model_options, given_options, load_model
from editor.cli.output import UsageError, print_findings, print_json, print_line
from editor.cli.output_options import KindOfOutput, add_main_output
from editor.files.assets import LINK_KEY
from editor.files.outputs import BAKED, FileKind, Output, guard_nodes
from editor.present import units
from editor.present.words import findings_json


def add_saving_options(parser: argparse.ArgumentParser, kind: KindOfOutput, output_help: str) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a model, or an id such as builtin:tire-01")
    add_main_output(parser, kind, "OUT.glb", output_help)
    add_model_options(parser)


def load_for_saving(arguments: argparse.Namespace, output: Output, *, keeps_link: bool) -> Source:
    """Loads a model with its options. With `keeps_link`, a link to another model is made ready for `output`."""
    reference = str(output.source)
    if not reference.lower().endswith(".glb"):
        return load_model(arguments, reference)
    model, options = read_model(reference), ImportOptions(**given_options(arguments))
    source = apply_options(model, options)
    guard_nodes(output, model.reading.source, source)
    if not (keeps_link and LINK_KEY in source.extras):
        return source
    from editor.cli.linked_asset import relink_part  # brings in every kind of edit

    return relink_part(model, options, source, output.path)


def bake_for_saving(arguments: argparse.Namespace, kind: FileKind) -> BakeResult:
    if is_vehicle(arguments.source):
        raise UsageError(f"{arguments.source} is a vehicle, which only refers to its parts. Give a part or a track.")
    output = Output(arguments.output, kind, arguments.source)
    return derive(load_for_saving(arguments, output, keeps_link=kind is BAKED))


def write_output(path: Path, data: bytes, *about: str) -> dict[str, object]:
    """Writes the file, says so, and returns its keys for the JSON document."""
    write_safely(path, data)
    print_line(f"Wrote {path} ({', '.join([*about, f'{len(data):,} bytes'])})")
    return {"output": str(path), "sha256": sha256(data)}


def finish(arguments: argparse.Namespace, result: BakeResult, data: bytes | None) -> int:
    """Writes `data`, if there is any, reports, and gives the exit status."""
    written: dict[str, object] = {"output": None, "sha256": None}
    if data is None:
        print_line(f"{arguments.source} has errors, so nothing was written.")
    elif isinstance(result, PartResult) and (manifest := result.manifest):
        written = write_output(arguments.output, data, f"{manifest.type}", units.GRAMS(manifest.geometry.mass_grams))
    else:
        written = write_output(arguments.output, data)
    print_findings(result.findings)
    print_json({**written, "digest": result.digest, "findings": findings_json(result.findings)})
    return int(has_error(result.findings))
