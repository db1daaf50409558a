"""Whatever takes the part away from the screen first asks about a preview that is open."""

import pytest

from bake.loading.load import load
from bake.part.derive import derive_part


def file_mass_g(path):
    return derive_part(load(path)).manifest.geometry.mass_grams


def open_cut(author):
    author.press("Shift+K")


def open_fix(author):
    author.panels.fix_bar.offer("delete-node", ["Hub"])
    author.wait()


@pytest.mark.parametrize(
    ("open_preview", "command", "answer"),
    [(open_cut, "save", "Apply"), (open_fix, "export", "Apply"), (open_fix, "save-as", "Discard Preview")],
)
def test_the_file_weighs_what_the_screen_says(author, answers, tmp_path, open_preview, command, answer):
    whole_g = author.mass_g
    open_preview(author)
    previewed_g = author.mass_g
    answers.choices.append(answer)
    answers.paths.append(tmp_path / "out.glb")
    author.workspace.commands[command].trigger()
    author.wait()
    assert previewed_g < whole_g and author.mass_g == pytest.approx(previewed_g if answer == "Apply" else whole_g)
    assert file_mass_g(tmp_path / "out.glb") == pytest.approx(author.mass_g)


def test_cancel_leaves_the_preview_open_wherever_the_part_was_to_go(author, window, answers):
    open_cut(author)
    previewed_g, workspace = author.mass_g, author.workspace
    attempts = [
        *(workspace.commands[key].trigger for key in ("save", "save-as", "export", "export-game", "new-tire")),
        *(author.panels.racing.race.trigger, author.panels.racing.improve.trigger, window.close),
        lambda: window.open("builtin:tire-02"),
        lambda: window.open("builtin:car-01"),
        lambda: window.tabs.setCurrentIndex(1),
    ]
    for count, attempt in enumerate(attempts, 1):
        answers.choices.append("Cancel")
        attempt()
        author.wait()
        assert len(answers.questions) == count and "preview" in answers.questions[-1]
        assert (window.current_key, window.tabs.currentIndex(), author.mass_g) == ("part", 0, previewed_g)
    answers.choices.append("Apply")
    assert workspace.confirm_leave() and window.session.part.manifest.geometry.mass_grams == pytest.approx(previewed_g)
