"""Pictures as Qt images, and ink drawn with Qt on a widget or on an image."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen

from viewport.ink import TEXT_PX, Box, Ink, InkLine, Text
from viewport.raster import Pixels


def image(pixels: Pixels) -> QImage:
    height, width, _ = pixels.shape
    return QImage(pixels.tobytes(), width, height, QImage.Format.Format_RGBA8888).copy()


def _font(bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(TEXT_PX)
    font.setBold(bold)
    return font


@lru_cache(maxsize=1024)
def measure(text: str, bold: bool) -> float:
    return QFontMetricsF(_font(bold)).horizontalAdvance(text)


def _colour(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def _box(painter: QPainter, box: Box) -> None:
    painter.setPen(QPen(QColor(box.border), box.border_width) if box.border else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(_colour(box.fill, box.opacity))
    rect = box.rect
    painter.drawRoundedRect(QRectF(rect.x, rect.y, rect.width, rect.height), box.radius, box.radius)


def _stroke(painter: QPainter, stroke: InkLine) -> None:
    points, colour = [QPointF(x, y) for x, y in stroke.points], _colour(stroke.colour, stroke.opacity)
    if stroke.width:
        painter.setPen(QPen(colour, stroke.width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(points)


def paint(painter: QPainter, ink: Iterable[Ink]) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    fonts = _font(False), _font(True)
    for each in ink:
        if isinstance(each, Text):
            painter.setFont(fonts[each.bold])
            painter.setPen(QColor(each.colour))
            x = each.x - measure(each.text, each.bold) / 2 if each.centred else each.x
            painter.drawText(QPointF(x, each.y + TEXT_PX * 0.36), each.text)
        elif isinstance(each, Box):
            _box(painter, each)
        else:
            _stroke(painter, each)
