"""What every subcommand prints with: JSON, aligned tables, findings and progress."""

import argparse
import json
import sys
import time
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from bake.model.findings import Finding
from bake.support import progress
from bake.support.printable import printable_line
from editor.cli.failures import OutputError
from editor.cli.failures import UsageError as UsageError
from editor.present import words
from editor.present.figures.figure import Group
from editor.present.figures.repeats import finding_groups, group_message

PROGRESS_DELAY_S = 1.0


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document and nothing else")


def _write(line: str, file: TextIO | None = None) -> None:
    """Flushes, so that a full disk or a closed pipe shows here and not as Python exits."""
    _clear_progress()
    try:
        print(line, file=file, flush=True)
    except OSError as error:
        raise OutputError(error) from None


def print_json(document: object) -> None:
    _write(json.dumps(document, allow_nan=False, indent=2 if sys.stdout.isatty() else None))


def print_line(text: str = "", file: TextIO | None = None) -> None:
    _write(printable_line(text), file)


def print_problem(problem: object) -> None:
    print_line(f"open4wd: {problem}", sys.stderr)


def _columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def print_table(rows: Sequence[Sequence[str]], right: Collection[int] = (), indent: str = "  ") -> None:
    """Prints rows of equal length; the columns numbered in `right` align right."""
    widths = [max(map(_columns, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = (" " * (width - _columns(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (gap + cell if k in right else cell + gap for k, (cell, gap) in enumerate(zip(row, gaps, strict=True)))
        print_line((indent + "  ".join(cells)).rstrip())


def print_figures(*groups: Group) -> None:
    for group in groups:
        if group.figures:
            print_line(group.title)
            print_table(group.table(), right=range(1, len(group.figures)))
            print_table([(each.name, each.value.replace("\n", ", ")) for each in group.lines()])


def print_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        print_line(f"  {finding.severity} [{finding.code}] {words.message(finding)}")


def print_findings_section(findings: Sequence[Finding]) -> None:
    """Prints the findings under a heading, if there are any. Repeats take one line."""
    if findings:
        print_line("Findings")
        for group in finding_groups(findings):
            print_line(f"  {group[0].severity} [{group[0].code}] {group_message(group)}")


_progress_columns = 0


def _clear_progress() -> None:
    global _progress_columns
    if _progress_columns:
        print("\r" + " " * _progress_columns, end="\r", file=sys.stderr, flush=True)
        _progress_columns = 0


@contextmanager
def terminal_progress() -> Iterator[None]:
    """Shows the core's progress on standard error, if that is a terminal, once the work has taken a second."""
    next_update = time.monotonic() + PROGRESS_DELAY_S

    def show(stage: str, done_share: float) -> None:
        global _progress_columns
        nonlocal next_update
        if time.monotonic() >= next_update and sys.stderr.isatty():
            next_update = time.monotonic() + 0.1
            line = f"{stage} {done_share:.0%}".ljust(_progress_columns)
            _progress_columns = len(line)
            print("\r" + line, end="", file=sys.stderr, flush=True)

    try:
        with progress.report_to(show):
            yield
    finally:
        _clear_progress()
