"""One bar that shows how the mass is shared among the nodes."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from editor.present import units
from editor.present.i18n import tr
from editor.ui import theme
from editor.ui.widgets.text import tooltip
from editor.workspaces.part.document import PartDocument

HEIGHT_PX = 20
NAME_COLOUR = "#10141a"  # reads on every role's colour, in either theme


@dataclass(frozen=True)
class Share:
    name: str
    share: float
    colour: str


class MassBar(QWidget):
    def __init__(self, document: PartDocument) -> None:
        super().__init__()
        self.shares: tuple[Share, ...] = ()
        self._document = document
        document.selection_changed.connect(self.update)
        self.setAccessibleName(tr("Mass by node"))
        self.setFixedHeight(HEIGHT_PX)

    def show_shares(self, shares: Sequence[Share]) -> None:
        self.shares = tuple(shares)
        self.update()

    def boxes(self) -> list[tuple[Share, QRectF]]:
        boxes = []
        left = 0.0
        for each in self.shares:
            boxes.append((each, QRectF(left, 0, each.share * self.width(), self.height())))
            left += each.share * self.width()
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for each, box in self.boxes():
                gap = min(1.0, box.width() / 4)
                outline = QPen(QColor(theme.colours().text), 2)
                painter.setPen(outline if each.name in self._document.selection else QPen(Qt.PenStyle.NoPen))
                painter.setBrush(QColor(each.colour))
                painter.drawRoundedRect(box.adjusted(gap, 1, -gap, -1), 3, 3)
                if self.fontMetrics().horizontalAdvance(each.name) + 8 < box.width():
                    painter.setPen(QColor(NAME_COLOUR))
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, each.name)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if found := self._share_at(event.position().x()):
            self._document.select([found.name])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (found := self._share_at(event.pos().x())):
            text = tr("{node}: {share} of the mass").format(node=found.name, share=units.PERCENT(found.share))
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def _share_at(self, x_px: float) -> Share | None:
        return next((each for each, box in self.boxes() if box.left() <= x_px < box.right()), None)
