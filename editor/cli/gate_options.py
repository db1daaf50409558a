"""The options of the commands that work through many files."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from bake.qa.gate import Gate
from bake.qa.rule_files import RuleFiles
from editor.cli import values
from editor.cli.wildcards import expand_wildcards


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    count = values.whole_number(1, values.LARGEST)
    parser.add_argument("--jobs", type=count, metavar="N", help="processes for a batch (default: all cores)")


def add_gate_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--catalogue", type=Path, metavar="FILE", help="what must be there (default: each catalogue.json found)")
    add("--budgets", type=Path, metavar="FILE", help="limits for each type (default: each budgets.json found)")
    add("--signoffs", type=Path, metavar="FILE", help="accepted warnings (default: each signoffs.json found)")
    add("--baseline", type=Path, metavar="DIR", help="the last release, to compare each file with")
    add("--strict", action="store_true", help="fail on any warning that is not signed off")
    add_jobs_option(parser)


def open_gate(paths: Sequence[str], arguments: argparse.Namespace) -> Gate:
    """Opens the gate on these paths. If a rule file is unusable, raises `FileError` before anything is baked."""
    named = RuleFiles(arguments.catalogue, arguments.budgets, arguments.signoffs)
    gate = Gate(expand_wildcards(paths), named, arguments.baseline, arguments.jobs)
    if gate.unusable:
        raise gate.unusable[0]
    return gate
