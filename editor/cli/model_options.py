"""The options that every command takes for a model."""

import argparse
from dataclasses import fields
from typing import Any

from bake.loading.framing import UP_AXES
from bake.loading.load import ASSET_TYPES, AXLES, NOSES, UNITS, ImportOptions, load, spelled_nose, spelled_up
from bake.model.source import Source
from editor.cli.values import number


def assignment(text: str) -> tuple[str, str]:
    node, _, material = text.rpartition("=")  # a node's name may hold "=", an id never does
    if not (node and material):
        raise argparse.ArgumentTypeError(f"write NODE=MATERIAL, such as Hub=aluminum, not {text!r}")
    return node, material


def add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("options for a model")
    add = group.add_argument
    add("--type", type=str.lower, choices=ASSET_TYPES, metavar="T", help=f"one of {', '.join(ASSET_TYPES)}")
    add("--material", metavar="M", help="the material of each node that names none, such as abs or rubber")
    add("--assign", type=assignment, action="append", default=[], metavar="NODE=M", help="one node's material; repeats")
    add(
        "--unit",
        type=str.lower,
        choices=UNITS,
        help="the file's unit, or auto for a plausible size (default: m for glTF, else the file's own, else mm)",
    )
    add("--fit", type=number("mm"), metavar="MM", help="scale about the origin until the longest edge is this many mm")
    add("--up", type=spelled_up, choices=UP_AXES, help="the file's up axis (default: its own, else y)")
    add(
        "--nose",
        type=spelled_nose,
        choices=NOSES,
        help="where a body's or chassis's nose points, in the file's axes; auto finds it, and the way up",
    )
    add(
        "--axle",
        type=str.lower,
        choices=AXLES,
        help="a wheel's axle in the file's axes, if it has no mount (default: found)",
    )
    add(
        "--shell",
        type=number("mm"),
        metavar="MM",
        help="make a body a shell with this wall, without wheels",
    )
    add("--only", action="append", default=[], metavar="NODE", help="keep only this node, or this group; repeats")
    add("--encoding", metavar="NAME", help="the encoding of names in a text file, such as big5 (default: detected)")


def given_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Returns the options for a model, as keywords of `load` or `ImportOptions`."""
    given = {each.name: getattr(arguments, each.name) for each in fields(ImportOptions) if each.name in arguments}
    return given | {"assign": dict(arguments.assign), "only": tuple(arguments.only)}


def load_model(arguments: argparse.Namespace, reference: str | None = None) -> Source:
    """Loads `reference`, or else `arguments.source`, with the options that were given."""
    return load(arguments.source if reference is None else reference, **given_options(arguments))


def has_model_options(arguments: argparse.Namespace) -> bool:
    """Says whether the files are changed as they are read, so that what they store no longer applies."""
    return any(getattr(arguments, each.name, None) not in (None, []) for each in fields(ImportOptions))
