"""Overlays sorted into drawing passes. OpenGL and the software rasteriser both draw from this."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from bake.geometry.types import Floats
from viewport import grid, primitives
from viewport.camera import Camera, Projection
from viewport.overlays import (
    Arrow,
    Callout,
    Grid,
    Legend,
    Lines,
    LitMesh,
    Overlay,
    Points,
    Section,
    Style,
    extent,
    hex_colour,
    place_points,
    rgb,
)

Marks = Lines | Points
HEAD_RADIUS, HEAD_LENGTH = 1.6, 4.4  # of an arrow, in shaft widths
LEGEND_PX = 26
DASH_PX = 9
HATCH_PX = 8
MARK_LIFT_PX = 1.5  # towards the eye, so that a line on a surface is not lost in it

# Lights in the eye's frame: a key from the upper left, a fill from the right, and the key's highlight.
KEY_LIGHT = (-0.5, 0.58, 0.643)
FILL_LIGHT = (0.8, -0.1, 0.592)
HIGHLIGHT = (-0.276, 0.32, 0.906)


@dataclass
class DrawingPlan:
    """A plan is drawn in the order of its fields, from `ground` to `selected`."""

    projection: Projection
    style: Style
    section: Section | None
    extent_m: Floats
    ground: list[Lines] = field(default_factory=list)
    opaque: list[LitMesh] = field(default_factory=list)
    translucent: list[LitMesh] = field(default_factory=list)  # farthest first
    marks: list[Marks] = field(default_factory=list)
    glowing: list[LitMesh] = field(default_factory=list)
    glowing_creases: list[Lines] = field(default_factory=list)
    marks_on_top: list[Marks] = field(default_factory=list)
    selected: list[LitMesh] = field(default_factory=list)
    labels: list[Callout] = field(default_factory=list)
    legends: list[Legend] = field(default_factory=list)
    caption: str = ""
    nose_m: Floats | None = None  # the outline of the arrow on the ground, which no label covers
    selection: Collection[Hashable] = ()

    def solids_to_cap(self, solids: Iterable[LitMesh]) -> list[LitMesh]:
        """Picks the closed solids that the section plane cuts, largest first so that inner ones show."""
        if (section := self.section) is None:
            return []
        cut = []
        for solid in solids:
            if solid.sectioned and solid.shape.is_closed:
                points = place_points(solid.shape.extremes_m, solid.matrix)
                heights, size = points @ section.normal - section.offset_m, np.ptp(points, axis=0)
                if heights.min() - size.max() / 20 < 0 < heights.max() + size.max() / 20:
                    cut.append((float(size.sum()), solid))
        return [solid for _, solid in sorted(cut, key=lambda each: -each[0])]

    def _add_solid(self, solid: LitMesh) -> None:
        if not len(solid.shape.triangles):
            return
        if solid.pick is not None and solid.pick in self.selection:
            self.selected.append(solid)
        is_opaque = solid.is_opaque
        if solid.opacity > 0:
            (self.opaque if is_opaque else self.translucent).append(solid)
        if solid.glow:
            self.glowing.append(solid)
        if solid.edges and len(solid.shape.creases_m):
            colour = hex_colour(each * 0.35 for each in rgb(solid.colour)) if is_opaque else solid.colour
            creases = Lines(solid.shape.creases_m, colour, 1.0, solid.matrix, 0.55, sectioned=solid.sectioned)
            self.marks.append(creases)
            if solid.glow:
                self.glowing_creases.append(replace(creases, opacity=creases.opacity * solid.glow))

    def _add_marks(self, marks: Marks) -> None:
        if not len(marks.segments_m if isinstance(marks, Lines) else marks.points_m):
            return
        if marks.glow < 1:
            self.marks.append(marks)
        if marks.glow:
            self.marks_on_top.append(replace(marks, opacity=marks.opacity * marks.glow))


def _arrow_solids(arrow: Arrow, projection: Projection) -> Iterator[LitMesh]:
    start, end = np.asarray(arrow.start_m, float), np.asarray(arrow.end_m, float)
    length_m = float(np.linalg.norm(end - start))
    if not 0 < length_m < np.inf:
        return
    width_m = min(arrow.width_px * projection.metres_per_pixel(end), length_m / (HEAD_LENGTH + 1))
    head = (end - start) * (HEAD_LENGTH * width_m / length_m)
    neck = end - head
    for shape, matrix in (
        (primitives.cylinder(12), primitives.matrix_along((start + neck) / 2, (neck - start) / 2, width_m / 2)),
        (primitives.cone(), primitives.matrix_along(neck, head, width_m * HEAD_RADIUS)),
    ):
        yield LitMesh(shape, arrow.colour, matrix, glow=arrow.glow, sectioned=False)


def framing_camera(projection: Projection, points_m: Floats, overlays: Iterable[Overlay]) -> Camera:
    """Frames the points in the view, clear of the legend if the overlays have one."""
    lift = LEGEND_PX / projection.height_px if any(isinstance(each, Legend) for each in overlays) else 0
    return projection.camera.frame_points(points_m, projection.width_px / projection.height_px, lift=min(lift, 0.08))


def plan(
    overlays: Collection[Overlay],
    projection: Projection,
    style: Style,
    section: Section | None = None,
    selection: Collection[Hashable] = (),
    extent_m: Floats | None = None,
) -> DrawingPlan:
    """Sorts overlays into passes. `extent_m` spares measuring them again; labels keep clear of it."""
    extent_m = extent(overlays) if extent_m is None else extent_m
    made = DrawingPlan(projection, style, section, extent_m, selection=selection)
    for overlay in overlays:
        if isinstance(overlay, LitMesh):
            made._add_solid(overlay)
        elif isinstance(overlay, Lines | Points):
            made._add_marks(overlay)
        elif isinstance(overlay, Arrow):
            for solid in _arrow_solids(overlay, projection):
                made._add_solid(solid)
        elif isinstance(overlay, Callout):
            made.labels.append(overlay)
        elif isinstance(overlay, Legend):
            made.legends.append(overlay)
        elif isinstance(overlay, Grid):
            made.ground.append(grid.lines(overlay, projection, style))
            made.caption = grid.caption(overlay, projection)
            if overlay.nose and len(extent_m):
                chevron, label = grid.nose(overlay, extent_m, projection, style)
                made.ground.append(chevron)
                made.nose_m = extent([chevron])
                made.labels.append(label)
    back = projection.camera.axes[2]
    made.translucent.sort(key=lambda solid: (place_points(solid.shape.bounds_m, solid.matrix) @ back).max())
    return made
