import shutil
from pathlib import Path

import pytest

from bake.support.errors import FileError
from editor.ui.documents.notices import AutosaveFailureNotice
from editor.ui.documents.recovery import RecoveryStore, has_abandoned
from editor.workspaces.aero.format import ProfileFormat

SAMPLE = Path(__file__).parents[3] / "samples" / "vehicle-1.autosave"


@pytest.fixture
def store(qapp):
    made = RecoveryStore("vehicle")
    made.folder.mkdir()
    yield made
    made.close()


def test_a_version_1_autosave_is_read_whole_and_by_one_editor_only(store):
    shutil.copy(SAMPLE, store.folder)
    assert has_abandoned("vehicle") and not has_abandoned("part")
    (work,) = store.abandoned_autosaves()
    assert not has_abandoned("vehicle")
    assert (work.title, work.origin, work.saved_at_s) == ("賽車", "cars/a.vehicle.json", 1700000000.5)
    assert work.read() == b'{\n"format": 1}\n'
    assert RecoveryStore("vehicle").abandoned_autosaves() == []
    work.release()
    assert (
        RecoveryStore("part").abandoned_autosaves() == [] and len(RecoveryStore("vehicle").abandoned_autosaves()) == 1
    )


def test_a_stored_aero_autosave_is_read_whole(store):
    shutil.copy(SAMPLE.with_name("aero-1.autosave"), store.folder)
    (work,) = RecoveryStore("aero").abandoned_autosaves()
    opened = ProfileFormat().read_autosave(work)
    assert (opened.title, opened.reference, opened.value.profile.lift) == ("tuned.json", "profiles/tuned.json", 4.5)
    assert opened.file.path == Path("profiles/tuned.json") and opened.file.sha256.startswith("e3b0c442")


@pytest.mark.parametrize(("stored", "cause"), [(b"2", "later version"), (b'"one"', "cannot be read")])
def test_a_later_version_or_a_damaged_one_is_refused_and_kept(store, stored, cause):
    (file := store.folder / SAMPLE.name).write_bytes(
        SAMPLE.read_bytes().replace(b'"format": 1', b'"format": ' + stored, 1)
    )
    with pytest.raises(FileError, match=cause):
        store.abandoned_autosaves()[0].read()
    assert file.exists()


def test_the_same_version_is_encoded_once(store):
    version, calls = object(), []
    for _ in range(3):
        store.keep(version, lambda: calls.append(1) or b"work", "Car")
        store.flush()
    assert calls == [1] and next(store.folder.glob("*.autosave")).read_bytes().endswith(b"\nwork")
    store.clear()
    store.flush()
    assert not list(store.folder.glob("*.autosave"))


def test_a_failing_autosave_is_told_and_tried_again(store, qtbot):
    notice, version = AutosaveFailureNotice(store), object()
    qtbot.addWidget(notice)
    store.folder.rmdir()
    store.folder.write_text("in the way")
    store.keep(version, lambda: b"work", "Car")
    qtbot.waitUntil(lambda: notice.text().startswith("Autosave is not working"))
    store.folder.unlink()
    store.keep(version, lambda: b"work", "Car")
    assert store.flush()


def test_an_autosave_that_fails_by_a_fault_of_the_editors_is_told_too(store, qtbot):
    notice = AutosaveFailureNotice(store)
    qtbot.addWidget(notice)
    store.keep(object(), lambda: 1 / 0, "Car")
    assert not store.flush()
    qtbot.waitUntil(lambda: "ZeroDivisionError" in notice.text(), timeout=2000)
