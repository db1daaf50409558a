"""Asks what the names of a model's materials stand for, and remembers the answers for every model."""

from collections.abc import Mapping

from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from bake.editing.edits.declarations import AUTOMATIC, MapMaterials
from bake.loading.looks import goes_by_looks, look_names
from bake.loading.own_names import ONLY_A_COLOUR, names_path, read_own_names, write_own_names
from bake.model.material_names import exact_material, matched_material, name_key
from bake.model.materials import MATERIALS, choices
from bake.model.source import Source
from bake.support.errors import FileError
from editor.present.i18n import tr
from editor.present.words.terms import material_label
from editor.ui.widgets import dialogs
from editor.ui.widgets.forms import DIALOG_MARGINS, tight_grid
from editor.ui.widgets.layout import GAP_PX, Card, CardColumn, arrange
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import ElidedLabel, Label
from editor.workspaces.part.document import PartDocument

MOST_ROWS = 200  # of one model; the next time shows those that are still unmatched
_AROUND_ROWS_PX = 120


def map_material_names(parent: QWidget, document: PartDocument) -> None:
    """Shows the dialog, stores the list, and brings the open part in line with it as one step to undo."""
    try:
        own = read_own_names()
        dialog = MaterialNamesDialog(parent, document.source, own)
        is_accepted = dialog.exec() == QDialog.DialogCode.Accepted
        chosen = dialog.chosen_materials()
        dialog.deleteLater()
        if not is_accepted:
            return
        write_own_names({name: material for name, material in chosen.items() if material != AUTOMATIC})
        document.inputs.acknowledge(names_path())
    except FileError as error:
        dialogs.show_refusal(parent, error)
        return
    edit = MapMaterials({name: chosen[name] for name in dialog.model_names})
    if edit.apply(document.source) is not document.source:
        document.perform(edit)


class MaterialNamesDialog(QDialog):
    def __init__(self, parent: QWidget, source: Source, own: Mapping[str, str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Material Names"))
        self.pickers: dict[str, Picker] = {}
        self._part_type = source.type or ""
        self._cards = CardColumn()
        self.model_names = _names_to_ask(source)
        remembered = {name_key(name): material for name, material in own.items()}
        in_model = {
            name: remembered.get(name_key(name)) or _material_in_part(source, name) for name in self.model_names
        }
        asked = set(map(name_key, in_model))
        self._add_rows(tr("In this model"), in_model)
        self._add_rows(tr("From other models"), {name: own[name] for name in own if name_key(name) not in asked})
        if not self.pickers:
            self._cards.body.insertWidget(0, Label(tr("This model has no material name to map."), "muted"))
        self.buttons, _ = dialogs.confirm_buttons(self, tr("Remember and Apply"))
        about = tr("Choose what each name stands for. It then holds for every model that you open on this computer.")
        arrange(QVBoxLayout(self), Label(about, wrap=True), self._cards, self.buttons, margins=DIALOG_MARGINS)
        self.resize(600, min(self._cards.body.sizeHint().height() + _AROUND_ROWS_PX, 600))

    def chosen_materials(self) -> dict[str, str]:
        return {name: picker.currentData() for name, picker in self.pickers.items()}

    def _add_rows(self, heading: str, names: Mapping[str, str]) -> None:
        grid = tight_grid(rows := QWidget(), GAP_PX, GAP_PX, stretches=(1, 1))
        for row, (name, material) in enumerate(names.items()):
            picker = self.pickers[name] = Picker(name, self._choices(name, material))
            picker.show_choice(material)
            grid.addWidget(ElidedLabel(name), row, 0)
            grid.addWidget(picker, row, 1)
        if names:
            self._cards.append(Card(heading, rows))

    def _choices(self, name: str, current: str) -> dict[str, str]:
        allowed = [each.id for each in choices(self._part_type)]
        match = matched_material(name)
        automatic = tr("Not matched")
        if match in allowed:
            automatic = tr("Automatic: {material}").format(material=material_label(match))
        offered = [each for each in MATERIALS if each in allowed or each == current]
        return {
            AUTOMATIC: automatic,
            ONLY_A_COLOUR: tr("Only a colour: use the part's material"),
            **{each: material_label(each) for each in offered},
        }


def _names_to_ask(source: Source) -> list[str]:
    """Lists one spelling of each name that decides a node's material and is no id, the unmatched ones first."""
    nodes = (node for node in source.mesh_nodes if goes_by_looks(source, node))
    names = sorted({name for node in nodes for name in look_names(node) if not exact_material(name)}, reverse=True)
    distinct = {name_key(name): name for name in names}.values()
    return sorted(distinct, key=lambda name: (source.looks.get(name) is not None, name))[:MOST_ROWS]


def _material_in_part(source: Source, name: str) -> str:
    """Returns the material that an edit of this part, perhaps made on another computer, gave to the name."""
    material = source.looks.get(name)
    return material if material and material != matched_material(name) else AUTOMATIC
