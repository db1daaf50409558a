"""Drop-down lists, for a material or any other one of several."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from bake.model import materials
from editor.present.i18n import tr
from editor.present.words.terms import material_label

POPUP_MARGIN_PX = 32


class Picker(QComboBox):
    """Reports only what the user picks, and lets the wheel scroll past it."""

    picked = Signal(str)

    def __init__(self, name: str, labels: Mapping[str, str] | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(24)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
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
    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(name, parent=parent)
        self._part_type: str | None = None

    def show_material(self, part_type: str | None, material: str | None, otherwise: str = "") -> None:
        """Offers what the type allows. A material that it does not allow is still named."""
        if part_type != self._part_type or not self.count():
            self._part_type = part_type
            self.clear()
            for index, each in enumerate(materials.choices(part_type or "")):
                self.addItem(material_label(each.id), each.id)
                tip = tr("{density} g/cm³, friction {friction}").format(
                    density=each.density_g_per_cm3, friction=each.friction
                )
                self.setItemData(index, tip, Qt.ItemDataRole.ToolTipRole)
        self.show_choice(material, material_label(material) if material else otherwise)
