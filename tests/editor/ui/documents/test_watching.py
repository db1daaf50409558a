import os

import pytest

from editor.ui.documents.watching import FileWatcher


@pytest.fixture
def watched(qapp, tmp_path):
    """A file, and a function that polls twice and gives what was reported."""
    (path := tmp_path / "a.glb").write_text("one")
    watcher, heard = FileWatcher(), []
    watcher.watch([path])
    watcher.changed.connect(lambda _: heard.append("changed"))
    watcher.vanished.connect(lambda _: heard.append("vanished"))

    def listen(polls=2):
        heard.clear()
        for _ in range(polls):
            watcher.poll()
        return heard

    return path, watcher, listen


def test_a_growing_file_is_reported_once_it_holds_still(watched):
    path, _, listen = watched
    for size in (10, 20, 30):
        path.write_bytes(bytes(size))
        assert listen(polls=1) == []
    assert listen(polls=5) == ["changed"]


def test_a_deleted_file_stays_watched(watched):
    path, _, listen = watched
    path.unlink()
    assert listen() == ["vanished"]
    path.write_text("two")
    assert listen() == ["changed"]


def test_a_replacement_of_the_same_size_and_age_is_noticed(watched):
    path, _, listen = watched
    (other := path.with_suffix(".tmp")).write_text("two")
    os.utime(other, ns=(path.stat().st_atime_ns, path.stat().st_mtime_ns))
    other.replace(path)
    assert listen() == ["changed"]


def test_ones_own_write_is_not_reported(watched):
    path, watcher, listen = watched
    path.write_text("three")
    watcher.acknowledge(path)
    assert listen() == []
