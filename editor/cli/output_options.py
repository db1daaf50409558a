"""Options that name a file to write. `main` puts them all through the guard before it runs a command."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

from editor.cli.failures import UsageError
from editor.cli.wildcards import expand_wildcards
from editor.files.outputs import FileKind, Output, guard_outputs

# The arguments that name models, vehicles or a study. Rule files and profiles are safe by their kind alone.
_INPUTS = ("source", "sources", "paths", "vehicle", "vehicles", "track", "origin")
KindOfOutput = FileKind | Callable[[argparse.Namespace], FileKind | None]


def add_output(parser: argparse.ArgumentParser, *flags: str, kind: KindOfOutput, **settings: Any) -> None:
    """Adds an option that names a file to write. The name must have the kind's suffix if the option is required.

    `kind` may follow from the other arguments. None is for a folder, whose files the command guards itself.
    """
    option = parser.add_argument(*flags, type=Path, **settings)
    parser.set_defaults(outputs=[*(parser.get_default("outputs") or ()), (option.dest, option.required, kind)])


def add_main_output(parser: argparse.ArgumentParser, kind: KindOfOutput, metavar: str, text: str) -> None:
    add_output(parser, "-o", "--output", kind=kind, required=True, metavar=metavar, help=text)


def guard_command(arguments: argparse.Namespace) -> None:
    given = filter(None, (getattr(arguments, name, None) for name in _INPUTS))
    inputs = expand_wildcards(each for value in given for each in ([value] if isinstance(value, str) else value))
    outputs = []
    for name, is_required, declared in arguments.outputs:
        path = getattr(arguments, name)
        if path and (kind := declared(arguments) if callable(declared) else declared):
            if is_required and kind.suffixes and path.suffix.lower() not in kind.suffixes:
                raise UsageError(f"{path} would be {kind.name}. Give -o a name that ends in {kind.suffixes[0]}.")
            outputs.append(Output(path, kind, inputs[0] if inputs else None))
    if outputs:
        guard_outputs(outputs, inputs)
