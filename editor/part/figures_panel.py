"""The right-hand column: what the part bakes to. Mass and its centre stay in sight while the rest scrolls."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHeaderView, QVBoxLayout, QWidget

from bake.model.materials import WHEEL_TYPES
from bake.part.result import Role, roles_of
from editor.colours import ROLE_COLOURS
from editor.i18n import tr
from editor.part.baking import Baked
from editor.part.enclosure_panel import EnclosurePanel
from editor.part.figures import MOST_NODE_ROWS, Figures, aero_rows, lift_figure
from editor.part.mass_bar import MassBar, Share
from editor.units import CM2, CM3, G_MM2, GRAMS, NO_VALUE, PERCENT
from editor.widgets.figures import Figure, FigureTable, figures_text
from editor.widgets.layout import GAP_PX, Card, Column
from editor.widgets.table import Table
from editor.widgets.text import Label, tooltip


class FiguresPanel(QWidget):
    selection_changed = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self.mass, self.mass_change = Label(NO_VALUE, "headline"), Label(tone="muted")
        self.mass.setAccessibleDescription(tr("Mass"))
        self.mass.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.mass_bar, self.summary = MassBar(), FigureTable()
        self.enclosure = EnclosurePanel()
        headers = [tr("Node"), CM3.symbol, GRAMS.symbol, PERCENT.symbol, ""]
        self.nodes = Table(tr("Mass by node"), headers, right=(1, 2, 3, 4), fit_rows=True)
        self.inertia = Table(tr("Inertia"), (G_MM2.symbol, "X", "Y", "Z"), right=(1, 2, 3), fit_rows=True)
        self.inertia.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        headers = [tr("Side"), CM2.symbol, "", tr("Centre of pressure, mm")]
        self.aero = Table(tr("Drag areas"), headers, right=(1, 2, 3), stretch=3, fit_rows=True)
        self.lift, self.heat, self.shape = FigureTable(), FigureTable(), FigureTable()
        self.aero_note = Label(
            tr("Preview, not baked"), "warning", tip=tr("Only a body stores these figures and feels the air.")
        )
        self._is_body = False
        self._roles: dict[str, Role] = {}
        self._selection: Collection[str] = ()
        self._aero_card = Card(tr("Drag areas"), self.aero, self.lift)
        self._aero_card.header.addWidget(self.aero_note)
        self._nodes_card = Card(tr("Mass by node"), self.nodes)
        self._cards = (
            self._nodes_card,
            Card(tr("Inertia"), self.inertia),
            self._aero_card,
            Card(tr("Heat and wear"), self.heat),
            Card(tr("Shape"), self.shape),
        )
        self.column = Column(self.enclosure, *self._cards)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP_PX)
        layout.addWidget(self._make_headline())
        layout.addWidget(self.column, 1)
        self.mass_bar.node_clicked.connect(lambda name: self.selection_changed.emit([name]))
        self.nodes.keys_selected.connect(self.selection_changed)
        self.enclosure.selection_changed.connect(self.selection_changed)

    def show_baked(self, now: Baked, before: Baked | None) -> None:
        manifest = now.result.manifest
        for widget in (self.mass_bar, self.summary, *self._cards):
            widget.setVisible(manifest is not None)
        self.enclosure.setVisible(manifest is not None and manifest.type in WHEEL_TYPES)
        if manifest is None:
            self.mass.setText(NO_VALUE)
            self.mass_change.setText(tr("No node has volume"))
            return
        figures, total_g = Figures(now, before), manifest.geometry.mass_grams or 1.0
        mass, change = figures.mass()
        self.mass.setText(mass)
        self.mass_change.setText(change)
        is_estimate = manifest.geometry.volume_estimated
        self.mass.setToolTip(tooltip(tr("An estimate, because a mesh is open.") if is_estimate else ""))
        pairs = zip(manifest.proxies[:MOST_NODE_ROWS], now.result.enclosure, strict=False)
        self.mass_bar.show_shares([Share(p.node_name, p.mass_grams / total_g, ROLE_COLOURS[e.role]) for p, e in pairs])
        self.summary.show_figures(figures.summary())
        roles = roles_of(now.result)
        self.enclosure.show_result(now.result)
        self.nodes.show_rows(figures.nodes())
        self.inertia.show_rows(figures.inertia())
        self.heat.show_figures(figures.heat())
        self.shape.show_figures(figures.shape())
        if roles != self._roles:  # rows came, went or changed lists
            self._roles = roles
            self.set_selection(self._selection)
        self._place_aero(manifest.aero is not None)
        self.show_aero(now, before)

    def show_aero(self, now: Baked, before: Baked | None) -> None:
        """Until a preview's figures arrive, those of the bake before stay."""
        if now.aero is not None:
            old = before.aero if before else None
            self.aero.show_rows(aero_rows(now.aero, old))
            self.lift.show_figures([lift_figure(now.aero, old)])

    def clear_aero(self) -> None:
        self.aero.show_rows(())
        self.lift.show_figures(())

    def set_selection(self, names: Collection[str]) -> None:
        self._selection = names
        self.mass_bar.set_selection(names)
        self.nodes.select_keys(names)
        self.enclosure.set_selection(names)

    def copy(self) -> None:
        """Every figure, with tabs between the columns."""
        tables = (self.enclosure.enclosed, self.enclosure.colliding, self.nodes, self.inertia, self.aero)
        blocks = [
            figures_text([Figure(tr("Mass"), self.mass.text()), *self.summary.figures]),
            *(f"{table.accessibleName()}\n{table.text()}" for table in tables if table.isVisibleTo(self)),
            *(figures_text(each.figures) for each in (self.lift, self.heat, self.shape)),
        ]
        QGuiApplication.clipboard().setText("\n\n".join(blocks))

    def _make_headline(self) -> Card:
        card = Card(tr("Mass"), self.mass_bar, self.summary)
        card.header.addWidget(self.mass_change)
        card.header.addWidget(self.mass)
        card.header.setSpacing(8)
        return card

    def _place_aero(self, is_body: bool) -> None:
        """For a body they are the point of it all, so they come first."""
        self.aero_note.setVisible(not is_body)
        if is_body != self._is_body:
            self._is_body = is_body
            self.column.body.removeWidget(self._aero_card)
            self.column.body.insertWidget(0 if is_body else 1 + self._cards.index(self._aero_card), self._aero_card)
