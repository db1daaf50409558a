import csv
import io

import pytest

from editor.present import units
from editor.present.csv_text import csv_bytes


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (units.MM(0.016), "16.00 mm"),
        (units.MM(13e-6), "0.013 mm"),
        (units.MM(-1e-12), "0.000 mm"),
        (units.GRAMS(0.00412), "0.00412 g"),
        (units.G_MM2(1.2345e-6), "1234.5 g·mm²"),
        (units.MM.vector([0.0, -0.0125, 1e-9]), "0.00, −12.50, 0.00 mm"),
        (units.GRAMS.change(7.0, 7.31), "+0.310 g"),
        (units.show("size_m", (0.012, 0.032, 0.032)), "12.00 × 32.00 × 32.00 mm"),
        (units.show("triangles", 100001), "100,001"),
    ],
)
def test_values_are_shown_in_peoples_units(shown, expected):
    assert shown == expected


def test_close_values_get_enough_digits_to_differ():
    assert units.GRAMS.texts_apart(7.1201, 7.1204) == ("7.1201 g", "7.1204 g")
    assert units.GRAMS.texts_apart(7.12, 7.12) == ("7.12 g", "7.12 g")


def test_csv_keeps_names_as_text_and_numbers_as_numbers():
    data = csv_bytes([["=1+1", " @sum", "輪,胎", -1.5]])
    assert data.startswith(b"\xef\xbb\xbf")
    assert next(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == ["'=1+1", "' @sum", "輪,胎", "-1.5"]
