"""Pictures as Qt images."""

from PySide6.QtGui import QImage, QPixmap

from viewport.raster import Pixels


def image(pixels: Pixels) -> QImage:
    height, width, _ = pixels.shape
    return QImage(pixels.tobytes(), width, height, QImage.Format.Format_RGBA8888).copy()


def pixmap(pixels: Pixels, scale: float = 1.0) -> QPixmap:
    """`scale` is how many of its pixels make a logical one."""
    made = QPixmap.fromImage(image(pixels))
    made.setDevicePixelRatio(scale)
    return made
