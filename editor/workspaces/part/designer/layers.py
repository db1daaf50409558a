"""A row for each layer of a designed wheel: its role, its name and its material."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bake.generators.wheel_design import MOST_LAYERS, WheelDesign
from bake.generators.wheel_section import BakedSection
from bake.part.result import PartResult
from editor.present.i18n import tr
from editor.present.words.terms import ROLE_LABELS
from editor.present.words.wheel import layer_name
from editor.ui.widgets.forms import tight_grid
from editor.ui.widgets.icons import role_icon
from editor.ui.widgets.pickers import MaterialPicker
from editor.ui.widgets.text import ElidedLabel, Label, tooltip

ICON_PX = 14


class LayerList(QWidget):
    material_picked = Signal(str, str)  # a layer's key, and the material

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[str] = []
        self._rows = [(Label(), ElidedLabel(), MaterialPicker("")) for _ in range(MOST_LAYERS)]
        grid = tight_grid(self, 6, 3, stretches=(0, 2, 3))
        for index, widgets in enumerate(self._rows):
            widgets[0].setFixedWidth(ICON_PX)
            widgets[2].picked.connect(lambda material, at=index: self.material_picked.emit(self._keys[at], material))
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, index, column)

    def show_layers(self, design: WheelDesign, baked: BakedSection, result: PartResult) -> None:
        self._keys = [key for key in design.layer_keys if key not in baked.missing]
        for index, widgets in enumerate(self._rows):
            for widget in widgets:
                widget.setVisible(index < len(self._keys))
        for key, (symbol, name, picker) in zip(self._keys, self._rows, strict=False):
            layer, role = design.layer(key), baked.roles.get(key, "exposed")
            symbol.setPixmap(role_icon(role).pixmap(ICON_PX))
            symbol.setToolTip(tooltip(tr(ROLE_LABELS[role])))
            symbol.setAccessibleName(tr(ROLE_LABELS[role]))
            name.setText(layer_name(layer))
            picker.setAccessibleName(tr("Material of {node}").format(node=layer_name(layer)))
            picker.subject = result, [layer.node]
            picker.show_material(design.kind, layer.material)
