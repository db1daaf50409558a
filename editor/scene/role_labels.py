"""The labels and legend rows that say which nodes collide, and why."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from bake.geometry.types import Floats
from editor import units
from editor.colours import ROLE_COLOURS, Colours
from editor.i18n import tr
from editor.scene.anchors import TOWARDS_VIEWER, anchors, clear_spots
from editor.scene.node_meshes import NodeMesh
from editor.words.terms import ROLE_LABELS, ROLE_SYMBOLS
from editor.words.vehicle import slot_label
from viewport.overlays import Label, LegendRow, placed

MOST_EXPLAINED = 6  # with more nodes than this, only the first of each role has more than its name
MOST_LABELS = 12
_PRIORITY = {"protruding": 5, "grazing": 5, None: 4, "enclosed": 3, "rim": 2, "exposed": 1}


def _reason(piece: NodeMesh) -> str:
    proxy, row = piece.proxy, piece.enclosure
    if proxy is None or row is None:
        return ""
    if row.rim is not None and row.radial_overshoot_m is not None and row.axial_overshoot_m is not None:
        overshoot_m = max(row.radial_overshoot_m, row.axial_overshoot_m)
        if piece.sticks_out:
            return tr("Sticks out of {rim} by {length}").format(rim=row.rim, length=units.MM(overshoot_m))
        if row.role == "enclosed":
            return tr("Inside {rim}, so no collider").format(rim=row.rim)
    if proxy.shape:
        return tr("Collides as a ⌀ {diameter} cylinder").format(diameter=units.MM(2 * proxy.shape.radius_m))
    return tr("As a convex hull of {count} points").format(count=len(proxy.points_m))


def _look(piece: NodeMesh, colours: Colours) -> tuple[str, str, str]:
    if piece.role is None:
        return "✖", colours.error, tr("No volume, so no mass and no collider")
    return ROLE_SYMBOLS[piece.role], ROLE_COLOURS[piece.role], tr(ROLE_LABELS[piece.role])


def _part_labels(
    named: Sequence[NodeMesh], spots: dict[NodeMesh, Floats], selection: Collection[str], colours: Colours
) -> list[Label]:
    ranked = sorted(named, key=lambda piece: (piece.pick not in selection, -_PRIORITY[piece.role], piece not in spots))
    labels, seen = [], Counter[str | None]()
    for piece in ranked[:MOST_LABELS]:
        symbol, colour, role = _look(piece, colours)
        is_selected, is_first = piece.pick in selection, not seen[piece.role]
        detail = role if piece.role != "exposed" and len(named) <= MOST_EXPLAINED else ""
        if is_first or is_selected or (detail and piece.sticks_out):
            detail = f"{role}\n{_reason(piece)}"
        elif piece.role == "exposed" and piece not in spots:
            continue  # its line would end on the node in front of it
        priority = 20 * is_selected + 10 * is_first + _PRIORITY[piece.role]
        labels.append(Label(anchors(piece, spots.get(piece)), piece.name, colour, symbol, detail, priority, piece.pick))
        seen[piece.role] += 1
    return labels


def _prominence(piece: NodeMesh, spots: dict[NodeMesh, Floats]) -> tuple[float, float]:
    """Its size, and then its nearness."""
    if piece not in spots:
        return 0, 0
    size_m = np.linalg.norm(np.diff(placed(piece.shape.bounds_m, piece.shape_matrix), axis=0))
    return round(float(size_m), 4), float(spots[piece][0] @ TOWARDS_VIEWER)


def _vehicle_labels(
    named: Sequence[NodeMesh], spots: dict[NodeMesh, Floats], selection: Collection[str], colours: Colours
) -> list[Label]:
    """The selected parts' nodes. With no selection, the most prominent node of each role stands for them all."""
    chosen = [piece for piece in named if piece.pick in selection][: MOST_LABELS // 2]
    if not chosen:
        chosen = list(
            {piece.role: piece for piece in sorted(named, key=lambda each: _prominence(each, spots))}.values()
        )
    labels, seen = [], set()
    for piece in chosen:
        symbol, colour, role = _look(piece, colours)
        text, detail = f"{slot_label(piece.pick)} · {piece.name}", "" if piece.role in seen else role
        labels.append(
            Label(anchors(piece, spots.get(piece)), text, colour, symbol, detail, _PRIORITY[piece.role], piece.pick)
        )
        seen.add(piece.role)
    return labels


def role_labels(
    pieces: Sequence[NodeMesh], is_part: bool, selection: Collection[str], selected_only: bool, colours: Colours
) -> list[Label]:
    named = [piece for piece in pieces if piece.pick in selection or not selected_only]
    return (_part_labels if is_part else _vehicle_labels)(named, clear_spots(pieces), selection, colours)


def role_rows(pieces: Sequence[NodeMesh], colours: Colours) -> list[LegendRow]:
    examples, counts = {piece.role: piece for piece in pieces}, Counter(piece.role for piece in pieces)
    rows = []
    for role in (*ROLE_COLOURS, None):
        for piece in (each for key, each in examples.items() if key == role):
            symbol, colour, text = _look(piece, colours)
            rows.append(
                LegendRow(symbol, colour, text if counts[piece.role] == 1 else f"{text} × {counts[piece.role]}")
            )
    return rows
