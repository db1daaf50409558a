"""A pre-flight's figures, for the window and the command line alike."""

from bake.game.verdict import Preflight
from editor.present import words
from editor.present.figures.figure import Figure, elide
from editor.present.i18n import phrase, tr
from editor.present.units import GRAMS, MM, NO_VALUE

LONGEST_NAME = 20  # characters; more would widen the column
MOST_LISTED_WARNINGS = 5
UNCHECKED = {
    "coverage": phrase("How the game cuts this part into convex colliders, and whether they cover it"),
    "mount-template": phrase("The game's mount template"),
    "simplifying": phrase("The mesh that the game simplifies this one to"),
    "marker": phrase("The contents of the game's own marker"),
    "similarity": phrase("The check for similarity to other players' work"),
}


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
    figures.append(Figure(tr("Colliding"), _nodes(arrival.colliding), tip))
    if flight.baking_warnings:
        tip = warning_lines(flight)
        figures.append(Figure(tr("Baking's warnings"), str(len(flight.baking_warnings)), tip, tone="warning"))
    return figures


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
    return [tr(UNCHECKED[rule]) for rule in flight.unchecked]
