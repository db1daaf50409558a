"""Labels and tooltips that never read their text as markup."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from editor.present.colours import Tone


def tooltip(text: str) -> str:
    """Escapes text for `setToolTip` and the tooltip role, which guess at markup. Long lines wrap."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def without_mnemonics(text: str) -> str:
    """Escapes "&", which would vanish in the text of a menu item, a button or a tab."""
    return text.replace("&", "&&")


class Label(QLabel):
    def __init__(
        self, text: str = "", tone: Tone = "", *, wrap: bool = False, tip: str = "", selectable: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setToolTip(tooltip(tip))
        self.setProperty("tone", tone)
        if selectable:
            self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def set_tone(self, tone: Tone) -> None:
        if tone != self.property("tone"):
            self.setProperty("tone", tone)
            self.style().polish(self)

    def tell(self, text: str, tone: Tone = "") -> None:
        self.setText(text)
        self.set_tone(tone)

    def show_text(self, text: str) -> None:
        """Sets the text, and takes no room while there is none."""
        self.setText(text)
        self.setVisible(bool(text))


class YieldingLabel(Label):
    """Asks for the room that its one line needs, and shortens the line if its neighbours need that room."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            painter.drawText(
                area,
                self.alignment(),
                self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width()),
            )


class ElidedLabel(YieldingLabel):
    """Shortens its one line instead of widening the window. The tooltip has all of it."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
