"""Play, pause, step, slow motion, reset and the scrub bar."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from bake.track.manifest import FRAMES_PER_SECOND
from editor.present.i18n import tr
from editor.ui.widgets.actions import ActionButton, action, submenu
from editor.ui.widgets.layout import GAP_PX, RIGHT_ALIGNED, arrange
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label, tooltip
from editor.ui.workspace import MenuItems
from editor.workspaces.drive import messages

RATES = {"2×": 2.0, "1×": 1.0, "1/2×": 0.5, "1/4×": 0.25, "1/10×": 0.1, "1/30×": 1 / 30}


class PlaybackBar(QWidget):
    """Holds the playback controls, which signal only what the user does."""

    commanded = Signal(object)
    reset = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_playing = False
        self.play_action = action(self, tr("Play"), lambda: self.set_playing(not self.is_playing), "Space")
        self.back_action = action(self, tr("Step Back"), partial(self._pause_for, messages.Step(-1)), ",")
        self.step_action = action(self, tr("Step Forward"), partial(self._pause_for, messages.Step(1)), ".")
        self.reset_action = action(
            self, tr("Reset"), self.reset.emit, "R", tip=tr("Start again; this run becomes the ghost")
        )
        self.rate_picker = Picker(tr("Playback speed"), {label: label for label in RATES})
        self.rate_picker.setMinimumContentsLength(4)
        self.rate_picker.setToolTip(tooltip(tr("Playback speed")))
        self.rate_picker.picked.connect(self._set_rate)
        group = QActionGroup(self)  # an action whose parent is a group belongs to it
        self._rate_actions = {
            label: action(group, label, partial(self._set_rate, label), checked=False) for label in RATES
        }
        slower = action(self, tr("Slower"), partial(self._shift_rate, 1), "[")
        faster = action(self, tr("Faster"), partial(self._shift_rate, -1), "]")
        self._rate_menu = submenu(self, tr("Playback Speed"), [*self._rate_actions.values(), None, slower, faster])
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(0)
        self.slider.setPageStep(FRAMES_PER_SECOND)
        self.slider.setAccessibleName(tr("Position in the run"))
        self.slider.setToolTip(tooltip(tr("Drag to wind back. Playing on from there forgets what came after.")))
        self.slider.sliderPressed.connect(partial(self.set_playing, False))
        self.slider.valueChanged.connect(lambda frame: self._pause_for(messages.Seek(frame)))
        self.clock = Label(tone="muted")
        self.clock.setMinimumWidth(self.clock.fontMetrics().horizontalAdvance("000.00 s"))
        self.clock.setAlignment(RIGHT_ALIGNED)
        self.play_button = ActionButton(self.play_action, primary=True)
        self.play_button.setMinimumWidth(72)
        buttons = [ActionButton(each) for each in (self.back_action, self.step_action, self.reset_action)]
        contents = self.play_button, *buttons, self.rate_picker, self.slider, self.clock
        arrange(QHBoxLayout(self), *contents, stretching=self.slider, margins=(0, GAP_PX, 0, 0))
        self._set_rate("1×")

    @property
    def rate(self) -> float:
        return RATES[self.rate_picker.currentData()] if self.is_playing else 0.0

    def menu_items(self) -> MenuItems:
        return [self.play_action, self.step_action, self.back_action, self.reset_action, self._rate_menu]

    def set_playing(self, is_playing: bool) -> None:
        if is_playing != self.is_playing:
            self.is_playing = is_playing
            self.play_action.setText(tr("Pause") if is_playing else tr("Play"))
            self.play_action.setToolTip(tooltip(f"{self.play_action.text()} (Space)"))
            self.commanded.emit(messages.Play(self.rate))

    def show_position(self, frame: int, last_frame: int, *, moves_handle: bool) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(last_frame)
            if moves_handle and not self.slider.isSliderDown():
                self.slider.setValue(frame)
        self.clock.setText(f"{frame / FRAMES_PER_SECOND:.2f} s")

    def _pause_for(self, command: messages.Command) -> None:
        self.set_playing(False)
        self.commanded.emit(command)

    def _set_rate(self, label: str) -> None:
        self.rate_picker.show_choice(label)
        self._rate_actions[label].setChecked(True)
        if self.is_playing:
            self.commanded.emit(messages.Play(self.rate))

    def _shift_rate(self, places: int) -> None:
        self._set_rate(list(RATES)[min(max(self.rate_picker.currentIndex() + places, 0), len(RATES) - 1)])
