from bake.loading.load import load
from bake.part.derive import derive_part
from editor.present.reports.study.exports import study_html
from editor.ui.race_options import OPEN
from editor.workspaces.part.racing.race_dialog import FROM_FILE
from sim.study.attachments import unpack_attachments
from tests.author import Author, choose, wait_until
from tests.racer import race
from tests.shapes import saved, tire


def ask(author):
    author.press("F5")
    dialog = author.panels.racing.race_dialog
    wait_until(lambda: not dialog.worker.is_busy)
    return dialog


def test_an_unsaved_change_races_the_wheel_as_opened_with_its_reasons(window, tmp_path):
    author = Author(window, saved(tire(), tmp_path / "mine.glb"))
    before = author.result
    author.set_material("Hub", "steel")
    dialog = ask(author)
    assert dialog.rival.currentData() == "builtin:tire-01"
    choose(dialog.rival, "As opened")
    lab = race(window, dialog.options, dialog.race_button)
    old, new = lab.document.value.cells
    for cell, wheel in ((old, before), (new, author.result)):
        assert {digest for slot, digest in cell.part_digests.items() if slot.startswith("tire")} == {wheel.digest}
    assert all(new.times_s[start] > old.times_s[start] for start in range(2))
    assert lab.results.headline.text().startswith("mine.glb")
    heading, mass, inertia, same = lab.results.reasons.text().splitlines()
    assert heading == "Compared with As opened, both on Speed (car-01):"
    assert f"→ {author.mass_g:.2f} g" in mass and "slower to spin up" in inertia
    assert all(name in same for name in ("Radius", "Grip", "Wear capacity", "Colliders"))
    assert lab.results.headline.width() > 300
    assert inertia in study_html(lab.results.summary, "race").decode()

    window.show_workspace("part")
    author.set_material("Hub", "abs")
    dialog = ask(author)
    race(window, dialog.options, dialog.race_button)
    assert [box.text() for _, box in lab.setup.vehicles.boxes].count("mine.glb") == 1


def test_a_rival_that_cannot_race_is_refused_with_its_cause(window, answers, tmp_path):
    dialog = ask(Author(window, "builtin:roller-02"))
    assert dialog.race_button.isEnabled()
    for path, cause in (
        (saved(tire(), tmp_path / "tire.glb"), "another type"),
        (tmp_path / "gone.glb", "no such file"),
    ):
        answers.paths.append(path)
        choose(dialog.rival, FROM_FILE)
        wait_until(lambda: not dialog.worker.is_busy)
        assert cause in dialog.reasons.text() and not dialog.race_button.isEnabled()


def test_a_body_races_the_cars_own_with_its_drag_and_lift(window):
    author = Author(window, "builtin:body-02")
    racing = author.panels.racing
    assert racing.race.text() == "Race This Body…" and not racing.improve.isEnabled()
    dialog = ask(author)
    assert dialog.rival.currentData() == "builtin:body-01"
    assert all(word in dialog.reasons.text() for word in ("Mass", "more drag", "Lift factor"))
    old, new = race(window, dialog.options, dialog.race_button).document.value.cells
    assert {slot for slot, digest in new.part_digests.items() if digest != old.part_digests[slot]} == {"body"}
    assert new.part_digests["body"] == author.result.digest


def test_only_a_wheel_or_a_body_is_offered_a_race(window):
    racing = Author(window, "builtin:motor-01").panels.racing
    assert racing.buttons.isHidden() and not racing.race.isEnabled() and not racing.improve.isEnabled()


def test_the_lab_varies_parts_that_are_ticked_in_a_menu(window, answers, tmp_path):
    window.session.part = derive_part(tire())
    lab = window.show_workspace("lab")
    row = lab.setup.sweeps.rows[0]
    choose(row.picker, "tire")
    assert row.files.isVisible() and not row.field.isVisible()
    answers.paths.append(tmp_path / "a, b.glb")
    for label in ("tire-01", "tire-03", "From the Part tab", "From File…"):
        row.files.choices.aboutToShow.emit()
        next(each for each in row.files.choices.actions() if each.text().startswith(label)).trigger()
    assert lab.setup.draft().sweeps[0].values == ("builtin:tire-02", OPEN, str(tmp_path / "a, b.glb"))
    plan = lab.setup.plan()
    with unpack_attachments(plan) as on_disk:
        assert derive_part(load(on_disk.sweeps[0].values[1])).digest == window.session.part.digest
