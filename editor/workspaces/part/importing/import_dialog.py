"""Asks what a model without declarations is, and shows how it would come in."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QWidget

from bake.editing.fixes.size import use_game_size
from bake.loading.framing import DIRECTIONS, UP_AXES, direction_name, turn_for
from bake.loading.heading import opposite
from bake.loading.load import (
    AUTO_NOSE,
    AXLES,
    ImportOptions,
    ModelFile,
    read_model,
    size_m,
    spelled_up,
    with_names_as_in,
    with_nose_settled,
    with_unit_settled,
)
from bake.loading.sizes import AUTO_UNIT, plausible_range_m, rescaling_of, standard_size_m
from bake.model.findings import Finding
from bake.model.materials import PART_TYPES, WHEEL_TYPES
from bake.model.mounts import FIND_AXLE, NOSED_TYPES, required_mounts
from bake.support.errors import FileError
from editor.files.wheel_objects import MOST_OBJECTS
from editor.present import units, words
from editor.present.i18n import phrase, tr
from editor.present.words.terms import TYPE_LABELS
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.dialogs import confirm_buttons
from editor.ui.widgets.forms import DIALOG_MARGINS, FieldRows
from editor.ui.widgets.layout import Card, arrange, row, vertical_stack
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.pickers import MaterialPicker, Picker
from editor.ui.widgets.text import ElidedLabel, Label, tooltip
from editor.workspaces.part.importing.guesses import guessed_options
from editor.workspaces.part.importing.import_preview import ImportPreview
from editor.workspaces.part.importing.object_list import ObjectList

FIT = "fit"
AS_DECLARED = "declared"
FORM_WIDTH_PX = 400
SIZE_PX = (1000, 600)
_UNIT_LABELS = {
    "m": phrase("The file is in metres"),
    "cm": phrase("The file is in centimetres"),
    "mm": phrase("The file is in millimetres"),
    "in": phrase("The file is in inches"),
}
_ENCODING_LABELS = {
    "big5hkscs": phrase("Big5 (Traditional Chinese)"),
    "gb18030": phrase("GB (Simplified Chinese)"),
    "cp932": phrase("Shift-JIS (Japanese)"),
    "cp1252": phrase("Windows-1252 (Western)"),
    "utf-8": phrase("UTF-8 (Unicode)"),
}


def _encoding_choices(model: ModelFile, chosen: str | None) -> dict[str, str]:
    """Labels each encoding with how one node's name reads in it. There are none if there is nothing to choose."""
    read_as = model.reading.encoding
    name = next((name for name in model.node_names if not name.isascii()), "")[:20]
    if read_as is None or not (chosen or model.doubtful_encoding):
        return {}
    stored = name.encode(read_as, "replace")
    labels = {read_as: read_as} | {encoding: tr(label) for encoding, label in _ENCODING_LABELS.items()}
    if not name or "\ufffd" in name:
        return labels
    return {encoding: f"{stored.decode(encoding, 'replace')} · {label}" for encoding, label in labels.items()}


def _axis_label(axis: str) -> str:
    return axis.upper().replace("-", "−")


class ImportDialog(QDialog):
    """Asks for import settings. With `appending`, the model joins a part of `start`'s type, and takes none itself."""

    def __init__(self, parent: QWidget, model: ModelFile, start: ImportOptions, *, appending: bool = False) -> None:
        super().__init__(parent)
        self._model = model = with_names_as_in(model, start)
        self._appending = appending
        self._start = start
        self._unanswered_nose = start.nose
        self._answered: set[QWidget] = set()
        self.setWindowTitle(tr("Append Model") if appending else tr("Import Model"))
        self.type = Picker(tr("Part type"), {key: tr(TYPE_LABELS[key]) for key in PART_TYPES})
        self.material = MaterialPicker(tr("Material"))
        self.material.setToolTip(tooltip(tr("For every node that does not name a material of its own")))
        self.unit = Picker(tr("Size"))
        declared = {} if model.default_unit else {AS_DECLARED: tr("The unit that the file declares")}
        known = {key: tr(label) for key, label in _UNIT_LABELS.items()}
        self.unit.offer({AUTO_UNIT: tr("Automatic"), **declared, **known, FIT: tr("Scale the longest edge to")})
        self.fit = NumberField(tr("Longest edge"), 0.1, 1000, 1, 2, units.MM.symbol)
        tip = tr("The game rescales an upload to this size, and its mass by the cube")
        self.game_size = push_button(tr(use_game_size.label), self._use_game_size, tip=tip)
        usual = {"y": tr("Y (glTF, and Blender's glTF export)"), "z": tr("Z (most CAD programs)")}
        self.up = Picker(tr("Up axis"), {axis: usual.get(axis, _axis_label(axis)) for axis in UP_AXES})
        self.nose = Picker(tr("Nose"))
        self.nose.setToolTip(tooltip(tr("Where the nose points, in the file's axes")))
        self.turn_round = push_button(tr("Turn Round"), lambda: self._turn(self.nose, opposite))
        self.turn_over = push_button(tr("Turn Over"), lambda: self._turn(self.up, lambda up: spelled_up(opposite(up))))
        self._nose_row = row(self.nose, self.turn_round, self.turn_over, stretching=self.nose)
        along = {axis: tr("Along the file's {axis} axis").format(axis=axis.upper()) for axis in AXLES}
        self.axle = Picker(tr("Axle"), {FIND_AXLE: tr("Automatic"), **along})
        self.encoding = Picker(tr("Node names"), _encoding_choices(model, start.encoding))
        self.encoding.setToolTip(tooltip(tr("Choose the encoding in which the name reads correctly")))
        self.encoding.show_choice(model.reading.encoding)
        self.resulting_size = Label(tone="headline")
        self.remark = Label(tone="muted", wrap=True)
        self.direction_remark = Label(tone="muted", wrap=True)
        has_choice = 1 < len(model.node_names) <= MOST_OBJECTS and not start.by_object
        self.objects = ObjectList(model.node_names if has_choice else ())
        self.preview = ImportPreview(model)
        self.resulting_size.setAccessibleName(tr("Resulting size"))
        self.buttons, self.confirm = confirm_buttons(self, tr("Append") if appending else tr("Import"))
        self._form = self._lay_out()
        self.type.picked.connect(lambda part_type: self._fill(guessed_options(model, part_type)))
        for picker in (self.material, self.unit, self.up, self.nose, self.axle, self.encoding):
            picker.picked.connect(lambda _, picker=picker: self._answer(picker))
        self.fit.setKeyboardTracking(True)
        self.fit.valueChanged.connect(lambda: self._answer(self.fit))
        self.objects.picked.connect(lambda: self._answer(self.objects))
        self.preview.object_clicked.connect(self.objects.toggle)
        self.preview.shown.connect(self._show_notes)
        self.finished.connect(self.preview.worker.shut_down)
        self._fill(start)
        self.confirm.setDefault(True)

    def options(self) -> ImportOptions:
        chosen = self._shown_options()
        if chosen.only and chosen.encoding:  # the list has the names as they were first read
            renamed = dict(
                zip(self.objects.items, read_model(self._model.path, chosen.encoding).node_names, strict=False)
            )
            chosen = replace(chosen, only=tuple(renamed.get(name, name) for name in chosen.only))
        return replace(with_unit_settled(self._model, chosen), type=None) if self._appending else chosen

    def _shown_options(self) -> ImportOptions:
        unit = self.unit.currentData()
        axle = self.axle.currentData()
        ticked = self.objects.ticked_names()
        nose = self.nose.currentData() if self.nose in self._answered else self._unanswered_nose
        nose = nose if self._has_nose() else None
        options = replace(
            self._start,
            type=self.type.currentData(),
            material=self.material.currentData(),
            unit=None if unit in (FIT, AS_DECLARED) else unit,
            fit=self.fit.value() if unit == FIT else None,
            up=None if nose == AUTO_NOSE and self.up not in self._answered else self.up.currentData(),
            nose=nose,
            axle=axle if self._needs_axle() and axle != FIND_AXLE else None,
            encoding=self.encoding.currentData() if self.encoding in self._answered else self._start.encoding,
            only=(),
        )
        return options if ticked == self._model.kept_names(options) else replace(options, only=ticked)

    def _lay_out(self) -> FieldRows:
        form = FieldRows(gap_px=10)
        self.fit.setFixedWidth(self.fit.sizeHint().width())
        rows = {self.unit: row(self.unit, self.fit), self.nose: self._nose_row}
        for picker in (self.type, self.material, self.unit, self.up, self.nose, self.axle, self.encoding):
            form.add(rows.get(picker, picker), name=picker.accessibleName())
        form.setRowVisible(self.encoding, self.encoding.count() > 0)
        form.setRowVisible(self.type, not self._appending)
        for remark in (self.remark, self.direction_remark):
            remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        title = tr("Resulting size along X, Y and Z")
        size = Card(title, self.resulting_size, self.remark, self.game_size, self.direction_remark)
        objects = self.objects if self.objects.items else QWidget()
        name = ElidedLabel(self._model.path.name, "heading")
        side = vertical_stack(name, form.as_widget(), size, objects, self.buttons, stretching=objects)
        side.setFixedWidth(FORM_WIDTH_PX)
        arrange(QHBoxLayout(self), self.preview, side, stretching=self.preview, margins=DIALOG_MARGINS, gap_px=12)
        self.resize(*SIZE_PX)
        order = (self.material, self.unit, self.fit, self.up, self.nose, self.turn_round, self.turn_over, self.axle)
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        (self.material if self._appending else self.type).setFocus()
        return form

    def _has_nose(self) -> bool:
        return self.type.currentData() in NOSED_TYPES and not self._appending

    def _needs_axle(self) -> bool:
        part_type = self.type.currentData()
        is_wheel = part_type in WHEEL_TYPES and not self._appending
        return is_wheel and not self._model.has_node(required_mounts(part_type)[0])

    def _fill(self, options: ImportOptions) -> None:
        """Shows these options in the fields that the author has not yet answered."""
        part_type = options.type or PART_TYPES[0]
        self.type.show_choice(part_type)
        chosen = self.material.currentData() if self.material in self._answered else options.material
        self.material.show_material(part_type, chosen)
        if self.material.currentIndex() < 0:
            self.material.show_material(part_type, guessed_options(self._model, part_type).material)
        unit = FIT if options.fit else options.unit or self._model.default_unit or AS_DECLARED
        up = options.up or self._model.default_up
        for picker, choice in ((self.unit, unit), (self.up, up), (self.axle, options.axle or FIND_AXLE)):
            if picker not in self._answered and not (picker is self.unit and self.fit in self._answered):
                picker.show_choice(choice)
        self._unanswered_nose = options.nose
        if self.fit not in self._answered:
            self.fit.show_value(options.fit or standard_size_m(part_type) * 1000)
        if self.objects not in self._answered:
            self.objects.show_ticked(self._model.kept_names(options))
        self._show_outcome()

    def _answer(self, field: QWidget) -> None:
        self._answered.add(field)
        self._show_outcome()

    def _use_game_size(self) -> None:
        self.unit.show_choice(FIT)
        self.fit.show_value(standard_size_m(self.type.currentData()) * 1000)
        self._answered.discard(self.fit)  # it follows the type again
        self._answer(self.unit)
        self.confirm.setFocus()

    def _turn(self, picker: Picker, reverse: Callable[[str], str]) -> None:
        """Reverses one direction, and keeps the other as it is shown."""
        picker.show_choice(reverse(picker.currentData()))
        self._answered.add(self.up)
        self._answer(self.nose)

    def _show_heading(self) -> None:
        """Shows what `auto` comes to, and offers only the noses that are level."""
        options = with_nose_settled(self._model, self._shown_options())
        up = options.up or self._model.default_up
        level = {nose: _axis_label(nose) for nose in DIRECTIONS if nose[-1] != up[-1]}
        self.up.show_choice(up)
        self.nose.renew(level)
        self.nose.show_choice(options.nose if options.nose in level else direction_name(-turn_for(up)[2]))
        if options.nose and options.nose not in level:
            self._answered.add(self.nose)

    def _show_outcome(self) -> None:
        self._show_heading()
        self._form.setRowVisible(self._nose_row, self._has_nose())
        self.fit.setVisible(self.unit.currentData() == FIT)
        self._form.setRowVisible(self.axle, self._needs_axle())
        self.direction_remark.hide()
        self.game_size.hide()
        options = self._shown_options()
        if self.objects.items and not self.objects.ticked_names():
            self.preview.show_nothing_picked()
            self._show_size("", tr("Tick at least one object."), is_odd=True)
            return
        try:
            edges_m = size_m(self._model, options)
        except FileError as error:
            self._show_size("", error.describe(tr), is_odd=True)
            return
        least_m, most_m = plausible_range_m(options.type)
        is_odd = max(edges_m) > most_m or (max(edges_m) < least_m and not self._appending)
        self.game_size.setVisible(not self._appending and abs(max(edges_m) / standard_size_m(options.type) - 1) > 1e-5)
        usual = units.MM(standard_size_m(options.type), 0)
        remark = tr("The game makes a part of this type {size} at its longest.").format(size=usual)
        self._show_size(units.MM.vector(edges_m, " × "), remark, is_odd=is_odd)
        # The names are those of the file as it was read, so the picture leaves the encoding alone.
        self.preview.show_options(replace(options, encoding=None, code_page=None), with_axle=not self._appending)

    def _show_size(self, size: str, remark: str, *, is_odd: bool) -> None:
        self.resulting_size.setText(size or "—")
        self.remark.tell(remark, "warning" if is_odd else "muted")
        self.confirm.setEnabled(bool(size))

    def _show_notes(self, notes: tuple[Finding, ...]) -> None:
        if sizing := next((note for note in notes if note.code == "unit-ambiguous"), rescaling_of(notes)):
            self.remark.tell(words.message(sizing), "warning" if sizing.severity == "warning" else "muted")
        if heading := next((note for note in notes if note.code == "nose-found"), None):
            is_unsure = "variant" in heading.values
            unsure = tr("The two ends look much alike. Check that the nose is at the Forward arrow.")
            self.direction_remark.tell(
                unsure if is_unsure else words.message(heading), "warning" if is_unsure else "muted"
            )
            self.direction_remark.show()
        if self._needs_axle() and self.axle.currentData() == FIND_AXLE:
            found = next((note for note in notes if note.code == "axle-found"), None)
            missing = tr("No axle was found. Choose one, or tick only the wheel's own objects.")
            self.direction_remark.tell(words.message(found) if found else missing, "muted" if found else "warning")
            self.direction_remark.show()
