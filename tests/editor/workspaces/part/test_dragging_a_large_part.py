import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bake.loading.writing import write_glb
from tests.author import Author
from tests.shapes import bumpy_body, part
from tests.textured import QUARTERS, textured_node


@pytest.fixture(params=["roles", "look"])
def author(request, window, tmp_path):
    body = bumpy_body(12_000)
    (tmp_path / "body.glb").write_bytes(write_glb(part("body", textured_node("Body", body, QUARTERS, body[0][:, :2]))))
    made = Author(window, tmp_path / "body.glb")
    if request.param == "look":
        made.press("K")
    made.click_node("Body")
    return made


def middle_m(author):
    points_m = author.view.selected_extent()
    return (points_m.min(axis=0) + points_m.max(axis=0)) / 2


def test_the_model_is_drawn_at_once_where_its_bake_will_put_it(author):
    start_m = middle_m(author)
    author.grab(0)
    author.slide(20)
    author.wait()
    baked = author.result
    author.slide(30)
    ahead_m = middle_m(author)
    assert author.result is baked and ahead_m[0] > start_m[0] + 0.005
    author.release()
    assert author.result is not baked and middle_m(author) == pytest.approx(ahead_m, abs=1e-7)
    author.press("Ctrl+Z")
    assert middle_m(author) == pytest.approx(start_m, abs=1e-7)


def test_escape_puts_it_back_even_before_the_first_bake(author):
    start_m = middle_m(author)
    author.grab(0)
    author.slide(30)
    assert not np.allclose(middle_m(author), start_m)
    QTest.keyClick(author.view, Qt.Key.Key_Escape)
    author.wait()
    assert middle_m(author) == pytest.approx(start_m, abs=1e-7)
