from dataclasses import dataclass, field

import pytest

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
