"""The material picker in a row of the node tree."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from bake.part.result import PartResult
from editor.present.i18n import tr
from editor.ui import theme
from editor.ui.widgets.pickers import MaterialPicker

AnyIndex = QModelIndex | QPersistentModelIndex
MATERIAL_ROLE = Qt.ItemDataRole.UserRole + 1
CHEVRON_PX = 16


class MaterialCell(QStyledItemDelegate):
    """Draws a cell that has a `MATERIAL_ROLE` as a drop-down, and opens a picker on it."""

    picked = Signal(QModelIndex, str)
    result: PartResult

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        super().paint(painter, option, index)
        if index.data(MATERIAL_ROLE) is not None:
            middle = QPointF(option.rect.right() - CHEVRON_PX / 2, option.rect.center().y() + 1)
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colours().muted), 1.4))
            painter.drawPolyline([middle + QPointF(x, y) for x, y in ((-3, -1.5), (0, 1.5), (3, -1.5))])
            painter.restore()

    def initStyleOption(self, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        super().initStyleOption(option, index)
        room_px = option.rect.width() - CHEVRON_PX - 6
        option.text = option.fontMetrics.elidedText(option.text, Qt.TextElideMode.ElideRight, room_px)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: AnyIndex) -> QWidget:
        picker = MaterialPicker(tr("Material"), parent)
        cell = QPersistentModelIndex(index)
        picker.subject = self.result, [cell.sibling(cell.row(), 0).data()]
        picker.show_material(self.result.source.type, index.data(MATERIAL_ROLE))

        def finish(material: str) -> None:
            self.closeEditor.emit(picker)
            self.picked.emit(cell.sibling(cell.row(), cell.column()), material)

        picker.picked.connect(finish)
        QTimer.singleShot(0, picker, picker.showPopup)
        return picker

    def setEditorData(self, editor: QWidget, index: AnyIndex) -> None:
        """The picker was filled when it was made."""

    def setModelData(self, editor: QWidget, model: object, index: AnyIndex) -> None:
        """A choice goes through the document, which then refills the tree."""
