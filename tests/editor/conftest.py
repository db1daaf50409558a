from dataclasses import dataclass, field
from importlib import import_module

import pytest

from bake.formats import READERS
from bake.loading.builtins import ASSET_IDS, builtin_path
from editor.ui.widgets import dialogs


@dataclass
class Answers:
    """What the user will say in the blocking dialogs, in order, and what was asked."""

    paths: list = field(default_factory=list)
    choices: list = field(default_factory=list)
    questions: list = field(default_factory=list)
    suggestions: list = field(default_factory=list)


@pytest.fixture(autouse=True)
def answers(monkeypatch):
    given = Answers()

    def choose(parent, text, *choices, detail=""):
        given.questions.append(text)
        answer = given.choices.pop(0)
        return None if answer == "Cancel" else choices.index(answer)

    def ask_save_path(parent, title, suggestion, *rest):
        given.suggestions.append(suggestion)
        return given.paths.pop(0)

    monkeypatch.setattr(dialogs, "choose", choose)
    monkeypatch.setattr(dialogs, "ask_save_path", ask_save_path)
    monkeypatch.setattr(dialogs, "ask_open_path", lambda *_: given.paths.pop(0))
    return given


@pytest.fixture(scope="session")
def builtin_readings():
    return dict.fromkeys(builtin_path(each).read_bytes() for each in ASSET_IDS)


@pytest.fixture(autouse=True)
def builtins_read_once(builtin_readings, monkeypatch):
    """Baking caches by mesh, so the tests of the editor share the builtins' meshes, and measure each only once."""
    reader = import_module(READERS[".glb"])
    read = reader.read

    def read_once(data, *rest):
        if data not in builtin_readings:
            return read(data, *rest)
        builtin_readings[data] = builtin_readings[data] or read(data, *rest)
        return builtin_readings[data]

    monkeypatch.setattr(reader, "read", read_once)


@pytest.fixture
def small_pictures(monkeypatch):
    """Spares a test of a report's words most of the drawing."""
    monkeypatch.setattr("editor.present.reports.assets.sections.PICTURE_PX", (96, 64))


@pytest.fixture
def unpainted(window):
    """Drawing in software would take most of a test's time, so the window paints only once `pixels_of` looks at it."""
    window.setUpdatesEnabled(False)
