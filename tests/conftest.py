import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from editor.cli.main import main
from editor.present import i18n

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ["OPEN4WD_DEBUG"] = "1"


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps settings, autosaves and logs out of the user's own folders."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("OPEN4WD_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def translator_restored(monkeypatch):
    """The window's translator drops command-line options, which a later test of a command must see."""
    monkeypatch.setattr(i18n, "_translate", i18n._translate)


@pytest.fixture
def no_code_page(monkeypatch):
    """Leaves a legacy encoding to be told from the text alone, as it is where the system has none of its own."""
    monkeypatch.setattr("bake.files.text._own_code_page", lambda: None)


@pytest.fixture(scope="session")
def qapp_args():
    """pytest-qt asks for this just before it makes the application, so only a test of the window loads Qt here."""
    from PySide6.QtCore import QCoreApplication, Qt

    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
    return ["open4wd-editor", "-style", "fusion"]  # as the editor has it on every system


@pytest.fixture
def corpus():
    """Real models by other people, which are not part of the project."""
    folder = Path(os.environ.get("OPEN4WD_CORPUS", Path(__file__).parents[2] / "shared" / "corpus"))
    if not folder.is_dir():
        pytest.skip("no corpus of real models; set OPEN4WD_CORPUS")
    return folder


@pytest.fixture
def cli(capsys):
    """Runs `open4wd` in this process and gives its status, standard output and standard error."""

    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def windows_freed_after_module():
    """A closed window keeps about 6 MB, and freeing it takes 0.2 s, so a module's are freed together."""
    from editor.shell.application import free_closed_windows

    yield
    free_closed_windows()


@pytest.fixture
def window(qtbot, windows_freed_after_module):
    """The real main window, shown and active, with no workspace open yet."""
    from editor.shell.application import dispose
    from editor.shell.window import MainWindow

    shown = MainWindow()
    with qtbot.waitExposed(shown):
        shown.show()
    shown.activateWindow()
    qtbot.waitUntil(shown.isActiveWindow)
    yield shown
    shown.session.interactive = False  # closes without a question
    shown.close()
    dispose(shown)


@pytest.fixture
def blank_thumbnails(monkeypatch):
    """Spares a test that does not look at them the seconds that the pictures of a car's parts take."""
    monkeypatch.setattr("editor.workspaces.vehicle.thumbnails.thumbnail", lambda *_: None)
