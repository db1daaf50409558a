"""`open4wd diff`: what changed physically between two parts, tracks, vehicles or folders."""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from bake.assets.compare import Subject, compare, compare_files, compare_folders
from bake.assets.differences import ABSENT, Difference
from bake.loading.references import is_vehicle
from bake.support.errors import FileError
from bake.vehicle.assembly import Assembly
from editor.cli.gate_options import add_jobs_option
from editor.cli.model_options import add_model_options, has_model_options, load_model
from editor.cli.output import UsageError, print_json, print_line, print_problem, print_table
from editor.cli.subjects import bake_subject
from editor.present.words.differences import difference_row


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", metavar="A", help="a model, a vehicle, a builtin's id, or a folder of .glb files")
    parser.add_argument("after", metavar="B", help="another of the same kind")
    add_jobs_option(parser)
    add_model_options(parser)


def _json(found: Sequence[Difference]) -> list[dict[str, Any]]:
    """Converts a difference to JSON. A side that lacks the value has no key."""
    rows = (
        {
            "slot": each.slot,
            "node": each.node,
            "list": each.listed_in or ABSENT,
            "field": each.field,
            "before": each.before,
            "after": each.after,
        }
        for each in found
    )
    return [{key: value for key, value in row.items() if value is not ABSENT} for row in rows]


def _print(found: Sequence[Difference]) -> None:
    groups: dict[str, list[tuple[str, str]]] = {"": []}
    for row in map(difference_row, found):
        groups.setdefault(row.where, []).append((row.figure, f"{row.before} → {row.after}  {row.change}"))
    print_table(groups.pop(""))
    for where, rows in groups.items():
        print_line(f"  {where}")
        print_table(rows, indent="    ")


def _subject(arguments: argparse.Namespace, reference: str) -> Subject:
    subject = bake_subject(arguments, reference)
    for baked in subject.baked.values() if isinstance(subject, Assembly) else ():
        if isinstance(baked, FileError):  # or two cars that both lack a file would pass as the same
            raise baked
    return subject


def _diff_folders(arguments: argparse.Namespace) -> int:
    loader = partial(load_model, arguments) if has_model_options(arguments) else None
    changes = list(compare_folders(arguments.before, arguments.after, loader, arguments.jobs))
    if not changes:
        raise UsageError(f"there is no .glb file below {arguments.before} or {arguments.after}. Check both folders.")
    counts = Counter(change.status for change in changes)
    for change in changes:
        if change.error:
            print_problem(change.error)
        if change.status != "same":
            print_line(f"{change.status}  {change.name}")
            _print(change.differences)
    same = counts["same"] + counts["looks"] == len(changes)
    print_line(", ".join(f"{count} {status}" for status, count in counts.items()))
    files = [
        {"name": each.name, "status": each.status.replace("looks", "same"), "differences": _json(each.differences)}
        for each in changes
    ]
    looks_only = [each.name for each in changes if each.status == "looks"]
    print_json({"same": same, "files": files, "looksOnly": looks_only})
    return 2 if counts["unreadable"] else int(not same)


def run(arguments: argparse.Namespace) -> int:
    sides = arguments.before, arguments.after
    folders = [Path(side).is_dir() for side in sides]
    if all(folders):
        return _diff_folders(arguments)
    if any(folders) or is_vehicle(sides[0]) != is_vehicle(sides[1]):
        raise UsageError(f"{sides[0]} and {sides[1]} are not of one kind. Give two parts, two vehicles or two folders.")
    subjects = [_subject(arguments, side) for side in sides]
    found = compare(*subjects) if has_model_options(arguments) else compare_files(*subjects)
    if found:
        print_line(f"{sides[0]} → {sides[1]}")
        _print(found)
    else:
        print_line("No physical difference")
    print_json({"same": not found, "differences": _json(found)})
    return int(bool(found))
