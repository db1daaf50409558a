"""The import dialog's list of a file's objects, each with a tick."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from editor.present.i18n import tr
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.layout import Card

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class ObjectList(Card):
    picked = Signal()  # only for the user's own changes

    def __init__(self, names: Sequence[str]) -> None:
        self.list = QListWidget()
        super().__init__(tr("Objects"), self.list, tip=tr("Tick what to bring in, or click an object in the picture"))
        self.list.setAccessibleName(tr("Objects"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.items = {name: QListWidgetItem(name, self.list) for name in names}
        self.none_button = push_button(tr("None"), lambda: self._pick(()))
        self.header.addWidget(push_button(tr("All"), lambda: self._pick(names)))
        self.header.addWidget(self.none_button)
        self.show_ticked(names)
        self.list.itemChanged.connect(lambda _: self.picked.emit())

    def ticked_names(self) -> tuple[str, ...]:
        return tuple(name for name, item in self.items.items() if item.checkState() == Qt.CheckState.Checked)

    def show_ticked(self, names: Collection[str]) -> None:
        with QSignalBlocker(self.list):
            for name, item in self.items.items():
                item.setCheckState(_TICKS[name in names])
        if ticked := self.ticked_names():
            self.list.scrollToItem(self.items[ticked[0]])

    def toggle(self, name: str) -> None:
        if item := self.items.get(name):
            item.setCheckState(_TICKS[name not in self.ticked_names()])
            self.list.scrollToItem(item)

    def _pick(self, names: Collection[str]) -> None:
        self.show_ticked(names)
        self.picked.emit()
