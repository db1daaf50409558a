"""The labels and legend rows that say which nodes collide, and why."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from bake.geometry.types import Floats
from bake.model.manifest import Proxy
from bake.part.result import Enclosure, Role
from editor.present import units
from editor.present.colours import ROLE_COLOURS, Colours
from editor.present.i18n import tr
from editor.present.overlays.anchors import TOWARDS_VIEWER, anchors, clear_spots
from editor.present.overlays.node_meshes import NodeMesh
from editor.present.words.terms import ROLE_LABELS, ROLE_SYMBOLS
from editor.present.words.vehicle import slot_label
from viewport.overlays import Callout, LegendRow, place_points

MOST_EXPLAINED = 6  # with more nodes than this, only the first of each role has more than its name
MOST_LABELS = 12
ROLE_PRIORITY = {"protruding": 5, "grazing": 5, None: 4, "enclosed": 3, "rim": 2, "exposed": 1}


def role_reason(proxy: Proxy | None, row: Enclosure | None) -> str:
    if proxy is None or row is None:
        return ""
    if row.rim is not None and row.radial_overshoot_m is not None and row.axial_overshoot_m is not None:
        overshoot_m = max(row.radial_overshoot_m, row.axial_overshoot_m)
        if row.role in ("grazing", "protruding"):
            return tr("Sticks out of {rim} by {length}").format(rim=row.rim, length=units.MM(overshoot_m))
        if row.role == "enclosed":
            return tr("Inside {rim}, so no collider").format(rim=row.rim)
    if proxy.shape:
        return tr("Collides as a ⌀ {diameter} cylinder").format(diameter=units.MM(2 * proxy.shape.radius_m))
    return tr("As a convex hull of {count} points").format(count=len(proxy.points_m))


def role_look(role: Role | None, colours: Colours) -> tuple[str, str, str]:
    """Returns a role's symbol, colour and words."""
    if role is None:
        return "✖", colours.error, tr("No volume, so no mass and no collider")
    return ROLE_SYMBOLS[role], ROLE_COLOURS[role], tr(ROLE_LABELS[role])


def _part_labels(
    named: Sequence[NodeMesh], spots: dict[NodeMesh, Floats], selection: Collection[str], colours: Colours
) -> list[Callout]:
    ranked = sorted(named, key=lambda node: (node.pick not in selection, -ROLE_PRIORITY[node.role], node not in spots))
    labels = []
    seen = Counter[str | None]()
    for node in ranked[:MOST_LABELS]:
        symbol, colour, role = role_look(node.role, colours)
        is_selected = node.pick in selection
        is_first = not seen[node.role]
        detail = ""  # the legend names the role
        is_explained = (len(selection) if is_selected else len(named)) <= MOST_EXPLAINED
        if is_first or (is_explained and (is_selected or node.sticks_out)):
            detail = role_reason(node.proxy, node.enclosure) or role
        elif node.role == "exposed" and node not in spots:
            continue  # its line would end on the node in front of it
        priority = 20 * is_selected + 10 * is_first + ROLE_PRIORITY[node.role]
        labels.append(Callout(anchors(node, spots.get(node)), node.name, colour, symbol, detail, priority, node.pick))
        seen[node.role] += 1
    return labels


def _prominence(node: NodeMesh, spots: dict[NodeMesh, Floats]) -> tuple[float, float]:
    """Ranks a node by its size, and then by its nearness."""
    if node not in spots:
        return 0, 0
    size_m = np.linalg.norm(np.diff(place_points(node.shape.bounds_m, node.shape_matrix), axis=0))
    return round(float(size_m), 4), float(spots[node][0] @ TOWARDS_VIEWER)


def _vehicle_labels(
    named: Sequence[NodeMesh], spots: dict[NodeMesh, Floats], selection: Collection[str], colours: Colours
) -> list[Callout]:
    """Labels the selected parts' nodes or, with no selection, the most prominent node of each role."""
    chosen = [node for node in named if node.pick in selection][: MOST_LABELS // 2]
    if not chosen:
        chosen = list({node.role: node for node in sorted(named, key=lambda each: _prominence(each, spots))}.values())
    labels = []
    for node in chosen:
        symbol, colour, _ = role_look(node.role, colours)
        text = f"{slot_label(node.pick)} · {node.name}"
        labels.append(
            Callout(anchors(node, spots.get(node)), text, colour, symbol, "", ROLE_PRIORITY[node.role], node.pick)
        )
    return labels


def role_labels(
    nodes: Sequence[NodeMesh], is_part: bool, selection: Collection[str], selected_only: bool, colours: Colours
) -> list[Callout]:
    named = [node for node in nodes if node.pick in selection or not selected_only]
    return (_part_labels if is_part else _vehicle_labels)(named, clear_spots(nodes), selection, colours)


def role_rows(nodes: Sequence[NodeMesh], colours: Colours) -> list[LegendRow]:
    counts = Counter(node.role for node in nodes)
    rows = []
    for role in sorted(counts, key=[*ROLE_COLOURS, None].index):
        symbol, colour, text = role_look(role, colours)
        rows.append(LegendRow(symbol, colour, text if counts[role] == 1 else f"{text} × {counts[role]}"))
    return rows
