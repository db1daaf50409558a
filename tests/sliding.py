"""Dragging a slider's handle with the mouse."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyle, QStyleOptionSlider

LEFT = Qt.MouseButton.LeftButton


def _handle(slider):
    option = QStyleOptionSlider()
    slider.initStyleOption(option)
    control, part = QStyle.ComplexControl.CC_Slider, QStyle.SubControl.SC_SliderHandle
    return slider.style().subControlRect(control, option, part, slider).center()


class Hand:
    """Holds the handle of a `NumberSlider` until `release`."""

    def __init__(self, control):
        assert control.isVisible()
        self._slider, self._at = control.slider, _handle(control.slider)
        self._start = self._at
        QTest.mousePress(self._slider, LEFT, pos=self._at)

    def move(self, pixels):
        """Counted from where it was gripped."""
        self._at = self._start + QPoint(pixels, 0)
        QTest.mouseMove(self._slider, self._at)
        return self

    def release(self):
        QTest.mouseRelease(self._slider, LEFT, pos=self._at)
