"""Pictures as Qt images."""

from PySide6.QtGui import QImage

from viewport.raster import Pixels


def image(pixels: Pixels) -> QImage:
    height, width, _ = pixels.shape
    return QImage(pixels.tobytes(), width, height, QImage.Format.Format_RGBA8888).copy()
