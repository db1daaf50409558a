"""`open4wd export`: writes an editable GLB, even of a model that has errors, so that they can be mended elsewhere."""

import argparse

from bake.loading.references import is_vehicle
from bake.loading.writing import editable_glb
from bake.model.canonical import sha256
from bake.model.findings import has_error
from editor.cli.output import UsageError, print_findings, print_json, print_line
from editor.cli.saving import add_saving_options, bake_for_saving, finish, write_output
from editor.files.link import without_link
from editor.files.outputs import EDITABLE, UPLOAD, FileKind
from editor.present.words import findings_json


def _output_kind(arguments: argparse.Namespace) -> FileKind:
    return UPLOAD if arguments.target else EDITABLE


def configure(parser: argparse.ArgumentParser) -> None:
    add_saving_options(parser, _output_kind, "the editable GLB to write; for a vehicle, the whole car")
    for_help = "write the file to upload: a wheel turned onto the game's axle, plain geometry, no degenerate triangles"
    parser.add_argument("--for", dest="target", type=str.lower, choices=("game",), help=for_help)
    shrink_help = "with --for game, shrink textures to the size that the game keeps"
    parser.add_argument("--shrink-textures", action="store_true", help=shrink_help)


def run(arguments: argparse.Namespace) -> int:
    if arguments.target:
        return _export_for_game(arguments)
    if arguments.shrink_textures:
        raise UsageError("--shrink-textures works only on an export for the game. Add --for game.")
    if is_vehicle(arguments.source):
        return _export_vehicle(arguments)
    result = bake_for_saving(arguments, EDITABLE)
    return finish(arguments, result, editable_glb(without_link(result.source)))


def _export_vehicle(arguments: argparse.Namespace) -> int:
    from bake.vehicle.export import export_vehicle
    from bake.vehicle.part_cache import load_vehicle

    car = load_vehicle(arguments.source)
    data = export_vehicle(car, arguments.output)
    print_line(f"Wrote {arguments.output} (vehicle, {len(car.parts)} parts, {len(data):,} bytes)")
    print_findings(car.findings)
    written = {"output": str(arguments.output), "sha256": sha256(data)}
    print_json({**written, "digest": None, "findings": findings_json(car.findings)})
    return int(has_error(car.findings))


def _export_for_game(arguments: argparse.Namespace) -> int:
    """Writes the upload. As for any export, the status is 1 if it still has an error of the model's own."""
    from bake.game.export import export_for_game
    from bake.game.preflight import preflight_export
    from editor.cli.preflight import preflight_json, print_preflight

    result = bake_for_saving(arguments, UPLOAD)
    exported = export_for_game(without_link(result.source), shrink_textures=arguments.shrink_textures)
    flight = preflight_export(result, exported)
    written = write_output(arguments.output, exported.data)
    print_preflight(flight, "it")
    about = {"digest": result.digest, "findings": findings_json(result.findings), "preflight": preflight_json(flight)}
    print_json(written | about)
    own_errors = {finding.code for finding in result.findings if finding.severity == "error"}
    return int(any(finding.code in own_errors for finding in flight.findings))
