"""The icons of tools, and the symbols of roles and severities. None depends on the system's fonts or theme."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontDatabase, QIcon, QImage, QPainter, QPixmap

from editor.present.colours import ROLE_COLOURS
from editor.present.words.terms import ROLE_SYMBOLS, SEVERITY_SYMBOLS
from editor.ui import theme

SIDE_PX = 64
_SYMBOL_NAMES = {
    "●": "checkbox-blank-circle",
    "○": "checkbox-blank-circle-outline",
    "▲": "triangle",
    "◆": "rhombus",
    "■": "square",
    "✦": "star-four-points",
    "⚠": "alert",
    "ⓘ": "information",
    "⊘": "cancel",
    "✖": "close-circle",
}


@cache
def _load_icon_font() -> None:
    """Takes one font from QtAwesome. Its own loader would take twelve, and install them for the user on Windows."""
    fonts = Path(str(distribution("qtawesome").locate_file("qtawesome/fonts")))
    font_id = QFontDatabase.addApplicationFont(str(next(fonts.glob("materialdesignicons6-*.ttf"))))
    QIcon.setThemeName(QFontDatabase.applicationFontFamilies(font_id)[0])


@cache
def tool_icon(name: str) -> QIcon:
    """Returns one of the Material Design Icons by its name. Qt draws it in the colour of the theme's text."""
    _load_icon_font()
    icon = QIcon.fromTheme(name)
    theme.signals.changed.connect(lambda: icon.pixmap(1))  # pushes out its last picture, which has the old colour
    return icon


def role_icon(role: str) -> QIcon:
    return symbol_icon(ROLE_SYMBOLS[role], ROLE_COLOURS[role])


def severity_icon(severity: str) -> QIcon:
    return symbol_icon(SEVERITY_SYMBOLS[severity], theme.colours().severity(severity))


@cache
def symbol_icon(symbol: str, colour: str) -> QIcon:
    pixmap = tool_icon(_SYMBOL_NAMES[symbol]).pixmap(SIDE_PX)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor(colour))
    return untinted_icon(pixmap)


def blank_pixmap(size: QSize) -> QPixmap:
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def rounded_tile(size: QSize, ground: QColor, radius_px: int, picture: QImage) -> QPixmap:
    tile = blank_pixmap(size)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground)
        painter.drawRoundedRect(tile.rect(), radius_px, radius_px)
        painter.drawImage(0, 0, picture)
    return tile


def untinted_icon(pixmap: QPixmap) -> QIcon:
    """Makes an icon that keeps its colours in a selected row."""
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
