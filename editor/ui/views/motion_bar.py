"""The controls that play a weapon's motion."""

from PySide6.QtCore import QElapsedTimer, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from bake.model.manifest import Actuator
from editor.present import units
from editor.present.i18n import tr
from editor.present.overlays.weapon_motion import angles_deg
from editor.ui.widgets.actions import action, tool_button
from editor.ui.widgets.layout import RIGHT_ALIGNED, arrange
from editor.ui.widgets.text import Label

STEPS = 360
FRAME_MS = 33
CYCLES_A_SECOND = 0.4  # of the fastest actuator; the game's own speed would be a blur
MOST_ANGLES_SHOWN = 3


class MotionBar(QWidget):
    """Plays a weapon. `cycles` counts those of the slowest actuator, and is None at rest. The slider spans one."""

    changed = Signal()

    def __init__(self, sweep_action: QAction) -> None:
        super().__init__()
        self.cycles: float | None = None
        self._actuators: list[Actuator] = []
        self._sweep_action = sweep_action
        self.play_action = action(self, tr("Play the Weapon's Motion"), None, "Space", checked=False, short=tr("Play"))
        self.play_action.toggled.connect(self._play)
        self.rest_action = action(self, tr("At Rest"), self.rest, tip=tr("Put the weapon back as it was modelled"))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(STEPS)
        self.slider.setPageStep(STEPS // 12)
        self.slider.setAccessibleName(tr("Place in the weapon's cycle"))
        self.slider.valueChanged.connect(self._scrub)
        self.angles = Label()
        self.angles.setAlignment(RIGHT_ALIGNED)
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._advance)
        play, rest, sweep = map(tool_button, (self.play_action, self.rest_action, sweep_action))
        contents = Label(tr("Weapon"), "muted"), play, rest, self.slider, self.angles, sweep
        arrange(QHBoxLayout(self), *contents, stretching=self.slider, margins=(6, 0, 6, 2), gap_px=4)
        self.show_actuators([])

    def show_actuators(self, actuators: list[Actuator]) -> None:
        self._actuators = actuators
        self.play_action.setEnabled(bool(actuators))
        self.setVisible(bool(actuators))
        widest = ", ".join(["000°"] * min(len(actuators), MOST_ANGLES_SHOWN)) + "…"
        self.angles.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
        if not actuators:
            self.play_action.setChecked(False)
            self.cycles = None
        self._show_place()

    def rest(self) -> None:
        self.play_action.setChecked(False)
        self._go_to(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self.play_action.setChecked(False)

    def _play(self, is_playing: bool) -> None:
        if not is_playing:
            self._timer.stop()
            return
        if self.cycles is None:
            self._sweep_action.setChecked(True)
        self._clock.start()
        self._timer.start()

    def _advance(self) -> None:
        weights = [each.speed_weight for each in self._actuators]
        step = self._clock.restart() / 1000 * CYCLES_A_SECOND * min(weights) / max(weights)
        self._go_to((self.cycles or 0) + step)

    def _scrub(self, value: int) -> None:
        self.play_action.setChecked(False)
        self._go_to(min(value / STEPS, 1 - 1e-9))

    def _go_to(self, cycles: float | None) -> None:
        if cycles != self.cycles:
            self.cycles = cycles
            self._show_place()
            self.changed.emit()

    def _show_place(self) -> None:
        self.rest_action.setEnabled(self.cycles is not None)
        with QSignalBlocker(self.slider):
            self.slider.setValue(round((self.cycles or 0) % 1 * STEPS))
        angles = [] if self.cycles is None else angles_deg(self._actuators, self.cycles)
        text = ", ".join(units.DEGREES(each, 0) for each in angles[:MOST_ANGLES_SHOWN])
        self.angles.setText(text + "…" * (len(angles) > MOST_ANGLES_SHOWN))
