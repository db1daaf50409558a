"""Joins overlays that look alike. Each costs a view about the same to draw, however small it is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from viewport.overlays import Lines, LitMesh, Overlay, place_points
from viewport.shape import Shape

MOST_SEPARATE = 300


def batch_overlays(overlays: Sequence[Overlay]) -> list[Overlay]:
    """Makes the same picture from fewer overlays, if there are many. Solids that can be picked stay, unseen."""
    if len(overlays) <= MOST_SEPARATE:
        return list(overlays)
    kept: list[Overlay] = []
    solids: dict[object, list[LitMesh]] = defaultdict(list)
    lines: dict[object, list[Lines]] = defaultdict(list)
    for each in overlays:
        if isinstance(each, Lines) and each.colours is None:
            lines[each.colour, each.width_px, each.opacity, each.glow, each.dashed, each.sectioned].append(each)
        elif isinstance(each, LitMesh) and each.is_plain:
            if len(each.shape.triangles):
                solids[each.colour, each.opacity, each.glow, each.lit, each.edges, each.sectioned].append(each)
            if each.pick is not None:
                kept.append(replace(each, opacity=0, glow=0, edges=False))
        else:
            kept.append(each)
    for group in solids.values():
        shape = Shape.join([(each.shape, each.placement) for each in group])
        kept.append(replace(group[0], shape=shape, matrix=None, pick=None))
    for alike in lines.values():
        ends = np.concatenate([place_points(each.segments_m, each.matrix) for each in alike])
        kept.append(replace(alike[0], segments_m=ends.reshape(-1, 2, 3), matrix=None))
    return kept
