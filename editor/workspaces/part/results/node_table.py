"""A table whose rows stand for groups of like nodes, and select them."""

from collections.abc import Mapping, Sequence

from bake.part.result import Role
from editor.present.figures.part_tables import TextRow
from editor.ui.widgets.icons import role_icon
from editor.ui.widgets.table import Row, Table
from editor.workspaces.part.document import PartDocument


class NodeTable(Table):
    def __init__(self, document: PartDocument, name: str, headers: Sequence[str], *, right: Sequence[int]) -> None:
        super().__init__(name, headers, right=right, shows_all_rows=True)
        self._document = document
        self._members: dict[str, Sequence[str]] = {}  # by the first, which is the row's key
        self.keys_selected.connect(lambda keys: document.select(name for key in keys for name in self._members[key]))
        document.selection_changed.connect(self._show_selection)

    def show_nodes(self, rows: Sequence[TextRow], roles: Mapping[str, Role]) -> None:
        def table_row(row: TextRow) -> Row:
            key = row.nodes[0] if row.nodes else None
            return Row(row.cells, key, None if key is None else role_icon(roles[key]), row.tip)

        before = self._members
        self._members = {row.nodes[0]: row.nodes for row in rows if row.nodes}
        self.show_rows([table_row(row) for row in rows])
        if before != self._members:
            self._show_selection()

    def _show_selection(self) -> None:
        wanted = set(self._document.selection)
        self.select_keys({key for key, members in self._members.items() if wanted.intersection(members)})
