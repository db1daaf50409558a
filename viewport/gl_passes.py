"""Draws a plan with OpenGL, pass by pass."""

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtOpenGL import QOpenGLFramebufferObject, QOpenGLFramebufferObjectFormat

from viewport import primitives, shaders
from viewport.gl import GL
from viewport.gl_drawing import Pen
from viewport.gl_objects import Buffers
from viewport.overlays import LitMesh, extent, rgb
from viewport.plan import HATCH_PX, DrawingPlan

SAMPLES = 4
OUTLINE_PX = 2.0


def _write_colour(on: bool) -> None:
    GL.glColorMask(on, on, on, False)  # the picture stays opaque, or the desktop would show through it


def _draw_caps(pen: Pen, solids: list[LitMesh], glowing: bool = False) -> None:
    """Fills each cut where more of the solid's back faces than front faces lie behind it."""
    if (section := pen.plan.section) is None:
        return
    projection, normal = pen.plan.projection, np.array(section.normal)
    GL.glEnable(GL.GL_STENCIL_TEST)
    for number, solid in enumerate(pen.plan.solids_to_cap(solids)):
        _write_colour(False)
        GL.glDisable(GL.GL_DEPTH_TEST)
        GL.glStencilFunc(GL.GL_ALWAYS, 0, 0xFF)
        GL.glStencilOpSeparate(GL.GL_BACK, GL.GL_KEEP, GL.GL_KEEP, GL.GL_INCR_WRAP)
        GL.glStencilOpSeparate(GL.GL_FRONT, GL.GL_KEEP, GL.GL_KEEP, GL.GL_DECR_WRAP)
        pen.solid(solid)
        _write_colour(True)
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glStencilFunc(GL.GL_NOTEQUAL, 0, 0xFF)
        GL.glStencilOp(GL.GL_KEEP, GL.GL_KEEP, GL.GL_KEEP)
        # One quad for all solids has one depth, so that the later cap always wins.
        low, high = pen.plan.extent_m.min(axis=0), pen.plan.extent_m.max(axis=0)
        centre = (low + high) / 2
        centre -= normal * (centre @ normal - section.offset_m)
        placement = primitives.matrix_along(centre, normal, float(np.linalg.norm(high - low)))
        shader = pen.use(shaders.CAP_VERTEX, shaders.CAP_FRAGMENT)
        shader.set(
            u_matrix=projection.clip_matrix @ projection.view_matrix @ placement,
            u_colour=(*rgb(solid.colour), solid.glow if glowing else 1),
            u_hatch=((-1) ** number, HATCH_PX * pen.scale),
        )
        pen.quad(shader)
        GL.glClear(GL.GL_STENCIL_BUFFER_BIT)
    GL.glDisable(GL.GL_STENCIL_TEST)


def _draw_opaque(pen: Pen) -> None:
    GL.glDisable(GL.GL_BLEND)
    GL.glEnable(GL.GL_POLYGON_OFFSET_FILL)
    for solid in pen.plan.opaque:
        GL.glPolygonOffset(*((0.5, 1) if solid.glow else (1, 16)))  # a hub flush with its tire must not flicker
        pen.solid(solid)
    GL.glDisable(GL.GL_POLYGON_OFFSET_FILL)
    _draw_caps(pen, pen.plan.opaque)
    GL.glEnable(GL.GL_BLEND)


def _draw_translucent(pen: Pen) -> None:
    GL.glDepthMask(False)
    GL.glEnable(GL.GL_POLYGON_OFFSET_FILL)
    GL.glPolygonOffset(-0.5, -16)
    for solid in pen.plan.translucent:
        pen.solid(solid, solid.opacity, translucent=True)
    GL.glDisable(GL.GL_POLYGON_OFFSET_FILL)
    for marks in pen.plan.marks:
        pen.marks(marks)
    GL.glDepthMask(True)


def _draw_glowing(pen: Pen) -> None:
    """Blends in the nearest glowing surface. Where it was already in sight, that changes nothing."""
    if not pen.plan.glowing:
        return
    GL.glClear(GL.GL_DEPTH_BUFFER_BIT)
    GL.glEnable(GL.GL_POLYGON_OFFSET_FILL)
    GL.glPolygonOffset(0.5, 1)
    _write_colour(False)
    for solid in pen.plan.glowing:
        pen.solid(solid)
    _write_colour(True)
    for solid in pen.plan.glowing:
        pen.solid(solid, solid.glow)
    GL.glDisable(GL.GL_POLYGON_OFFSET_FILL)
    _draw_caps(pen, pen.plan.glowing, glowing=True)
    GL.glDepthMask(False)
    for creases in pen.plan.glowing_creases:
        pen.marks(creases)
    GL.glDepthMask(True)


class Renderer:
    """Holds what one view keeps on the graphics card between frames."""

    def __init__(self) -> None:
        self.buffers = Buffers()
        self._framebuffers: dict[int, QOpenGLFramebufferObject] = {}

    def draw(self, plan: DrawingPlan, size: QSize, framebuffer: int, smooth: bool) -> None:
        """Draws a plan into `framebuffer`, which is bound, and has depth and stencil."""
        if (
            smooth
            and QOpenGLFramebufferObject.hasOpenGLFramebufferBlit()
            and (fine := self._spare_framebuffer(size, SAMPLES)).bind()
        ):
            self._draw_passes(plan, size, fine.handle())
            GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, framebuffer)
            area = 0, 0, size.width(), size.height()
            GL.glBlitFramebuffer(*area, *area, GL.GL_COLOR_BUFFER_BIT, GL.GL_NEAREST)
            GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, framebuffer)
        else:
            self._draw_passes(plan, size, framebuffer)

    def _spare_framebuffer(self, size: QSize, samples: int) -> QOpenGLFramebufferObject:
        if samples not in self._framebuffers or self._framebuffers[samples].size() != size:
            form = QOpenGLFramebufferObjectFormat()
            form.setSamples(samples)
            if samples:
                form.setAttachment(QOpenGLFramebufferObject.Attachment.CombinedDepthStencil)
            self._framebuffers[samples] = QOpenGLFramebufferObject(size, form)
        return self._framebuffers[samples]

    def _draw_passes(self, plan: DrawingPlan, size: QSize, framebuffer: int) -> None:
        pen = Pen(plan, self.buffers, size.height() / plan.projection.height_px)
        GL.glColorMask(True, True, True, True)
        GL.glDepthMask(True)
        GL.glClear(GL.GL_DEPTH_BUFFER_BIT | GL.GL_STENCIL_BUFFER_BIT)
        GL.glDisable(GL.GL_DEPTH_TEST)
        GL.glDisable(GL.GL_BLEND)
        sky = pen.use(shaders.SKY_VERTEX, shaders.SKY_FRAGMENT)
        sky.set(u_top=rgb(plan.style.sky), u_bottom=rgb(plan.style.ground))
        pen.quad(sky)
        _write_colour(True)
        GL.glEnable(GL.GL_BLEND)
        GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
        for lines in plan.ground:
            pen.marks(lines)
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glDepthFunc(GL.GL_LEQUAL)
        _draw_opaque(pen)
        _draw_translucent(pen)
        _draw_glowing(pen)
        GL.glDisable(GL.GL_DEPTH_TEST)
        if plan.selected:
            self._draw_outline(pen, size, framebuffer)
        for marks in plan.marks_on_top:
            pen.marks(marks)
        GL.glColorMask(True, True, True, True)
        GL.glUseProgram(0)
        self.buffers.end_frame()

    def _draw_outline(self, pen: Pen, size: QSize, framebuffer: int) -> None:
        """Draws the selection into a mask, then the mask's border over the picture."""
        mask = self._spare_framebuffer(size, 0)
        mask.bind()
        GL.glColorMask(True, True, True, True)
        GL.glDisable(GL.GL_BLEND)
        GL.glClearColor(0, 0, 0, 0)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)
        for solid in pen.plan.selected:
            pen.solid(solid)
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, framebuffer)
        GL.glEnable(GL.GL_BLEND)
        _write_colour(True)
        GL.glBindTexture(GL.GL_TEXTURE_2D, mask.texture())
        for stage in (GL.GL_TEXTURE_MIN_FILTER, GL.GL_TEXTURE_MAG_FILTER):
            GL.glTexParameteri(GL.GL_TEXTURE_2D, stage, GL.GL_LINEAR)
        projection = pen.plan.projection
        view_px = np.array([projection.width_px, projection.height_px])
        seen = projection.project(extent(pen.plan.selected))
        low, high = (seen[:, :2].min(axis=0), seen[:, :2].max(axis=0))
        if seen[:, 2].min() < projection.near_m:
            low, high = np.zeros(2), view_px
        centre, half = ((low + high) / view_px - 1) * (1, -1), ((high - low) * 1.1 + 8 * OUTLINE_PX) / view_px
        shader = pen.use(shaders.OUTLINE_VERTEX, shaders.OUTLINE_FRAGMENT)
        shader.set(u_region=(*centre, *half), u_step=OUTLINE_PX / view_px, u_colour=rgb(pen.plan.style.selection))
        pen.quad(shader)
        GL.glBindTexture(GL.GL_TEXTURE_2D, 0)

    def forget_context(self) -> None:
        """Buffers are shared between contexts; a framebuffer is not."""
        self._framebuffers.clear()
