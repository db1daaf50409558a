"""Drives, shares and files that are held open. On Windows, `OPEN4WD_OTHER_DRIVE` names a folder on a second drive."""

import errno
import os
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

from bake.files import sharing
from bake.files.disk import read_bytes, write_safely
from bake.files.stamps import stamp
from bake.loading.load import root_extras
from bake.support.errors import FileError
from editor.files.link import LINK_KEY
from editor.files.stored_link import link_of
from editor.ui import storage
from editor.ui.documents.format import SaveRequest
from editor.ui.documents.recovery import RecoveryStore
from editor.workspaces.part.format import PartFormat
from tests import shapes
from tests.author import Author

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drives, and locks open files")


@pytest.fixture
def far_model():
    """On the second drive, or, without one, in a folder apart from the test's own."""
    with tempfile.TemporaryDirectory(" 輪胎", dir=os.environ.get("OPEN4WD_OTHER_DRIVE")) as folder:
        yield shapes.saved(shapes.tire(), Path(folder, "前 輪.glb"))


def recovered(draft):
    """The draft as it comes back from an autosave."""
    store = RecoveryStore("part")
    store.keep(draft, lambda: PartFormat().autosave_bytes(draft, store.folder), "wheel")
    store.flush()
    store._lock.unlock()  # as when its editor dies
    (autosave,) = RecoveryStore("part").abandoned_autosaves()
    opened = PartFormat().read_autosave(autosave)
    autosave.discard()
    return opened.value


def test_a_model_on_another_drive_keeps_its_link_and_edits_through_a_crash(window, far_model):
    author = Author(window, far_model)
    author.set_material("Hub", "steel")
    link = recovered(author.document.value).link
    assert link.path == far_model and link.edits == author.document.value.link.edits != ()


@pytest.mark.parametrize("is_own", [True, False])
def test_a_part_saved_to_another_drive_follows_its_model(window, far_model, answers, tmp_path, is_own):
    author = Author(window, far_model)
    author.set_material("Hub", "steel")
    answers.paths.append(tmp_path / "part.glb")
    author.press("Ctrl+S")
    before_g = author.mass_g
    author.open("builtin:roller-01")
    shapes.saved(shapes.tire(shapes.node("Hub", shapes.disc(0.005, -0.001, 0.001))), far_model)
    if not is_own:
        storage.settings().clear()  # as for another user, who is asked first
    author.open(tmp_path / "part.glb")
    if not is_own:
        assert author.mass_g == before_g
        author.click_button(author.workspace.follower.notice, "Follow It")
    assert author.mass_g < before_g and author.proxy("Hub").material == "steel"


@pytest.mark.parametrize(
    ("path", "is_followed"),
    [("D:/wheels/a.glb", True), ("D:a.glb", False), ("\\\\server\\share\\a.glb", False), ("//?/UNC/s/s/a.glb", False)],
)
def test_a_link_may_name_a_drive_but_no_server(tmp_path, path, is_followed):
    extras = {LINK_KEY: {"format": 2, "path": path, "sha256": "", "options": {}, "default_poses": {}, "edits": []}}
    if is_followed:
        assert link_of(extras, tmp_path / "part.glb").path.as_posix().endswith(path)
    else:
        with pytest.raises(FileError, match="path"):
            link_of(extras, tmp_path / "part.glb")


@on_windows
def test_a_link_to_a_share_survives_a_crash_and_saving_says_that_it_is_dropped(author, answers, tmp_path, monkeypatch):
    draft = author.document.value
    shared = Path("//server/share/wheel.glb")
    monkeypatch.setattr("editor.workspaces.part.format.is_same_file", lambda *_: False)  # it would ask the network
    draft = replace(draft, link=replace(draft.link, path=shared))
    assert recovered(draft).link.path == shared

    answers.paths.append(path := tmp_path / "part.glb")
    destination = PartFormat().destination(SaveRequest(draft, "", None, True, author.window, author.document.writer))
    encoded = destination.encode(draft, path)
    path.write_bytes(encoded.data)
    assert "without its link" in encoded.message and LINK_KEY not in root_extras(path)


@on_windows
def test_a_thousand_saves_succeed_while_the_file_is_watched_and_read(tmp_path):
    path = tmp_path / "part.glb"
    path.write_bytes(b"0")
    seen = set()
    done = threading.Event()

    def watch():
        while not done.wait(0.02):
            stamp(path)
            seen.add(int(read_bytes(path)))

    with ThreadPoolExecutor(1) as watcher:
        watching = watcher.submit(watch)
        try:
            for count in range(1, 1001):
                write_safely(path, b"%d" % count)
        finally:
            done.set()
    watching.result()
    assert path.read_bytes() == b"1000" and len(seen) > 10


@pytest.mark.parametrize("refusals", [3, 10**9])
def test_saving_waits_for_a_held_file_but_not_for_ever(tmp_path, monkeypatch, refusals):
    (path := tmp_path / "part.glb").write_bytes(b"old")
    attempts = iter(range(refusals))
    replace_file = Path.replace

    def held(temporary, target):
        if next(attempts, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace_file(temporary, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(sharing, "PATIENCE_S", 60 if refusals == 3 else 0.05)
    with nullcontext() if refusals == 3 else pytest.raises(FileError, match="in use"):
        write_safely(path, b"new")
    assert path.read_bytes() == (b"new" if refusals == 3 else b"old") and list(tmp_path.iterdir()) == [path]
