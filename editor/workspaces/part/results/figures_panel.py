"""The right-hand column: what the part bakes to. Mass and its centre stay in sight while the rest scrolls."""

from collections.abc import Callable, Iterable
from weakref import WeakKeyDictionary

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bake.model.materials import WHEEL_TYPES
from bake.part.result import roles_of
from editor.present.colours import ROLE_COLOURS
from editor.present.figures.figure import Figure, Group, figures_text, with_changes, with_short_numbers
from editor.present.figures.part import aero_figures, digest_figure, part_figures
from editor.present.figures.part_tables import (
    MOST_NODE_ROWS,
    TextRow,
    aero_rows,
    inertia_rows,
    node_rows,
    shorten_names,
)
from editor.present.figures.repeats import fold_repeated_figures, proxy_groups
from editor.present.i18n import tr
from editor.present.units import CM2, CM3, GRAMS, NO_VALUE, PERCENT
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.layout import Card, CardColumn, arrange
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.part.baking import BakedPart
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.results.enclosure_panel import EnclosurePanel
from editor.workspaces.part.results.mass_bar import MassBar, Share
from editor.workspaces.part.results.node_table import NodeTable

INERTIA_CELL_PX = 62
_known_groups: WeakKeyDictionary[BakedPart, dict[str, Group]] = WeakKeyDictionary()


def _groups_of(baked: BakedPart) -> dict[str, Group]:
    """Remembers the groups, since every step of a drag is compared with the same bake."""
    if baked not in _known_groups:
        _known_groups[baked] = {group.key: group for group in part_figures(baked.result)}
    return _known_groups[baked]


def _table_rows(rows: Iterable[TextRow]) -> list[Row]:
    return [Row(row.cells, tip=row.tip) for row in rows]


class PartFiguresPanel(QWidget):
    def __init__(
        self, document: PartDocument, offer_hub: Callable[[], None], under_mass: QWidget, first: QWidget
    ) -> None:
        super().__init__()
        self.mass = Label(NO_VALUE, "headline", selectable=True)
        self.mass_change = Label(tone="muted")
        self.mass.setAccessibleDescription(tr("Mass"))
        self.mass_bar = MassBar(document)
        self.summary = FigureTable()
        self.enclosure = EnclosurePanel(document, offer_hub)
        headers = [tr("Node"), CM3.symbol, GRAMS.symbol, PERCENT.symbol, ""]
        self.nodes = NodeTable(document, tr("Mass by node"), headers, right=(1, 2, 3, 4))
        headers = [tr("Inertia, g·mm²"), "X", "Y", "Z"]
        self.inertia = Table(tr("Inertia"), headers, right=(1, 2, 3), shows_all_rows=True)
        self.inertia.header().setMinimumSectionSize(INERTIA_CELL_PX)
        headers = [tr("Side"), CM2.symbol, "", tr("Centre of pressure, mm")]
        self.aero = Table(tr("Drag areas"), headers, right=(1, 2, 3), shows_all_rows=True)
        self.aero_note = Label(
            tr("Preview, not baked"), "muted", tip=tr("Only a body stores these figures and feels the air.")
        )
        self._is_body = False
        self._lists = {"inertia": FigureTable(), "aero": FigureTable()}  # by group; the others are added as they come
        self._cards = {
            "inertia": Card("", self.inertia, self._lists["inertia"]),
            "aero": Card(tr("Drag areas"), self.aero, self._lists["aero"]),
            "nodes": Card(tr("Mass by node"), self.nodes),
        }
        self._cards["aero"].header.addWidget(self.aero_note)
        self.column = CardColumn(first, self.enclosure, *self._cards.values())
        headline = Card(tr("Mass"), self.mass_bar, self.summary, under_mass)
        headline.header.addWidget(self.mass_change)
        headline.header.addWidget(self.mass)
        headline.header.setSpacing(8)
        arrange(QVBoxLayout(self), headline, self.column, stretching=self.column)

    def show_baked(self, now: BakedPart, before: BakedPart | None) -> None:
        manifest = now.result.manifest
        if manifest is None or self.summary.isHidden():
            for widget in (self.mass_bar, self.summary, *self._cards.values()):
                widget.setVisible(manifest is not None)
        self.enclosure.setVisible(manifest is not None and manifest.type in WHEEL_TYPES)
        if manifest is None:
            self.mass.setText(NO_VALUE)
            self.mass_change.setText(tr("No node has volume"))
            return
        earlier = _groups_of(before) if before else {}
        groups = {key: with_changes(group, earlier.get(key)) for key, group in _groups_of(now).items()}
        mass, *summary = groups.pop("balance").figures
        self.mass.setText(with_short_numbers(mass.value))
        self.mass.setToolTip(tooltip(mass.tip))
        self.mass_change.setText(with_short_numbers(mass.change))
        self.summary.show_figures(summary)
        total_g = manifest.geometry.mass_grams or 1.0
        pairs = zip(manifest.proxies[:MOST_NODE_ROWS], now.result.enclosure, strict=False)
        shares = [Share(p.node_name, p.mass_grams / total_g, ROLE_COLOURS[e.shown_role]) for p, e in pairs]
        self.mass_bar.show_shares(shares)
        self.enclosure.show_result(now.result)
        roles = roles_of(now.result)
        like_nodes = proxy_groups(manifest.proxies, roles)
        self.nodes.show_nodes(node_rows(now.result, like_nodes, before.result if before else None), roles)
        self.inertia.show_rows(_table_rows(inertia_rows(groups["inertia"], earlier.get("inertia"))))
        del groups["aero"]  # `show_aero` shows it, since a preview comes later
        for group in groups.values():
            self._show_group(group, [digest_figure(now.digest or "…")] if group.key == "shape" else [])
        self._place_aero(manifest.aero is not None)
        self.show_aero(now, before)

    def show_aero(self, now: BakedPart, before: BakedPart | None) -> None:
        """Shows the drag areas. Until a preview's figures arrive, those of the bake before stay."""
        if now.aero is not None:
            earlier = aero_figures(before.aero if before else None)
            group = with_changes(aero_figures(now.aero), earlier)
            self.aero.show_rows(_table_rows(aero_rows(group, earlier)))
            self._show_group(group, [])

    def clear_aero(self) -> None:
        self.aero.show_rows(())
        self._lists["aero"].show_figures(())

    def copy(self) -> None:
        """Copies every figure, with tabs between the columns."""
        tables = (self.enclosure.enclosed, self.enclosure.colliding, self.nodes, self.inertia, self.aero)
        blocks = [
            figures_text([Figure(tr("Mass"), self.mass.text()), *self.summary.figures]),
            *(f"{table.accessibleName()}\n{table.text()}" for table in tables if table.isVisibleTo(self)),
            *(figures_text(each.figures) for each in self._lists.values() if each.figures),
        ]
        QGuiApplication.clipboard().setText("\n\n".join(blocks))

    def _show_group(self, group: Group, extra: list[Figure]) -> None:
        if group.key not in self._cards:
            self._lists[group.key] = FigureTable()
            self._cards[group.key] = Card(group.title, self._lists[group.key])
            self.column.append(self._cards[group.key])
        figures = [*map(shorten_names, fold_repeated_figures(group.lines())[:MOST_NODE_ROWS]), *extra]
        self._lists[group.key].show_figures(figures)
        self._lists[group.key].setVisible(bool(figures))
        self._cards[group.key].setVisible(bool(group.figures))

    def _place_aero(self, is_body: bool) -> None:
        """Puts the drag areas first for a body."""
        self.aero_note.setVisible(not is_body)
        if is_body != self._is_body:
            self._is_body = is_body
            body = self.column.body
            body.removeWidget(self._cards["aero"])
            body.insertWidget(0 if is_body else body.indexOf(self._cards["inertia"]) + 1, self._cards["aero"])
