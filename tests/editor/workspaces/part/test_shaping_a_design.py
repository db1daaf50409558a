import shutil
from dataclasses import replace

import pytest

from bake.editing.wheel import Redesign
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import default_design, design_of
from bake.part.derive import derive_part
from tests.author import Author


def test_a_cut_lasts_through_sliders_undo_autosave_saving_and_reopening(window, answers, tmp_path):
    author = Author(window)
    designer = author.panels.designer

    def set_width(text):
        author.press("Ctrl+Shift+D")
        author.enter(designer.sliders["width_mm"].field, text)

    def half_mass_g(width_mm):
        half = cut.apply(wheel_source(replace(default_design("tire"), width_mm=width_mm)))
        return pytest.approx(derive_part(half).manifest.geometry.mass_grams, rel=1e-6)

    author.press("Ctrl+N")
    author.press("Shift+K")
    cut = author.panels.shape_bar.tool.edit()
    author.press("Return")
    set_width("16")
    assert author.mass_g == half_mass_g(16) and "made again" in designer.shaping.text()
    author.workspace.undo_stack.undo()
    author.wait()
    assert author.mass_g == half_mass_g(12)
    author.document.autosave()
    author.document.store.flush()
    (autosave,) = author.document.store.folder.glob("*.autosave")
    shutil.copy(autosave, autosave.with_name("part-crashed.autosave"))
    (crashed,) = author.document.store.abandoned_autosaves()
    recovered = author.document.format.read_autosave(crashed).value
    crashed.discard()
    wider = recovered.with_edit(Redesign(replace(design_of(recovered.source), width_mm=14))).source
    assert derive_part(wider).manifest.geometry.mass_grams == half_mass_g(14)
    answers.paths.append(tmp_path / "half.glb")
    assert author.document.save()
    author.open("builtin:roller-01")
    author.open(tmp_path / "half.glb")
    set_width("10")
    assert author.mass_g == half_mass_g(10)
    author.panels.history.reset_to_source()
    author.wait()
    assert author.mass_g == half_mass_g(12)
