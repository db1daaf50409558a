"""A part's figures as the rows of narrow tables."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bake.model.manifest import Proxy
from bake.part.result import PartResult
from editor.present.figures.figure import Figure, Group, change, elide
from editor.present.figures.repeats import group_name, some_names
from editor.present.i18n import tr
from editor.present.units import CM2, CM3, G_MM2, GRAMS, MINUS, MM, PERCENT
from editor.present.words.terms import FACE_LABELS, material_label

MOST_NODE_ROWS = 64
LONGEST_CELL = 9
LONGEST_TEXT = 29
# The side that meets the air, for each direction in which the air moves.
WINDWARD = {
    "positiveZ": "front",
    "negativeZ": "back",
    "positiveX": "left",
    "negativeX": "right",
    "negativeY": "top",
    "positiveY": "bottom",
}


class TextRow(NamedTuple):
    """`node` is the name of the first node that the row stands for, if it stands for any."""

    cells: tuple[str, ...]
    tip: str = ""
    node: str = ""


def shorten_names(whole: Figure) -> Figure:
    """Shortens node names, which would widen the panel. The tip then has them in full."""
    name = whole.name if len(whole.name) <= LONGEST_TEXT else f"{whole.name[:17]}…{whole.name[-11:]}"
    value = elide(whole.value, LONGEST_TEXT) if isinstance(whole.raw, str) else whole.value
    if (name, value) == (whole.name, whole.value):
        return whole
    return replace(whole, name=name, value=value, tip=f"{whole.name}: {whole.value}\n{whole.tip}".strip())


def _inertia_cell(cell: Figure) -> str:
    """Uses an exponent for the long figures of a model in the wrong unit."""
    text = cell.value.removesuffix(f" {G_MM2.symbol}")
    if len(text) > LONGEST_CELL and isinstance(cell.raw, float):
        return f"{cell.raw * G_MM2.factor:.2e}".replace("-", MINUS)
    return text


def _earlier_line(cells: Sequence[Figure], earlier: Group | None) -> str:
    """Makes a line for a tip with the earlier values, if any of these figures has changed."""
    if earlier is None or not any(cell.change for cell in cells):
        return ""
    keys = {cell.key for cell in cells}
    values = ", ".join(each.value for each in earlier.figures if each.key in keys)
    return "\n" + tr("Before: {values}").format(values=values)


def inertia_rows(group: Group, earlier: Group | None) -> list[TextRow]:
    table = group.rows()
    rows = [
        TextRow((row[0].name, *map(_inertia_cell, row)), tip=row[0].tip + _earlier_line(row, earlier)) for row in table
    ]
    principal = table[-1]
    if any(cell.change for cell in principal):
        rows.append(TextRow((tr("Change"), *(cell.change for cell in principal)), tip=principal[0].tip))
    return rows


def aero_rows(group: Group, earlier: Group | None) -> list[TextRow]:
    by_key = {each.key: each for each in group.figures}
    rows = []
    for direction, side in WINDWARD.items():
        area = by_key[f"drag-area/{direction}"]
        centre = by_key[f"centre-of-pressure/{direction}"]
        assert isinstance(centre.raw, tuple)
        position = ", ".join(MM.number(each, 1) for each in centre.raw)
        cells = tr(FACE_LABELS[side]), area.value.removesuffix(f" {CM2.symbol}"), area.change, position
        rows.append(TextRow(cells, tip=f"{area.name}\n{area.tip}{_earlier_line([centre], earlier)}"))
    return rows


def node_rows(result: PartResult, groups: Sequence[Sequence[Proxy]], earlier: PartResult | None) -> list[TextRow]:
    """Makes a row for each group of like nodes, with their totals."""
    assert result.manifest is not None
    old = earlier.manifest if earlier else None
    old_g = {proxy.node_name: proxy.mass_grams for proxy in old.proxies} if old else None
    total_g = result.manifest.geometry.mass_grams
    rows = []
    for group in groups[:MOST_NODE_ROWS]:
        names = [proxy.node_name for proxy in group]
        mass_g = sum(proxy.mass_grams for proxy in group)
        volume_m3 = sum(proxy.volume_m3 for proxy in group)
        difference = "" if old_g is None else change(GRAMS, sum(old_g.get(name, 0.0) for name in names), mass_g)
        share = PERCENT.number(mass_g / total_g if total_g else 0, 0)
        cells = group_name(group), CM3.number(volume_m3), GRAMS.number(mass_g), share, difference
        tip = f"{some_names(names)}\n{material_label(group[0].material)}"
        rows.append(TextRow(cells, tip, names[0]))
    if (more := len(groups) - MOST_NODE_ROWS) > 0:
        rows.append(TextRow((tr("…and {count} more.").format(count=more), "", "", "", "")))
    return rows
