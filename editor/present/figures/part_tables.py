"""A part's figures as the rows of narrow tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bake.model.manifest import Aero, Proxy
from bake.model.materials import WHEEL_TYPES
from bake.part.result import Enclosure, PartResult
from editor.present.figures.figure import Figure, Group, change, elide, figure
from editor.present.figures.part import aero_figures, enclosure_detail, node_figures, part_figures
from editor.present.figures.repeats import group_name, some_names
from editor.present.i18n import phrase, tr
from editor.present.units import CM2, CM3, G_MM2, GRAMS, MM, NO_VALUE, PERCENT
from editor.present.words.terms import FACE_LABELS, ROLE_LABELS, material_label

MOST_NODE_ROWS = 64
LONGEST_TEXT = 29
FAR_CENTRE_M = 0.1
# The side that meets the air, for each direction in which the air moves.
WINDWARD = {
    "positiveZ": "front",
    "negativeZ": "back",
    "positiveX": "left",
    "negativeX": "right",
    "negativeY": "top",
    "positiveY": "bottom",
}
_STANDINGS = {
    "enclosed": phrase("in {rim}"),
    "grazing": phrase("grazes {rim}"),
    "protruding": phrase("out of {rim}"),
    "rim": phrase("outer rim"),
    "exposed": phrase("in no rim"),
}
TitledFigures = dict[tuple[str, str], tuple[str, Figure]]


class TextRow(NamedTuple):
    """`nodes` names the like nodes that the row stands for, if it stands for any."""

    cells: tuple[str, ...]
    tip: str = ""
    nodes: Sequence[str] = ()


def shorten_names(whole: Figure) -> Figure:
    """Shortens node names, which would widen the panel. The tip then has them in full."""
    name = whole.name if len(whole.name) <= LONGEST_TEXT else f"{whole.name[:17]}…{whole.name[-11:]}"
    value = elide(whole.value, LONGEST_TEXT) if isinstance(whole.raw, str) else whole.value
    if (name, value) == (whole.name, whole.value):
        return whole
    return replace(whole, name=name, value=value, tip=f"{whole.name}: {whole.value}\n{whole.tip}".strip())


def _earlier_line(cells: Sequence[Figure], earlier: Group | None) -> str:
    """Makes a line for a tip with the earlier values, if any of these figures has changed."""
    if earlier is None or not any(cell.change for cell in cells):
        return ""
    keys = {cell.key for cell in cells}
    values = ", ".join(each.value for each in earlier.figures if each.key in keys)
    return "\n" + tr("Before: {values}").format(values=values)


def inertia_rows(group: Group, earlier: Group | None) -> list[TextRow]:
    table = group.rows()
    rows = []
    for row in table:
        cells = (cell.value.removesuffix(f" {G_MM2.symbol}") for cell in row)
        rows.append(TextRow((row[0].name, *cells), tip=row[0].tip + _earlier_line(row, earlier)))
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
        decimals = 1 if max(map(abs, centre.raw)) < FAR_CENTRE_M else 0
        position = ", ".join(MM.number(each, decimals) for each in centre.raw)
        cells = tr(FACE_LABELS[side]), area.value.removesuffix(f" {CM2.symbol}"), area.change, position
        rows.append(TextRow(cells, tip=f"{area.name}\n{area.tip}{_earlier_line([centre], earlier)}"))
    return rows


def _earlier_masses_g(result: PartResult, earlier: PartResult) -> dict[str, float] | None:
    """Returns what each node weighed, under the name that it has now. A renamed node is known by its mesh."""
    if earlier.manifest is None:
        return None
    masses_g = {proxy.node_name: proxy.mass_grams for proxy in earlier.manifest.proxies}
    gone = {node.mesh: node.name for node in earlier.source.mesh_nodes if node.name not in result.source.index_of}
    for node in result.source.mesh_nodes:
        if node.name not in masses_g and node.mesh in gone:
            masses_g[node.name] = masses_g.get(gone.pop(node.mesh), 0.0)
    return masses_g


def node_rows(result: PartResult, groups: Sequence[Sequence[Proxy]], earlier: PartResult | None) -> list[TextRow]:
    """Makes a row for each group of like nodes, with their totals."""
    assert result.manifest is not None
    old_g = _earlier_masses_g(result, earlier) if earlier else None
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
        rows.append(TextRow(cells, tip, names))
    if (more := len(groups) - MOST_NODE_ROWS) > 0:
        rows.append(TextRow((tr("…and {count} more.").format(count=more), "", "", "", "")))
    return rows


def _overshoot_cell(overshoot_m: float | None, as_clearance: bool) -> str:
    if overshoot_m is None:
        return ""
    return MM.number(-overshoot_m) if as_clearance else ("+" if overshoot_m > 0 else "") + MM.number(overshoot_m)


def enclosure_row(group: Sequence[Enclosure]) -> TextRow:
    """Makes the row of a group of like nodes, with the figures of the worst."""
    row = group[0]
    names = tuple(each.node_name for each in group)
    lengths = (
        _overshoot_cell(each, row.role == "enclosed") for each in (row.radial_overshoot_m, row.axial_overshoot_m)
    )
    tip = f"{some_names(names)}\n{tr(ROLE_LABELS[row.shown_role])}\n{enclosure_detail(row)}".strip()
    standing = tr(_STANDINGS[row.shown_role]).format(rim=elide(row.rim or ""))
    return TextRow((group_name(group), standing, *lengths), tip, names)


def _node_groups(result: PartResult) -> Iterator[Group]:
    if (manifest := result.manifest) is None:
        return
    for proxy, standing in zip(manifest.proxies[:MOST_NODE_ROWS], result.enclosure, strict=False):
        figures = [figure("material", tr("Material"), material_label(proxy.material)), *node_figures(proxy)]
        if manifest.type in WHEEL_TYPES:
            figures += [
                figure("role", tr("Role"), tr(ROLE_LABELS[standing.shown_role])),
                figure("radial", tr("Radial overshoot"), standing.radial_overshoot_m, MM),
                figure("axial", tr("Axial overshoot"), standing.axial_overshoot_m, MM),
            ]
        yield Group(f"node/{proxy.node_name}", proxy.node_name, figures)


def all_figures(result: PartResult, aero: Aero | None) -> TitledFigures:
    """Returns every figure with the title of its group, by the keys of both."""
    groups = [aero_figures(aero) if each.key == "aero" else each for each in part_figures(result)]
    groups += _node_groups(result)
    return {(group.key, each.key): (group.title, each) for group in groups for each in group.figures}


def comparison_rows(old: TitledFigures, new: TitledFigures, *, only_changed: bool) -> list[TextRow]:
    """Sets the figures of two parts side by side. One that only one side has shows a dash on the other."""
    rows = []
    for key, (title, known) in (new | {key: old[key] for key in old if key not in new}).items():
        before, after = (side[key][1] if key in side else Figure("", NO_VALUE) for side in (old, new))
        difference = change(known.unit, before.raw, after.raw)
        if difference or before.value != after.value or (not only_changed and known.raw is not None):
            name = f"{known.name} · {known.column}" if known.column else known.name
            values = (elide(each.value, LONGEST_TEXT) for each in (before, after))
            tip = f"{title}: {name}\n{before.value} → {after.value}"
            rows.append(TextRow((elide(title, LONGEST_TEXT), name, *values, difference), tip=tip))
    return rows
