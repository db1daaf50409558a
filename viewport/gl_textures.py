"""Textures on the graphics card. All views share them, and each lasts as long as its `Texture`."""

import ctypes
import weakref

import numpy as np

from viewport.gl import GL
from viewport.texture import Texture

_WRAPS = {"repeat": GL.GL_REPEAT, "mirror": GL.GL_MIRRORED_REPEAT, "clamp": GL.GL_CLAMP_TO_EDGE}

_handles: weakref.WeakKeyDictionary[Texture, int] = weakref.WeakKeyDictionary()
_abandoned: list[int] = []  # a texture can die on any thread, and only a drawing view may call OpenGL


def bind(texture: Texture) -> None:
    if texture in _handles:
        GL.glBindTexture(GL.GL_TEXTURE_2D, _handles[texture])
        return
    GL.glGenTextures(1, names := np.zeros(1, np.uint32))
    handle = _handles[texture] = int(names[0])
    weakref.finalize(texture, _abandoned.append, handle)
    GL.glBindTexture(GL.GL_TEXTURE_2D, handle)
    for level, pixels in enumerate(texture.levels):
        height, width, _ = pixels.shape
        data = np.ascontiguousarray(pixels, np.uint8).ctypes.data_as(ctypes.c_void_p)
        GL.glTexImage2D(GL.GL_TEXTURE_2D, level, GL.GL_RGBA, width, height, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, data)
    for name, value in (
        (GL.GL_TEXTURE_WRAP_S, _WRAPS[texture.wraps[0]]),
        (GL.GL_TEXTURE_WRAP_T, _WRAPS[texture.wraps[1]]),
        (GL.GL_TEXTURE_MAG_FILTER, GL.GL_NEAREST if texture.is_blocky else GL.GL_LINEAR),
        (GL.GL_TEXTURE_MIN_FILTER, GL.GL_NEAREST_MIPMAP_NEAREST if texture.is_blocky else GL.GL_LINEAR_MIPMAP_NEAREST),
    ):
        GL.glTexParameteri(GL.GL_TEXTURE_2D, name, value)


def end_frame() -> None:
    GL.glBindTexture(GL.GL_TEXTURE_2D, 0)
    while _abandoned:
        GL.glDeleteTextures(1, np.array([_abandoned.pop()], np.uint32))
