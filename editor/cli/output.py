"""What every subcommand prints with: JSON, aligned tables, findings and progress.

A command prints both its text and its JSON document, and `--json` decides which of the two gets through.
"""

import json
import sys
import textwrap
import time
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TextIO

from bake.model.findings import Finding, has_error
from bake.support import progress
from bake.support.printable import printable_line
from editor.cli.failures import OutputError
from editor.cli.failures import UsageError as UsageError
from editor.present import words
from editor.present.figures.figure import Group
from editor.present.figures.repeats import finding_groups, group_message

PROGRESS_DELAY_S = 1.0
TEXT_COLUMNS = 110

_wants_json = False
_progress_columns = 0
_put_off: list[OSError] | None = None  # the failures to print, while a command still has files to write


def _write(line: str, file: TextIO | None = None) -> None:
    """Flushes, so that a full disk or a closed pipe shows here and not as Python exits."""
    _clear_progress()
    try:
        print(line, file=file, flush=True)
    except OSError as error:
        if _put_off is None:
            raise OutputError(error) from None
        _put_off[:] = _put_off or [error]


def print_json(document: object) -> None:
    if _wants_json:
        _write(json.dumps(document, allow_nan=False, indent=2 if sys.stdout.isatty() else None))


def print_line(text: str = "", file: TextIO | None = None) -> None:
    if file or not _wants_json:
        _write(printable_line(text), file)


def print_wrapped(text: str, indent: str = "") -> None:
    for line in textwrap.wrap(text, TEXT_COLUMNS, initial_indent=indent, subsequent_indent=indent):
        print_line(line)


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


def conclude(findings: Sequence[Finding], document: Mapping[str, object], *, lists_notes: bool = True) -> int:
    """Ends the text and the JSON document with the findings, and returns the exit status."""
    print_findings_section([each for each in findings if lists_notes or each.severity != "info"])
    print_json({**document, "findings": words.findings_json(findings)})
    return int(has_error(findings))


def _clear_progress() -> None:
    global _progress_columns
    if _progress_columns:
        print("\r" + " " * _progress_columns, end="\r", file=sys.stderr, flush=True)
        _progress_columns = 0


@contextmanager
def printing(wants_json: bool, *, writes_files: bool) -> Iterator[None]:
    """Chooses JSON or text. After a second, the core's progress shows on standard error, if that is a terminal.

    A command that `writes_files` runs to its end even if nobody reads what it prints, as after `| head`.
    """
    global _wants_json, _put_off
    _wants_json, _put_off = wants_json, [] if writes_files else None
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
        if _put_off:
            raise OutputError(_put_off[0])
    finally:
        _wants_json, _put_off = False, None
        _clear_progress()
