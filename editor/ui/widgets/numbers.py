"""Number fields and sliders."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QValidator, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QHBoxLayout, QSlider, QToolTip, QWidget

from editor.present.i18n import tr
from editor.present.typed_numbers import NumberError, read_number
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import tooltip


class NumberField(QDoubleSpinBox):
    """Works out what was typed when typing ends, or keeps its value and says why.

    It ignores the wheel until it has the focus, so a column scrolls past it.
    """

    def __init__(self, name: str, low: float, high: float, step: float, decimals: int, unit: str = "") -> None:
        super().__init__()
        self.unit = unit
        self.setAccessibleName(name)
        self.setDecimals(decimals)
        self.setRange(low, high)
        self.setSingleStep(step)
        self.setSuffix(unit if unit in ("", "°") else f" {unit}")
        self.setKeyboardTracking(False)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: float) -> None:
        """Sets the value without a signal."""
        with QSignalBlocker(self):
            self.setValue(value)

    def valueFromText(self, text: str) -> float:
        try:
            return self._read(text)
        except NumberError:
            return self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Rejects no key, since what was left of the text would be another number."""
        try:
            self._read(text)
        except NumberError:
            return QValidator.State.Intermediate, text, position
        return QValidator.State.Acceptable, text, position

    def fixup(self, text: str) -> str:
        """Says why the typed text is not acceptable. Qt calls this when typing ends, and then restores the value."""
        try:
            self._read(text)
        except NumberError as error:
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), tooltip(str(error)), self)
        return text

    def _read(self, text: str) -> float:
        typed = text.removeprefix(self.prefix()).removesuffix(self.suffix())
        value = round(read_number(typed, self.unit), self.decimals())
        if not self.minimum() <= value <= self.maximum():
            limits = {"low": self.textFromValue(self.minimum()), "high": self.textFromValue(self.maximum())}
            raise NumberError(tr("Type a number from {low} to {high}.").format(**limits))
        return value

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def is_being_typed(self) -> bool:
        return self.hasFocus() and self.cleanText() != self.textFromValue(self.value())

    def event(self, event: QEvent) -> bool:
        # Once a number is entered, Undo means the document's, not that of the field's text.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not self.is_being_typed():
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo) or event.key() == Qt.Key.Key_Y:
                event.ignore()
                return False
        return super().event(event)


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class NumberSlider(QWidget):
    """Joins a slider to a field. `changed` follows every step the user makes; `finished` ends a drag or a step."""

    changed = Signal(float)
    finished = Signal()

    def __init__(
        self, name: str, low: float, high: float, step: float, decimals: int, unit: str = "", *, tip: str = ""
    ) -> None:
        super().__init__()
        self.name = name
        self.setAccessibleName(name)
        self._step = step
        self.field = NumberField(name, low, high, step, decimals, unit)
        self.field.setFixedWidth(max(72, self.field.sizeHint().width()))
        self.slider = _Slider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(name)
        self.slider.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.slider.setMinimumWidth(50)
        self.setToolTip(tooltip(tip))
        self.setFocusProxy(self.slider)
        arrange(QHBoxLayout(self), self.slider, self.field, stretching=self.slider)
        self.set_range(low, high)
        self.slider.valueChanged.connect(self._on_slid)
        self.slider.sliderReleased.connect(self.finished)
        self.field.valueChanged.connect(self._enter_value)

    def value(self) -> float:
        return self.field.value()

    def show_value(self, value: float) -> None:
        """Sets the value without a signal."""
        self.field.show_value(value)
        with QSignalBlocker(self.slider):
            self.slider.setValue(round((self.value() - self.field.minimum()) / self._step))

    def set_range(self, low: float, high: float) -> None:
        with QSignalBlocker(self.field), QSignalBlocker(self.slider):
            self.field.setRange(low, high)
            self.slider.setRange(0, round((high - low) / self._step))
            self.slider.setPageStep(max(1, self.slider.maximum() // 10))
        self.show_value(self.value())

    def _on_slid(self, position: int) -> None:
        self._enter_value(self.field.minimum() + position * self._step)

    def _enter_value(self, value: float) -> None:
        self.show_value(value)
        self.changed.emit(self.value())
        if not self.slider.isSliderDown():
            self.finished.emit()
