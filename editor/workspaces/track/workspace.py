"""The Weather workspace: edits a track's weather, and previews the patches that the scheduler gives it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from bake.loading.builtins import RACE_TRACK_IDS, TRACK_IDS
from bake.model.findings import Finding, has_error
from bake.track.manifest import Weather
from bake.track.result import TrackResult
from bake.track.weather import WeatherSettings
from editor.files.assets import root_type
from editor.present.figures.track import track_figures
from editor.present.i18n import tr
from editor.present.overlays.markers import finding_overlays
from editor.present.words.references import short_name
from editor.present.words.vehicle import builtin_description
from editor.ui import theme
from editor.ui.documents.workspace import DocumentWorkspace
from editor.ui.game.exporting import export_action
from editor.ui.game.panel import GamePanel
from editor.ui.session import Session
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.figures import FigureTable, copy_all_action
from editor.ui.widgets.findings import FindingsList
from editor.ui.widgets.layout import Card, CardColumn, fill, splitter, vertical_stack
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.progress_panel import ProgressPanel
from editor.ui.worker import Worker
from editor.ui.workspace import MenuItems
from editor.workspaces.track.course.tabs import CourseTabs
from editor.workspaces.track.document import TrackDocument
from editor.workspaces.track.format import editable_destination
from editor.workspaces.track.view import WeatherView
from editor.workspaces.track.weather.ground import Ground
from editor.workspaces.track.weather.schedule_card import ScheduleCard
from editor.workspaces.track.weather.settings_cards import SettingsCards
from editor.workspaces.track.weather.timeline import TimelineCard
from sim.weather import weather_seed
from sim.weather_timeline import WeatherTimeline, record_timeline

DEFAULT_TRACK = TRACK_IDS[2]  # the one in the rain
GAME_FINDINGS_PX = 110
FINDINGS_PX = 76


def _is_weather_error(finding: Finding) -> bool:
    return finding.severity == "error" and not finding.node and str(finding.values.get("field")).startswith("weather")


class WeatherWorkspace(DocumentWorkspace[TrackDocument]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.result: TrackResult | None = None
        self.recorded: WeatherTimeline | None = None
        self._framed_reference: str | None = None
        self.set_document(TrackDocument(self))
        self.scheduler = Worker(self)
        self.save_action = action(self, tr("Save Track"), self.document.save, "Ctrl+S")
        self.save_as_action = action(self, tr("Save Track As…"), self.document.save_as, "Ctrl+Shift+S")
        self.export_action = action(self, tr("Export Editable GLB…"), self._export, "Ctrl+E")
        self.game_action = export_action(self, self.document)
        self.defaults_action = action(
            self, tr("Reset Weather to Defaults"), self._reset_weather, "Ctrl+R", short=tr("Reset")
        )
        self.drive_action = action(
            self, tr("Test Drive on This Track"), partial(session.open_requested.emit, "drive", "")
        )
        tip = tr("Declares the weather as the controls show it, without the fields that the game refuses")
        self.mend_action = action(self, tr("Mend Weather"), self._mend_weather, "Ctrl+M", tip=tip)
        self.copy_action = copy_all_action(self)
        self._lay_out()
        self.progress = ProgressPanel(
            self.scene.view, {self.document.reader: self.document.cancel_opening, self.document.baker: None}
        )

        history = self.document.history
        self.settings.previewed.connect(self.document.preview_weather)
        self.settings.finished.connect(lambda name: history.commit(tr("Change {name}").format(name=name)))
        self.document.changed.connect(self._show_document)
        self.document.baked.connect(self._show_baked)
        self.document.baked.connect(self.progress.put_off)
        self.document.reload_failed.connect(lambda error: self.status_changed.emit(error.describe(tr)))
        self.document.saved.connect(self._follow_save)
        self.document.not_opened.connect(self._show_document)
        self.game.checked.connect(self._show_game_findings)
        self.game_findings.finding_chosen.connect(self._show_finding)
        self.findings.finding_chosen.connect(self._show_finding)
        self.tabs.started.connect(self._frame_anew)
        self.track_picker.picked.connect(self._pick_track)
        self.schedule.match_changed.connect(self._record)
        self.timeline.length_changed.connect(self._record)
        self.timeline.frame_changed.connect(self._show_frame)
        self.schedule.table.keys_selected.connect(self.scene.view.set_selection)
        self.scene.view.selection_changed.connect(self.schedule.table.select_keys)
        self._show_document()

    def _lay_out(self) -> None:
        self.track_picker = Picker(tr("Track"))
        self.figures = FigureTable()
        self.settings = SettingsCards(self)
        self.settings.air_card.add_tools(self.defaults_action)
        self.findings = FindingsList()
        self.findings.setFixedHeight(FINDINGS_PX)
        findings = Card(tr("Findings"), self.findings)
        self.mend_button = ActionButton(self.mend_action, primary=True)
        findings.header.addWidget(self.mend_button)
        self.scene = WeatherView()
        weather_cards = (self.settings.air_card, self.settings.patch_card, Card(tr("Track"), self.figures))
        self.tabs = CourseTabs(self.document, self.scene, CardColumn(*weather_cards))
        left = vertical_stack(self.track_picker, self.tabs, findings, stretching=self.tabs)
        self.timeline = TimelineCard()
        for index, notice in enumerate(self.document.notices):
            self.scene.column.insertWidget(index, notice)
        middle = splitter(Qt.Orientation.Vertical, (self.scene, 530), (self.timeline, 170))
        self.schedule = ScheduleCard()
        self.game = GamePanel(self.game_action)
        self.game_findings = FindingsList()
        self.game_findings.setFixedHeight(GAME_FINDINGS_PX)
        self.game.body.addWidget(self.game_findings)
        right = CardColumn(self.game, self.schedule)
        right.body.setStretchFactor(self.schedule, 100)
        fill(self, splitter(Qt.Orientation.Horizontal, (left, 300), (middle, 760), (right, 282)))

    def menus(self) -> Mapping[str, MenuItems]:
        return {
            "file": [
                *(self.tabs.new_action, None),
                *(self.save_action, self.save_as_action, self.export_action, self.game_action),
            ],
            "edit": [self.defaults_action, self.mend_action, None, self.copy_action],
            "view": self.scene.menu_items(),
            "own": [self.timeline.play_action, *self.timeline.step_actions, None, self.drive_action],
        }

    def takes(self, reference: str) -> bool:
        return root_type(reference) == "track"

    def show_default(self) -> None:
        self.open(DEFAULT_TRACK)

    def hideEvent(self, event: QHideEvent) -> None:
        self.timeline.pause()

    def _pick_track(self, reference: str) -> None:
        if reference != self.document.reference:
            self.open(reference)

    def _export(self) -> None:
        if destination := editable_destination(self.document.save_request()):
            self.document.export(destination)

    def _reset_weather(self) -> None:
        self.document.set_weather(WeatherSettings.default(self.document.settings.type), self.defaults_action.text())

    def _mend_weather(self) -> None:
        self.document.set_weather(self.document.settings, self.mend_action.text())

    def _frame_anew(self) -> None:
        self._framed_reference = None

    def _follow_save(self) -> None:
        self._framed_reference = self.document.reference  # a new name is no reason to move the camera
        self._show_document()

    def _show_document(self) -> None:
        document = self.document
        choices = {key: f"{short_name(key)} · {builtin_description(key)}" for key in RACE_TRACK_IDS}
        self.track_picker.offer(({document.reference: document.title} if document.title else {}) | choices)
        self.track_picker.show_choice(document.reference)
        self.session.track_name = document.title
        self.settings.show_settings(document.settings)
        for each in (self.save_action, self.save_as_action, self.export_action, self.game_action):
            each.setEnabled(bool(document.title))

    def _show_baked(self, result: TrackResult, ground: Ground) -> None:
        self.result = self.session.track = result
        manifest = result.manifest
        reference = self.document.reference
        if reference != self._framed_reference:
            self.game.clear()
        self.game.follow(result)
        self.scene.show_track(manifest, ground, reframe=reference != self._framed_reference)
        self._framed_reference = reference
        self.tabs.show_baked(result)
        self.figures.show_figures(track_figures(manifest).figures if manifest else [])
        self.findings.show_findings(result.findings)
        self.mend_action.setEnabled(any(map(_is_weather_error, result.findings)))
        self.mend_button.setVisible(self.mend_action.isEnabled())
        if has_error(result.findings):
            self.status_changed.emit(tr("The track has errors, so this preview stands on defaults."))
        else:
            self.status_changed.emit(tr("Digest {digest}").format(digest=result.digest))
        self._record()
        self.session.track_changed.emit()

    def _show_game_findings(self, findings: tuple[Finding, ...]) -> None:
        """Lists the game's findings but for the rescaling, which is among the card's figures already."""
        others = [finding for finding in findings if finding.code != "game-rescaled"]
        self.game_findings.show_findings(others)
        self.game_findings.setVisible(bool(others))
        self.scene.view.set_overlay("finding", ())

    def _show_finding(self, finding: Finding) -> None:
        """Marks where it points, or else the corners of its node's box, and keeps the whole track in sight."""
        if finding.points_m is None and self.result and finding.node and finding.node in self.result.meshes:
            corners_m = np.array(list(product(*self.result.meshes[finding.node].bounds_m.T)))
            finding = replace(finding, points_m=corners_m)
        self.scene.view.set_overlay("finding", finding_overlays(finding, theme.colours()))

    def _record(self) -> None:
        match = self.session.match = self.schedule.match_id.text(), int(self.schedule.round.value())
        if result := self.result:
            seed = weather_seed(*match, result.digest or "")
            weather = result.manifest.weather if result.manifest else Weather()
            self.scheduler.submit(partial(record_timeline, weather, seed, self.timeline.frames), self._show_timeline)

    def _show_timeline(self, timeline: WeatherTimeline) -> None:
        self.recorded = timeline
        self.timeline.show_timeline(timeline)
        self._show_frame()

    def _show_frame(self) -> None:
        if self.recorded:
            state = self.recorded.state_at(self.timeline.frame)
            self.schedule.show_state(state)
            self.scene.show_patches(state.active)
