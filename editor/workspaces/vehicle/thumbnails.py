"""Small pictures of parts, drawn one after another off the window's thread."""

import weakref
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QRect, QSize, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from bake.files.stamps import Stamp, have_changed
from bake.part.result import PartResult
from bake.vehicle.assembly import Baked
from bake.vehicle.part_cache import PartCache
from editor.present.overlays.pictures import thumbnail
from editor.ui import theme
from editor.ui.widgets.icons import blank_pixmap, rounded_tile, severity_icon, untinted_icon
from editor.ui.worker import Worker
from viewport.painting import image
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


def _picture(pixels: Pixels | None) -> QPixmap:
    if pixels is None:
        return blank_pixmap(SIZE * SHARPNESS)
    return rounded_tile(SIZE * SHARPNESS, QColor(BACKDROP), 5 * SHARPNESS, image(pixels))


class Thumbnails(QObject):
    """Draws pictures of parts. A part keeps its old picture until the new one is ready."""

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
        """Returns the part's picture, or a blank while there is none. `severity` marks it."""
        picture = self._drawn[key][1] if key in self._drawn else _picture(None)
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
        """Draws the parts in order. One given as None is baked here if it has no picture of its present files."""
        self._wanted = parts
        self._draw_next()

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
        self._drawn[key] = weakref.ref(baked), _picture(pixels)
        self._is_drawing = False
        self._draw_next()
        self.changed.emit()
