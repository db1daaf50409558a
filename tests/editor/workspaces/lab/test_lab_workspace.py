"""The Lab through clicks, with real worker processes. Its races are a few metres long."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from bake.loading.load import load
from editor.shell.window_state import stored_state
from editor.ui.widgets.actions import ActionButton
from sim.study.attachments import attach_model
from sim.study.file import load_study, save_study
from sim.study.plan import StudyPlan, Variant
from sim.study.preparing import bake_entries, prepare
from sim.study.request import StudyRequest
from tests.author import enter
from tests.pixels import LEFT
from tests.shapes import saved
from tests.sprint import sprint

pytestmark = pytest.mark.usefixtures("unpainted")

pytest.importorskip("rapier3d")
PATIENCE_MS = 120_000
SAMPLE = Path(__file__).parents[3] / "samples" / "lift-1.study.json"


def settle(qtbot, workspace):
    qtbot.waitUntil(lambda: not workspace.is_busy(), timeout=PATIENCE_MS)


def click(qtbot, lab, action):
    qtbot.mouseClick(next(each for each in lab.findChildren(ActionButton) if each.text() == action.text()), LEFT)


def test_a_saved_study_opens_in_the_lab_and_exports(qtbot, window, answers, tmp_path):
    window.open(str(SAMPLE))
    lab = window.workspaces["lab"]
    settle(qtbot, lab)
    assert lab.results.headline.text().startswith("Stale: Lift 300")
    assert len(lab.results.distribution.dots.points()) == 6
    assert lab.results.sweep.isVisible() and not lab.is_modified()
    assert lab.setup.draft() == lab.document.value.plan
    answers.paths += [tmp_path / "runs.csv", tmp_path / "study.html"]
    lab.csv_action.trigger()
    lab.html_action.trigger()
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines()))
    assert [row["lift"] for row in rows] == ["1.0"] * 3 + ["300.0"] * 3
    assert (tmp_path / "study.html").read_text("utf-8").count("<svg") == 2
    enter(lab.setup.starts, "4")
    assert "Editor 0.1.0 drove these runs" in lab.results.stale.text() and lab.run_action.text() == "Run"


def test_a_study_turns_stale_when_its_track_changes_behind_it(qtbot, window, tmp_path):
    track = tmp_path / "sprint.glb"
    saved(sprint(), track)
    plan = StudyPlan((Variant("builtin:car-01"),), (str(track),), starts=2)
    study = prepare(plan, bake_entries(plan), "test").study
    save_study(study.with_run(study.cells[0].digest, load_study(SAMPLE).cells[0].runs[0]), tmp_path / "a.study.json")
    window.open(str(tmp_path / "a.study.json"))
    lab = window.workspaces["lab"]
    settle(qtbot, lab)
    assert lab.results.summary.study.runs_done and not lab.results.stale.isVisible()
    assert lab.run_action.text() == "Resume"
    saved(sprint().with_extras(weather={"type": "normal", "wind_speed_mps": 3}), track)
    QGuiApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    settle(qtbot, lab)
    assert lab.results.stale.isVisible() and "sprint.glb" in lab.results.stale.text()
    assert lab.run_action.text() == "Run"


def test_columns_without_room_move_below_the_table(qtbot, window):
    window.open(str(SAMPLE))
    results = window.workspaces["lab"].results
    settle(qtbot, window.workspaces["lab"])
    assert results.overflow.isHidden()
    results.setFixedWidth(450)
    qtbot.waitUntil(lambda: results.table.width() < 450 and not results.table.horizontalScrollBar().maximum())
    assert "Verdict: " in results.overflow.text()


def test_quitting_after_a_race_asks_nothing_and_leads_back_to_the_part(qtbot, window, answers):
    lab = window.show_workspace("lab")
    lab.document.history.change(load_study(SAMPLE), "Run")
    settle(qtbot, lab)
    assert lab.document.is_modified and window.close()
    assert answers.questions == [] and stored_state().front == "part"


def test_unsaved_work_is_raced_cancelled_resumed_saved_and_replayed(qtbot, window, answers, tmp_path):
    track = attach_model(sprint(), "sprint")
    tire = attach_model(load("builtin:tire-02"), "mine")
    vehicles = Variant("builtin:car-01"), Variant("builtin:car-01", {"tire": tire.reference}, notes=("Heavier.",))
    plan = StudyPlan(vehicles, (track.reference,), starts=2, attachments={**track.files, **tire.files})

    followed = []

    def more_starts(summary):
        followed.append(summary.study.plan.starts)
        if len(followed) > 1:
            return None
        lab.racer.progressed.connect(lab.cancel, Qt.ConnectionType.SingleShotConnection)
        return replace(summary.study.plan, starts=3)

    window.session.run_study(StudyRequest(plan, more_starts))
    lab = window.current
    settle(qtbot, lab)
    assert (lab.document.value.runs_done, lab.run_action.text()) == (4, "Resume")
    click(qtbot, lab, lab.run_action)
    settle(qtbot, lab)
    assert followed == [2, 3]  # the search went on after Resume
    assert lab.document.value.is_complete and "Heavier." in lab.results.reasons.text()

    answers.paths.append(tmp_path / "race.study.json")
    assert lab.document.save()
    study = load_study(tmp_path / "race.study.json")
    assert study == lab.document.value

    runs = lab.results.runs
    qtbot.mouseClick(runs.viewport(), LEFT, pos=runs.visualItemRect(runs.topLevelItem(1)).center())
    qtbot.waitUntil(lambda: window.current_key == "drive", timeout=PATIENCE_MS)
    drive = window.current
    run = study.cells[1].runs[1]
    qtbot.waitUntil(
        lambda: bool(drive.frame) and drive.frame.number == run.frames and not drive.transport.is_playing,
        timeout=PATIENCE_MS,
    )
    assert drive.frame.cars[0].state.lap_times_s == [run.seconds]

    lab.undo_stack.setIndex(1)
    settle(qtbot, lab)
    assert lab.setup.starts.value() == 2 and len(lab.results.runs.rows) == 2


def test_more_starts_keep_the_studys_coefficients_and_runs_and_another_plan_asks_before_replacing_them(
    qtbot, window, answers, tmp_path
):
    track = attach_model(sprint(), "sprint")
    path = tmp_path / "race.study.json"
    plan = StudyPlan((Variant("builtin:car-01"),), (track.reference,), starts=1, attachments=track.files)
    window.session.run_study(StudyRequest(plan))
    lab = window.current
    settle(qtbot, lab)
    answers.paths.append(path)
    assert lab.document.save()
    window.open(str(path))
    settle(qtbot, lab)
    first_run = lab.document.value.cells[0].runs[0]
    window.session.profile = replace(plan.profile, drag=2 * plan.profile.drag)
    enter(lab.setup.starts, "2")
    assert lab.run_action.text() == "Resume"
    click(qtbot, lab, lab.run_action)
    settle(qtbot, lab)
    assert lab.document.value.plan.profile == plan.profile and lab.document.value.cells[0].runs[0] is first_run
    assert lab.document.save() and not answers.questions

    enter(lab.setup.starts, "1")
    enter(lab.setup.seed, "5")
    click(qtbot, lab, lab.run_action)
    settle(qtbot, lab)
    assert lab.document.value.plan.profile == window.session.profile
    answers.choices += ["Cancel", "Save As…"]
    answers.paths.append(tmp_path / "other.study.json")
    assert not lab.document.save() and lab.document.save()
    assert (load_study(path).runs_done, load_study(tmp_path / "other.study.json").runs_done) == (2, 1)
