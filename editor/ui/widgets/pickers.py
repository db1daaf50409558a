"""Drop-down lists, for a material or any other one of several."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeView, QWidget

from bake.model import materials
from bake.part.result import PartResult
from editor.present.i18n import tr
from editor.present.units import GRAMS, NO_VALUE
from editor.present.words.terms import MATERIAL_NAMES
from editor.ui.widgets.layout import RIGHT_ALIGNED

POPUP_MARGIN_PX = 32


class Picker(QComboBox):
    """Reports only what the user picks, and lets the wheel scroll past it."""

    picked = Signal(str)

    def __init__(self, name: str, labels: Mapping[str, str] | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent, maxVisibleItems=24, minimumContentsLength=8)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda: self.picked.emit(self.currentData()))
        self.offer(labels or {})

    def offer(self, labels: Mapping[str, str]) -> None:
        self.clear()
        for key, label in labels.items():
            self.addItem(label, key)

    def renew(self, labels: Mapping[str, str]) -> None:
        """Keeps the choice if it is still on offer, or else takes the first. An unchanged list is left alone."""
        if list(labels.items()) != [(self.itemData(index), self.itemText(index)) for index in range(self.count())]:
            chosen = self.currentData()
            self.offer(labels)
            self.show_choice(chosen if chosen in labels else next(iter(labels), None))

    def show_choice(self, key: str | None, otherwise: str = "") -> None:
        """Selects `key`, or shows `otherwise` if it is not on offer."""
        self.setPlaceholderText(otherwise)
        self.setCurrentIndex(self.findData(key))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + POPUP_MARGIN_PX)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class MaterialPicker(Picker):
    """Lists each material with its properties and, given `subject`, the mass that the part would have with it."""

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(name, parent=parent)
        self.subject: tuple[PartResult, Collection[str]] | None = None  # a part, and the nodes that the choice is for
        self._part_type: str | None = None
        self._rows = QStandardItemModel(self)
        self._table = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self.setModel(self._rows)
        self.setView(self._table)

    def show_material(self, part_type: str | None, material: str | None, otherwise: str = "") -> None:
        """Offers what the type allows. A material that it does not allow is still named."""
        if part_type != self._part_type or not self.count():
            self._part_type = part_type
            self.offer({each.id: tr(MATERIAL_NAMES[each.id]) for each in materials.choices(part_type or "")})
        self.show_choice(material, tr(MATERIAL_NAMES.get(material, material)) if material else otherwise)

    def showPopup(self) -> None:
        for index in range(self.count()):
            material = materials.MATERIALS[self.itemData(index)]
            strength = f"{material.ultimate_strength_mpa:g}" if material.ultimate_strength_mpa else NO_VALUE
            cells = f"{material.density_g_per_cm3:.2f}", f"{material.friction:.2f}", strength, self._mass_text(material)
            for column, text in enumerate(cells, 1):
                self._rows.setItem(index, column, item := QStandardItem(text))
                item.setTextAlignment(RIGHT_ALIGNED)
        headers = [tr("Material"), tr("Density, g/cm³"), tr("Grip"), tr("Strength, MPa"), tr("Part's mass")]
        self._rows.setHorizontalHeaderLabels(headers)
        self._table.setColumnHidden(len(headers) - 1, self.subject is None)
        self._table.header().setStretchLastSection(False)
        self._table.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        self._table.setMinimumWidth(self._table.header().length() + 2 * self._table.frameWidth())
        QComboBox.showPopup(self)

    def _mass_text(self, material: materials.Material) -> str:
        if self.subject is None or (manifest := self.subject[0].manifest) is None:
            return NO_VALUE
        return GRAMS(
            sum(
                1000 * material.density_kg_m3 * each.volume_m3 if each.node_name in self.subject[1] else each.mass_grams
                for each in manifest.proxies
            )
        )
