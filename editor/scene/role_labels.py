"""The labels and legend rows that say which nodes collide, and why."""

from collections import Counter
from collections.abc import Collection, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.types import Floats
from editor import units
from editor.colours import ROLE_COLOURS, Colours
from editor.i18n import tr
from editor.scene.pieces import Piece
from editor.words.terms import ROLE_LABELS, ROLE_SYMBOLS
from editor.words.vehicle import slot_label
from viewport.camera import Camera
from viewport.overlays import Label, LegendRow, placed
from viewport.shape import Shape

STICKING_OUT = ("grazing", "protruding")
MOST_EXPLAINED = 6  # with more nodes than this, only the first of each role has more than its name
MOST_LABELS = 12
SAMPLED_FACES = 600
_PRIORITY = {"protruding": 5, "grazing": 5, None: 4, "enclosed": 3, "rim": 2, "exposed": 1}
_face_centres: WeakKeyDictionary[Shape, Floats] = WeakKeyDictionary()


def _anchors(piece: Piece, rank: int) -> Floats:
    """Points on the node, best first as it is first seen. Labels take turns, so that they spread round the model."""
    shape = piece.shape
    if shape not in _face_centres:
        faces = shape.triangles[:: len(shape.triangles) // SAMPLED_FACES + 1]
        _face_centres[shape] = shape.positions_m[faces].mean(axis=1, dtype=np.float64)
    points = placed(_face_centres[shape], piece.shape_matrix)
    towards = np.array([(0.9, 0.9, 1), (-0.6, 0.3, 1), (0.5, -0.6, 1), (-0.6, -0.6, 1)][rank % 4]) @ Camera().axes
    points = points[np.argsort(-(points @ towards))]
    if piece.role in STICKING_OUT and piece.enclosure and piece.enclosure.outside_m is not None:
        outside = placed(piece.enclosure.outside_m[:SAMPLED_FACES], piece.part_matrix)
        points = np.concatenate([outside[np.argsort(-(outside @ Camera().axes[2]))], points])
    return points


def _reason(piece: Piece) -> str:
    proxy, row = piece.proxy, piece.enclosure
    if proxy is None or row is None:
        return ""
    if row.rim is not None and row.radial_overshoot_m is not None and row.axial_overshoot_m is not None:
        overshoot_m = max(row.radial_overshoot_m, row.axial_overshoot_m)
        if row.role in STICKING_OUT:
            return tr("Sticks out of {rim} by {length}").format(rim=row.rim, length=units.MM(overshoot_m))
        if row.role == "enclosed":
            return tr("Inside {rim}, so no collider").format(rim=row.rim)
    if proxy.shape:
        return tr("Collides as a ⌀ {diameter} cylinder").format(diameter=units.MM(2 * proxy.shape.radius_m))
    return tr("As a convex hull of {count} points").format(count=len(proxy.points_m))


def _look(piece: Piece, colours: Colours) -> tuple[str, str, str]:
    if piece.role is None:
        return "✖", colours.error, tr("No volume, so no mass and no collider")
    return ROLE_SYMBOLS[piece.role], ROLE_COLOURS[piece.role], tr(ROLE_LABELS[piece.role])


def part_labels(pieces: Sequence[Piece], selection: Collection[str], colours: Colours) -> list[Label]:
    ranked = sorted(enumerate(pieces), key=lambda each: (each[1].pick not in selection, -_PRIORITY[each[1].role]))
    labels, seen = [], Counter[str | None]()
    for rank, piece in ranked[:MOST_LABELS]:
        symbol, colour, role = _look(piece, colours)
        is_selected, is_first = piece.pick in selection, not seen[piece.role]
        detail = role if piece.role != "exposed" and len(pieces) <= MOST_EXPLAINED else ""
        if is_first or is_selected or (detail and piece.role in STICKING_OUT):
            detail = f"{role}\n{_reason(piece)}"
        priority = 20 * is_selected + 10 * is_first + _PRIORITY[piece.role]
        labels.append(Label(_anchors(piece, rank), piece.name, colour, symbol, detail, priority, piece.pick))
        seen[piece.role] += 1
    return labels


def vehicle_labels(pieces: Sequence[Piece], selection: Collection[str], colours: Colours) -> list[Label]:
    """The selected parts' nodes. With no selection, the nearest node of each role stands for them all."""
    chosen = [piece for piece in pieces if piece.pick in selection][: MOST_LABELS // 2]
    if not chosen:
        nearest_last = sorted(pieces, key=lambda piece: _anchors(piece, 0)[0] @ Camera().axes[2])
        chosen = list({piece.role: piece for piece in nearest_last}.values())
    labels = []
    for rank, piece in enumerate(chosen):
        symbol, colour, role = _look(piece, colours)
        text = f"{slot_label(piece.pick)} · {piece.name}"
        labels.append(Label(_anchors(piece, rank), text, colour, symbol, role, _PRIORITY[piece.role], piece.pick))
    return labels


def role_rows(pieces: Sequence[Piece], colours: Colours) -> list[LegendRow]:
    examples, counts = {piece.role: piece for piece in pieces}, Counter(piece.role for piece in pieces)
    rows = []
    for role in (*ROLE_COLOURS, None):
        for piece in (each for key, each in examples.items() if key == role):
            symbol, colour, text = _look(piece, colours)
            rows.append(
                LegendRow(symbol, colour, text if counts[piece.role] == 1 else f"{text} × {counts[piece.role]}")
            )
    return rows
