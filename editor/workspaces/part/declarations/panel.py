"""The card that holds the form for the part's type."""

from contextlib import suppress

from PySide6.QtWidgets import QVBoxLayout

from bake.editing.edit import Edit, EditError
from bake.model.source import Source
from bake.part.result import PartResult
from editor.present.i18n import tr
from editor.present.words.terms import TYPE_LABELS
from editor.ui.widgets.layout import Card, arrange
from editor.workspaces.part.declarations.chip import ChipForm
from editor.workspaces.part.declarations.form import Form
from editor.workspaces.part.declarations.power import BatteryForm, MotorForm
from editor.workspaces.part.declarations.weapon import WeaponForm
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.edit_panel import EditPanel

FORMS: dict[str, type[Form]] = {"motor": MotorForm, "battery": BatteryForm, "chip": ChipForm, "weapon": WeaponForm}


def _declarations_of(source: Source) -> object:
    return source.extras, [(node.name, node.parent) for node in source.nodes]


class DeclarationsPanel(EditPanel):
    def __init__(self, document: PartDocument) -> None:
        super().__init__(document)
        self.form: Form | None = None
        self._card = Card(tr("Declarations"))
        arrange(QVBoxLayout(self), self._card)

    @property
    def has_content(self) -> bool:
        return self.result is not None and self.result.source.type in FORMS

    def controls_match(self, result: PartResult) -> bool:
        if self.form is None or self.form.source.type != result.source.type:
            return True  # another part altogether: there is nothing to wait for
        return _declarations_of(result.source) == _declarations_of(self.form.source)

    def set_controls(self, result: PartResult) -> None:
        part_type = result.source.type or ""
        if self.form and self.form.source.type != part_type:
            self.form.hide()
            self.form.deleteLater()
            self.form = None
        if self.form is None and part_type in FORMS:
            self.form = FORMS[part_type]()
            self.form.changed.connect(self._send)
            self._card.title.setText(tr(TYPE_LABELS[part_type]))
            self._card.body.addWidget(self.form)
        if self.form:
            before, self.form.source = self.form.source, result.source
            # Otherwise an open drop-down would be refilled at every bake.
            if _declarations_of(before) != _declarations_of(result.source):
                self.form.show_declared()

    def show_baked(self, result: PartResult) -> None:
        if self.form:
            self.form.figures.setVisible(result.manifest is not None)
            if result.manifest:
                self.form.show_derived(result.manifest)

    def _send(self, edit: Edit, dragging: bool) -> None:
        """Passes an edit on, and shows it in the form at once, so that the next one builds on it."""
        assert self.form is not None
        with suppress(EditError):  # the document is refused too, and says why
            self.form.source = edit.apply(self.form.source)
        self.form.show_declared()
        self.preview(edit) if dragging else self.commit(edit)
