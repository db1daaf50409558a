"""A swatch for each look of the selection, and the colour picker that it opens."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QToolButton, QWidget

from bake.editing.edits.painting import SetColour, look_key
from bake.model.source import Source
from editor.present.i18n import tr
from editor.present.overlays.looks import colour_of
from editor.ui.widgets.buttons import small_button
from editor.ui.widgets.forms import tight_grid
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.part.document import PartDocument

SWATCH = QSize(20, 14)
SWATCHES_IN_A_ROW = 6
MOST_SWATCHES = 24
TITLE_BAR_PX = 32


@dataclass
class _Look:
    key: str
    name: str | None
    colour: str
    nodes: dict[str, None] = field(default_factory=dict)  # in order, and each once


def _looks(source: Source, names: Sequence[str]) -> list[_Look]:
    found: dict[str, _Look] = {}
    for node in map(source.node, names):
        for primitive in node.mesh.primitives if node.mesh else ():
            key = look_key(primitive)
            if key not in found:
                found[key] = _Look(key, primitive.look_name, colour_of(primitive, node, source))
            found[key].nodes[node.name] = None
    return list(found.values())[:MOST_SWATCHES]


def _icon(colour: str) -> QIcon:
    pixmap = QPixmap(SWATCH)
    pixmap.fill(QColor("#808080"))  # a border, for a colour that is the panel's own
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect().adjusted(1, 1, -1, -1), QColor(colour))
    return QIcon(pixmap)


class Swatches(QWidget):
    """The model follows the picker live. OK is one edit, and Cancel leaves none."""

    opened = Signal()

    def __init__(self, document: PartDocument) -> None:
        super().__init__()
        self._document = document
        self._looks: list[_Look] = []
        self.buttons: list[QToolButton] = []
        self._grid = tight_grid(self, 2, 2, stretches=(1,))
        self._grid.addWidget(Label(tr("Colour"), "muted"), 0, 0)

    def show_nodes(self, source: Source, names: Sequence[str]) -> None:
        looks = _looks(source, names)
        if looks == self._looks:
            return
        self._looks = looks
        for index in range(len(self.buttons), len(looks)):
            button = small_button("", partial(self._pick, index))
            button.setIconSize(SWATCH)
            button.setStyleSheet("QToolButton { padding: 2px; }")
            self._grid.addWidget(button, index // SWATCHES_IN_A_ROW, 1 + index % SWATCHES_IN_A_ROW)
            self.buttons.append(button)
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(looks))
        for button, look in zip(self.buttons, looks, strict=False):
            text = tr("Change the colour of {look}").format(look=look.name) if look.name else tr("Change the colour")
            button.setIcon(_icon(look.colour))
            button.setAccessibleName(text)
            button.setToolTip(tooltip(f"{text} ({look.colour})"))

    def _pick(self, index: int) -> None:
        look = self._looks[index]

        def edit(colour: QColor) -> SetColour:
            return SetColour(tuple(look.nodes), look.key, colour.rgb() & 0xFFFFFF)

        def finish(is_accepted: int) -> None:
            if is_accepted and dialog.currentColor().name() != look.colour:
                self._document.perform(edit(dialog.currentColor()))
            else:
                self._document.end_preview()

        dialog = QColorDialog(self)
        dialog.setOption(QColorDialog.ColorDialogOption.DontUseNativeDialog)  # the same live picker on every system
        dialog.setCurrentColor(QColor(look.colour))
        dialog.setWindowTitle(tr("Colour"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.currentColorChanged.connect(lambda colour: self._document.preview(edit(colour)))
        dialog.finished.connect(finish)
        self.opened.emit()
        corner = self.window().geometry().bottomLeft()  # in the middle it would hide the model
        dialog.move(corner - QPoint(0, dialog.sizeHint().height() + TITLE_BAR_PX))
        dialog.open()
