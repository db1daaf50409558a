"""`open4wd preflight`: what the game would do with a file. Status 1 if it would refuse it."""

import argparse
from pathlib import Path

from bake.deriving import derive
from bake.game.preflight import preflight_export, preflight_file
from bake.game.verdict import Preflight
from bake.loading.references import is_vehicle
from editor.cli.model_options import add_model_options, has_model_options, load_model
from editor.cli.output import UsageError, print_findings_section, print_json, print_line, print_table
from editor.files.link import without_link
from editor.present.figures.game import arrival_figures, node_cover_figures, unchecked_lines
from editor.present.units import MM
from editor.present.words import findings_json


def configure(parser: argparse.ArgumentParser) -> None:
    source_help = "a .glb, judged as it stands; with a model option, or any other model, as export --for game writes it"
    parser.add_argument("source", metavar="SOURCE", help=source_help)
    add_model_options(parser)


def preflight_json(flight: Preflight) -> dict[str, object]:
    arrival = flight.arrival
    return {
        "accepted": flight.accepted,
        "arrival": arrival
        and {
            "scale": arrival.scale,
            "longestEdgeM": arrival.longest_edge_m,
            "massGrams": arrival.mass_grams,
            "colliding": arrival.colliding,
            "pieces": arrival.pieces,
        },
        "findings": findings_json(flight.findings),
        "unchecked": flight.unchecked,
    }


def print_preflight(flight: Preflight, name: object) -> None:
    doubt = ", but see baking's warnings" if flight.accepted and flight.baking_warnings else ""
    print_line(f"The game would {'accept' if flight.accepted else 'refuse'} {name}{doubt}")
    print_table([(figure.name, figure.value) for figure in arrival_figures(flight)])
    if flight.arrival and (cover := flight.arrival.cover) and cover.nodes:
        print_line(f"Convex pieces, which may be {MM(cover.tolerance_m, 2)} off either way")
        print_table([(figure.name, figure.value) for figure in node_cover_figures(cover)])
    print_findings_section(flight.findings)
    print_line("Not checked")
    print_table([(line,) for line in unchecked_lines(flight)])


def run(arguments: argparse.Namespace) -> int:
    name = arguments.source
    if is_vehicle(name):
        raise UsageError(f"{name} is a vehicle, and the game takes its parts one by one. Give a part or a track.")
    if Path(name).suffix.lower() == ".glb" and not has_model_options(arguments):
        flight = preflight_file(name)
        subject = f"{name} as it stands"
    else:
        flight = preflight_export(derive(without_link(load_model(arguments))))
        subject = f"{name}, once exported with --for game"
    print_preflight(flight, subject)
    print_json(preflight_json(flight))
    return int(not flight.accepted)
