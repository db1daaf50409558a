"""Every slot of the car, with what is in it."""

from collections.abc import Collection
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from bake.loading.references import is_vehicle
from bake.vehicle.assembly import Assembly
from bake.vehicle.slots import SLOTS, slot_type
from editor.present import words
from editor.present.i18n import tr
from editor.present.units import GRAMS
from editor.present.words.references import short_name
from editor.present.words.vehicle import slot_label
from editor.ui import theme
from editor.ui.widgets.layout import RIGHT_ALIGNED
from editor.ui.widgets.table import Tree
from editor.ui.widgets.text import tooltip
from editor.workspaces.vehicle.thumbnails import Thumbnails

SLOT, PART, MASS = range(3)
ICON_SIZE = QSize(37, 24)


def _dropped_model(event: QDropEvent) -> Path | None:
    paths = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
    return next((Path(path) for path in paths if not is_vehicle(path)), None)


class SlotList(Tree):
    """Lists the slots. A model file that is dropped on a row goes into that slot."""

    file_dropped = Signal(str, Path)

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__(tr("Slots"), ("", "", ""))
        self._thumbnails = thumbnails
        self.setSelectionMode(Tree.SelectionMode.SingleSelection)
        self.setUniformRowHeights(True)
        self.setIconSize(ICON_SIZE)
        self.setAcceptDrops(True)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(PART, QHeaderView.ResizeMode.Stretch)
        self.rows = {slot: QTreeWidgetItem(self, [slot_label(slot)]) for slot in SLOTS}
        for row in self.rows.values():
            row.setTextAlignment(MASS, RIGHT_ALIGNED)
        self.choose(SLOTS[0])

    @property
    def slot(self) -> str:
        return SLOTS[self.currentIndex().row()]

    def choose(self, slot: str) -> None:
        self.setCurrentItem(self.rows[slot])

    def show_car(self, car: Assembly, edited: Collection[str], hidden: Collection[str]) -> None:
        """Fills the rows. `edited` slots show a part as it is in the Part workspace, and not as it is saved."""
        colours = theme.colours()
        for slot, row in self.rows.items():
            reference = car.loadout.references.get(slot)
            part = car.part(slot)
            findings = [finding for finding in car.findings if finding.node == slot]
            if reference:
                name = short_name(reference) + ("*" if slot in edited else "")
            else:
                name = tr("Empty") if car.has_mounts_for(slot) else tr("No mount")
            severity = findings[0].severity if findings else None
            colour = colours.severity(severity) if severity else None if reference else colours.muted
            row.setIcon(SLOT, self._thumbnails.icon((reference or "", slot_type(slot)), severity))
            row.setText(PART, name)
            row.setText(MASS, GRAMS(part.mass_grams, 1) if part else "")
            row.setForeground(PART, QBrush(QColor(colour)) if colour else QBrush())
            font = row.font(SLOT)
            font.setItalic(slot in hidden)
            row.setFont(SLOT, font)
            row.setForeground(SLOT, QBrush(QColor(colours.muted)) if slot in hidden else QBrush())
            lines = [reference or "", *map(words.message, findings)]
            for column in (SLOT, PART, MASS):
                row.setToolTip(column, tooltip("\n".join(filter(None, lines))))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_model(event) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        if row := self.itemAt(event.position().toPoint()):
            self.setCurrentItem(row)
        event.setAccepted(row is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if (row := self.itemAt(event.position().toPoint())) and (path := _dropped_model(event)):
            event.accept()
            slot = SLOTS[self.indexOfTopLevelItem(row)]
            QTimer.singleShot(0, self, lambda: self.file_dropped.emit(slot, path))  # a message would freeze the drag
