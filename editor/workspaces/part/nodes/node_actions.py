"""The commands that act on nodes, each enabled only where it applies."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bake.editing.edit import Edit
from bake.editing.edits.joining import Join, Split
from bake.editing.edits.nodes import AddEmpty, AddShape, Delete, Duplicate, Shape
from bake.editing.fixes import Fix, all_fixes
from bake.editing.fixes.batches import fixes_for_nodes
from bake.editing.hierarchy import with_descendants
from bake.editing.rules import addable_empties, freedom
from editor.present.i18n import phrase, tr
from editor.present.words.fixes import edit_label
from editor.ui.widgets.actions import action, submenu
from editor.ui.widgets.text import without_mnemonics
from editor.ui.workspace import MenuItems
from editor.workspaces.part.document import Change, PartDocument

SHAPES: dict[Shape, str] = {
    "cylinder": phrase("Cylinder"),
    "ring": phrase("Ring"),
    "box": phrase("Box"),
    "sphere": phrase("Sphere"),
}


class NodeActions(QObject):
    def __init__(
        self,
        document: PartDocument,
        parent: QWidget,
        *,
        rename: Callable[[str], None],
        append: Callable[[], None],
        fix: Callable[[str, Sequence[str]], None],
    ) -> None:
        super().__init__(parent)
        self._document = document
        self.rename = action(self, tr("Rename"), lambda: rename(document.selection[0]), "F2")
        self.duplicate = self._edit_action(
            tr("Duplicate"), lambda: Duplicate(self._nodes_allowing("duplicate")), "Ctrl+D"
        )
        self.delete = self._edit_action(tr("Delete"), lambda: Delete(self._nodes_allowing("delete")))
        self.delete.setShortcuts([QKeySequence("Del"), QKeySequence("Backspace")])
        self.join = self._edit_action(tr("Join"), lambda: Join(self._meshes()), "Ctrl+J")
        self.split_shells = self._edit_action(tr("Split by Shell"), lambda: Split(self._meshes()[0], "shell"), "P")
        self.split_materials = action(
            self, tr("Split by Material") + "…", lambda: fix("split-by-material", self._meshes()), "Shift+P"
        )
        self.hide = action(self, tr("Hide"), self._toggle_hidden, "H", tip=tr("A hidden node is still baked"))
        self.show_all = action(self, tr("Show All"), lambda: self._set_hidden(tr("Show All"), frozenset()), "Shift+H")
        self.select_all = action(
            self, tr("Select All"), lambda: document.select(node.name for node in document.source.mesh_nodes), "Ctrl+A"
        )
        self.select_none = action(self, tr("Select None"), lambda: document.select(()), "Ctrl+Shift+A")
        self.shapes = {shape: action(self, tr(name), partial(self._add, shape)) for shape, name in SHAPES.items()}
        self.append = action(self, tr("From Another File…"), append, "Ctrl+I")
        self.empties_menu = QMenu(tr("Mount or Empty"), parent)
        self.add_menu = submenu(parent, tr("Add"), [*self.shapes.values(), self.empties_menu, self.append])
        self.empties_menu.aboutToShow.connect(self._list_empties)

        def ask(chosen: Fix) -> None:
            fix(chosen.id, () if chosen.for_part else document.selection)

        self.fixes = {
            each.id: action(self, tr(each.label) + "…", partial(ask, each), each.shortcut)
            for each in sorted(all_fixes().values(), key=lambda each: each.for_part is not None)
            if each.for_node or each.for_part
        }
        for signal in (document.selection_changed, document.changed, document.baker.settled_changed):
            signal.connect(self._enable)
        self._enable()

    def edit_items(self) -> MenuItems:
        return [
            *(self.rename, self.duplicate, self.delete, None),
            *(self.join, self.split_shells, self.split_materials, None),
            *(self.hide, self.show_all, None),
            *(self.select_all, self.select_none),
        ]

    def context_items(self) -> MenuItems:
        return [self.fixes["tuck-in"], None, *self.edit_items()]

    def _edit_action(self, text: str, edit: Callable[[], Edit], shortcut: str = "") -> QAction:
        return action(self, text, lambda: self._document.perform(edit(), select_new=True), shortcut)

    def _nodes_allowing(self, what: str) -> tuple[str, ...]:
        source = self._document.source
        return tuple(name for name in self._document.selection if getattr(freedom(source, name), what))

    def _meshes(self) -> tuple[str, ...]:
        source = self._document.source
        return tuple(name for name in self._document.selection if source.node(name).mesh)

    def _add(self, shape: Shape) -> None:
        label = edit_label(AddShape(shape, (0.0, 0.0, 0.0)))
        document = self._document
        document.change(
            Change(label, lambda draft: draft.with_edit(AddShape.sized_for(draft.source, shape)), document.select_new)
        )

    def _list_empties(self) -> None:
        self.empties_menu.clear()
        for name in addable_empties(self._document.source):
            add = partial(self._document.perform, AddEmpty(name), select_new=True)
            self.empties_menu.addAction(action(self.empties_menu, without_mnemonics(name), add))

    def _is_all_hidden(self) -> bool:
        return bool(self._document.selection) and self._document.draft.hidden.issuperset(self._document.selection)

    def _toggle_hidden(self) -> None:
        hidden = self._document.draft.hidden
        chosen = with_descendants(self._document.source, self._document.selection)
        self._set_hidden(self.hide.text(), hidden.difference(chosen) if self._is_all_hidden() else hidden.union(chosen))

    def _set_hidden(self, label: str, hidden: frozenset[str]) -> None:
        self._document.change(Change(label, lambda draft: replace(draft, hidden=hidden)))

    def _enable(self) -> None:
        document = self._document
        meshes = self._meshes()
        source = document.source
        selection = document.selection
        settled = document.baker.settled
        node_fixes = fixes_for_nodes(settled.result, selection) if settled else set()
        self.hide.setText(tr("Show") if self._is_all_hidden() else tr("Hide"))
        for each, applies in (
            (self.rename, len(selection) == 1 and self._nodes_allowing("rename")),
            (self.duplicate, self._nodes_allowing("duplicate")),
            (self.delete, self._nodes_allowing("delete")),
            (self.join, len(meshes) > 1),
            (self.split_shells, len(meshes) == 1),
            (self.split_materials, len(meshes) == 1),
            (self.hide, selection),
            (self.show_all, document.draft.hidden),
            (self.select_none, selection),
            *((each, settled) for each in self.add_menu.actions()),
            (self.empties_menu.menuAction(), addable_empties(source)),
        ):
            each.setEnabled(bool(applies))
        for key, each in self.fixes.items():
            for_part = all_fixes()[key].for_part
            each.setEnabled(bool(settled and for_part(source)) if for_part else key in node_fixes)
