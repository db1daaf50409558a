"""A list of ticks that remembers the order in which they were made."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from editor.ui.widgets.actions import check_box
from editor.ui.widgets.layout import Card
from editor.ui.widgets.text import without_mnemonics

T = TypeVar("T")


class ChoiceList(Card, Generic[T]):
    changed = Signal()  # by the user

    def __init__(self, title: str, tip: str = "") -> None:
        super().__init__(title, tip=tip)
        self.body.setSpacing(1)
        self.chosen: list[T] = []
        self.boxes: list[tuple[T, QCheckBox]] = []

    def offer(self, item: T, label: str) -> None:
        if any(item == known for known, _ in self.boxes):
            return
        box = check_box(without_mnemonics(label), label)
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # a long name must not widen the column
        box.clicked.connect(partial(self._tick, item))
        self.boxes.append((item, box))
        self.body.addWidget(box)

    def choose(self, items: Sequence[T]) -> None:
        self.chosen = list(items)
        for item, box in self.boxes:
            box.setChecked(item in self.chosen)

    def drop_namesakes(self) -> None:
        """Removes the unticked rows that read like a ticked one, such as a wheel as it was in an earlier race."""
        ticked = {box.text() for _, box in self.boxes if box.isChecked()}
        stale = [box for _, box in self.boxes if box.text() in ticked and not box.isChecked()]
        self.boxes = [(item, box) for item, box in self.boxes if box not in stale]
        for box in stale:
            box.hide()
            box.deleteLater()

    def _tick(self, item: T, *_: object) -> None:
        others = [each for each in self.chosen if each != item]
        self.choose(others if item in self.chosen else [*others, item])
        self.changed.emit()
