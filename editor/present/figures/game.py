"""A pre-flight's figures, for the window and the command line alike."""

from collections.abc import Mapping

from bake.game.limits import ROOM_PIECE_LIMITS
from bake.game.verdict import Cover, NodeCover, Preflight
from editor.present import words
from editor.present.colours import Tone
from editor.present.figures.figure import Figure, elide
from editor.present.i18n import phrase, tr
from editor.present.units import GRAMS, MM, NO_VALUE
from editor.present.words.vehicle import slot_label

LONGEST_NAME = 20  # characters; more would widen the column
MOST_LISTED_WARNINGS = 5
UNCHECKED = {  # in short, and in full
    "cutting": (phrase("its own cutting"), phrase("The game's own cutting into pieces")),
    "coverage": (phrase("colliders"), phrase("The colliders of a part this large or this divided")),
    "bullet-exit": (phrase("bullets' exit"), phrase("Whether the bullets get clear of the launcher")),
    "mount-template": (phrase("mount template"), phrase("The game's mount template")),
    "simplifying": (phrase("simplifying"), phrase("The mesh that the game simplifies this one to")),
    "marker": (phrase("marker"), phrase("The contents of the game's own marker")),
    "similarity": (phrase("similarity"), phrase("Similarity to other players' work")),
}
# How today's game differs from the enclosure rule, by the finding that shows it. The gravest comes first.
_DIFFERENCES = {
    "game-second-rim": phrase("Today's game gives a wheel one collider, so join {node} to the other rim."),
    "game-not-covered": phrase("Today's game gives a wheel one collider, so bring {node} within it."),
    "game-mass-only": phrase("Today's game gives a wheel one collider, which covers {node} too: nothing to do."),
}


def difference_sentence(flight: Preflight) -> str:
    for code, text in _DIFFERENCES.items():
        nodes = [each.node for each in flight.findings if each.code == code and each.node]
        if nodes and (flight.accepted or code != "game-mass-only"):
            return tr(text).format(node=elide(nodes[0], LONGEST_NAME) if len(nodes) == 1 else _nodes(tuple(nodes)))
    return ""


def unchecked_sentence(flight: Preflight) -> str:
    return tr("Not checked: {rules}").format(rules=tr(", ").join(tr(UNCHECKED[rule][0]) for rule in flight.unchecked))


def arrival_figures(flight: Preflight) -> list[Figure]:
    if (arrival := flight.arrival) is None:
        return []
    size = f"{arrival.longest_edge_m:.4g} m"
    if arrival.mass_grams is not None:
        size = f"{MM(arrival.longest_edge_m)}, {GRAMS(arrival.mass_grams)}"
    tip = tr("The longest edge and the mass, once the game has rescaled the file to its standard size.")
    figures = [Figure(tr("Arrives as"), size, tip)]
    if arrival.scale != 1:
        factors = tr("{scale}, undone by {undo}").format(scale=f"{arrival.scale:.4g}", undo=f"{1 / arrival.scale:#.6g}")
        tip = tr(
            "The game rescales a file that its own editor did not export. "
            "Scale it by the second factor there to get it back."
        )
        figures.append(Figure(tr("Rescaled by"), factors, tip, tone="warning"))
    tip = tr("Colliding") + "\n" + ", ".join(arrival.colliding)[:1000]
    figures.append(Figure(tr("Colliding"), _nodes(arrival.colliding), tip, key="colliding"))
    if (cover := arrival.cover) and cover.budget > 1:
        text = (tr("No cover found") if cover.findings else tr("{count} of {limit}")).format(
            count=arrival.pieces, limit=cover.budget
        )
        tip = "\n".join(f"{each.name}: {each.value}" for each in node_cover_figures(cover))
        figures.append(Figure(tr("Convex pieces"), text, tip, tone="error" if cover.findings else ""))
    if flight.baking_warnings:
        tip = warning_lines(flight)
        figures.append(Figure(tr("Baking's warnings"), str(len(flight.baking_warnings)), tip, tone="warning"))
    return figures


def node_cover_text(node: NodeCover) -> str:
    errors = {"gap": MM.number(node.gap_m, 1), "miss": MM(node.miss_m, 1)}
    if not node.pieces:
        return tr("mass only, sticks out {miss}").format_map(errors)
    return tr("Pieces {count}, overhang {gap}, sticks out {miss}").format(count=node.pieces, **errors)


def node_cover_figures(cover: Cover) -> list[Figure]:
    return [Figure(elide(each.name, LONGEST_NAME), node_cover_text(each), "") for each in cover.nodes]


def car_piece_figures(covers: Mapping[str, Cover | None] | None) -> list[Figure]:
    """Sets a car's pieces against the rooms' limits. `covers` is keyed by slot, and None while they are looked for."""
    name, rooms = tr("Convex pieces"), tr("Fits rooms of")
    tip = tr("All parts' pieces as pre-flight cuts them, bullets aside. The game's own cutting may differ.")
    rooms_tip = tr("A room's host may limit a car to 30, 40 or 50 pieces.")
    if covers is None:
        return [Figure(name, tr("Checking…"), tip, tone="muted"), Figure(rooms, NO_VALUE, rooms_tip)]
    if uncovered := [slot for slot, cover in covers.items() if not cover or cover.findings]:
        text = tr("No cover: {slot}").format(slot=slot_label(uncovered[0]))
        return [Figure(name, text, tip, tone="error"), Figure(rooms, NO_VALUE, rooms_tip)]
    total = sum(piece.node not in cover.bullets for cover in covers.values() if cover for piece in cover.pieces)
    marks = "  ".join(f"{limit} {'✓' if total <= limit else '✕'}" for limit in ROOM_PIECE_LIMITS)
    tone: Tone = "warning" if total > max(ROOM_PIECE_LIMITS) else ""
    return [Figure(name, str(total), tip), Figure(rooms, marks, rooms_tip, tone=tone)]


def warning_lines(flight: Preflight) -> str:
    """Lists a few of baking's warnings, one to a line. What the file lacks altogether comes first."""
    warnings = sorted(flight.baking_warnings, key=lambda each: each.code != "left-out")
    lines = [f"• {words.message(each)}" for each in warnings[:MOST_LISTED_WARNINGS]]
    return "\n".join(lines + ["…"] * (len(flight.baking_warnings) > len(lines)))


def _nodes(names: tuple[str, ...]) -> str:
    if len(names) != 1:
        return tr("{count} nodes").format(count=len(names)) if names else NO_VALUE
    return tr("{name} only").format(name=elide(names[0], LONGEST_NAME))


def unchecked_lines(flight: Preflight) -> list[str]:
    return [tr(UNCHECKED[rule][1]) for rule in flight.unchecked]
