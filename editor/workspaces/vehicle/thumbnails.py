"""Small pictures of parts, drawn one after another off the window's thread."""

import weakref
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from bake.files.stamps import Stamp, have_changed
from bake.part.result import PartResult
from bake.vehicle.assembly import Baked
from bake.vehicle.part_cache import PartCache
from editor.present.overlays.pictures import thumbnail
from editor.ui import theme
from editor.ui.widgets.icons import severity_icon, untinted_icon
from editor.ui.worker import Worker
from viewport.images import image
from viewport.raster import Pixels

SIZE = QSize(84, 54)
BACKDROP = "#aab3c0"  # black tires and white bodies both show on it, in either theme
SHARPNESS = 2  # pixels for each logical one

Key = tuple[str, str]  # a reference, and the part type of its slot
_Drawn = tuple[Baked, Pixels | None]


def _draw(part_cache: PartCache, key: Key, baked: Baked | None) -> _Drawn:
    baked = baked or part_cache.part(*key)
    size_px = (SHARPNESS * SIZE.width(), SHARPNESS * SIZE.height())
    return baked, thumbnail(baked, size_px) if isinstance(baked, PartResult) else None


def _blank() -> QPixmap:
    made = QPixmap(SIZE * SHARPNESS)
    made.fill(Qt.GlobalColor.transparent)
    return made


def _on_backdrop(pixels: Pixels) -> QPixmap:
    picture = _blank()
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BACKDROP))
        painter.drawRoundedRect(picture.rect(), 5 * SHARPNESS, 5 * SHARPNESS)
        painter.drawImage(0, 0, image(pixels))
    return picture


class Thumbnails(QObject):
    """A part keeps its old picture until the new one is ready."""

    changed = Signal()

    def __init__(self, part_cache: PartCache, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self._part_cache = part_cache
        self._wanted: Mapping[Key, Baked | None] = {}
        self._drawn: dict[Key, tuple[weakref.ref[Baked], QPixmap]] = {}  # weak: a model may be large
        self._stamps: dict[Key, Mapping[Path, Stamp]] = {}
        self._is_drawing = False

    def icon(self, key: Key, severity: str | None = None) -> QIcon:
        """Blank while there is no picture. `severity` marks it."""
        picture = self._drawn[key][1] if key in self._drawn else _blank()
        if severity:
            picture = picture.copy()
            side = round(0.85 * picture.height())
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                place = QRect(picture.width() - side, picture.height() - side, side, side)
                painter.fillRect(place, QColor(theme.colours().panel))
                painter.drawPixmap(place, severity_icon(severity).pixmap(side))
        return untinted_icon(picture)

    def want(self, parts: Mapping[Key, Baked | None]) -> None:
        """In order of urgency. A part given as None is baked here if it has no picture of its present files."""
        self._wanted = parts
        self._draw_next()

    def shut_down(self) -> None:
        self._wanted = {}
        self.worker.shut_down()

    def _draw_next(self) -> None:
        for key, baked in () if self._is_drawing else self._wanted.items():
            if key not in self._drawn or self._is_stale(key, baked):
                self._is_drawing = True
                self.worker.submit(partial(_draw, self._part_cache, key, baked), partial(self._take, key))
                return

    def _is_stale(self, key: Key, baked: Baked | None) -> bool:
        return have_changed(self._stamps[key]) if baked is None else baked is not self._drawn[key][0]()

    def _take(self, key: Key, drawn: _Drawn) -> None:
        baked, pixels = drawn
        self._stamps[key] = self._part_cache.stamps_of(*key)
        self._drawn[key] = weakref.ref(baked), _blank() if pixels is None else _on_backdrop(pixels)
        self._is_drawing = False
        self._draw_next()
        self.changed.emit()
