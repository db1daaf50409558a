import os

import pytest

from bake.support.blender import find_blender
from editor.shell.application import dispose
from editor.shell.blender_link import BlenderLink
from editor.shell.window import MainWindow
from tests.blender.driver import BPY_VARIABLE, Blender, wait_until


class Editor:
    """The real window, listening as a started editor does."""

    def __init__(self):
        self.window = MainWindow(interactive=False)
        self.link = BlenderLink(self.window)
        self.messages = []
        self.link.server.received.connect(self.messages.append)

    @property
    def workspace(self):
        return self.window.workspaces["part"]

    @property
    def document(self):
        return self.workspace.document

    def result(self):
        """What the window shows once it has caught up with Blender."""

        def has_caught_up():
            settled = self.link.session and self.document.baker.settled
            return settled and settled.source is self.link.session.scene.source

        wait_until(has_caught_up)
        return self.document.baker.settled.result

    def mass_g(self, name):
        return next(each.mass_grams for each in self.result().manifest.proxies if each.node_name == name)

    def close(self):
        self.window.close()
        dispose(self.window)


@pytest.fixture(scope="module", params=["window", *(["bpy"] if os.environ.get(BPY_VARIABLE) else [])])
def running_blender(request, qapp, tmp_path_factory):
    if request.param == "window" and find_blender() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Blender is not installed")
    started = Blender(tmp_path_factory.mktemp("blender"), has_window=request.param == "window")
    yield started
    started.close()


@pytest.fixture
def editor(running_blender, private_home, monkeypatch):
    monkeypatch.setenv("OPEN4WD_HOME", str(running_blender.home))
    started = Editor()
    yield started
    running_blender("link.stop()")
    started.close()


@pytest.fixture
def blender(running_blender, editor):
    """Linked to `editor`, with the wheel of `scenes.py`."""
    running_blender.do("draw_every_report(False); wheel(); bpy.ops.open4wd.start()")
    editor.result()
    editor.messages.clear()
    running_blender.log.clear()
    yield running_blender
    running_blender("redraw()")
    running_blender("None")  # answered once that frame is drawn
    assert not [line for line in running_blender.log if "Traceback" in line], "\n".join(running_blender.log)
