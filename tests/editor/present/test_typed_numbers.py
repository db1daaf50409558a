import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolTip

from editor.present.typed_numbers import NumberError, read_number
from editor.ui.widgets.numbers import NumberField


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        ("2+3", "", 5),
        ("360/8", "°", 45),
        ("(32 - 26) / 2", "mm", 3),
        ("2x3", "mm", 6),
        ("1.2 cm", "mm", 12),
        ("1,2CM", "mm", 12),
        ("0,125", "mm", 0.125),
        ("1/2 in", "mm", 12.7),
        ("1 cm + 2 mm", "mm", 12),
        ("50 µm", "mm", 0.05),
        ("36 km/h", "m/s", 10),
        ("50%", "%", 50),
        ("−1e-3", "m", -0.001),
        ("007", "", 7),
        ("１２．５公分", "mm", 125),
    ],
)
def test_what_people_type_is_worked_out(text, unit, value):
    assert read_number(text, unit) == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    ["", "1 2", "1.2.3", "1,2,3", "2²", "1½", "1 1/2", "1/0", "2**3", "2(3)", "3 kg", "50%", "1 cm/2 cm", "1e999"],
)
def test_anything_else_is_refused(text):
    with pytest.raises(NumberError, match="is not a number"):
        read_number(text, "mm")


def test_a_comma_that_may_group_thousands_names_both_readings():
    with pytest.raises(NumberError, match=r"could be 1250 or 1\.250"):
        read_number("1,250", "mm")


@pytest.mark.parametrize(
    ("typed", "value", "said"),
    [("2+3", 5, ""), ("1.2 cm", 12, ""), ("31,5", 31.5, ""), ("500", 7, "from 0.00 to 100.00"), ("2 kg", 7, "2 kg")],
)
def test_a_field_takes_the_worked_out_number_or_keeps_its_own_and_says_why(qtbot, typed, value, said):
    field = NumberField("Width", 0, 100, 1, 2, "mm")
    qtbot.addWidget(field)
    field.show_value(7)
    field.show()
    field.selectAll()
    qtbot.keyClicks(field, typed)
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert field.value() == value and field.text() == f"{value:.2f} mm"
    assert said in QToolTip.text()
