"""A file's own colours and textures, from its bytes to the picture."""

import math
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import bake
from bake.loading.writing import write_glb
from bake.model.source import Mesh
from editor.present.overlays import looks
from editor.present.overlays.pictures import thumbnail
from editor.present.overlays.textures import texture_of
from tests.pixels import tinted
from tests.shapes import MM, box, node, part
from tests.textured import QUARTERS, textured_node
from viewport.camera import Camera

CUBE = box((0, 0, 0), (20 * MM,) * 3)
UVS = CUBE[0][:, :2] / (20 * MM) * (1, -1) + (0, 1)  # the image upright, seen from +Z


@pytest.fixture
def through_a_file(tmp_path):
    def loaded(*nodes):
        (tmp_path / "chip.glb").write_bytes(write_glb(part("chip", *nodes)))
        return bake.load(tmp_path / "chip.glb")

    return loaded


def quarters(source):
    camera = Camera(yaw_deg=0, pitch_deg=0, orthographic=True)
    return thumbnail(bake.derive(source), (80, 80), camera=camera)[np.ix_([22, 58], [22, 58])][..., :3] / 255


def primitive_of(source):
    return source.mesh_nodes[0].mesh.primitives[0]


def test_a_files_texture_is_drawn_upright(through_a_file):
    (red, green), (blue, white) = quarters(through_a_file(textured_node("Cube", CUBE, QUARTERS, UVS)))
    assert tinted(red, "#ff0000") and tinted(green, "#00ff00") and tinted(blue, "#0000ff")
    assert white.min() > 0.6


def test_a_material_without_a_base_colour_is_white_even_on_rubber(through_a_file):
    plain = replace(textured_node("Cube", CUBE, QUARTERS, UVS, pbrMetallicRoughness={}), material="rubber")
    assert quarters(through_a_file(plain)).min() > 0.6
    assert quarters(through_a_file(node("Cube", CUBE, "rubber"))).max() < 0.4


def test_vertex_colours_are_linear_and_multiply_the_base_colour(through_a_file):
    plain = node("Cube", CUBE)
    by_side = np.where(CUBE[0][:, :1] > 0, (1, 0, 0.5), (0, 1, 0.5)).astype(np.float32)
    coloured = replace(plain.mesh.primitives[0], colour=(1, 1, 0.428, 1), attributes={"COLOR_0": by_side})
    source = through_a_file(replace(plain, mesh=Mesh((coloured,))))
    left, right = quarters(source)[0]
    assert left.argmax() == 1 and right.argmax() == 0
    assert looks.node_solids(source)["Cube"][0].vertex_colours[:, 2] == pytest.approx(0.5, abs=0.002)


def test_a_texture_transform_scales_then_turns_then_shifts(through_a_file):
    change = {"scale": [2, 3], "rotation": math.pi / 2, "offset": [10, 20]}
    use = {"extensions": {"KHR_texture_transform": change}}
    primitive = primitive_of(through_a_file(textured_node("Cube", CUBE, QUARTERS, UVS, use)))
    u, v = primitive.attributes["TEXCOORD_0"].T
    assert texture_of(primitive)[1] == pytest.approx(np.column_stack([10 + 3 * v, 20 - 2 * u]))


@pytest.mark.parametrize(
    ("pixels", "use"),
    [(b"\x89PNG\r\n\x1a\n cut short", None), (QUARTERS, {"texCoord": 3}), (np.zeros((1, 8193, 4), np.uint8), None)],
    ids=["damaged", "no such UVs", "too large"],
)
def test_a_texture_that_cannot_be_drawn_leaves_the_base_colour(pixels, use):
    assert quarters(part("chip", textured_node("Cube", CUBE, pixels, UVS, use))).min() > 0.6


@pytest.mark.parametrize(("mode", "drawn_as"), [("OPAQUE", "opaque"), ("MASK", "cutout"), ("BLEND", "blend")])
def test_a_textures_opacity_counts_only_as_the_material_says(mode, drawn_as):
    pixels = QUARTERS.copy()
    pixels[0, 0, 3] = 100
    source = part("chip", textured_node("Cube", CUBE, pixels, UVS, alphaMode=mode))
    assert texture_of(primitive_of(source))[0].alpha == drawn_as


def test_a_large_texture_is_reduced_and_decoded_once_for_every_export(through_a_file):
    wide = textured_node("Cube", CUBE, np.full((8, 4096, 4), 255, np.uint8), UVS)
    first, second = (texture_of(primitive_of(through_a_file(wide)))[0] for _ in range(2))
    assert first is second and first.levels[0].shape == (4, 2048, 4)


def test_a_real_models_colours_are_those_that_trimesh_finds(corpus):
    from trimesh.visual.color import uv_to_color

    source = bake.load(corpus / "vehicles/vehicle-truck-red.glb", type="body", material="abs")
    primitive = source.node("body").mesh.primitives[0]
    texture, uvs = texture_of(primitive)
    ours = texture.at(*uvs.T, np.zeros(len(uvs), int)).T * 255
    with Image.open(corpus / "vehicles/Textures/colormap.png") as image:
        theirs = uv_to_color(primitive.attributes["TEXCOORD_0"] * (1, -1) + (0, 1), image)
    assert np.abs(ours - theirs).max() < 4 and len(np.unique(theirs, axis=0)) > 10
