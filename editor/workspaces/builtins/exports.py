"""Writes the window's rows as a report in its language. Worker processes import this, so it holds no widgets."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale

from bake.assets.gate import Gate, GateVerdict
from editor.present.reports.assets.entries import AssetEntry
from editor.present.reports.assets.page import add_entries, open_report
from editor.ui import language


def _speak(locale_name: str) -> None:
    """Readies a worker process, which has no application to hold a translation."""
    QCoreApplication([])
    language.install(language.from_system([locale_name]))


def write_report(
    path: Path,
    title: str,
    gate: Gate,
    baseline: Path | None,
    entries: Sequence[AssetEntry],
    verdict: GateVerdict | None,
) -> None:
    with open_report(title, gate, baseline) as report:
        add_entries(report, entries, partial(_speak, QLocale().name()))
        report.write(path, verdict)
