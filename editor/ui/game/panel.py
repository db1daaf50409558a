"""The "In the game" card: whether the game would take the open part or track, and what it would arrive as."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction

from bake.game.verdict import Preflight
from bake.part.result import PartResult
from bake.support.errors import FileError
from editor.present.figures.game import arrival_figures, difference_sentence, unchecked_lines, unchecked_sentence
from editor.present.i18n import tr
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.layout import Card
from editor.ui.widgets.text import Label, tooltip
from editor.ui.worker import Worker

if TYPE_CHECKING:
    from bake.track.result import TrackResult

REST_MS = 300  # a check costs several bakes, so it waits until the author pauses


def _import_checker() -> None:
    import pygltflib  # noqa: F401

    import bake.game.preflight  # noqa: F401


def _run_preflight(result: "PartResult | TrackResult") -> Preflight:
    from bake.game.preflight import preflight_export  # slow to import, so not on the window's thread

    return preflight_export(result)


class GamePanel(Card):
    """Shows the verdict, greyed out while a new check is due. Its findings come through `checked`."""

    checked = Signal(object)

    def __init__(self, *tools: QAction) -> None:
        tip = tr("What the game would do with the file from Export for the Game, by its rules of 22 November 2026.")
        self.figures = FigureTable()
        self.difference = Label(wrap=True)
        self.difference.hide()
        self.unchecked = Label(tone="muted", wrap=True)
        super().__init__(tr("In the game"), self.figures, self.difference, self.unchecked, tip=tip)
        self.flight: Preflight | None = None
        self.worker = Worker(self, is_awaited=lambda: self.flight is None)  # later verdicts only refresh the card
        self.verdict = Label(tone="muted")
        self.verdict.setAccessibleDescription(tr("In the game"))
        self.header.addWidget(self.verdict)
        self.add_tools(*tools)
        self._result: PartResult | TrackResult | None = None
        self._checked_result: PartResult | TrackResult | None = None
        self._is_previewed = False
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._check)
        self.worker.submit(_import_checker, lambda _: None)  # while the window waits for its first frame to be drawn

    @property
    def is_current(self) -> bool:
        return self._result is not None and self._result is self._checked_result

    def follow(self, result: "PartResult | TrackResult | None", *, is_preview: bool = False) -> None:
        """Checks a new result, unless a drag, a fix or a shaping tool only previews it."""
        if is_preview:
            result = None
        if result is self._result and is_preview == self._is_previewed:
            return
        self._result = result
        self._is_previewed = is_preview
        self.worker.cancel()
        self._rest.stop()
        self._show()
        if result is None or self.is_current:
            return
        if self.flight is None:
            self._check()
        else:
            self._rest.start()

    def clear(self) -> None:
        """Forgets the last verdict, which does not apply to another document."""
        self.flight = None
        self._checked_result = None
        self.follow(None)
        self.figures.show_figures(())
        self.difference.hide()
        self.unchecked.clear()
        self.checked.emit(())

    def _check(self) -> None:
        if (result := self._result) is not None:
            self.worker.submit(partial(_run_preflight, result), partial(self._take, result), self._tell_unreadable)

    def _take(self, result: "PartResult | TrackResult", flight: Preflight) -> None:
        self.flight = flight
        self._checked_result = result
        # The enclosure lists say what collides, and the card only how the game differs.
        self.figures.show_figures([each for each in arrival_figures(flight) if each.key != "colliding"])
        self.difference.show_text(difference_sentence(flight))
        self.unchecked.setText(unchecked_sentence(flight))
        self.unchecked.setToolTip(tooltip("\n".join(unchecked_lines(flight))))
        self.verdict.setToolTip("")
        self._show()
        self.checked.emit(flight.findings)

    def _tell_unreadable(self, error: FileError) -> None:
        self.verdict.tell("✕ " + tr("Refused"), "error")
        self.verdict.setToolTip(tooltip(error.describe(tr)))

    def _show(self) -> None:
        for widget in (self.figures, self.difference):
            widget.setEnabled(self.is_current)
        if self.flight is None or not self.is_current:
            self.verdict.tell(tr("Waits for the tool") if self._is_previewed else tr("Checking…"), "muted")
        elif not self.flight.accepted:
            self.verdict.tell("✕ " + tr("Refused"), "error")
        elif self.flight.baking_warnings:
            self.verdict.tell("⚠ " + tr("Accepted"), "warning")
        else:
            self.verdict.tell("✓ " + tr("Accepted"), "good")
