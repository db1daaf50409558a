"""Draws one solid, one set of marks or one quad with OpenGL, in whatever state the passes have set."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from bake.geometry.transform import determinant
from bake.geometry.types import Floats, Singles
from viewport import gl_textures, shaders
from viewport.gl import GL
from viewport.gl_objects import Buffers, Program, program
from viewport.overlays import Lines, LitMesh, rgb, rgba_bytes
from viewport.plan import DASH_PX, MARK_LIFT_PX, DrawingPlan, Marks
from viewport.shape import Shape, quad_triangles

_QUAD = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
_MARKERS = {"dot": 1, "ring": 2, "quartered": 3}
_UNCUT = (0.0, 0.0, 0.0, -1.0)


def _mark_vertices(points: NDArray[np.floating], is_lines: bool) -> Singles:
    """Makes four corners for each mark, each with its own end, the other end and its place in the quad."""
    ends = np.asarray(points, np.float32).reshape(len(points), -1, 3)
    here = [0, 1, 1, 0] if is_lines else [0, 0, 0, 0]
    other = [1, 0, 0, 1] if is_lines else here
    return np.concatenate([ends[:, here], ends[:, other], np.broadcast_to(_QUAD, (len(ends), 4, 2))], axis=2)


def _by_corner(values: Singles, shape: Shape) -> Singles:
    return values[shape.triangles]


class Pen:
    """A pen draws one frame. `scale` is device pixels to a logical one."""

    def __init__(self, plan: DrawingPlan, buffers: Buffers, scale: float) -> None:
        self.plan, self.buffers, self.scale = plan, buffers, scale
        self._program: Program | None = None
        self._plane: Floats | tuple[float, ...] = _UNCUT
        if (section := plan.section) is not None:
            camera = plan.projection.camera
            self._plane = np.append(camera.axes @ section.normal, camera.eye_m @ section.normal - section.offset_m)

    def use(self, vertex: str, fragment: str) -> Program:
        if (wanted := program(vertex, fragment)) is not self._program:
            self._program = wanted
            self.buffers.stop_feeding()
            GL.glDisable(GL.GL_CULL_FACE)
            GL.glUseProgram(wanted.handle)
            wanted.set(u_clip=self.plan.projection.clip_matrix)
        return wanted

    def _model_view(self, matrix: Floats | None) -> Floats:
        view = self.plan.projection.view_matrix
        return view if matrix is None else view @ matrix

    def solid(self, solid: LitMesh, opacity: float = 1.0, translucent: bool = False) -> None:
        is_cut = solid.sectioned and self.plan.section is not None
        is_cutout = solid.texture is not None and solid.texture.alpha == "cutout"
        shader = self.use(*shaders.solid(is_cut, solid.texture is not None, is_cutout))
        model_view = self._model_view(solid.matrix)
        if not (volume := determinant(model_view)):
            return
        turn = np.linalg.inv(model_view[:3, :3]).T
        has_one_colour = solid.face_colours is None and solid.vertex_colours is None
        shader.set(
            u_model_view=model_view,
            u_normal=turn / np.abs(turn).max(),
            u_plane=self._plane,
            u_colour=(*(rgb(solid.colour) if has_one_colour else (1, 1, 1)), opacity),
            u_look=(solid.lit, solid.glow > 0, translucent),
        )
        GL.glFrontFace(GL.GL_CCW if volume > 0 else GL.GL_CW)
        culls = solid.one_sided if translucent else solid.shape.hides_its_back and not (is_cut or is_cutout)
        (GL.glEnable if culls else GL.glDisable)(GL.GL_CULL_FACE)
        self._draw_triangles(solid, shader)

    def _draw_triangles(self, solid: LitMesh, shader: Program) -> None:
        shape, buffers, by_face, by_vertex = solid.shape, self.buffers, solid.face_colours, solid.vertex_colours
        for name, values in (("a_position", shape.positions_m), ("a_normal", shape.normals)):
            if by_face is None:
                buffers.bind(name, values.view, shape)
            else:
                buffers.bind(f"{name} by corner", partial(_by_corner, values, shape), shape)
            buffers.feed(shader.attribute(name), 3)
        colour = shader.attribute("a_colour")
        if by_face is not None:
            buffers.bind("face colours", lambda: np.repeat(rgba_bytes(by_face), 3, axis=0), by_face)
            buffers.feed(colour, 4, as_bytes=True)
            GL.glDrawArrays(GL.GL_TRIANGLES, 0, shape.triangles.size)
            return
        if by_vertex is not None:
            buffers.bind("vertex colours", lambda: rgba_bytes(by_vertex)[shape.origins], by_vertex, shape)
            buffers.feed(colour, 4, as_bytes=True)
        else:
            buffers.feed_white(colour)
        if solid.texture is not None and (uvs := solid.uvs) is not None:
            gl_textures.bind(solid.texture)
            buffers.bind("uvs", lambda: uvs.astype(np.float32)[shape.origins], uvs, shape)
            buffers.feed(shader.attribute("a_uv"), 2)
        buffers.bind("triangles", shape.triangles.view, shape)
        GL.glDrawElements(GL.GL_TRIANGLES, shape.triangles.size, GL.GL_UNSIGNED_INT, None)

    def marks(self, marks: Marks) -> None:
        shader, buffers = self.use(shaders.MARK_VERTEX, shaders.MARK_FRAGMENT), self.buffers
        projection, colours = self.plan.projection, marks.colours
        if isinstance(marks, Lines):
            points, width_px, is_cut = marks.segments_m, marks.width_px, marks.sectioned
            dash, marker = DASH_PX * self.scale * marks.dashed, 0
        else:
            points, width_px, is_cut, dash, marker = marks.points_m, marks.size_px, False, 0, _MARKERS[marks.marker]
        radius, camera = width_px * self.scale / 2, projection.camera
        lift_m = MARK_LIFT_PX * projection.metres_per_pixel(camera.target_m)
        shader.set(
            u_model_view=self._model_view(marks.matrix),
            u_plane=self._plane if is_cut else _UNCUT,
            u_colour=(*(rgb(marks.colour) if colours is None else (1, 1, 1)), marks.opacity),
            u_size=(projection.width_px * self.scale / 2, projection.height_px * self.scale / 2, radius, marker > 0),
            u_depth=(projection.near_m, *((0, lift_m) if camera.orthographic else (lift_m / camera.distance_m, 0))),
            u_kind=(radius, dash, marker),
        )
        buffers.bind("points" if marker else "lines", lambda: _mark_vertices(points, not marker), points)
        for name, size, offset in (("a_position", 3, 0), ("a_other", 3, 12), ("a_corner", 2, 24)):
            buffers.feed(shader.attribute(name), size, 32, offset)
        if colours is None:
            buffers.feed_white(shader.attribute("a_colour"))
        else:
            buffers.bind("mark colours", lambda: np.repeat(rgba_bytes(colours), 4, axis=0), colours)
            buffers.feed(shader.attribute("a_colour"), 4, as_bytes=True)
        room = 1 << max(len(points), 4096).bit_length()
        buffers.bind(f"{room} quads", lambda: quad_triangles(room))
        GL.glDrawElements(GL.GL_TRIANGLES, 6 * len(points), GL.GL_UNSIGNED_INT, None)

    def quad(self, shader: Program) -> None:
        self.buffers.bind("quad", _QUAD.view)
        self.buffers.feed(shader.attribute("a_position"), 2)
        GL.glDrawArrays(GL.GL_TRIANGLE_FAN, 0, 4)
