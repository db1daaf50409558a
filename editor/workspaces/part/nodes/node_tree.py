"""The part's nodes, each with its role and a picker for its material."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QSignalBlocker, Qt
from PySide6.QtGui import QBrush, QColor, QIcon
from PySide6.QtWidgets import QAbstractItemView, QTreeWidgetItem

from bake.editing.edits.declarations import SetMaterial
from bake.editing.edits.nodes import Rename
from bake.model.mounts import MOUNT_PREFIX
from bake.part.result import PartResult, roles_of
from editor.present.i18n import tr
from editor.present.words.terms import MATERIAL_NAMES, ROLE_LABELS, material_label
from editor.ui import theme
from editor.ui.widgets.icons import role_icon, severity_icon, symbol_icon
from editor.ui.widgets.table import Tree
from editor.ui.widgets.text import tooltip
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.nodes.material_cell import MATERIAL_ROLE, MaterialCell

NAME = 0
MATERIAL = 1
NAME_ROLE = Qt.ItemDataRole.UserRole
MATERIAL_PX = 108
MOST_NODES = 500  # the game allows 32 meshes; past this, filling the tree would freeze the window


@dataclass(frozen=True)
class _Line:
    name: str
    parent: str | None
    role: str  # an enclosure role, "void" for a mesh without volume, or "empty"
    material: str | None
    is_hidden: bool


def _lines(result: PartResult, hidden: Collection[str]) -> list[_Line]:
    source = result.source
    roles = roles_of(result)
    baked = {proxy.node_name: proxy.material for proxy in result.manifest.proxies} if result.manifest else {}
    lines = []
    for node in (*source.mesh_nodes[:MOST_NODES], *source.empties[:MOST_NODES]):
        role = roles.get(node.name, "void") if node.mesh else "empty"
        material = baked.get(node.name, node.material or "") if node.mesh else None
        lines.append(_Line(node.name, node.parent, role, material, node.name in hidden))
    return lines


def _look(line: _Line) -> tuple[QIcon, str]:
    if line.role == "empty":
        what = tr("A mount: where this part joins another") if line.name.startswith(MOUNT_PREFIX) else tr("An empty")
        return symbol_icon("✦", theme.colours().muted), what
    if line.role == "void":
        return severity_icon("error"), tr("Has no volume, so it is not baked")
    return role_icon(line.role), tr(ROLE_LABELS[line.role])


class NodeTree(Tree):
    """Lists the nodes. Only the user's own actions reach the document."""

    def __init__(self, document: PartDocument) -> None:
        super().__init__(tr("Nodes"), ("", ""))
        self._document = document
        self.items_by_name: dict[str, QTreeWidgetItem] = {}
        self._lines: list[_Line] = []
        self._selection: tuple[str, ...] = ()
        self._material_cell = MaterialCell(self)
        self.setUniformRowHeights(True)
        self.setIndentation(12)
        self.setExpandsOnDoubleClick(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setItemDelegateForColumn(MATERIAL, self._material_cell)
        self.setStyleSheet("QTreeView::item { height: 22px; }")
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # names often differ only at the end
        self.setColumnWidth(MATERIAL, MATERIAL_PX)
        self.itemSelectionChanged.connect(self._report_selection)
        self.itemClicked.connect(self._open_picker)
        self.itemDoubleClicked.connect(lambda item, column: self.editItem(item, NAME) if column == NAME else None)
        self.itemChanged.connect(self._report_name)
        self._material_cell.picked.connect(self._report_material)
        document.about_to_save.connect(self._finish_renaming)
        theme.signals.changed.connect(self._restyle)

    def show_result(self, result: PartResult, hidden: Collection[str]) -> None:
        before = self._lines
        self._lines = _lines(result, hidden)
        self._material_cell.result = result
        if [(line.name, line.parent) for line in before] != [(line.name, line.parent) for line in self._lines]:
            self._rebuild()
            return
        for old, line in zip(before, self._lines, strict=True):
            if old != line:
                self._fill(line)

    def set_selection(self, names: Sequence[str]) -> None:
        self._selection = tuple(names)
        chosen = [self.items_by_name[name] for name in names if name in self.items_by_name]
        if set(chosen) == set(self.selectedItems()):
            return
        with QSignalBlocker(self):
            self.clearSelection()
            for item in chosen:
                item.setSelected(True)
            if chosen:
                self.setCurrentItem(chosen[-1], NAME, QItemSelectionModel.SelectionFlag.NoUpdate)

    def start_renaming(self, name: str) -> None:
        if item := self.items_by_name.get(name):
            self.scrollToItem(item)
            self.editItem(item, NAME)

    def _finish_renaming(self) -> None:
        if self.state() == QAbstractItemView.State.EditingState:
            self.setFocus()  # an editor that loses the focus enters its text

    def _rebuild(self) -> None:
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            self.items_by_name = {line.name: QTreeWidgetItem() for line in self._lines}
            for line in self._lines:
                item = self.items_by_name[line.name]
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                self.items_by_name.get(line.parent or "", self.invisibleRootItem()).addChild(item)
                item.setFirstColumnSpanned(line.material is None)
            self.setRootIsDecorated(any(line.parent for line in self._lines))
            self.expandAll()
        self._restyle()
        self.set_selection(self._selection)
        self.verticalScrollBar().setValue(scrolled)

    def _restyle(self) -> None:
        for line in self._lines:
            self._fill(line)

    def _fill(self, line: _Line) -> None:
        item = self.items_by_name[line.name]
        icon, meaning = _look(line)
        font = self.font()
        font.setItalic(line.is_hidden)
        muted = QBrush(QColor(theme.colours().muted))
        with QSignalBlocker(self):
            item.setData(NAME, NAME_ROLE, line.name)
            item.setText(NAME, line.name)
            item.setIcon(NAME, symbol_icon("⊘", theme.colours().muted) if line.is_hidden else icon)
            item.setFont(NAME, font)
            item.setForeground(NAME, muted if line.is_hidden or line.material is None else QBrush())
            hidden_note = "\n" + tr("Hidden in the view, and still baked") if line.is_hidden else ""
            item.setToolTip(NAME, tooltip(f"{line.name}\n{meaning}{hidden_note}"))
            if line.material is not None:
                item.setData(MATERIAL, MATERIAL_ROLE, line.material)
                item.setText(MATERIAL, tr(MATERIAL_NAMES.get(line.material, line.material)))
                item.setToolTip(MATERIAL, tooltip(material_label(line.material)))

    def _report_selection(self) -> None:
        self._selection = tuple(item.data(NAME, NAME_ROLE) for item in self.selectedItems())
        self._document.select(self._selection)

    def _open_picker(self, item: QTreeWidgetItem, column: int) -> None:
        is_selecting = len(self.selectedItems()) != 1
        if column == MATERIAL and item.data(MATERIAL, MATERIAL_ROLE) is not None and not is_selecting:
            self.editItem(item, MATERIAL)

    def _report_material(self, index: QModelIndex, material: str) -> None:
        self._document.perform(SetMaterial((index.siblingAtColumn(NAME).data(NAME_ROLE),), material))

    def _report_name(self, item: QTreeWidgetItem, column: int) -> None:
        name = item.data(NAME, NAME_ROLE)
        typed = item.text(NAME).strip()
        with QSignalBlocker(self):
            item.setText(NAME, name)  # until the document accepts the new one
        if typed and typed != name:
            self._document.perform(Rename(name, typed), select_new=True)
