"""The game's convex pieces, each in a colour of its own, with each node's count and errors."""

from collections.abc import Collection, Mapping
from itertools import cycle

import numpy as np

from bake.game.verdict import Cover
from bake.part.result import PartResult
from editor.present.colours import SERIES_COLOURS, Colours
from editor.present.figures.game import node_cover_text
from editor.present.i18n import tr
from editor.present.overlays.colliders import collider_overlays
from editor.present.overlays.markers import Marks
from editor.present.overlays.node_meshes import Subject, parts_of
from editor.present.units import MM
from viewport.overlays import Callout, LegendRow, Points, place_points

Covers = Mapping[PartResult, Cover | None]


def find_covers(subject: Subject) -> Covers:
    """Runs pre-flight on each part, which may take seconds."""
    from bake.game.preflight import cover_on_arrival  # slow to import

    return {result: cover_on_arrival(result) for result, _, _ in parts_of(subject)}


def piece_marks(subject: Subject, covers: Covers, hidden: Collection[str], has_labels: bool, colours: Colours) -> Marks:
    palette = cycle(SERIES_COLOURS)
    for result, matrix, slot in parts_of(subject):
        if (cover := covers.get(result)) is None or slot in hidden:
            continue
        to_scene = matrix @ cover.to_part
        for piece, colour in zip(cover.pieces, palette, strict=False):
            if slot or piece.node not in hidden:
                points_m = tuple(map(tuple, piece.hull.points.tolist()))
                yield from collider_overlays(piece.cylinder, points_m, to_scene, colour, 0.45, 1, shows_through=True)
        worst_m = {each.node: each.points_m[:1] for each in cover.findings if each.points_m is not None}
        if worst_m:
            yield Points(np.concatenate(list(worst_m.values())), colours.error, 16, to_scene, marker="ring")
        for node in cover.nodes if has_labels and not slot else ():
            if node.name not in hidden and node.name in result.surfaces:
                vertices_m = result.surfaces[node.name].vertices_m
                anchor_m = vertices_m[vertices_m[:, 1].argmax()]
                colour = colours.text
                if node.name in worst_m:
                    anchor_m, colour = place_points(worst_m[node.name], to_scene)[0], colours.error
                priority = 2 * (node.name in worst_m) + bool(node.pieces)
                yield Callout(anchor_m, node.name, colour, "◆", node_cover_text(node), priority, node.name)
    yield LegendRow("◆", colours.text, _summary(subject, covers))


def _summary(subject: Subject, covers: Covers) -> str:
    if any(result not in covers for result, _, _ in parts_of(subject)):
        return tr("Cutting into convex pieces…")
    if not isinstance(subject, PartResult):
        return tr("Convex pieces")
    if (cover := covers[subject]) is None or not cover.pieces:
        return tr("No convex pieces: see In the game")
    text = tr("Convex pieces: {count} of {limit}, within {tolerance}")
    if cover.findings:
        text = tr("No cover within {tolerance}: the closest pieces found")
    return text.format(count=len(cover.pieces), limit=cover.budget, tolerance=MM(cover.tolerance_m, 1))
