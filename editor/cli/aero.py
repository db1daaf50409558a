"""`open4wd aero`: one frame of aero on a body or a vehicle, unrotated, about its centre of mass."""

import argparse
import math
from typing import Any

from bake.loading.references import is_vehicle
from bake.model.findings import Finding
from bake.part.derive import derive_part
from bake.support.errors import FileError, phrase
from bake.vehicle.part_cache import load_vehicle
from editor.cli import values
from editor.cli.model_options import add_model_options, load_model
from editor.cli.output import conclude, print_line, print_table
from editor.present.units import GRAMS, MM, NEWTONS, PERCENT
from editor.present.words.aero import MILLINEWTON_METRES, NEWTON_SECONDS
from sim.aero import EARTH_GRAVITY_M_S2, STILL, AeroForces, Motion, aero_forces
from sim.aero_lab import Specimen, drag_size_n
from sim.aero_profile import read_profile


def _mass_g(text: str) -> float:
    if not 0 < (value := values.number("g")(text)) <= values.LARGEST:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and up to {values.LARGEST:,}")
    return value


def configure(parser: argparse.ArgumentParser) -> None:
    def add_vector(option: str, text: str, **more: Any) -> None:
        parser.add_argument(option, type=values.vector, metavar="X,Y,Z", help=text, **more)

    parser.add_argument("source", metavar="SOURCE", help="a body or a vehicle, such as builtin:car-01")
    add_vector("--velocity", "in m/s; the nose is −Z. Join with =, as in --velocity=0,0,-6", required=True)
    add_vector("--wind", "where the air moves, in m/s (default: still)", default=STILL)
    add_vector("--spin", "in rad/s (default: none)", default=STILL)
    add_vector("--gravity", "in m/s² (default: 0,-9.81,0)", default=EARTH_GRAVITY_M_S2)
    mass_help = "the mass that sets the force limit (default: its own)"
    parser.add_argument("--mass-g", type=_mass_g, metavar="G", help=mass_help)
    parser.add_argument("--profile", metavar="FILE", help="an aero profile (default: the game's 0.6, 1 and 2)")
    add_model_options(parser)


def _specimen(arguments: argparse.Namespace) -> tuple[Specimen | None, tuple[Finding, ...]]:
    if is_vehicle(arguments.source):
        assembly = load_vehicle(arguments.source)
        return Specimen.of_vehicle(assembly), assembly.findings
    source = load_model(arguments)
    if source.type != "body":
        cause = phrase("Only a body feels aero forces, and its type is {type}")
        remedy = phrase("Give a body or a vehicle, or add --type body to try this shape as one")
        raise FileError(arguments.source, cause, remedy, type=source.type or "not declared")
    result = derive_part(source)
    return Specimen.of_body(result.manifest), result.findings


def _forces_json(forces: AeroForces) -> dict[str, Any]:
    return {
        "applications": [
            {"entry": each.key, "pointWorldM": each.point_world_m, "impulseNs": each.impulse_ns}
            for each in forces.applications
        ],
        "totalImpulseNs": forces.total_impulse_ns,
        "forceScale": forces.force_scale,
        "torqueNm": forces.torque_nm,
    }


def _print_forces(forces: AeroForces, weight_n: float, cap_n: float) -> None:
    def with_share(force_n: float) -> str:
        return f"{NEWTONS(force_n)} ({PERCENT(force_n / weight_n)} of weight)" if weight_n else NEWTONS(force_n)

    print_line("Forces" if forces.applications else "No air moves past the body, so there is no force.")
    if forces.applications:
        rows = [(each.key, NEWTONS.vector(each.force_n), MM.vector(each.point_world_m)) for each in forces.applications]
        print_table([("Entry", "Force", "Acts at"), *rows], right=(1, 2))
    print_line("Totals")
    scaling = f"reached; every force is scaled by {forces.force_scale:.4g}" if forces.force_scale < 1 else "not reached"
    print_table(
        [
            ("Drag", with_share(drag_size_n(forces))),
            ("Downforce", with_share(forces.downforce_n)),
            ("Force", NEWTONS.vector(forces.total_force_n)),
            ("Impulse in 1/60 s", NEWTON_SECONDS.vector(forces.total_impulse_ns)),
            ("Torque", MILLINEWTON_METRES.vector(forces.torque_nm)),
            ("Force limit", f"{NEWTONS(cap_n)}, {scaling}"),
        ]
    )


def run(arguments: argparse.Namespace) -> int:
    profile, profile_findings = read_profile(arguments.profile)
    specimen, specimen_findings = _specimen(arguments)
    document: dict[str, Any] = {}
    if specimen:
        mass_kg = specimen.mass_kg if arguments.mass_g is None else arguments.mass_g / 1000
        motion = Motion(specimen.centre_of_mass_m, arguments.velocity, arguments.spin)
        forces = aero_forces(specimen.body, mass_kg, motion, arguments.wind, arguments.gravity, profile)
        document = _forces_json(forces) | {"massGrams": mass_kg * 1000, "centerOfMassM": specimen.centre_of_mass_m}
        weight_n = mass_kg * math.hypot(*arguments.gravity)
        print_line(f"Mass {GRAMS(mass_kg * 1000)}, centred at {MM.vector(specimen.centre_of_mass_m)}")
        _print_forces(forces, weight_n, profile.max_weight_multiplier * weight_n)
    return conclude((*specimen_findings, *profile_findings), document, lists_notes=False) or int(specimen is None)
