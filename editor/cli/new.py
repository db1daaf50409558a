"""`open4wd new`: a wheel from dimensions or a track from pieces, as a baked asset that can be redesigned."""

import argparse
from dataclasses import replace
from typing import Any, get_args

from bake.assets.saving import save
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import NUMBERS, Kind, WheelDesign, default_design, design_to_json
from bake.model.findings import has_error
from bake.model.materials import choices, material_id
from bake.part.derive import derive_part
from bake.part.result import PartResult
from editor.cli import new_track, values
from editor.cli.model_options import assignment
from editor.cli.output import UsageError, conclude, print_line
from editor.cli.output_options import add_main_output
from editor.cli.part_summary import print_summary, summary_json
from editor.files.outputs import BAKED
from editor.present.words.wheel import CHOICES, FIELDS


def _flag(name: str) -> str:
    return "--" + {"ring_mm": "ring-thickness"}.get(name, name.removesuffix("_mm").replace("_", "-"))


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", type=str.lower, choices=(*get_args(Kind), "track"))
    add_main_output(parser, BAKED, "OUT.glb", "the baked asset to write")
    add = parser.add_argument_group(
        "a wheel", "A default that does not fit the given values is made to fit."
    ).add_argument
    for name, (label, meaning) in FIELDS.items():
        tire, roller = (getattr(default_design(kind), name) for kind in get_args(Kind))
        text = f"{label}. {meaning} (tire: {tire}, roller: {roller})"
        if name in CHOICES:
            add(_flag(name), dest=name, type=str.lower, choices=CHOICES[name], help=text)
        elif name.endswith("_mm"):
            add(_flag(name), dest=name, type=values.number("mm"), metavar="MM", help=text)
        else:
            add(_flag(name), dest=name, type=values.integer, metavar="N", help=text)
    add("--material", metavar="M", help="the material of a wheel's outer layer, or of a track's road")
    assign_help = "one layer's material; repeats"
    add("--assign", type=assignment, action="append", default=[], metavar="LAYER=M", help=assign_help)
    new_track.add_track_options(parser)


def _refuse_options_of_another_kind(arguments: argparse.Namespace) -> None:
    wheel_flags = {name: _flag(name) for name in (*FIELDS, "assign")}
    for name, flag in (wheel_flags if arguments.kind == "track" else new_track.FLAGS).items():
        if getattr(arguments, name) not in (None, []):
            remedy = "Give --road-width, in metres" if name == "width_mm" else "Leave it out"
            raise UsageError(f"{flag} does not apply to a {arguments.kind}. {remedy}.")


def _design(arguments: argparse.Namespace) -> WheelDesign:
    given: dict[str, Any] = {name: value for name in FIELDS if (value := getattr(arguments, name)) is not None}
    design = replace(default_design(arguments.kind), **given).within_limits_keeping(given)
    for name in NUMBERS:
        if name in given and getattr(design, name) != given[name]:
            lowest, highest = design.limits(name)
            raise UsageError(f"{_flag(name)} {given[name]} does not fit this wheel. Give {lowest:g} to {highest:g}.")
    allowed = [material.id for material in choices(design.kind)]
    outer = [(design.layer_keys[0], arguments.material)] if arguments.material is not None else []
    for key, material in (*outer, *arguments.assign):
        if key not in design.layer_keys:
            raise UsageError(f"this wheel has no layer {key!r}. Choose from: {', '.join(design.layer_keys)}.")
        if material_id(material) not in allowed:
            raise UsageError(f"a wheel cannot be made of {material!r}. Choose from: {', '.join(allowed)}.")
        design = design.with_layer(key, material=material_id(material))
    return design


def _make_wheel(arguments: argparse.Namespace) -> tuple[PartResult, dict[str, Any]]:
    design = _design(arguments)
    result = derive_part(wheel_source(design))
    print_summary(result)
    return result, {**summary_json(result), "design": design_to_json(design)}


def run(arguments: argparse.Namespace) -> int:
    _refuse_options_of_another_kind(arguments)
    result, document = new_track.make_track(arguments) if arguments.kind == "track" else _make_wheel(arguments)
    if not (failed := has_error(result.findings)):
        save(result, arguments.output)
    status = conclude(result.findings, {**document, "output": None if failed else str(arguments.output)})
    print_line("Nothing was written." if failed else f"Wrote {arguments.output}")
    return status
