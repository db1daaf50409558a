"""Reads the command line. Only the subcommand that is asked for is imported."""

import argparse
import re
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NoReturn

from bake.support.keys import nearest_key
from editor.cli.output import UsageError, print_line


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See `{self.prog} --help`.")

    def print_help(self, file: Any = None) -> None:
        for line in self.format_help().splitlines():
            print_line(line, file)


def runs(parser: argparse.ArgumentParser, run: Callable[[argparse.Namespace], int]) -> None:
    """Completes the parser of a command or of one of its actions."""
    parser.add_argument("--json", action="store_true", help="print one JSON document and nothing else")
    parser.set_defaults(run=run)


def _with_negative_values(words: Sequence[str]) -> list[str]:
    """Joins `--wind -3,0,0` and `--nose -x`, whose values argparse would take for options."""
    joined: list[str] = []
    for word in words:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-([\d.]*[,;]|[xyzXYZ]$)", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def parse(words: Sequence[str], commands: Mapping[str, str]) -> argparse.Namespace:
    parser = _Parser(prog="open4wd", description="Bake, check and test Open4WD parts, vehicles and tracks.")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    if words and not words[0].startswith("-") and words[0] not in commands:
        parser.error(f"{words[0]!r} is no command; the nearest is {nearest_key(words[0], commands)}")
    chosen = parser
    for name, summary in commands.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if words and words[0] == name:
            module = import_module(f"editor.cli.{name}")
            module.configure(subparser)
            if hasattr(module, "run"):
                runs(subparser, module.run)
            chosen = subparser
    arguments, left_over = parser.parse_known_args(_with_negative_values(words))
    if options := [word.partition("=")[0] for word in left_over if word.startswith("-")]:
        known = re.findall(r"(?<![\w-])--[a-z][a-z-]*", chosen.format_usage()) or ["--help"]
        chosen.error(f"{options[0]} is no option; the nearest is {nearest_key(options[0], known)}")
    if left_over:
        chosen.error(f"unrecognized arguments: {' '.join(left_over)}. Put quotes around a name that has spaces")
    if arguments.command is None and not arguments.version:
        parser.error("name a command")
    return arguments
