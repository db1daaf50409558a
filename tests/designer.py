"""Works the Aero and Weather workspaces as a designer does: with clicks, drags and keys."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyle

from tests.author import LEFT, choose, dismiss_message, enter, wait_until
from tests.pixels import drag


class Designer:
    def __init__(self, window, key, reference=""):
        self.window, self.workspace = window, window.show_workspace(key, str(reference))
        self.view = self.workspace.scene.view
        self.wait()

    def wait(self, condition=lambda: True):
        wait_until(lambda: condition() and not self.workspace.is_busy())

    def do(self, deed, *arguments):
        deed(*arguments)
        self.wait()

    def press(self, keys):
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)
        self.view.setFocus()
        self.do(QTest.keySequence, self.window, keys)

    def click(self, widget, at=None):
        self.do(lambda: QTest.mouseClick(widget, LEFT, pos=at or widget.rect().center()))

    def choose(self, picker, key):
        self.do(choose, picker, key)

    def enter(self, field, text):
        self.do(enter, getattr(field, "field", field), text)

    def slide(self, control, *shares):
        """Drags the handle through these shares of the slider's length."""
        slider, middle = control.slider, control.slider.height() // 2
        x = 6 + QStyle.sliderPositionFromValue(0, slider.maximum(), slider.value(), slider.width() - 12)
        self.do(drag, slider, QPoint(x, middle), *(QPoint(round(each * slider.width()), middle) for each in shares))

    def dismiss_message(self):
        text = dismiss_message(self.window)
        self.wait()
        return text
