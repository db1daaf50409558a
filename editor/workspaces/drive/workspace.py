"""The Drive workspace: the cars on a track, with the simulation in a process of its own."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QTabWidget

from bake.files.disk import write_safely
from bake.files.stamps import have_changed
from bake.support.errors import TranslatableError
from editor.present import words
from editor.present.csv_text import csv_bytes
from editor.present.i18n import tr
from editor.present.words.drive import MILLISECONDS
from editor.present.words.study import replay_text
from editor.ui.race_options import is_drivable
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import action
from editor.ui.widgets.figures import copy_all_action
from editor.ui.widgets.layout import CardColumn, fill, splitter
from editor.ui.widgets.notice import Notice
from editor.ui.worker import Worker
from editor.ui.workspace import MenuItems, Workspace
from editor.workspaces.drive import messages
from editor.workspaces.drive.chooser import SetupCard
from editor.workspaces.drive.comparison_panel import ComparisonPanel
from editor.workspaces.drive.drive_view import DriveView
from editor.workspaces.drive.gauges import Gauges
from editor.workspaces.drive.ghost import Ghost, GhostKeeper
from editor.workspaces.drive.interventions import CarControls, WindControls
from editor.workspaces.drive.lineup import Lineup, LineupBuilder, LineupChoice
from editor.workspaces.drive.link import SimulationLink
from editor.workspaces.drive.plots import DrivePlots
from editor.workspaces.drive.race_tables import LapTimes, Standings, racers_of
from editor.workspaces.drive.recording import Recording
from editor.workspaces.drive.transport import PlaybackBar
from sim.drive.errors import DriveError, require_engine
from sim.drive.frame import Frame
from sim.study.replay import Replay

PANELS_MS = 250  # figures and plots follow the view at this pace
PICTURE_FRAMES = 150  # a screenshot waits until the plots have something to show


class DriveWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.lineup: Lineup | None = None
        self.recording: Recording | None = None
        self.frame: Frame | None = None
        self.followed = 0
        self._choice: LineupChoice | None = None
        self._last_frame = 0
        self._resumes = True  # whether to play on when next in front
        self._lineup_builder = LineupBuilder()
        self._worker = Worker(self, refusals=TranslatableError)
        self._exporter = Worker(self)
        self.link = SimulationLink(self)
        self.ghosts = GhostKeeper(self)
        self._panels_timer = QTimer(self, interval=PANELS_MS, singleShot=True)
        self._start_timer = QTimer(self, interval=0, singleShot=True)
        self._build_widgets()
        self.export_action = action(self, tr("Export Run as CSV…"), self._export, "Ctrl+E")
        self.next_car_action = action(self, tr("Follow Next Car"), lambda: self.follow(self.followed + 1), "N")
        self.copy_action = copy_all_action(self)
        self._connect()

    def _build_widgets(self) -> None:
        self.chooser = SetupCard(self.session)
        self.controls = CarControls()
        self.wind = WindControls()
        self.scene = DriveView()
        self.notice = Notice()
        self.transport = PlaybackBar()
        self.scene.column.insertWidget(1, self.notice)
        self.scene.column.addWidget(self.transport)
        self.gauges = Gauges()
        self.standings = Standings()
        self.plots = DrivePlots()
        self.lap_times = LapTimes()
        self.comparison = ComparisonPanel()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.plots, tr("Plots"))
        self.tabs.addTab(self.lap_times, tr("Lap times"))
        self.tabs.addTab(self.comparison, tr("Comparison"))
        self.tabs.setCornerWidget(self.plots.note)
        self.tabs.currentChanged.connect(lambda index: self.plots.note.setVisible(index == 0))
        left = CardColumn(self.chooser, self.controls, self.wind)
        right = CardColumn(self.gauges, self.standings)
        across = splitter(Qt.Orientation.Horizontal, (left, 262), (self.scene, 810), (right, 270))
        fill(self, splitter(Qt.Orientation.Vertical, (across, 520), (self.tabs, 186)))

    def _connect(self) -> None:
        session = self.session
        for changed in (session.part_changed, session.vehicle_changed, session.track_changed, session.profile_changed):
            changed.connect(self._follow_session)
        session.replay_requested.connect(self._replay)
        self._start_timer.timeout.connect(self._start_if_changed)
        self._panels_timer.timeout.connect(self._show_panels)
        self.chooser.changed.connect(self.restart)
        self.transport.reset.connect(self.restart)
        for source in (self.transport, self.controls, self.wind):
            source.commanded.connect(self._send)
        self.comparison.asked.connect(self._compare)
        self.scene.car_picked.connect(self.follow)
        self.standings.car_picked.connect(self.follow)
        for changed in (self.scene.layers_changed, self.ghosts.changed, self.link.settled, self.tabs.currentChanged):
            changed.connect(self._show_all)
        self.link.shown.connect(self._take)
        self.link.progressed.connect(self.comparison.show_progress)
        self.link.compared.connect(self.comparison.show_comparison)
        self.link.settled.connect(self.comparison.show_settled)
        self.link.failed.connect(self._fail)

    def menus(self) -> Mapping[str, MenuItems]:
        comparisons = self.comparison.start_action, self.comparison.bunched_action
        return {
            "file": [self.export_action],
            "edit": [self.copy_action],
            "view": [self.next_car_action, *self.scene.menu_items()],
            "own": [
                *(self.chooser.part_action, None),
                *(*self.transport.menu_items(), None, *self.controls.menu_items(), self.wind.override_action, None),
                *(self.ghosts.keep_action, self.ghosts.forget_action, None, *comparisons),
            ],
        }

    def takes(self, reference: str) -> bool:
        return is_drivable(reference)

    def open(self, reference: str) -> None:
        self.chooser.select(reference)
        self.session.file_used.emit(reference)
        self.restart()

    def is_busy(self) -> bool:
        is_posing = self.transport.is_playing and not self.session.interactive
        return super().is_busy() or self._start_timer.isActive() or self.link.is_waiting or is_posing

    def references(self) -> list[str]:
        return self.chooser.chosen_files()

    def document_name(self) -> str:
        return f"{self.chooser.vehicle.currentText()} · {self.chooser.track.currentText()}"

    def shut_down(self) -> None:
        self.lineup = None
        super().shut_down()
        self.link.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.chooser.refresh()
            self.chooser.adopt(self.session.previous_workspace)
            self._start_timer.start()  # after any `open` that came with the visit
        self.transport.set_playing(self._resumes and self.lineup is not None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._resumes = self.transport.is_playing
        self.transport.set_playing(False)

    def restart(self) -> None:
        """Lines the cars up afresh, from their files."""
        self._choice = self.chooser.choice()
        self.title_changed.emit()
        try:
            require_engine()
        except DriveError as error:
            self._refuse(error)
            return
        if self.link.start():
            self.status_changed.emit(tr("Lining up…"))
            self._worker.submit(partial(self._lineup_builder.line_up, self._choice), self._line_up, self._refuse)

    def follow(self, number: int) -> None:
        self.followed = number % len(self.lineup.setup.cars) if self.lineup else 0
        self._show_all()

    def _replay(self, replay: Replay) -> None:
        self.wind.show_wind(None)
        self.chooser.select_replay(replay)
        self.restart()

    def _follow_session(self) -> None:
        if self.isVisible():
            self.chooser.refresh()
            self._start_timer.start()

    def _start_if_changed(self) -> None:
        if self._choice != self.chooser.choice() or have_changed(self._lineup_builder.stamps):
            self.restart()

    def _refuse(self, error: TranslatableError) -> None:
        self._halt(error.describe(tr))

    def _line_up(self, lineup: Lineup) -> None:
        if replay := self._choice and self._choice.replay:
            self.notice.tell(replay_text(replay), severity="info" if replay.is_exact else "warning")
        elif lineup.faults:
            text = tr("The game would refuse this car: {reason}").format(reason=words.message(lineup.faults[0]))
            self.notice.tell(text, severity="warning")
        else:
            self.notice.hide()
        self.recording = Recording(lineup.setup)
        self.ghosts.begin(lineup, self.recording)
        self.lineup = lineup
        self.frame = None
        self.followed = min(self.followed, len(lineup.setup.cars) - 1)
        self.scene.show_lineup(lineup)
        self.chooser.show_conditions(lineup.setup)
        self.comparison.clear()
        self.transport.set_playing(False)
        self._send(messages.Load(lineup.setup, self.wind.wind_mps()))
        self._resumes = True
        self.transport.set_playing(self.isVisible())

    def _halt(self, text: str, *choices: tuple[str, Callable[[], object]]) -> None:
        self.transport.set_playing(False)
        self.lineup = None
        self.frame = None
        self.scene.show_lineup(None)
        self.notice.tell(text, *choices, severity="error")
        self.status_changed.emit("")

    def _fail(self, reason: str) -> None:
        self.lineup = None
        self._worker.cancel()
        self._halt(tr("The simulation stopped: {reason}.").format(reason=reason), (tr("Reset"), self.restart))

    def _send(self, command: messages.Command) -> None:
        if self.lineup:
            self.link.send(command)
        elif isinstance(command, messages.Play) and command.rate:
            self.transport.set_playing(False)
            self.restart()

    def _compare(self, is_bunched: bool) -> None:
        self.transport.set_playing(False)
        self.tabs.setCurrentWidget(self.comparison)
        self.comparison.clear()
        self._send(messages.Compare(is_bunched))

    def _take(self, shown: list[messages.ShownFrame]) -> None:
        if self.lineup is None or self.recording is None:
            return
        for frame, last_frame in shown:
            self.recording.note(frame, last_frame)
        self.frame, self._last_frame = shown[-1]
        replay = self._choice and self._choice.replay
        if replay and self.transport.is_playing and any(frame.number == replay.run.frames for frame, _ in shown):
            self.transport.set_playing(False)
            self._send(messages.Seek(replay.run.frames))
        if not self.session.interactive and self.frame.number >= PICTURE_FRAMES:
            self.transport.set_playing(False)
        self._show_scene()
        if not self._panels_timer.isActive():
            self._panels_timer.start()

    def _ghost(self) -> Ghost | None:
        return self.ghosts.ghost if self.scene.layers["ghost"].isChecked() else None

    def _show_all(self) -> None:
        self._show_scene()
        self._show_panels()

    def _show_scene(self) -> None:
        if self.frame:
            ghost = self._ghost()
            self.scene.show_frame(self.frame, self.followed, ghost and ghost.at(self.frame.number, self.followed))
            self.transport.show_position(self.frame.number, self._last_frame, moves_handle=not self.link.is_waiting)

    def _show_panels(self) -> None:
        lineup = self.lineup
        frame = self.frame
        number = self.followed
        if not (lineup and frame and self.recording):
            return
        racers = racers_of(lineup, self.recording, frame)
        self.gauges.show_car(number, lineup.setup.cars[number], frame.cars[number], racers[number])
        self.standings.show_racers(racers, number)
        self.lap_times.show_racers(racers)
        if not self.link.is_waiting:
            self.controls.show_car(number, lineup.setup.cars[number], frame.cars[number].state)
            self.wind.show_wind(frame.wind_mps)
        if self.tabs.currentWidget() is self.plots:
            ghost = self._ghost()
            self.plots.show_run(self.recording, ghost and ghost.recording, number, frame.number)
        status = tr("Frame {frame} · engine {time} a frame · patches: {patches}")
        time = MILLISECONDS(frame.step_s * 1000)
        self.status_changed.emit(status.format(frame=frame.number, time=time, patches=len(frame.patches)))

    def _export(self) -> None:
        if self.recording is None:
            return
        run = self.recording.copy()
        if path := dialogs.ask_save_path(self, tr("Export Run"), "run.csv", tr("CSV files"), ".csv"):
            self._exporter.submit(
                lambda: write_safely(path, csv_bytes(run.csv_rows())),
                lambda _: self.notice.tell(tr("Exported {name}.").format(name=path.name)),
                partial(dialogs.show_refusal, self),
                finish_running=True,
            )
