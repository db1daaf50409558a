import csv
import json
import multiprocessing
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bake.support import progress
from editor.present.reports.study import columns
from editor.present.units import PERCENT
from editor.present.words.vehicle import SLOT_LABELS
from resources import FOLDER
from sim.drive.errors import DriveError
from sim.study import running, workers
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
    job = running.RunOrder
    monkeypatch.setattr(running, "RunOrder", lambda *fields: driven.append(fields[3]) or job(*fields))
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


def test_an_unfinished_study_with_other_physics_is_shown_and_never_resumed(cli, study, track, tmp_path):
    path = tmp_path / "old.study.json"
    study("--starts", 1, "-o", path)
    assert "cannot be resumed" not in cli("study", path)[1]
    saved = load_study(path)
    cells = (replace(saved.cells[0], digest="0" * 64),)
    save_study(replace(load_study(SAMPLE), plan=replace(saved.plan, starts=2), cells=cells), path)
    before = path.read_bytes()
    status, out, _ = cli("study", path)
    assert status == 0 and "Editor 0.1.0 drove these runs" in out and "Only 1 of 2" in out
    assert path.read_bytes() == before
    status, out, _ = cli("study", path, "--replace", "--jobs", 1)
    assert status == 0 and "0.1.0" not in out and load_study(path).is_complete


def test_the_second_format_opens_whole(cli, tmp_path):
    sample = SAMPLE.with_name("weather-2.study.json")
    save_study(load_study(sample), tmp_path / "again.study.json")
    assert json.loads((tmp_path / "again.study.json").read_bytes()) == json.loads(sample.read_bytes())
    dry, wet = json.loads(cli("study", sample, "--json")[1])["cells"]
    assert dry["patchShare"] == 0 < wet["patchShare"]
    missed = sum(run["patchShare"] == 0 for run in wet["runs"])
    assert f"met no patch in {missed} of 6 runs" in cli("study", sample)[1]


def test_a_study_says_which_of_its_models_changed(cli, track, tmp_path):
    tire, path = tmp_path / "mine.glb", tmp_path / "race.study.json"
    cli("new", "tire", "-o", tire)
    cli("study", CAR, "--track", track, "--vary", f"tire:FL={tire}", "--starts", 1, "-o", path)
    assert "stale" not in cli("study", path)[1]
    cli("new", "tire", "-o", tire, "--width", 11)
    before = path.read_bytes()
    out = cli("study", path, "--html", tmp_path / "page.html")[1]
    for text in (out, (tmp_path / "page.html").read_text("utf-8")):
        assert f"This study is stale. Changed since it ran: {SLOT_LABELS['tire:FL']}." in text
    assert json.loads(cli("study", path, "--json")[1])["stale"] and path.read_bytes() == before
    assert "stale" not in cli("study", path, "--replace")[1] and path.read_bytes() != before
    saved(sprint().with_extras(weather={"type": "normal", "wind_speed_mps": 3}), Path(track))
    assert "Changed since it ran: sprint.glb." in cli("study", path)[1]
    tire.unlink()
    status, out, _ = cli("study", path)
    assert status == 0 and "may be stale" in out and "mine.glb" in out


def test_a_cluster_without_a_worker_or_with_other_code_ends_with_a_message(cli, track, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "NO_WORKER_TIMEOUT_S", 0)
    with distributed.LocalCluster(n_workers=0, threads_per_worker=1, processes=True, **LOOPBACK) as cluster:

        def refusal():
            status, _, err = cli("study", CAR, "--track", track, "--scheduler", cluster.scheduler_address)
            assert status == 2
            return err

        assert "has had no worker" in refusal()
        cluster.scale(1)
        with distributed.Client(cluster, set_as_default=False) as client:
            client.wait_for_workers(1)
            client.run(exec, "import sys; sys.modules['sim'] = None")
            assert "A worker lacks this editor" in refusal()
            for package in ("bake", "resources", "sim"):
                shutil.copytree(FOLDER.parent / package, tmp_path / package, ignore=shutil.ignore_patterns("*.glb"))
            with (tmp_path / "sim" / "aero.py").open("a") as file:
                file.write("STILL = (1.0, 0.0, 0.0)\n")
            client.run(exec, f"import sys; del sys.modules['sim']; sys.path.insert(0, {str(tmp_path)!r})")
            assert "A worker has other physics code" in refusal()


def test_a_worker_with_other_physics_refuses_a_run():
    with pytest.raises(DriveError, match="Install the same editor"):
        run_job(RunOrder(None, 1, 0, 0, load_study(SAMPLE).versions["simulation"]))


def test_one_row_puts_a_figure_in_every_output(cli, tmp_path, monkeypatch):
    added = columns.StudyColumn("tire_wear_share", "wear", "Tread used", PERCENT)
    others = [column for column in columns.COLUMNS if column.field != added.field]
    monkeypatch.setattr(columns, "COLUMNS", (*others, added))
    wear = [run.tire_wear_share for run in load_study(SAMPLE).cells[0].runs]
    out = cli("study", SAMPLE, "--csv", tmp_path / "runs.csv", "--html", tmp_path / "page.html")[1]
    for text in (out, (tmp_path / "page.html").read_text("utf-8")):
        assert "Tread used" in text and PERCENT(sum(wear) / 3) in text
    row = next(csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines()))
    assert float(row["tire_wear_share"]) == wear[0]
    assert (row["drag"], row["lift"], row["max_weight_multiplier"]) == ("0.6", "1.0", "2.0")
    assert [run["wear"] for run in json.loads(cli("study", SAMPLE, "--json")[1])["cells"][0]["runs"]] == wear


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--vary", "dragg=1,2"], "nearest name is drag"),
        (["--vary", "drag=1,nan"], "not a value for drag"),
        (["--vary", "weather=hail"], "normal, rain, snow"),
        (["--vary", "wind=0,31"], "from 0 to 30"),
        (["--vary", "drag=1", "--vary", "Drag=2"], "varied twice"),
        (["--vary", "tire=nowhere.glb"], "no such file"),
        (["--starts", 10_000, "--vary", "lift=" + "1," * 11], "limits"),
        (["builtin:tire-01"], "not a vehicle"),
    ],
)
def test_a_slip_is_named_before_any_run(cli, words, expected):
    status, _, err = cli("study", CAR, *words)
    assert status == 2 and expected in err
