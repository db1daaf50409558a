"""The OpenGL surface of a view. Importing it loads pyqtgraph and PyOpenGL."""

from pyqtgraph.opengl import GLViewWidget
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from viewport.gl_passes import Renderer

SAMPLES = 4


class Canvas(GLViewWidget):  # type: ignore[misc]  # pyqtgraph has no type information
    """Draws its parent's `plan()`. If the driver refuses, it says why and draws no more."""

    failed = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.renderer = Renderer()
        self._has_drawn = False
        surface = self.format()
        surface.setSamples(SAMPLES)
        surface.setDepthBufferSize(24)
        surface.setStencilBufferSize(8)
        self.setFormat(surface)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def initializeGL(self) -> None:
        self.renderer.forget_context()

    def paintGL(self) -> None:
        plan = self.parent().plan()
        try:
            self.renderer.draw(plan, self.size() * self.devicePixelRatioF(), self.defaultFramebufferObject())
        except Exception as error:
            if self._has_drawn:
                raise
            self.failed.emit(str(error).partition("\n")[0])
        self._has_drawn = True
