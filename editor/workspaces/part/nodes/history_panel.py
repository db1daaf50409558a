"""What was done to the part: the edits that are made again on each export, and the undo history."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem, QUndoView, QVBoxLayout, QWidget

from bake.editing.edit import Edit
from bake.editing.tracking import as_tracked, state_of, with_state
from editor.files.link import SourceLink
from editor.present.i18n import tr
from editor.present.words.fixes import edit_label
from editor.ui import theme
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.layout import Card, arrange, row
from editor.ui.widgets.table import Tree
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.part.document import PartDocument

Revise = Callable[[str, Callable[[Sequence[Edit]], Sequence[Edit]]], None]


def _state_words(link: SourceLink, place: int) -> tuple[str, str]:
    """Returns a word for an edit that is not being made, and the reason."""
    edit = link.edits[place]
    if state_of(edit) == "off":
        return tr("off"), ""
    if state_of(edit) == "retired":
        return tr("retired"), tr("The model no longer has the fault that this mended.")
    if reason := link.failures.get(place):
        return tr("failed"), reason.describe(tr)
    return "", ""


class HistoryPanel(QWidget):
    """`revise` takes a label for the undo step, and a function from the stored edits to the wanted ones."""

    def __init__(self, document: PartDocument, revise: Revise) -> None:
        super().__init__()
        self._document = document
        self._revise = revise
        self._listed: tuple[Edit, ...] = ()
        self.note = Label(tone="muted", wrap=True)
        self.edits = Tree(tr("Stored edits"), ("", ""))
        self.edits.header().setMinimumSectionSize(0)
        self.edits.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.remove_button = push_button(tr("Remove"), self.remove_selected)
        tip = tr("Removes every stored edit, leaving the model as it was exported")
        self.reset_button = push_button(tr("Reset to Source"), self.reset_to_source, tip=tip)
        self.steps = QUndoView(document.window.undo_stack, emptyLabel=tr("As opened"))
        self.steps.setAccessibleName(tr("Undo history"))
        self.steps.setFrameShape(QUndoView.Shape.NoFrame)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = arrange(QVBoxLayout(self))
        buttons = row(self.remove_button, None, self.reset_button)
        layout.addWidget(Card(tr("Stored edits"), self.note, self.edits, buttons), 3)
        layout.addWidget(Card(tr("Undo history"), self.steps), 2)
        self.edits.itemChanged.connect(self._switch)
        self.edits.itemSelectionChanged.connect(self._select_nodes)
        for signal in (document.changed, document.saved, document.refused, document.changes_cancelled):
            signal.connect(self._refresh)
        theme.signals.changed.connect(self._refresh)
        self._refresh()

    def reset_to_source(self) -> None:
        self._revise(tr("Reset to Source"), lambda _: ())

    def remove_selected(self) -> None:
        if chosen := self._selected_edits():
            label = tr("Remove: {edit}").format(edit="; ".join(map(edit_label, chosen[:2])))
            self._revise(label, lambda edits: [each for each in edits if not any(each is one for one in chosen)])

    def _selected_edits(self) -> list[Edit]:
        return [self._listed[self.edits.indexOfTopLevelItem(item)] for item in self.edits.selectedItems()]

    def _select_nodes(self) -> None:
        chosen = self._selected_edits()
        self.remove_button.setEnabled(bool(chosen))
        fields = [vars(step) for edit in chosen for step in as_tracked(edit).edits]
        if names := [name for each in fields for name in each.get("nodes", [each.get("node")]) if name]:
            self._document.select(dict.fromkeys(names))

    def _switch(self, item: QTreeWidgetItem) -> None:
        edit = self._listed[self.edits.indexOfTopLevelItem(item)]
        is_on = item.checkState(0) == Qt.CheckState.Checked
        label = (tr("Switch on: {edit}") if is_on else tr("Switch off: {edit}")).format(edit=edit_label(edit))
        switched = with_state(edit, "on" if is_on else "off")
        self._revise(label, lambda edits: [switched if each is edit else each for each in edits])

    def _refresh(self) -> None:
        link = self._document.draft.link
        before = self._listed
        self._listed = link.edits if link else ()
        with QSignalBlocker(self.edits):
            if len(before) != len(self._listed):
                self.edits.clear()
            for index in range(len(self._listed)):
                assert link is not None
                self._fill(self.edits.topLevelItem(index) or QTreeWidgetItem(self.edits), link, index)
        if link is None:
            self.note.setText(tr("This part follows no model, so no edits are stored."))
        elif link.edits:
            self.note.setText(tr("Made again, in this order, on each export of {name}.").format(name=link.path.name))
        else:
            self.note.setText(tr("None. The part is {name} as it was exported.").format(name=link.path.name))
        self.remove_button.setEnabled(bool(self.edits.selectedItems()))
        self.reset_button.setEnabled(bool(self._listed))

    def _fill(self, item: QTreeWidgetItem, link: SourceLink, place: int) -> None:
        edit = link.edits[place]
        word, reason = _state_words(link, place)
        palette = self.edits.palette()
        item.setCheckState(0, Qt.CheckState.Unchecked if state_of(edit) == "off" else Qt.CheckState.Checked)
        for column, text in enumerate((edit_label(edit), word)):
            item.setText(column, text)
            item.setToolTip(column, tooltip(f"{edit_label(edit)}\n{reason}".strip()))
            item.setForeground(column, palette.placeholderText() if word else palette.text())
