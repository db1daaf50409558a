"""Small pictures of parts, drawn one after another off the window's thread."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QIcon, QPixmap

from bake.result import PartResult
from bake.vehicle.assembly import Baked
from bake.vehicle.shelf import Shelf
from editor.scene.icons import pixmap
from editor.scene.pictures import thumbnail
from editor.worker import Worker
from viewport.raster import Pixels

SIZE = QSize(76, 50)
SHARPNESS = 2  # pixels for each logical one

Key = tuple[str, str]  # a reference, and the part type of its slot
_Drawn = tuple[Baked, Pixels | None]


def _draw(shelf: Shelf, key: Key, baked: Baked | None) -> _Drawn:
    baked = baked or shelf.part(*key)
    size_px = (SHARPNESS * SIZE.width(), SHARPNESS * SIZE.height())
    return baked, thumbnail(baked, size_px) if isinstance(baked, PartResult) else None


def _icon(picture: QPixmap) -> QIcon:
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt tints it
    return icon


class Thumbnails(QObject):
    """A part keeps its old picture until the new one is ready."""

    changed = Signal()

    def __init__(self, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self._shelf = shelf
        self._wanted: Mapping[Key, Baked | None] = {}
        self._drawn: dict[Key, tuple[Baked, QIcon]] = {}
        self._is_drawing = False

    def icon(self, key: Key) -> QIcon:
        return self._drawn[key][1] if key in self._drawn else QIcon()

    def want(self, parts: Mapping[Key, Baked | None]) -> None:
        """In order of urgency. A part given as None is baked here if it has no picture yet."""
        self._wanted = parts
        self._draw_next()

    def shut_down(self) -> None:
        self._wanted = {}
        self.worker.shut_down()

    def _draw_next(self) -> None:
        for key, baked in () if self._is_drawing else self._wanted.items():
            if key not in self._drawn or baked not in (None, self._drawn[key][0]):
                self._is_drawing = True
                self.worker.submit(partial(_draw, self._shelf, key, baked), partial(self._take, key))
                return

    def _take(self, key: Key, drawn: _Drawn) -> None:
        baked, pixels = drawn
        self._drawn[key] = baked, QIcon() if pixels is None else _icon(pixmap(pixels, SHARPNESS))
        self._is_drawing = False
        self._draw_next()
        self.changed.emit()
