import numpy as np
import pytest
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtWidgets import QColorDialog

from editor.present.colours import ROLE_COLOURS
from tests.pixels import pixels_of, tinted
from tests.shapes import MM, glb, node, ring, tire

PINK = "#ff20c0"


def pick(author, name, colour):
    author.click_node(name)
    swatches = author.panels.selection_card.swatches
    author.click(swatches.buttons[0])
    dialog = next(each for each in swatches.findChildren(QColorDialog) if each.isVisible())
    dialog.setCurrentColor(QColor(colour))
    author.wait()
    return dialog


def pink_pixels(author):
    author.window.setUpdatesEnabled(True)
    return tinted(pixels_of(author.view), PINK).sum()


def test_the_model_follows_the_picker_and_cancel_leaves_no_step(author):
    dialog = pick(author, "Tire", PINK)
    assert pink_pixels(author) > 10_000
    dialog.reject()
    author.wait()
    assert pink_pixels(author) == 0 and author.workspace.undo_stack.count() == 0


def test_a_colour_is_one_step_and_outlives_an_export(author, model):
    pick(author, "Tire", PINK).accept()
    author.wait()
    assert author.workspace.undo_stack.count() == 1
    author.export(model, glb(tire(node("Hub", ring(3 * MM, 11 * MM, -MM, MM)))))
    assert pink_pixels(author) > 10_000
    author.press("K")
    assert pink_pixels(author) == 0


@pytest.mark.parametrize("has_opengl", [True, False])
def test_a_saved_picture_is_the_view_with_its_labels(author, answers, tmp_path, has_opengl):
    author.window.setUpdatesEnabled(True)
    on_screen = pixels_of(author.view)
    if not has_opengl:
        author.view.problem = "no driver"
    answers.paths.append(tmp_path / "輪.png")
    author.press("F12")
    saved = pixels_of(QImage(str(tmp_path / "輪.png")))
    assert answers.suggestions == ["wheel.png"] and tinted(saved, ROLE_COLOURS["rim"]).sum() > 10_000
    assert (np.abs(saved - on_screen).max(axis=2) > 0.25).mean() < 0.005


def test_a_picture_can_be_copied(author):
    author.press("Shift+F12")
    assert QGuiApplication.clipboard().image().size() == author.view.size()


def test_a_picture_that_cannot_be_written_says_why(author, answers, model):
    answers.paths.append(model / "picture.png")
    author.press("F12")
    assert "picture.png" in author.dismiss_message()
