import errno
import json
import os
import time

import pytest

CONFLICT = "Another program has changed"


def crash(user):
    """Leaves the autosave as the death of its process would."""
    user.autosave()
    user.document.watcher.watch(())
    user.document.store._lock.unlock()
    return next(user.document.store.folder.glob("*.autosave"))


def test_an_edit_is_marked_undone_and_saved_in_place(user, kind, path, answers):
    assert user.shown == 0 and not user.window.isWindowModified() and str(path) in user.workspace.references()
    user.edit(1)
    assert user.window.isWindowModified()
    user.undo()
    assert user.shown == 0 and not user.window.isWindowModified()
    user.edit(2)
    user.autosave()
    assert user.save() and kind.stored(path) == 2 and not user.window.isWindowModified()
    user.undo()
    assert user.window.isWindowModified()
    assert user.save() and kind.stored(path) == 0 and not answers.questions
    user.do(user.workspace.wait_for_autosave)
    assert not list(user.document.store.folder.glob("*.autosave"))


def test_opening_another_file_asks_first_and_undo_stays_with_its_file(user, kind, path, write, answers):
    other = write(2, "other")
    user.edit(1)
    answers.choices += ["Cancel", "Save"]
    user.open(other)
    assert user.shown == 1 and kind.stored(path) == 0
    user.open(other)
    assert answers.questions == [f"Save the changes to {path.name}?"] * 2
    user.undo()
    assert user.save() and (user.shown, kind.stored(path), kind.stored(other)) == (2, 1, 2)
    assert str(other) in user.workspace.references() and str(path) not in user.workspace.references()


def test_opening_the_open_file_again_shows_what_was_just_saved(user, path, answers):
    user.edit(1)
    answers.choices.append("Save")
    user.open(path)
    assert user.shown == 1 and not user.window.isWindowModified() and not user.document.conflict_notice.text()


def test_a_damaged_file_and_a_full_disk_lose_nothing(user, kind, path, write, answers, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    damaged = write(2, "damaged")
    damaged.write_bytes(damaged.read_bytes()[:30])
    user.edit(1)
    user.do(user.document.open, str(damaged))
    assert damaged.name in user.dismiss_message() and not answers.questions
    monkeypatch.setattr(os, "fsync", fail)
    answers.choices.append("Save")
    assert not user.window.close() and "disk is full" in user.dismiss_message()
    assert (user.shown, kind.stored(path)) == (1, 0) and user.window.isWindowModified()


def test_another_programs_change_is_not_saved_over_unasked(user, kind, path, write, answers):
    user.edit(1)
    write(2)  # a moment before saving, so that the watcher has not seen it
    answers.choices += ["Cancel", "Save As…"]
    assert not user.save() and kind.stored(path) == 2
    answers.paths.append(copy := path.with_name("copy" + kind.suffix))
    assert user.save() and (kind.stored(path), kind.stored(copy)) == (2, 1)
    assert [question.startswith(CONFLICT) for question in answers.questions] == [True, True]
    assert not user.document.conflict_notice.text()


def test_two_editors_that_save_in_turn_get_a_question(user, kind, path, second_editor, answers):
    other = second_editor(path)
    user.edit(1)
    other.edit(2)
    assert user.save() and not answers.questions
    other.wait(other.document.conflict_notice.text)
    answers.choices += ["Cancel", "Replace"]
    assert not other.save() and kind.stored(path) == 1
    assert other.save() and kind.stored(path) == 2 and not other.document.conflict_notice.text()
    other.edit(3)
    assert other.save() and len(answers.questions) == 2


def test_the_conflict_strip_stays_only_while_it_is_true(user, path, write, answers):
    strip = user.document.conflict_notice
    original = path.read_bytes()
    user.edit(1)
    for end_conflict in (lambda: path.write_bytes(original), path.unlink):
        write(2)
        user.wait(lambda: f"{CONFLICT} {path.name}" in strip.text())
        end_conflict()
        user.wait(lambda: not strip.text())
    write(3)
    user.wait(strip.text)
    answers.choices.append("Discard")
    user.click(strip, "Open It Again")
    assert user.shown == 3 and not strip.text() and not user.window.isWindowModified()


def test_the_same_bytes_written_again_are_no_conflict(user, kind, path, answers):
    user.edit(1)
    path.write_bytes(path.read_bytes())
    assert user.save() and kind.stored(path) == 1 and not answers.questions


def test_the_autosave_strip_stays_only_while_it_is_true(user):
    strip = user.document.autosave_notice
    folder = user.document.store.folder
    folder.write_text("in the way")
    user.edit(1)
    user.autosave()
    assert strip.text().startswith("Autosave is not working")
    user.undo()  # so there is nothing to keep
    user.autosave()
    assert not strip.text()
    user.edit(2)
    user.autosave()
    assert strip.text()
    folder.unlink()
    user.autosave()
    assert not strip.text() and len(list(folder.glob("*.autosave"))) == 1


@pytest.mark.parametrize("is_changed_meanwhile", [False, True])
def test_unsaved_work_is_recovered_and_saved_to_its_file(
    user, kind, path, write, second_editor, answers, is_changed_meanwhile
):
    user.edit(1)
    autosave = crash(user)
    if is_changed_meanwhile:
        write(2)
        answers.choices.append("Replace")
    heir = second_editor()
    assert path.name in heir.document.recovery_notice.text()
    heir.click(heir.document.recovery_notice, "Recover")
    assert heir.shown == 1 and heir.window.isWindowModified() and str(path) in heir.workspace.references()
    assert not autosave.exists() and not heir.document.recovery_notice.text()
    assert bool(heir.document.conflict_notice.text()) == is_changed_meanwhile
    assert heir.save() and kind.stored(path) == 1 and len(answers.questions) == is_changed_meanwhile


def test_an_autosave_without_a_hash_asks_before_replacing_a_newer_file(user, kind, path, write, second_editor, answers):
    user.edit(1)
    autosave = crash(user)
    header = {"format": 1, "title": path.name, "origin": str(path), "savedAt": time.time() - 60}
    autosave.write_bytes(json.dumps(header).encode() + b"\n" + autosave.read_bytes().partition(b"\n")[2])
    write(2)
    heir = second_editor()
    heir.click(heir.document.recovery_notice, "Recover")
    answers.choices.append("Cancel")
    assert heir.shown == 1 and not heir.save() and kind.stored(path) == 2
