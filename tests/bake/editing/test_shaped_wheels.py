"""A designed wheel keeps its design under shaping, which is made again when the design changes."""

from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from bake.editing.edit import EditError, Steps
from bake.editing.edits.booleans import Subtract, Unite
from bake.editing.edits.cutting import Cut
from bake.editing.edits.declarations import SetMaterial
from bake.editing.edits.joining import Join
from bake.editing.edits.nodes import AddShape, Append, Delete, Rename
from bake.editing.edits.placing import ScaleModel, SetTransform
from bake.editing.edits.sculpting import Stroke
from bake.editing.edits.symmetry import RadialArray
from bake.editing.wheel import Redesign, apply_keeping_design, shaping_of
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import DESIGN_KEY, WheelDesign, design_of
from bake.loading.load import load
from bake.part.derive import derive_part
from tests import shapes
from tests.shapes import MM

PLAIN = WheelDesign(spokes=0, segments=32)
HALVE = Cut(("Tire", "Hub"), (0, 0, 0), (1, 0, 0))
HOLES = (
    AddShape("cylinder", (20 * MM, 2 * MM, 2 * MM), (0, 7 * MM, 0)),
    RadialArray(("Cylinder",), 6),
    Steps((Subtract("Hub", "Cylinder"), Delete(("Cylinder",)))),
)
SAMPLE = Path(__file__).parents[2] / "samples" / "wheel-design-2.glb"


def shaped(design, *edits):
    return reduce(lambda source, edit: apply_keeping_design(edit, source), edits, wheel_source(design))


def redesigned(source, **values):
    return Redesign(replace(design_of(source), **values)).apply(source)


def masses_g(source):
    return {proxy.node_name: proxy.mass_grams for proxy in derive_part(source).manifest.proxies}


@pytest.mark.parametrize(
    "edits",
    [
        (HALVE,),
        HOLES,
        (Join(("Tire", "Hub")),),
        (AddShape("box", (2 * MM, 10 * MM, 10 * MM)), Unite(("Box", "Hub"))),
        (Stroke(("Tire",), "pull", 3 * MM, 0.5, ((0, 16 * MM, 0),), ((0, 1, 0),)),),
        (Rename("Hub", "輪"), SetTransform("輪", (MM, 0, 0)), replace(HALVE, nodes=("輪",)), Rename("輪", "Core")),
        (replace(HALVE, keeps_both=True), SetMaterial(("Hub",), "steel")),
        (ScaleModel(0.9), HALVE, Append("builtin:roller-01")),
    ],
)
def test_a_reopened_wheel_with_another_design_weighs_as_if_it_had_been_shaped_on_that_design(tmp_path, edits):
    reopened = load(shapes.saved(shaped(PLAIN, *edits), tmp_path / "wheel.glb"))
    wider = redesigned(reopened, width_mm=16)
    expected = reduce(lambda source, edit: edit.apply(source), edits, wheel_source(replace(PLAIN, width_mm=16)))
    assert masses_g(wider) == pytest.approx(masses_g(expected), rel=1e-6)
    wider = load(shapes.saved(wider, tmp_path / "wider.glb"))
    assert masses_g(redesigned(wider, width_mm=12)) == pytest.approx(masses_g(reopened), rel=1e-6)


def test_a_material_from_the_designer_wins_over_an_earlier_one():
    source = shaped(PLAIN, HALVE, SetMaterial(("Hub",), "steel"))
    assert Redesign(design_of(source).with_layer("Hub", material="pe")).apply(source).node("Hub").material == "pe"


def test_a_step_that_the_design_has_no_room_for_is_marked_and_returns_with_the_room():
    source = shaped(PLAIN, Cut(("Tire",), (5 * MM, 0, 0), (1, 0, 0)))
    narrow = redesigned(source, width_mm=8)
    assert shaping_of(narrow).failed == (0,)
    assert masses_g(narrow) == masses_g(wheel_source(replace(PLAIN, width_mm=8)))
    again = redesigned(narrow, width_mm=12)
    assert shaping_of(again).failed == () and masses_g(again) == masses_g(source)


def test_an_appended_file_is_neither_named_nor_needed_again(tmp_path):
    cap = shapes.saved(shapes.part("body", shapes.node("Cap", shapes.disc(MM, 0, MM))), tmp_path / "private.glb")
    source = shaped(PLAIN, HALVE, Append(str(cap)))
    cap.unlink()
    assert "private" not in str(source.extras) and "Cap" in masses_g(redesigned(source, width_mm=14))


@pytest.mark.parametrize("damage", [{"start": "AAAA"}, {"edits": 1}, {"edits": [{"edit": "append", "path": "a.stl"}]}])
def test_damaged_shaping_is_never_overwritten_by_a_slider(damage):
    source = shaped(PLAIN, HALVE)
    stored = source.extras[DESIGN_KEY]
    source = source.with_extras(**{DESIGN_KEY: {**stored, "shaping": stored["shaping"] | damage}})
    with pytest.raises(EditError, match="damaged"):
        redesigned(apply_keeping_design(Rename("Hub", "Core"), source), width_mm=14)


def test_a_file_of_format_2_opens_with_its_shaping():
    wider = redesigned(load(SAMPLE), width_mm=16)
    assert masses_g(wider) == pytest.approx(masses_g(shaped(replace(PLAIN, width_mm=16), *HOLES)), rel=1e-6)
