from PySide6.QtTest import QTest

from tests.author import choose
from tests.designer import Designer
from tests.racer import race


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def test_lap_time_is_plotted_against_the_typed_values_for_each_body(window):
    designer = Designer(window, "aero", "builtin:body-03")
    designer.press("F5")
    dialog = designer.workspace.lap_time
    retype(dialog.values, "0.6, lots")
    assert "lots" in dialog.remark.text() and not dialog.race_button.isEnabled()
    retype(dialog.values, "0.6, 100")
    choose(dialog.rival, "builtin:body-01")
    lab = race(window, dialog.options, dialog.race_button)
    lines = lab.results.sweep.series
    assert [line.name for line in lines] == ["body-03", "body-01"]
    assert all(list(line.x) == [0.6, 100] and line.y[1] > 1.05 * line.y[0] for line in lines)
    assert len({cell.part_digests["body"] for cell in lab.document.value.cells}) == 2
