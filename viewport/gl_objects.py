"""The OpenGL objects of a view: shader programs, and buffers that last as long as their arrays are shown."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtOpenGL import QOpenGLBuffer, QOpenGLShader, QOpenGLShaderProgram

from viewport import gl_textures
from viewport.gl import GL
from viewport.shaders import PRECISION


class Program:
    """A shader program is shared by every view of the process, which is why contexts must be shared."""

    def __init__(self, vertex: str, fragment: str) -> None:
        self._program = made = QOpenGLShaderProgram()
        made.bindAttributeLocation("a_position", 0)  # some drivers draw nothing unless an array feeds 0
        if not (
            made.addShaderFromSourceCode(QOpenGLShader.ShaderTypeBit.Vertex, vertex)
            and made.addShaderFromSourceCode(QOpenGLShader.ShaderTypeBit.Fragment, PRECISION + fragment)
            and made.link()
        ):
            raise RuntimeError(f"A shader did not compile: {made.log()}")
        self.handle = made.programId()
        self._uniform = cache(made.uniformLocation)
        self.attribute = cache(made.attributeLocation)

    def set(self, **uniforms: ArrayLike) -> None:
        for name, value in uniforms.items():
            if isinstance(value, np.ndarray) and value.ndim == 2:
                upload = GL.glUniformMatrix4fv if len(value) == 4 else GL.glUniformMatrix3fv
                upload(self._uniform(name), 1, False, np.ascontiguousarray(value.T, np.float32))
            else:
                numbers = np.asarray(value, float).tolist()
                (GL.glUniform2f, GL.glUniform3f, GL.glUniform4f)[len(numbers) - 2](self._uniform(name), *numbers)


program = cache(Program)


class Buffers:
    """Keeps buffers by the identity of what each was made from. One that a whole frame does not use is freed."""

    def __init__(self) -> None:
        self.upload_count = 0
        self._kept: dict[tuple[object, ...], tuple[QOpenGLBuffer, tuple[object, ...]]] = {}
        self._used: set[tuple[object, ...]] = set()
        self._enabled: set[int] = set()

    def __len__(self) -> int:
        return len(self._kept)

    def bind(self, purpose: str, make: Callable[[], NDArray[Any]], *made_from: object) -> None:
        key = (purpose, *map(id, made_from))
        self._used.add(key)
        if key in self._kept:
            self._kept[key][0].bind()
            return
        data = np.ascontiguousarray(make())
        is_index = data.dtype == np.int32
        buffer = QOpenGLBuffer(QOpenGLBuffer.Type.IndexBuffer if is_index else QOpenGLBuffer.Type.VertexBuffer)
        buffer.create()
        buffer.bind()
        GL.glBufferData(buffer.type().value, data.nbytes, ctypes.c_void_p(data.ctypes.data), GL.GL_STATIC_DRAW)
        self._kept[key] = buffer, made_from  # holding them keeps their ids from being reused
        self.upload_count += 1

    def feed(self, attribute: int, size: int, stride: int = 0, offset: int = 0, as_bytes: bool = False) -> None:
        """Feeds a shader's attribute from the buffer bound last."""
        if attribute < 0:
            return
        if attribute not in self._enabled:
            self._enabled.add(attribute)
            GL.glEnableVertexAttribArray(attribute)
        kind = GL.GL_UNSIGNED_BYTE if as_bytes else GL.GL_FLOAT
        GL.glVertexAttribPointer(attribute, size, kind, as_bytes, stride, ctypes.c_void_p(offset))

    def feed_white(self, attribute: int) -> None:
        if attribute in self._enabled:
            self._enabled.remove(attribute)
            GL.glDisableVertexAttribArray(attribute)
        GL.glVertexAttrib4f(attribute, 1, 1, 1, 1)

    def stop_feeding(self) -> None:
        while self._enabled:
            GL.glDisableVertexAttribArray(self._enabled.pop())

    def end_frame(self) -> None:
        self.stop_feeding()
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, 0)
        GL.glBindBuffer(GL.GL_ELEMENT_ARRAY_BUFFER, 0)
        for key in self._kept.keys() - self._used:
            self._kept.pop(key)[0].destroy()
        self._used.clear()
        gl_textures.end_frame()
