"""Asks what a model without declarations is, and shows the size that it would get."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLayout, QVBoxLayout, QWidget

from bake.loading.load import AXLES, ImportOptions, ModelFile, size_m
from bake.model.materials import PART_TYPES, WHEEL_TYPES
from bake.model.mounts import required_mounts
from bake.part.rules.file import USUAL_SIZE_M
from bake.support.errors import FileError
from editor import units
from editor.i18n import phrase, tr
from editor.part.guesses import SIZE_SLACK, guessed_options
from editor.widgets.layout import Card, row
from editor.widgets.numbers import NumberField
from editor.widgets.pickers import MaterialPicker, Picker
from editor.widgets.text import ElidedLabel, Label, tooltip
from editor.words.terms import TYPE_LABELS

FIT = "fit"
AS_DECLARED = "declared"
WIDTH_PX = 400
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
    """Each encoding, labelled with how one node's name reads in it. Empty if there is nothing to choose."""
    read_as = model.reading.encoding
    name = next((name for name in model.node_names if not name.isascii()), "")[:20]
    if read_as is None or not (chosen or (name and not read_as.startswith("utf"))):
        return {}
    stored = name.encode(read_as, "replace")
    labels = {encoding: tr(label) for encoding, label in _ENCODING_LABELS.items()}
    return {encoding: f"{stored.decode(encoding, 'replace')} · {label}" for encoding, label in labels.items()}


class ImportDialog(QDialog):
    """With `appending`, the model joins a part of the type that `start` names, and takes no type of its own."""

    def __init__(self, parent: QWidget, model: ModelFile, start: ImportOptions, *, appending: bool = False) -> None:
        super().__init__(parent)
        self._model = model
        self._appending = appending
        self._start = start
        self._answered: set[QWidget] = set()
        self.setWindowTitle(tr("Append Model") if appending else tr("Import Model"))
        self.type = Picker(tr("Part type"))
        self.type.offer({key: tr(TYPE_LABELS[key]) for key in PART_TYPES})
        self.material = MaterialPicker(tr("Material"))
        self.material.setToolTip(tooltip(tr("For every node that does not name a material of its own")))
        self.unit = Picker(tr("Size"))
        declared = {} if model.default_unit else {AS_DECLARED: tr("The unit that the file declares")}
        known = {key: tr(label) for key, label in _UNIT_LABELS.items()}
        self.unit.offer({**declared, **known, FIT: tr("Scale the longest edge to")})
        self.fit = NumberField(tr("Longest edge"), 0.1, 1000, 1, 2, units.MM.symbol)
        self.up = Picker(tr("Up axis"))
        self.up.offer({"y": tr("Y (glTF, and Blender's glTF export)"), "z": tr("Z (most CAD programs)")})
        self.axle = Picker(tr("Axle"))
        self.axle.offer({axis: tr("Along the file's {axis} axis").format(axis=axis.upper()) for axis in AXLES})
        self.encoding = Picker(tr("Node names"))
        self.encoding.setToolTip(tooltip(tr("Choose the encoding in which the name reads correctly")))
        self.encoding.offer(_encoding_choices(model, start.encoding))
        self.encoding.show_choice(start.encoding or model.reading.encoding)
        self.resulting_size = Label(tone="headline")
        self.remark = Label(tone="muted", wrap=True)
        self.resulting_size.setAccessibleName(tr("Resulting size"))
        self.buttons = QDialogButtonBox()
        self.confirm = self.buttons.addButton(
            tr("Append") if appending else tr("Import"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.confirm.setProperty("primary", True)
        self.buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self._form = self._lay_out()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.type.picked.connect(lambda part_type: self._fill(guessed_options(model, part_type)))
        for picker in (self.material, self.unit, self.up, self.axle, self.encoding):
            picker.picked.connect(lambda _, picker=picker: self._answer(picker))
        self.fit.setKeyboardTracking(True)
        self.fit.valueChanged.connect(lambda: self._answer(self.fit))
        self._fill(start)
        self.confirm.setDefault(True)

    def options(self) -> ImportOptions:
        unit = self.unit.currentData()
        chosen = replace(
            self._start,
            type=self.type.currentData(),
            material=self.material.currentData(),
            unit=None if unit in (FIT, AS_DECLARED) else unit,
            fit=self.fit.value() if unit == FIT else None,
            up=self.up.currentData(),
            axle=self.axle.currentData() if self._needs_axle() else None,
            encoding=self.encoding.currentData() if self.encoding in self._answered else self._start.encoding,
        )
        return replace(chosen, type=None) if self._appending else chosen

    def _lay_out(self) -> QFormLayout:
        name = ElidedLabel(self._model.path.name, "heading")
        name.setMinimumWidth(WIDTH_PX)
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        size = row(self.unit, self.fit)
        self.fit.setFixedWidth(self.fit.sizeHint().width())
        for picker in (self.type, self.material, self.unit, self.up, self.axle, self.encoding):
            form.addRow(Label(picker.accessibleName()), size if picker is self.unit else picker)
        form.setRowVisible(self.encoding, self.encoding.count() > 0)
        form.setRowVisible(self.type, not self._appending)
        self.remark.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        layout.setSpacing(10)
        layout.addWidget(name)
        layout.addLayout(form)
        layout.addWidget(Card(tr("Resulting size: width × height × length"), self.resulting_size, self.remark))
        layout.addWidget(self.buttons)
        for before, after in ((self.material, self.unit), (self.unit, self.fit), (self.fit, self.up)):
            self.setTabOrder(before, after)
        return form

    def _needs_axle(self) -> bool:
        part_type = self.type.currentData()
        is_wheel = part_type in WHEEL_TYPES and not self._appending
        return is_wheel and not self._model.has_node(required_mounts(part_type)[0])

    def _fill(self, options: ImportOptions) -> None:
        """Leaves alone what the author has already chosen."""
        part_type = options.type or PART_TYPES[0]
        self.type.show_choice(part_type)
        chosen = self.material.currentData() if self.material in self._answered else options.material
        self.material.show_material(part_type, chosen)
        if self.material.currentIndex() < 0:
            self.material.show_material(part_type, guessed_options(self._model, part_type).material)
        unit = FIT if options.fit else options.unit or self._model.default_unit or AS_DECLARED
        for picker, choice in ((self.unit, unit), (self.up, options.up or "y"), (self.axle, options.axle or "x")):
            if picker not in self._answered and not (picker is self.unit and self.fit in self._answered):
                picker.show_choice(choice)
        if self.fit not in self._answered:
            self.fit.show_value(options.fit or USUAL_SIZE_M[part_type] * 1000)
        self._show_size()

    def _answer(self, field: QWidget) -> None:
        self._answered.add(field)
        self._show_size()

    def _show_size(self) -> None:
        part_type = self.type.currentData()
        self.fit.setVisible(self.unit.currentData() == FIT)
        self._form.setRowVisible(self.axle, self._needs_axle())
        try:
            edges_m = size_m(self._model, self.options())
        except FileError as error:
            size = ""
            remark = error.describe(tr)
            is_odd = True
        else:
            usual_m = USUAL_SIZE_M[part_type]
            size = units.MM.vector(edges_m, " × ")
            remark = tr("A part of this type is usually about {size} at its longest.").format(size=units.MM(usual_m, 0))
            is_odd = max(edges_m) > usual_m * SIZE_SLACK or (
                max(edges_m) < usual_m / SIZE_SLACK and not self._appending
            )
        self.resulting_size.setText(size)
        self.remark.setText(remark)
        self.remark.set_tone("warning" if is_odd else "muted")
        self.confirm.setEnabled(bool(size))
