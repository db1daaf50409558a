"""Two lists: the nodes that a rim encloses, and those that keep collision."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from bake.editing.fixes.hub import make_hub
from bake.part.result import PartResult, roles_of
from editor.present.figures.part_tables import MOST_NODE_ROWS, enclosure_row
from editor.present.figures.repeats import enclosure_groups
from editor.present.i18n import tr
from editor.present.words.terms import ROLE_LABELS
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.layout import Card, arrange
from editor.ui.widgets.text import Label
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.results.node_table import NodeTable


class EnclosurePanel(QWidget):
    def __init__(self, document: PartDocument, offer_hub: Callable[[], None]) -> None:
        super().__init__()
        self._document = document
        self._layout = arrange(QVBoxLayout(self))
        self.make_hub = push_button(tr(make_hub.label) + "…", offer_hub)
        self.enclosed, self._none_enclosed = self._add_list(
            tr(ROLE_LABELS["enclosed"]),
            tr("Clearance, mm"),
            tr(
                "These nodes lie wholly inside a rim's cylinder, so nothing can touch them. They add mass and inertia, "
                "and get no collider. Radial is towards the tread, axial along the axle."
            ),
            tr("No node lies wholly inside a rim."),
            self.make_hub,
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
        for table, note, chosen in (
            (self.enclosed, self._none_enclosed, [group for group in groups if group[0].role == "enclosed"]),
            (self.colliding, self._none_colliding, [group for group in groups if group[0].role != "enclosed"]),
        ):
            table.show_nodes([enclosure_row(group) for group in chosen[:MOST_NODE_ROWS]], roles_of(result))
            table.setVisible(bool(chosen))
            note.setVisible(not chosen)
        self.make_hub.setVisible(self.enclosed.isHidden())

    def _add_list(self, title: str, measure: str, tip: str, when_empty: str, *more: QWidget) -> tuple[NodeTable, Label]:
        table = NodeTable(self._document, title, (measure, "", tr("Radial"), tr("Axial")), right=(2, 3))
        note = Label(when_empty, "muted")
        self._layout.addWidget(Card(title, table, note, *more, tip=tip))
        return table, note
