import json
import multiprocessing
from pathlib import Path

import pytest

from bake.support import progress
from sim.study import running
from sim.study.file import load_study, save_study
from sim.study.job import RunOrder, simulation_version
from sim.study.plan import StudyPlan, Variant
from sim.study.preparing import bake_entries, prepare
from sim.study.workers import run_job
from tests.shapes import saved
from tests.sprint import sprint

pytest.importorskip("rapier3d")
CAR = "builtin:car-01"
LOOPBACK = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
LOOPBACK["worker_dashboard_address"] = "127.0.0.1:0"
SAMPLE = Path(__file__).parents[2] / "samples" / "lift-1.study.json"


@pytest.fixture
def track(tmp_path):
    saved(sprint(), tmp_path / "sprint.glb")
    return str(tmp_path / "sprint.glb")


@pytest.fixture
def study(cli, track):
    def run(*words):
        status, out, err = cli("study", CAR, "--track", track, "--json", *words)
        assert status == 0, err
        return json.loads(out)["cells"][0]["runs"]

    return run


def test_a_second_call_drives_only_what_is_missing_and_loses_nothing(cli, study, track, tmp_path, monkeypatch):
    path = tmp_path / "out.json"
    first = study("--starts", 1, "--jobs", 1, "-o", path)
    driven = []
    job = running.Job
    monkeypatch.setattr(running, "Job", lambda *fields: driven.append(fields[3]) or job(*fields))
    more = study("--starts", 2, "-o", path)
    assert (driven, more[:1]) == ([1], first)
    assert study("--starts", 1, "-o", path) == first
    status, _, err = cli("study", CAR, "--track", track, "--seed", 1, "-o", path)
    assert status == 2 and "--replace" in err
    assert load_study(path).runs_done == 2


def test_a_cluster_and_a_pool_that_loses_a_worker_give_the_same_runs(study, track):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **LOOPBACK) as cluster:
        expected = study("--starts", 4, "--scheduler", cluster.scheduler_address)
    plan = StudyPlan((Variant(CAR),), (track,), starts=4)
    prepared = prepare(plan, bake_entries(plan), "test")
    others = set(multiprocessing.active_children())
    killed = []

    def kill_a_worker(update):
        if not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            killed[0].kill()

    runs = running.run_study(prepared, prepared.study, kill_a_worker, processes=2).cells[0].runs
    assert [(run.seconds, run.frame_hash) for run in runs] == [(run["seconds"], run["frameHash"]) for run in expected]
    assert len({run.seconds for run in runs}) == 4

    def cancel(update):
        raise progress.Cancelled

    with pytest.raises(progress.Cancelled):
        running.run_study(prepared, prepared.study, cancel, processes=1)
    assert set(multiprocessing.active_children()) <= others


def test_a_study_on_a_cluster_survives_a_dead_worker(track):
    distributed = pytest.importorskip("distributed")
    plan = StudyPlan((Variant(CAR),), (track,), starts=6)
    prepared = prepare(plan, bake_entries(plan), "test")
    others = set(multiprocessing.active_children())
    killed = []

    def kill_the_worker(update):
        if update.study.runs_done and not killed:
            killed.extend(set(multiprocessing.active_children()) - others)
            killed[0].kill()

    # With one worker, the rest of the runs can only come from the one that Dask starts in its place.
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, processes=True, **LOOPBACK) as cluster:
        study = running.run_study(prepared, prepared.study, kill_the_worker, scheduler=cluster.scheduler_address)
    (setup,) = prepared.setups.values()
    assert len(killed) == 1 and not killed[0].is_alive()
    assert list(study.cells[0].runs) == [
        run_job(RunOrder(setup, 1, 0, start, simulation_version())) for start in range(6)
    ]


def test_the_first_format_opens_whole(cli, tmp_path):
    status, out, _ = cli("study", SAMPLE)
    assert status == 0 and "Lift 300" in out and "3.985" in out
    save_study(load_study(SAMPLE), tmp_path / "again.study.json")
    assert load_study(tmp_path / "again.study.json") == load_study(SAMPLE)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--vary", "dragg=1,2"], "nearest name is drag"),
        (["--vary", "drag=1,nan"], "not a value for drag"),
        (["--vary", "drag=1", "--vary", "Drag=2"], "varied twice"),
        (["--vary", "tire=nowhere.glb"], "no such file"),
        (["--starts", 10_000, "--vary", "lift=" + "1," * 11], "limits"),
        (["builtin:tire-01"], "not a vehicle"),
    ],
)
def test_a_slip_is_named_before_any_run(cli, words, expected):
    status, _, err = cli("study", CAR, *words)
    assert status == 2 and expected in err
