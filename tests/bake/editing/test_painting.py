from dataclasses import replace

import numpy as np
import pytest

import bake
from bake.editing.edit import EditError
from bake.editing.edits.painting import SetColour, look_key
from bake.generators.wheel_design import design_of
from bake.loading.writing import write_glb
from tests.shapes import MM, box, part, tire, unpack_glb
from tests.textured import QUARTERS, textured_node

CUBE = box((0, 0, 0), (20 * MM,) * 3)


def materials_by_node(source):
    document, _ = unpack_glb(write_glb(source))
    meshes = {each["name"]: document["meshes"][each["mesh"]] for each in document["nodes"] if "mesh" in each}
    return {name: document["materials"][mesh["primitives"][0]["material"]] for name, mesh in meshes.items()}


def test_a_colour_is_saved_linear_keeps_the_texture_and_spares_a_node_that_shared_the_mesh(tmp_path):
    first = textured_node("First", CUBE, QUARTERS, np.zeros((8, 2)), doubleSided=True)
    (tmp_path / "chip.glb").write_bytes(write_glb(part("chip", first, replace(first, name="Second"))))
    source = bake.load(tmp_path / "chip.glb")
    painted = SetColour(("First",), "Livery", 0xFF8000).apply(source)
    before, after = materials_by_node(source), materials_by_node(painted)
    factor = after["First"]["pbrMetallicRoughness"].pop("baseColorFactor")
    assert factor == pytest.approx([1, 0.2159, 0, 1], abs=1e-4)
    assert after == before
    assert bake.derive(painted).digest == bake.derive(source).digest


def test_a_mesh_without_a_look_can_be_coloured_twice():
    red = SetColour(("Hub", "Tire"), "", 0xFF0000).apply(tire())
    saved = materials_by_node(SetColour(("Hub",), "#ff0000", 0x0000FF).apply(red))
    factors = {name: each["pbrMetallicRoughness"]["baseColorFactor"] for name, each in saved.items()}
    assert factors == {"Tire": [1, 0, 0, 1], "Hub": [0, 0, 1, 1]}


def test_a_designed_wheel_keeps_the_colour_in_its_design():
    wheel = bake.load("builtin:tire-01")
    look = look_key(wheel.node("Hub").mesh.primitives[0])
    assert design_of(SetColour(("Hub",), look, 0x123456).apply(wheel)).layer("Hub").colour == 0x123456


@pytest.mark.parametrize(("look", "colour", "words"), [("Gone", 0, "no longer has"), ("", -1, "not a colour")])
def test_a_colour_that_cannot_be_set_says_why(look, colour, words):
    with pytest.raises(EditError, match=words):
        SetColour(("Hub",), look, colour).apply(tire())
