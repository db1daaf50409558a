"""Two lists: the nodes that a rim encloses, and those that keep collision."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bake.part.result import Enclosure, PartResult
from editor.present.figures.figure import elide
from editor.present.figures.part import enclosure_detail
from editor.present.figures.part_tables import MOST_NODE_ROWS
from editor.present.figures.repeats import enclosure_groups, group_name, some_names
from editor.present.i18n import phrase, tr
from editor.present.units import MM
from editor.present.words.terms import ROLE_LABELS
from editor.ui.widgets.icons import role_icon
from editor.ui.widgets.layout import GAP_PX, Card
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label

_STANDINGS = {
    "enclosed": phrase("in {rim}"),
    "grazing": phrase("grazes {rim}"),
    "protruding": phrase("out of {rim}"),
    "rim": phrase("outer rim"),
    "exposed": phrase("in no rim"),
}


def _length(overshoot_m: float | None, as_clearance: bool) -> str:
    if overshoot_m is None:
        return ""
    return MM.number(-overshoot_m) if as_clearance else ("+" if overshoot_m > 0 else "") + MM.number(overshoot_m)


def _row(group: Sequence[Enclosure]) -> Row:
    """Makes the row of a group of like nodes, with the figures of the worst."""
    row = group[0]
    names = tuple(each.node_name for each in group)
    lengths = (_length(each, row.role == "enclosed") for each in (row.radial_overshoot_m, row.axial_overshoot_m))
    tip = f"{some_names(names)}\n{tr(ROLE_LABELS[row.shown_role])}\n{enclosure_detail(row)}".strip()
    standing = tr(_STANDINGS[row.shown_role]).format(rim=elide(row.rim or ""))
    return Row((group_name(group), standing, *lengths), row.node_name, role_icon(row.shown_role), tip)


class EnclosurePanel(QWidget):
    selection_changed = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self._members: dict[str, list[str]] = {}  # by the name that a row is keyed with
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(GAP_PX)
        self.enclosed, self._none_enclosed = self._add_list(
            tr(ROLE_LABELS["enclosed"]),
            tr("Clearance, mm"),
            tr(
                "These nodes lie wholly inside a rim's cylinder, so nothing can touch them. They add mass and inertia, "
                "and get no collider. Radial is towards the tread, axial along the axle."
            ),
            tr("No node lies wholly inside a rim."),
        )
        self.colliding, self._none_colliding = self._add_list(
            tr("Keeps collision"),
            tr("Overshoot, mm"),
            tr(
                "Each of these gets a collider. A positive overshoot is how far the node reaches beyond the rim's "
                "cylinder: radial past the tread, axial past the side."
            ),
            tr("No node collides."),
        )

    def show_result(self, result: PartResult) -> None:
        groups = enclosure_groups(result.enclosure)
        self._members = {group[0].node_name: [row.node_name for row in group] for group in groups}
        for table, note, chosen in (
            (self.enclosed, self._none_enclosed, [group for group in groups if group[0].role == "enclosed"]),
            (self.colliding, self._none_colliding, [group for group in groups if group[0].role != "enclosed"]),
        ):
            table.show_rows([_row(group) for group in chosen[:MOST_NODE_ROWS]])
            table.setVisible(bool(chosen))
            note.setVisible(not chosen)

    def set_selection(self, names: Collection[str]) -> None:
        wanted = set(names)
        keys = {key for key, members in self._members.items() if wanted.intersection(members)}
        self.enclosed.select_keys(keys)
        self.colliding.select_keys(keys)

    def _choose(self, keys: list[str]) -> None:
        self.selection_changed.emit([name for key in keys for name in self._members[key]])

    def _add_list(self, title: str, measure: str, tip: str, when_empty: str) -> tuple[Table, Label]:
        table = Table(title, (measure, "", tr("Radial"), tr("Axial")), right=(2, 3), fit_rows=True)
        table.keys_selected.connect(self._choose)
        note = Label(when_empty, "muted")
        self._layout.addWidget(Card(title, table, note, tip=tip))
        return table, note
