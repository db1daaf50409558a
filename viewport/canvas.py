"""The OpenGL surface of a view. Importing it loads PyOpenGL."""

import ctypes
from collections.abc import Callable
from weakref import WeakMethod

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QWidget

from viewport.gl import GL
from viewport.gl_passes import Renderer
from viewport.plan import DrawingPlan

SETTLE_MS = 180
_SOFTWARE_DRIVERS = (b"llvmpipe", b"softpipe", b"swiftshader", b"software", b"basic render")


class Canvas(QOpenGLWidget):
    """Draws what `plan` gives. If the driver refuses, it says why and draws no more.

    Anti-aliasing takes most of a software driver's time, so there it waits until the picture has stopped moving.
    """

    failed = Signal(str)

    def __init__(self, parent: QWidget, plan: Callable[[], DrawingPlan]) -> None:
        super().__init__(parent)
        self._plan = WeakMethod(plan)  # a cycle would leave the view to the garbage collector, which crashes
        self.renderer = Renderer()
        self._has_drawn = self._is_software = self._is_moving = False
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self._settle)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def initializeGL(self) -> None:
        self.renderer.forget_context()
        driver = (ctypes.cast(GL.glGetString(GL.GL_RENDERER), ctypes.c_char_p).value or b"").lower()
        self._is_software = any(name in driver for name in _SOFTWARE_DRIVERS)

    def note_change(self) -> None:
        """Asks for a new frame. A change soon after a frame was drawn counts as movement."""
        self._is_moving = self._is_software and self._settling.isActive()
        self.update()

    def still_picture(self) -> QImage:
        """Draws a new frame, anti-aliased even in the middle of a movement."""
        self._is_moving = False
        return self.grabFramebuffer()

    def paintGL(self) -> None:
        if (make_plan := self._plan()) is None:
            return
        plan, size = make_plan(), self.size() * self.devicePixelRatioF()
        try:
            self.renderer.draw(plan, size, self.defaultFramebufferObject(), smooth=not self._is_moving)
        except Exception as error:
            if self._has_drawn:
                raise
            self.failed.emit(str(error).partition("\n")[0])
        self._has_drawn = True
        self._settling.start()

    def _settle(self) -> None:
        if self._is_moving:
            self._is_moving = False
            self.update()
