"""Section planes across a model's axes."""

import numpy as np

from bake.geometry.types import Floats, vec3
from editor.present.colours import Colours
from viewport.overlays import Lines, Overlay, Section, polyline


def section_across(model_m: Floats, axis: int, share: float, flipped: bool = False) -> Section:
    """Makes a plane `share` of the way along the (n, 3) points. Unless flipped, it opens the side seen first."""
    low, high = (model_m[:, axis].min(), model_m[:, axis].max()) if len(model_m) else (0, 0)
    sense = -1 if (axis == 2) != flipped else 1
    return Section(vec3(np.eye(3)[axis] * sense), float(low + (high - low) * share) * sense)


def section_outline(section: Section, model_m: Floats, colours: Colours) -> list[Overlay]:
    """Draws the border of a plane across one of the axes, a little larger than the model."""
    if not len(model_m):
        return []
    normal = np.array(section.normal)
    low = model_m.min(axis=0)
    high = model_m.max(axis=0)
    across = np.diag((high - low) / 2 + (high - low).max() * 0.06)[normal == 0]
    corners = (low + high) / 2 + np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) @ across
    corners -= np.outer(corners @ normal - section.offset_m, normal)
    return [Lines(polyline(corners, closed=True), colours.muted, 1.2, glow=0.25)]
