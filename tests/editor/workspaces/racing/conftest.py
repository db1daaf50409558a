from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest

from bake.track.derive import load_track
from sim.study import running
from sim.study.workers import Pool, run_job
from tests.shapes import saved
from tests.sprint import sprint


@pytest.fixture(autouse=True)
def quick_races(window, tmp_path, monkeypatch):
    """Offers a short track as the Weather tab's, and drives it on a thread: starting processes would take longest."""
    pytest.importorskip("rapier3d")

    @contextmanager
    def thread_pool(_):
        with ThreadPoolExecutor(1) as executor:
            yield Pool(partial(executor.submit, run_job), lambda: 1, ())

    monkeypatch.setattr(running, "local_pool", thread_pool)
    window.session.track = load_track(str(saved(sprint(), tmp_path / "sprint.glb")))
