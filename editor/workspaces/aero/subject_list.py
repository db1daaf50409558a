"""The subjects on offer, the one in the view, and those that it is compared with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from bake.loading.builtins import CAR_IDS, ids_of, is_builtin
from bake.loading.own_names import names_path
from bake.support.errors import FileError
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import tr
from editor.present.words.references import short_name
from editor.present.words.vehicle import variant_label
from editor.ui.documents.watching import FileWatcher
from editor.ui.session import Session
from editor.ui.worker import Worker
from editor.workspaces.aero.analysis import AeroRival
from editor.workspaces.aero.subject import LIVE_PART, LIVE_VEHICLE, Subject, load_subject, subject_of
from sim.aero_lab import Conditions


class SubjectList(QObject):
    """Keeps live subjects up with their workspaces, and files with the disk. A pin keeps its subject as it was."""

    changed = Signal()
    choices_changed = Signal()
    refused = Signal(FileError)
    reload_failed = Signal(FileError)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.current: Subject | None = None
        self.comparisons: list[AeroRival] = []
        self.worker = Worker(self)
        self.worker.busy_changed.connect(self._load_next)
        self._session = session
        self._files: list[str] = []
        self._waiting: list[Callable[[], None]] = []
        self._pin_count = 0
        self._watcher = FileWatcher(self)
        self._watcher.changed.connect(self._reload)
        self._watcher.vanished.connect(self._follow_names)
        session.part_changed.connect(self._follow_session)
        session.vehicle_changed.connect(self._follow_session)

    @property
    def current_key(self) -> str | None:
        return self.current.key if self.current else None

    def choices(self) -> dict[str, str]:
        live = {each.key: each.name for each in self._live_subjects()}
        builtins = {key: f"{short_name(key)} · {variant_label(key)}" for key in (*CAR_IDS, *ids_of("body"))}
        return live | {key: short_name(key) for key in self._files} | builtins

    def shown(self) -> tuple[AeroRival, ...]:
        current = self.current
        return (AeroRival(current.name, SERIES_COLOURS[0], current), *self.comparisons) if current else ()

    def choose(self, key: str) -> None:
        self._fetch(key, self._make_current, self.refused.emit)

    def never_stay_empty(self) -> None:
        """Chooses a subject if there is none: the body or car being edited, or else a stock car."""
        if self.current is None:
            self.choose(next((each.key for each in self._live_subjects()), CAR_IDS[0]))

    def overlay(self, key: str) -> None:
        self._fetch(key, lambda subject: self._compare(subject.name, subject, None), self.refused.emit)

    def pin(self, conditions: Conditions) -> None:
        if self.current:
            self._pin_count += 1
            name = tr("Pin {number}: {name}").format(number=self._pin_count, name=self.current.name)
            self._compare(name, self.current, conditions)

    def remove(self, unwanted: list[AeroRival]) -> None:
        self.comparisons = [each for each in self.comparisons if each not in unwanted]
        self._announce()

    def cancel(self) -> None:
        self._waiting.clear()
        self.worker.cancel()

    def _live_subjects(self) -> list[Subject]:
        part = subject_of(LIVE_PART, tr("Body in Part"), self._session.part)
        return list(filter(None, (part, subject_of(LIVE_VEHICLE, tr("Car in Vehicle"), self._session.vehicle))))

    def _fetch(self, key: str, use: Callable[[Subject], None], refuse: Callable[[FileError], None]) -> None:
        if live := next((each for each in self._live_subjects() if each.key == key), None):
            use(live)
        elif key not in (LIVE_PART, LIVE_VEHICLE):
            self._waiting.append(
                partial(self.worker.submit, partial(load_subject, key), partial(self._take, use), refuse)
            )
            self._load_next()

    def _load_next(self) -> None:
        """Loads the subjects one after another, since the worker alone would drop all but the newest."""
        if self._waiting and not self.worker.is_busy:
            self._waiting.pop(0)()

    def _take(self, use: Callable[[Subject], None], subject: Subject) -> None:
        if not is_builtin(subject.key) and subject.key not in self._files:
            self._files.append(subject.key)
            self._session.file_used.emit(subject.key)
            self.choices_changed.emit()
        use(subject)

    def _make_current(self, subject: Subject) -> None:
        self.current = subject
        self._announce()

    def _compare(self, name: str, subject: Subject, conditions: Conditions | None) -> None:
        if conditions is None and subject.key in (each.key for each in self._overlaid_subjects()):
            return
        taken = [each.colour for each in self.comparisons]
        self.comparisons.append(AeroRival(name, min(SERIES_COLOURS[1:], key=taken.count), subject, conditions))
        self._announce()

    def _overlaid_subjects(self) -> list[Subject]:
        return [each.subject for each in self.comparisons if each.conditions is None]

    def _followed_subjects(self) -> list[Subject]:
        return [*filter(None, [self.current]), *self._overlaid_subjects()]

    def _renew(self, subject: Subject) -> None:
        if subject.key not in (each.key for each in self._followed_subjects()):
            return
        if self.current_key == subject.key:
            self.current = subject
        self.comparisons = [
            replace(each, subject=subject) if each.conditions is None and each.subject.key == subject.key else each
            for each in self.comparisons
        ]
        self._announce()

    def _follow_session(self) -> None:
        for subject in self._live_subjects():
            self._renew(subject)
        self.choices_changed.emit()

    def _reload(self, path: Path) -> None:
        for key in {each.key for each in self._followed_subjects() if path in each.files}:
            self._fetch(key, self._renew, self.reload_failed.emit)

    def _follow_names(self, path: Path) -> None:
        """Reloads if the list of names is deleted, which makes it empty. A model that is gone stays as it was."""
        if path == names_path():
            self._reload(path)

    def _announce(self) -> None:
        self._watcher.watch(path for each in self._followed_subjects() for path in each.files)
        self.changed.emit()
