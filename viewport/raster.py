"""Draws a plan with NumPy alone, for pictures made without a display. It follows the passes of `gl_passes.py`.

Whatever reaches behind the camera is left out, so it suits framed views and not a camera inside the scene.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import Integers
from bake.geometry.transform import determinant
from bake.geometry.types import Floats, Singles
from viewport.fragments import Slope, covered_pixels, twice_area
from viewport.overlays import Lines, LitMesh, place_points, rgb, rgba_bytes
from viewport.plan import DASH_PX, FILL_LIGHT, HATCH_PX, HIGHLIGHT, KEY_LIGHT, MARK_LIFT_PX, DrawingPlan, Marks

Pixels = NDArray[np.uint8]  # (height, width, 4): sRGB and opacity
_DARK = 0.08


class _Frame:
    """`colour` is premultiplied RGBA in planes. `nearness` grows towards the eye, and is even across the screen."""

    def __init__(self, plan: DrawingPlan, scale: int) -> None:
        self.plan, self.scale = plan, scale
        self.width, self.height = round(plan.projection.width_px * scale), round(plan.projection.height_px * scale)
        self.colour = np.zeros((4, self.height * self.width), np.float32)
        self.nearness = np.full(self.height * self.width, -np.inf)
        camera = plan.projection.camera
        self.pixel_m = plan.projection.metres_per_pixel(camera.target_m)
        self.nearness_per_px = self.pixel_m if camera.orthographic else self.pixel_m / camera.distance_m**2

    def project(self, points_m: Floats) -> tuple[Floats, Floats, Floats]:
        """Returns x, y and nearness, which is NaN out of sight."""
        projection = self.plan.projection
        x, y, depth_m = projection.project(points_m).T
        depth_m = np.where(depth_m > projection.near_m, depth_m, np.nan)
        return x * self.scale, y * self.scale, -depth_m if projection.camera.orthographic else 1 / depth_m

    def is_cut_away(self, columns: Integers, rows: Integers, nearness: Floats) -> NDArray[np.bool_]:
        eye_side, plane = self.section
        return np.asarray((nearness > plane.at(np.zeros_like(rows), columns, rows)) == eye_side)

    @cached_property
    def section(self) -> tuple[bool, Slope]:
        """Returns whether the eye is on the side that is cut away, and the nearness of the plane."""
        section, camera = self.plan.section, self.plan.projection.camera
        assert section is not None
        normal = np.array(section.normal)
        sides = np.linalg.svd(normal[None])[2][1:] * self.pixel_m * 50
        origin = camera.target_m - normal * (normal @ camera.target_m - section.offset_m)
        x, y, nearness = (each[:, None] for each in self.project(np.array([origin, *(origin + sides)])))
        height = normal @ camera.axes[2] if camera.orthographic else normal @ camera.eye_m - section.offset_m
        return bool(height > 0), Slope(x, y, nearness)

    def blend(self, pixels: Integers, colour: Sequence[NDArray[np.floating]], opacity: Singles | float) -> None:
        for plane, channel in zip(self.colour, [*colour[:3], np.ones(1, np.float32)], strict=True):
            under = plane.take(pixels)
            plane[pixels] = under + (channel - under) * opacity


class _ScreenSolid:
    """Holds a solid's triangles on screen."""

    def __init__(self, frame: _Frame, solid: LitMesh, culls: bool) -> None:
        self.frame, self.solid = frame, solid
        self.is_cutout = solid.texture is not None and solid.texture.alpha == "cutout"
        self.matrix = solid.placement
        x, y, nearness = frame.project(place_points(solid.shape.positions_m, self.matrix))
        corners = solid.shape.triangles.T
        facing = twice_area(x[corners], y[corners]) * determinant(self.matrix)
        is_drawn = np.isfinite(nearness[corners].sum(axis=0)) & (
            facing < 0 if culls and not self.is_cutout else facing != 0
        )
        self.faces = np.flatnonzero(is_drawn)
        self.corners, self.is_front = corners[:, self.faces], facing[self.faces] < 0
        self.x, self.y = x[self.corners], y[self.corners]
        self.nearness = Slope(self.x, self.y, nearness[self.corners])
        # What varies evenly across the screen is a value over its depth, so a texture is read through that.
        is_flat = frame.plan.projection.camera.orthographic
        self._weights = np.ones(self.corners.shape) if is_flat else nearness[self.corners]

    @cached_property
    def _texture_map(self) -> tuple[list[Slope], Integers]:
        """Returns weighted u, weighted v and the weight; and each triangle's level of the texture."""
        solid = self.solid
        assert solid.texture is not None and solid.uvs is not None
        u, v = (each[self.corners].astype(float) for each in solid.uvs[solid.shape.origins].T)
        levels = solid.texture.level_for(np.abs(twice_area(u, v) / twice_area(self.x, self.y)))
        return [Slope(self.x, self.y, each * self._weights) for each in (u, v, 1)], levels

    def texels(self, triangles: Integers, columns: Integers, rows: Integers) -> Singles:
        assert self.solid.texture is not None
        slopes, levels = self._texture_map
        u, v, weight = (slope.at(triangles, columns, rows) for slope in slopes)
        return self.solid.texture.at(u / weight, v / weight, levels[triangles])

    def fragments(self) -> Iterator[tuple[Integers, Integers, Floats]]:
        """Yields blocks of triangle, pixel and nearness."""
        frame = self.frame
        for triangles, columns, rows in covered_pixels(self.x, self.y, frame.width, frame.height):
            if self.is_cutout:
                is_there = self.texels(triangles, columns, rows)[3] >= 0.5
                triangles, columns, rows = triangles[is_there], columns[is_there], rows[is_there]
            nearness = self.nearness.at(triangles, columns, rows)
            kept: slice | NDArray[np.bool_] = slice(None)
            if frame.plan.section and self.solid.sectioned:
                kept = ~frame.is_cut_away(columns, rows, nearness)
            yield triangles[kept], (rows * frame.width + columns)[kept], nearness[kept]

    def shade(self, triangles: Integers, pixels: Integers, translucent: bool) -> tuple[list[Singles], Singles]:
        solid, (rows, columns) = self.solid, np.divmod(pixels, self.frame.width)

        def spread(by_vertex: NDArray[np.floating]) -> list[Singles]:
            slopes = (Slope(self.x, self.y, channel[self.corners]) for channel in by_vertex.T)
            return [slope.at(triangles, columns, rows).astype(np.float32) for slope in slopes]

        if solid.face_colours is not None:
            *colour, alpha = rgba_bytes(solid.face_colours)[self.faces[triangles]].T / np.float32(255)
        elif solid.vertex_colours is not None:
            *colour, alpha = spread(rgba_bytes(solid.vertex_colours)[solid.shape.origins] / 255)
        else:
            *colour, alpha = np.array([*rgb(solid.colour), 1], np.float32)[:, None]
        if solid.texture is not None:
            texels = self.texels(triangles, columns, rows)
            colour = [each * texel for each, texel in zip(colour, texels[:3], strict=True)]
            alpha = alpha if self.is_cutout else alpha * texels[3]
        if not solid.lit:
            return colour, alpha
        turn = self.frame.plan.projection.camera.axes @ np.linalg.inv(self.matrix[:3, :3]).T
        normals = solid.shape.normals @ turn.T
        x, y, z = spread(normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30))
        unit = np.where(self.is_front[triangles], np.float32(1), np.float32(-1)) / (
            np.sqrt(x * x + y * y + z * z) + 1e-9
        )
        key, fill, shine = (
            np.maximum((a * x + b * y + c * z) * unit, 0) for a, b, c in (KEY_LIGHT, FILL_LIGHT, HIGHLIGHT)
        )
        shine, edge = np.square(np.square(np.square(shine))), np.square(1 - np.abs(z * unit))
        shade = 0.42 + 0.08 * y * unit + 0.52 * key + 0.2 * fill
        shade += (1 - shade) * (0.25 if solid.glow else 0)
        gloss = np.square(np.square(np.square(np.maximum(shine, 1e-3))))
        added = 0.06 * shine + 0.14 * gloss + 0.1 * edge * edge
        return [np.minimum(each * shade + added, 1) for each in colour], alpha * (
            0.7 + 1.6 * edge if translucent else 1
        )


def _draw_nearest(frame: _Frame, solids: Sequence[LitMesh], glowing: bool) -> None:
    """Draws the nearest surface of all the solids, and the caps of their cuts, with fresh depths."""
    frame.nearness.fill(-np.inf)
    owners, faces = np.full(len(frame.nearness), -1, np.int32), np.zeros(len(frame.nearness), np.int32)
    seen = [_ScreenSolid(frame, solid, solid.shape.hides_its_back and not frame.plan.section) for solid in solids]
    capped = frame.plan.solids_to_cap(solids)
    insides = {}
    for number, each in enumerate(seen):
        winding = np.zeros(len(owners) if each.solid in capped else 0, np.int32)
        for triangles, pixels, nearness in each.fragments():
            nearness = nearness + frame.nearness_per_px * (0.3 if each.solid.glow else number * 1e-4)
            np.maximum.at(frame.nearness, pixels, nearness)
            wins = nearness >= frame.nearness[pixels]
            owners[pixels[wins]], faces[pixels[wins]] = number, triangles[wins]
            if len(winding):
                np.add.at(winding, pixels, np.where(each.is_front[triangles], np.int32(1), np.int32(-1)))
        insides[each.solid] = np.flatnonzero(winding)
    for number, solid in enumerate(capped if capped and frame.section[0] else ()):
        owners[insides[solid]] = len(seen) + number
    drawn = np.flatnonzero(owners >= 0)
    drawn = drawn[owners[drawn].argsort(kind="stable")]
    groups = np.split(drawn, np.searchsorted(owners[drawn], np.arange(1, len(seen) + len(capped))))
    for each, pixels in zip(seen, groups, strict=False):
        colour, _ = each.shade(faces[pixels].astype(np.intp), pixels, translucent=False)
        frame.blend(pixels, colour, each.solid.glow if glowing else 1)
    for number, (solid, pixels) in enumerate(zip(capped, groups[len(seen) :], strict=False)):
        rows, columns = np.divmod(pixels, frame.width)
        stripe = np.abs((columns + (-1) ** number * rows) / (HATCH_PX * frame.scale) % 1 - 0.5)
        hatch = np.where(stripe < 0.1, np.float32(0.72), np.float32(0.95))
        frame.blend(pixels, [hatch * each for each in rgb(solid.colour)], solid.glow if glowing else 1)
        frame.nearness[pixels] = frame.section[1].at(np.zeros_like(rows), columns, rows)


def _draw_translucent(frame: _Frame, solid: LitMesh) -> None:
    """Draws a see-through solid's far side, then its near side."""
    seen = _ScreenSolid(frame, solid, solid.one_sided)
    blocks = []
    for triangles, pixels, nearness in seen.fragments():
        in_sight = nearness + 0.5 * frame.nearness_per_px >= frame.nearness[pixels]
        blocks.append((triangles[in_sight], pixels[in_sight]))
    if blocks:
        triangles, pixels = map(np.concatenate, zip(*blocks, strict=True))
        for side in (~seen.is_front[triangles], seen.is_front[triangles]):
            colour, alpha = seen.shade(triangles[side], pixels[side], translucent=True)
            frame.blend(pixels[side], colour, np.minimum(alpha * solid.opacity, 1))


def _draw_marks(frame: _Frame, marks: Marks, hidden_by_solids: bool) -> None:
    is_lines = isinstance(marks, Lines)
    points, width_px = (
        (marks.segments_m, marks.width_px) if isinstance(marks, Lines) else (marks.points_m, marks.size_px)
    )
    x, y, nearness = (
        each.reshape(len(points), -1).T[[0, -1]] for each in frame.project(place_points(points, marks.matrix))
    )
    in_sight = np.flatnonzero(np.isfinite(nearness + x + y).all(axis=0))
    x, y, nearness, radius = x[:, in_sight], y[:, in_sight], nearness[:, in_sight], width_px * frame.scale / 2
    length = np.maximum(np.hypot(x[1] - x[0], y[1] - y[0]), 1e-9)
    ahead_x, ahead_y = (
        ((x[1] - x[0]) / length, (y[1] - y[0]) / length) if is_lines else (np.ones_like(length), 0 * length)
    )
    colours = (
        np.array([[*rgb(marks.colour), 1]]) if marks.colours is None else rgba_bytes(marks.colours)[in_sight] / 255
    )
    for ends, sides in (([0, 1, 1], [-1, -1, 1]), ([0, 1, 0], [-1, 1, 1])):
        along, across = (2 * np.c_[ends] - 1) * radius * (not is_lines), np.c_[sides] * radius
        quad_x, quad_y = x[ends] + ahead_x * along - ahead_y * across, y[ends] + ahead_y * along + ahead_x * across
        for owners, columns, rows in covered_pixels(quad_x, quad_y, frame.width, frame.height):
            right, down, pixels = columns + 0.5 - x[0, owners], rows + 0.5 - y[0, owners], rows * frame.width + columns
            run = right * ahead_x[owners] + down * ahead_y[owners]
            near = nearness[0, owners] + (nearness[1] - nearness[0])[owners] * run / length[owners]
            colour = np.broadcast_to(colours, (len(length), 4))[owners].T.astype(np.float32)
            if hidden_by_solids:
                colour[3] *= near + 2 * MARK_LIFT_PX * frame.nearness_per_px >= frame.nearness[pixels]
            if isinstance(marks, Lines):
                colour[3] *= (run / (DASH_PX * frame.scale) % 1 < 0.6) | (not marks.dashed)
                if marks.sectioned and frame.plan.section:
                    colour[3] *= ~frame.is_cut_away(columns, rows, near)
            else:
                away = np.hypot(right, down)
                colour[3] *= (away <= radius) & ((away > radius * 0.55) | (marks.marker != "ring"))
                is_border = (away > radius - 0.9 * frame.scale) & (width_px > 5.2)
                colour[:3, is_border | ((right * down < 0) & (marks.marker == "quartered"))] = _DARK
            frame.blend(pixels, list(colour), colour[3] * marks.opacity)


def draw(plan: DrawingPlan, scale: int = 1, samples: int = 2, backdrop: bool = True) -> Pixels:
    """Draws `scale` pixels to a logical one, each the mean of `samples` squared. Without `backdrop` it is clear."""
    frame = _Frame(plan, scale * samples)
    for lines in plan.ground:
        _draw_marks(frame, lines, hidden_by_solids=False)
    _draw_nearest(frame, plan.opaque, glowing=False)
    for solid in plan.translucent:
        _draw_translucent(frame, solid)
    for marks in plan.marks:
        _draw_marks(frame, marks, hidden_by_solids=True)
    if plan.glowing:
        _draw_nearest(frame, plan.glowing, glowing=True)
    for marks in plan.glowing_creases:
        _draw_marks(frame, marks, hidden_by_solids=True)
    for marks in plan.marks_on_top:
        _draw_marks(frame, marks, hidden_by_solids=False)
    planes = frame.colour.reshape(4, frame.height, frame.width)
    picture = (
        np.sum([planes[:, i::samples, j::samples] for i in range(samples) for j in range(samples)], 0) / samples**2
    )
    if backdrop:
        sky = np.linspace(rgb(plan.style.sky), rgb(plan.style.ground), picture.shape[1], dtype=np.float32)
        picture[:3] += sky.T[:, :, None] * (1 - picture[3])
        picture[3] = 1
    picture[:3] /= np.maximum(picture[3], 1e-6)
    return np.ascontiguousarray(np.moveaxis(picture.clip(0, 1) * 255 + 0.5, 0, 2), np.uint8)
