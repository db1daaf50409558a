"""Writes the window's rows as a table or a report. Worker processes import this, so it holds no widgets."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale

from bake.files.disk import write_safely
from bake.qa.gate import Gate, GateVerdict
from bake.support.errors import FileError, phrase
from editor.present.reports.assets.columns import assets_csv
from editor.present.reports.assets.entries import AssetEntry
from editor.present.reports.assets.page import add_entries, open_report
from editor.ui import language


def _speak(locale_name: str) -> None:
    """Readies a worker process, which has no application to hold a translation."""
    QCoreApplication([])
    language.install(language.from_system([locale_name]))


def require_fresh(gate: Gate, path: Path) -> None:
    if gate.is_out_of_date():
        cause = phrase("It was not written, because files have changed since they were checked")
        raise FileError(path, cause, phrase("Choose Check Again first"))


def write_csv(path: Path, gate: Gate, entries: Sequence[AssetEntry]) -> None:
    require_fresh(gate, path)
    write_safely(path, assets_csv(entries))


def write_report(
    path: Path, title: str, gate: Gate, entries: Sequence[AssetEntry], verdict: GateVerdict | None
) -> None:
    with open_report(title, gate) as report:
        add_entries(report, entries, partial(_speak, QLocale().name()))
        require_fresh(gate, path)  # only now, since the pictures come from reading the files again
        report.write(path, verdict)
