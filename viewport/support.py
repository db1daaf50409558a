"""Whether this machine can draw with OpenGL. A window that holds a failed OpenGL widget shows nothing at all."""

from functools import cache
from importlib import import_module

from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext

_PLATFORMS_WITHOUT_OPENGL = ("offscreen", "minimal", "linuxfb", "vnc")


@cache
def opengl_problem() -> str | None:
    """Returns None if OpenGL works, and otherwise the technical cause, which may be empty."""
    if (platform := QGuiApplication.platformName()) in _PLATFORMS_WITHOUT_OPENGL:
        return f"QT_QPA_PLATFORM={platform}"
    context, surface = QOpenGLContext(), QOffscreenSurface()
    surface.create()
    if not (context.create() and context.makeCurrent(surface)):
        return ""
    version = context.format().majorVersion(), context.format().minorVersion()
    context.doneCurrent()
    if version < (2, 0):
        return "OpenGL {}.{}".format(*version)
    try:
        import_module("viewport.canvas")
    except (ImportError, OSError, AttributeError) as error:  # PyOpenGL raises each of these for a missing library
        return str(error)
    return None
