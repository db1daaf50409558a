"""OpenGL's own functions and constants, up to version 3.0, as attributes of `GL`.

PyOpenGL's `OpenGL.GL` takes three times as long to import, and its `glVertexAttribPointer` fails under EGL.
"""

from types import SimpleNamespace

from OpenGL.raw.GL.VERSION import GL_1_0, GL_1_1, GL_1_2, GL_1_4, GL_1_5, GL_2_0, GL_3_0

_VERSIONS = (GL_1_0, GL_1_1, GL_1_2, GL_1_4, GL_1_5, GL_2_0, GL_3_0)
GL = SimpleNamespace(**{name: value for version in _VERSIONS for name, value in vars(version).items()})
