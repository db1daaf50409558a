"""Plays or scrubs the recorded schedule, over a plot of how many patches are active."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider

from bake.track.manifest import FRAMES_PER_SECOND
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import tr
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.layout import RIGHT_ALIGNED, Card, row
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.plot import Plot, Series
from editor.ui.widgets.text import Label
from sim.weather_timeline import WeatherTimeline

FIRST_FRAME = 30 * FRAMES_PER_SECOND  # as much as the game's own editor previews
LENGTHS_MIN = (1, 3, 10, 30)
PACES = (1, 5, 20)
TICK_MS = 33


class TimelineCard(Card):
    frame_changed = Signal()
    length_changed = Signal()

    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(tr("Timeline"))
        self._born_frames: list[int] = []
        self._clock = QElapsedTimer()
        self._played_from = 0
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._tick)
        self.play_action = action(self, tr("Play"), None, "Space", checked=False)
        self.play_action.toggled.connect(self._play)
        self.step_actions = [
            action(self, tr("Go to Start"), lambda: self.seek(0), "Shift+,"),
            action(self, tr("Previous Patch"), lambda: self._jump(-1), ","),
            action(self, tr("Next Patch"), lambda: self._jump(1), "."),
        ]
        self.play_button = ActionButton(self.play_action, primary=True)
        self.play_button.setMinimumWidth(68)
        self.slider: QSlider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(5 * FRAMES_PER_SECOND)
        self.slider.setAccessibleName(tr("Time"))
        self.time = Label()
        self.time.setAlignment(RIGHT_ALIGNED)
        self.time.setMinimumWidth(self.time.fontMetrics().horizontalAdvance(self._time_text(88_888)))
        self.pace = Picker(tr("Playback speed"), {str(pace): f"{pace}×" for pace in PACES})
        self.length = Picker(tr("Length of the timeline"))
        self.length.offer({str(minutes): tr("{count} min").format(count=minutes) for minutes in LENGTHS_MIN})
        for picker, choice in ((self.pace, "5"), (self.length, "3")):
            picker.show_choice(choice)
            picker.setSizeAdjustPolicy(Picker.SizeAdjustPolicy.AdjustToContents)
            picker.setMinimumContentsLength(0)
            picker.setToolTip(picker.accessibleName())
        self.plot = Plot(tr("Time (s)"), tr("Active patches"))
        self.plot.canvas.viewport().installEventFilter(self)
        self.plot.canvas.setCursor(Qt.CursorShape.SplitHCursor)
        self.body.addWidget(row(self.play_button, self.slider, self.time, self.pace, self.length))
        self.body.addWidget(self.plot, 1)
        self.slider.setMaximum(self.frames - 1)
        self.slider.valueChanged.connect(self._show_frame)
        self.slider.actionTriggered.connect(self.pause)
        self.pace.picked.connect(self._restart_clock)
        self.length.picked.connect(self.length_changed)
        self.seek(FIRST_FRAME)

    @property
    def frame(self) -> int:
        return self.slider.value()

    @property
    def frames(self) -> int:
        """Counts the frames from 0 to the chosen minute, inclusive."""
        return int(self.length.currentData()) * 60 * FRAMES_PER_SECOND + 1

    def show_timeline(self, timeline: WeatherTimeline) -> None:
        self._born_frames = [patch.born_frame for patch in timeline.patches]
        self.slider.setMaximum(timeline.frames - 1)
        frames, counts = timeline.active_counts()
        self.plot.show_series([Series("", frames / FRAMES_PER_SECOND, counts, SERIES_COLOURS[0])])
        most = max(int(counts.max()), 1)
        self.plot.item.setRange(xRange=(0, frames[-1] / FRAMES_PER_SECOND), yRange=(0, most * 1.1), padding=0.01)
        step = 1 if most <= 4 else 2 if most <= 8 else 5 if most <= 20 else 10
        self.plot.item.getAxis("left").setTickSpacing(levels=[(step, 0)])

    def seek(self, frame: int) -> None:
        self.slider.setValue(frame)
        self._restart_clock()

    def pause(self) -> None:
        self.play_action.setChecked(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scrubs when the plot is pressed or dragged on."""
        if isinstance(event, QMouseEvent) and event.buttons() & Qt.MouseButton.LeftButton:
            self.pause()
            at = self.plot.item.getViewBox().mapSceneToView(self.plot.canvas.mapToScene(event.position().toPoint()))
            self.seek(round(at.x() * FRAMES_PER_SECOND))
            return True
        return False

    def _jump(self, sense: int) -> None:
        ahead = [born for born in self._born_frames if (born - self.frame) * sense > 0]
        if ahead:
            self.seek(min(ahead) if sense > 0 else max(ahead))

    def _play(self, is_playing: bool) -> None:
        self.play_action.setText(tr("Pause") if is_playing else tr("Play"))
        if is_playing:
            self.seek(0 if self.frame == self.slider.maximum() else self.frame)
            self._timer.start()
        else:
            self._timer.stop()

    def _restart_clock(self) -> None:
        self._played_from = self.frame
        self._clock.start()

    def _tick(self) -> None:
        played = self._clock.elapsed() * int(self.pace.currentData()) * FRAMES_PER_SECOND // 1000
        self.slider.setValue(self._played_from + played)
        if self.frame == self.slider.maximum():
            self.pause()

    @staticmethod
    def _time_text(frame: int) -> str:
        return tr("{seconds:.1f} s · frame {frame}").format(seconds=frame / FRAMES_PER_SECOND, frame=frame)

    def _show_frame(self) -> None:
        self.time.setText(self._time_text(self.frame))
        self.plot.mark(self.frame / FRAMES_PER_SECOND)
        self.frame_changed.emit()
