import threading

from PySide6.QtCore import QObject, QTimer

from bake.support import progress
from editor.shell.tabs import TABS, build_workspace
from editor.ui.session import Session
from editor.ui.worker import Worker
from editor.ui.workspace import Workspace


def work_for_ever():
    while True:
        progress.report("Reading", 0.5)


def test_every_worker_of_every_workspace_is_ended_with_it(qtbot, monkeypatch):
    made, construct = [], Worker.__init__
    monkeypatch.setattr(Worker, "__init__", lambda self, *a, **k: made.append(self) or construct(self, *a, **k))
    for key in TABS:
        made.clear()
        workspace = build_workspace(key, Session(interactive=False))
        qtbot.addWidget(workspace)
        workspace.shut_down()
        assert made, key
        assert [worker.parent() for worker in made if worker not in workspace.findChildren(Worker)] == [], key
        for worker in made:
            worker.submit(int, print)
        assert not any(worker.is_busy for worker in made), key


def test_a_workspace_is_busy_for_the_workers_below_it_and_ends_them(qtbot):
    workspace = Workspace(Session(interactive=False))
    qtbot.addWidget(workspace)
    panel = QObject(workspace)
    awaited, unawaited, timer = Worker(panel), Worker(panel, is_awaited=lambda: False), QTimer(panel)
    threads_before, heard = set(threading.enumerate()), []
    timer.start(1000)
    unawaited.submit(work_for_ever, heard.append)
    assert not workspace.is_busy()
    awaited.submit(work_for_ever, heard.append)
    assert workspace.is_busy()
    awaited.busy_changed.connect(heard.append)
    workspace.shut_down()
    qtbot.wait(1)
    assert set(threading.enumerate()) <= threads_before
    assert (workspace.is_busy(), timer.isActive(), heard) == (False, False, [])
