import threading

import pytest
from PySide6.QtCore import QObject

from bake.support import progress
from bake.support.errors import FileError
from editor.ui.worker import Worker


@pytest.fixture
def worker(qtbot):
    parent = QObject()
    made = Worker(parent)
    yield made
    made.shut_down()


@pytest.mark.parametrize(("finish_running", "expected"), [(False, ["third"]), (True, ["first", "third"])])
def test_the_newest_request_wins(qtbot, worker, finish_running, expected):
    gate, delivered = threading.Event(), []
    worker.submit(lambda: gate.wait() and "first", delivered.append)
    for name in ("second", "third"):
        worker.submit(lambda name=name: name, delivered.append, finish_running=finish_running)
    gate.set()
    qtbot.waitUntil(lambda: not worker.is_busy)
    assert delivered == expected


def test_work_runs_off_the_windows_thread_and_answers_on_it(qtbot, worker):
    threads = []
    worker.submit(threading.current_thread, lambda thread: threads.extend([thread, threading.current_thread()]))
    qtbot.waitUntil(lambda: not worker.is_busy)
    assert [thread is threading.main_thread() for thread in threads] == [False, True]


def test_cancelling_stops_endless_work_at_its_next_report(qtbot, worker):
    def endless():
        while True:
            progress.report("Reading", 0.5)

    delivered = []
    with qtbot.waitSignal(worker.progressed) as reported:
        worker.submit(endless, delivered.append)
    worker.cancel()
    qtbot.waitUntil(lambda: not worker.is_busy)
    assert (reported.args, delivered) == (["Reading", 0.5], [])


def test_a_refusal_goes_to_its_callback_and_a_bug_to_the_applications_handler(qtbot, worker):
    def refuse():
        raise FileError("a.glb", "it is cut short", "Export it again")

    refusals = []
    worker.submit(refuse, print, refusals.append)
    qtbot.waitUntil(lambda: not worker.is_busy)
    with qtbot.captureExceptions() as raised:
        worker.submit(lambda: 1 / 0, print, refusals.append)
        qtbot.waitUntil(lambda: not worker.is_busy)
    assert [str(each) for each in refusals] == ["a.glb: it is cut short. Export it again."]
    assert [kind for kind, _, _ in raised] == [ZeroDivisionError]
