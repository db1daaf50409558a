"""Looking at what a 3D view really drew, and driving it as a user does."""

import os

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent
from PySide6.QtWidgets import QApplication

from viewport.overlays import rgb
from viewport.support import opengl_problem

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def shown(qtbot, widget, size=(480, 360)):
    if (problem := opengl_problem()) is not None:
        assert "CI" not in os.environ, f"CI must check the pixels, and has no OpenGL ({problem})"
        pytest.skip(f"needs OpenGL ({problem})")
    qtbot.addWidget(widget)
    widget.resize(*size)
    with qtbot.waitExposed(widget):
        widget.show()
    return widget


def pixels_of(picture):
    """A widget or an image as (height, width, 3) values from 0 to 1."""
    if not isinstance(picture, QImage):
        picture.window().setUpdatesEnabled(True)
        picture = picture.grab().toImage()
    image = picture.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3] / 255


def tinted(pixels, colour, slack=0.03):
    """Where the hue is that of `colour`, however it is lit."""
    wanted, seen = (each - np.mean(each, axis=-1, keepdims=True) for each in (np.array(rgb(colour)), pixels))
    strength = np.linalg.norm(seen, axis=-1)
    return (strength > 0.25 * np.linalg.norm(wanted)) & (
        seen @ wanted > (1 - slack) * strength * np.linalg.norm(wanted)
    )


def spot(view, point_m):
    x, y, _ = view.projection.project(np.array([point_m], float))[0]
    return QPoint(round(x), round(y))


def colour_at(view, point_m):
    at = spot(view, point_m)
    return pixels_of(view)[at.y(), at.x()]


def drag(view, start, *stops, button=LEFT, keys=NO_KEYS, release=True):
    def send(kind, at, changed, held):
        QApplication.sendEvent(view, QMouseEvent(kind, QPointF(at), QPointF(view.mapToGlobal(at)), changed, held, keys))

    send(QEvent.Type.MouseButtonPress, start, button, button)
    for stop in stops:
        send(QEvent.Type.MouseMove, stop, Qt.MouseButton.NoButton, button)
    if release:
        send(QEvent.Type.MouseButtonRelease, stops[-1], button, Qt.MouseButton.NoButton)
