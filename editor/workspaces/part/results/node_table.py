"""A table whose rows stand for groups of like nodes, and select them."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import Signal

from bake.part.result import Role
from editor.present.figures.part_tables import TextRow
from editor.ui.widgets.icons import role_icon
from editor.ui.widgets.table import Row, Table


class NodeTable(Table):
    nodes_selected = Signal(list)

    def __init__(self, name: str, headers: Sequence[str], *, right: Sequence[int]) -> None:
        super().__init__(name, headers, right=right, shows_all_rows=True)
        self._members: dict[str, Sequence[str]] = {}  # by the first, which is the row's key
        self.keys_selected.connect(self._report_selection)

    def show_nodes(self, rows: Sequence[TextRow], roles: Mapping[str, Role]) -> None:
        def table_row(row: TextRow) -> Row:
            key = row.nodes[0] if row.nodes else None
            return Row(row.cells, key, None if key is None else role_icon(roles[key]), row.tip)

        self._members = {row.nodes[0]: row.nodes for row in rows if row.nodes}
        self.show_rows([table_row(row) for row in rows])

    def set_selection(self, names: Collection[str]) -> None:
        wanted = set(names)
        self.select_keys({key for key, members in self._members.items() if wanted.intersection(members)})

    def _report_selection(self, keys: list[str]) -> None:
        self.nodes_selected.emit([name for key in keys for name in self._members[key]])
