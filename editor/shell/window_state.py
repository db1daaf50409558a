"""What a window shows: its open files, the workspace in front and the cameras. Kept from one start to the next."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QTimer

from bake.loading.builtins import is_builtin
from bake.support.records import from_record, to_record
from editor.ui import storage
from editor.ui.workspace import Workspace
from viewport.camera import Camera
from viewport.view import View

SETTINGS_KEY = "window_state"
_POLL_MS = 30


@dataclass(frozen=True)
class ViewState:
    camera: Camera
    is_framed: bool  # the author has not panned or zoomed, so the model is framed again at whatever size it now has


@dataclass(frozen=True)
class WorkspaceState:
    references: tuple[str, ...] = ()
    views: tuple[ViewState, ...] = ()

    @staticmethod
    def of(workspace: Workspace) -> "WorkspaceState":
        references = tuple(each if is_builtin(each) else str(Path(each).absolute()) for each in workspace.references())
        views = tuple(ViewState(view.camera, view.is_framed) for view in workspace.findChildren(View))
        return WorkspaceState(references, views)

    @property
    def missing(self) -> list[str]:
        return [each for each in self.references if not (is_builtin(each) or Path(each).exists())]


@dataclass(frozen=True)
class WindowState:
    front: str = ""
    workspaces: Mapping[str, WorkspaceState] = field(default_factory=dict)


def stored_state() -> WindowState:
    """Reads the kept state, which is empty if none was kept or it cannot be read."""
    try:
        return from_record(WindowState, json.loads(str(storage.settings().value(SETTINGS_KEY))))
    except ValueError:
        return WindowState()


def store_state(state: WindowState) -> None:
    storage.settings().setValue(SETTINGS_KEY, json.dumps(to_record(state)))


class CameraRestorer(QTimer):
    """Puts a workspace's cameras back once its files have loaded, since loading frames the model afresh."""

    def __init__(self, workspace: Workspace, state: WorkspaceState) -> None:
        super().__init__(workspace, interval=_POLL_MS)
        self._workspace = workspace
        self._state = state
        self.timeout.connect(self._restore_when_loaded)
        self.start()

    def _restore_when_loaded(self) -> None:
        if self._workspace.is_busy():
            return
        self.stop()
        if WorkspaceState.of(self._workspace).references != self._state.references:
            return
        for view, kept in zip(self._workspace.findChildren(View), self._state.views, strict=False):
            if kept.is_framed:
                view.turn_camera(kept.camera)
            else:
                view.set_camera(kept.camera)
