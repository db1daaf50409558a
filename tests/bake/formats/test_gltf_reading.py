import codecs
import os
import struct
import sys
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from bake import derive
from bake.formats.common.names import unique_names
from bake.formats.gltf.images import read_header
from bake.formats.gltf.meshopt import _colours
from tests.model_files import BRICK, Gltf, area, bounds, codes, draco_gltf, meshopt_gltf, names, png, volume

BRICK_BOUNDS = np.array([(1, 2, 3), (3, 5, 8)])
SQUARE_STRIP = [(0, 0, 0), (2, 0, 0), (0, 1, 0), (2, 1, 0), (0, 3, 0)]


def with_positions(gltf, accessor, **fields):
    gltf.node(
        "Brick", {"attributes": {"POSITION": accessor}, "indices": gltf.accessor(BRICK[1].ravel(), "u1")}, **fields
    )
    return gltf


def test_plain_positions_are_a_view_of_the_file(opened):
    positions = opened(Gltf().with_brick()).nodes[0].mesh.primitives[0].positions
    assert not positions.flags.owndata and not positions.flags.writeable
    assert positions.tolist() == BRICK[0].tolist()


def test_embedded_buffer(opened):
    assert volume(opened(Gltf().with_brick().text(), "a.gltf")) == approx(30)


@pytest.mark.parametrize(
    ("uri", "file"),
    [
        ("a.bin", "a.bin"),
        ("data/%E8%BC%AA%20x.bin", "data/輪 x.bin"),
        ("輪 x.bin", "輪 x.bin"),
        ("100%25.bin", "100%25.bin"),
        (".\\Data\\A.BIN", "data/a.bin"),
    ],
)
def test_external_buffer(opened, put, uri, file):
    gltf = Gltf().with_brick()
    put(gltf.binary, f"我的 模型/{file}")
    assert volume(opened(gltf.text(uri), "我的 模型/車輪 1.GLTF")) == approx(30)


@pytest.mark.parametrize(
    ("name", "encode"),
    [
        ("輪胎", lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()),
        ("輪胎", lambda text: text.encode("utf-16")),
        ("許功蓋", lambda text: text.encode("big5")),  # its last byte is a backslash
        ("タイヤ表", lambda text: text.encode("shift_jis")),
    ],
)
def test_gltf_text_in_any_encoding(opened, no_code_page, name, encode):
    assert names(opened(encode(Gltf().with_brick(name).text()), "a.gltf")) == [name]


def test_encoding_settles_a_name_in_gltf_text_and_leaves_a_glb_alone(opened):
    gltf = Gltf().with_brick("輪蓋")
    assert names(opened(gltf.text().encode("big5"), "a.gltf", encoding="big5")) == ["輪蓋"]
    assert names(opened(gltf.glb(), encoding="big5")) == ["輪蓋"]


def test_contents_count_for_more_than_the_suffix(opened):
    gltf = Gltf().with_brick()
    assert volume(opened(gltf.glb(), "a.gltf")) == volume(opened(gltf.text(), "a.glb")) == approx(30)


def test_interleaved_accessor(opened):
    gltf = Gltf()
    view = gltf.view(np.hstack([np.full((8, 2), 9), BRICK[0]]).astype("f4").tobytes(), byteStride=20)
    assert bounds(opened(with_positions(gltf, gltf.accessor(BRICK[0], bufferView=view, byteOffset=8)))) == approx(
        BRICK_BOUNDS
    )


@pytest.mark.parametrize("over_zeros", [False, True])
def test_sparse_accessor(opened, over_zeros):
    gltf, rows = Gltf(), np.arange(8) if over_zeros else np.arange(4, 8)
    sparse = {
        "count": len(rows),
        "indices": {"bufferView": gltf.view(rows.astype("u2").tobytes()), "componentType": 5123},
        "values": {"bufferView": gltf.view((BRICK[0][rows] + np.outer(rows >= 4, (2, 0, 0))).astype("f4").tobytes())},
    }
    accessor = gltf.accessor(BRICK[0], sparse=sparse)
    if over_zeros:
        del gltf.tree["accessors"][accessor]["bufferView"]
    assert volume(opened(with_positions(gltf, accessor))) == approx(60)


@pytest.mark.parametrize(("dtype", "full"), [("i1", 127), ("u1", 255), ("i2", 32767), ("u2", 65535)])
@pytest.mark.parametrize("normalized", [False, True])
def test_quantised_positions(opened, dtype, full, normalized):
    gltf = Gltf()
    gltf.use("KHR_mesh_quantization", required=True)
    values = BRICK[0] - (4 if dtype[0] == "i" else 0)
    padded = np.pad(values, ((0, 0), (0, 1))).astype(dtype)
    view = gltf.view(padded.tobytes(), byteStride=padded[0].nbytes)
    source = opened(with_positions(gltf, gltf.accessor(values, dtype, bufferView=view, normalized=normalized)))
    assert bounds(source) * (full if normalized else 1) == approx(np.array([values.min(0), values.max(0)]))


@pytest.mark.parametrize(
    ("mode", "order"), [(5, [0, 1, 2, 3, 4]), (6, [0, 1, 3, 4, 2]), (4, [0, 1, 2, 2, 1, 3, 2, 3, 4])]
)
@pytest.mark.parametrize("indexed", [False, True])
def test_strips_fans_and_lists_all_face_one_way(opened, mode, order, indexed):
    gltf, points = Gltf(), np.add(SQUARE_STRIP, (0, 0, 3))
    primitive = {"attributes": {"POSITION": gltf.accessor(points if indexed else points[order])}, "mode": mode}
    gltf.node("Sheet", {**primitive, **({"indices": gltf.accessor(order, "u4")} if indexed else {})})
    source = opened(gltf)
    assert area(source) == approx(4) and volume(source) == approx(4)  # a cone of height 3 over the sheet


def test_primitives_over_one_long_vertex_list_keep_only_their_own(opened):
    gltf = Gltf()
    shared = gltf.accessor(np.vstack([np.full((50, 3), 99), BRICK[0]]))
    gltf.node("Brick", {"attributes": {"POSITION": shared}, "indices": gltf.accessor(BRICK[1].ravel() + 50, "u2")})
    source = opened(gltf)
    assert len(source.nodes[0].mesh.primitives[0].positions) == 8 and volume(source) == approx(30)


def test_nested_matrix_and_mirrored_transforms(opened):
    gltf = Gltf()
    quarter_turn_doubled = [0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 100, 0, 0, 1]
    top = gltf.node("Top", matrix=quarter_turn_doubled)
    source = opened(gltf.with_brick(parent=top, scale=[1, 1, -1], translation=[10, 0, 0]))
    assert bounds(source) == approx(np.array([(90, 22, -16), (96, 26, -6)]))
    assert volume(source) == approx(240) and source.node("Top").sheared is None


def test_sheared_matrix_is_measured_and_reported(opened):
    source = opened(Gltf(type="body").with_brick(matrix=[1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]), unit="cm")
    assert bounds(source)[:, 0] == approx([0.03, 0.08])
    assert any("shear" in finding.code for finding in derive(source).findings)


def test_shared_mesh_counts_for_each_node(opened):
    gltf = Gltf().with_brick()
    gltf.node("Again", mesh=0, translation=[9, 0, 0])
    source = opened(gltf)
    assert volume(source) == approx(60) and source.nodes[0].mesh is source.nodes[1].mesh


def test_gpu_instances_are_placed_before_their_node(opened):
    gltf = Gltf()
    attributes = {
        "TRANSLATION": gltf.accessor([(0, 0, 0), (50, 0, 0)]),
        "ROTATION": gltf.accessor([(0, 0, 0, 32767), (16384, 16384, 16384, 16384)], "i2", normalized=True),
        "SCALE": gltf.accessor([(1, 1, 1), (-2, 1, 1)]),
    }
    source = opened(
        gltf.with_brick(scale=[2, 1, 1], extensions={"EXT_mesh_gpu_instancing": {"attributes": attributes}})
    )
    assert volume(source) == approx(2 * (30 + 60))
    assert bounds(source) == approx(np.array([(2, -6, 2), (116, 5, 8)]))  # the turn takes x to y, y to z, z to x


def test_only_the_default_scene_counts(opened):
    gltf = Gltf().with_brick("First").with_brick("Second")
    gltf.tree["scenes"] = [{"nodes": [0]}, {"nodes": [1]}]
    gltf.tree["scene"] = 1
    assert names(opened(gltf)) == ["Second"]
    del gltf.tree["scene"]
    assert names(opened(gltf)) == ["First"]
    del gltf.tree["scenes"]
    assert names(opened(gltf)) == ["First", "Second"]
    del gltf.tree["nodes"]
    assert volume(opened(gltf)) == approx(60)


@pytest.mark.parametrize(
    "options", [{}, {"preserve_order": True}, {"create_metadata": True}, {"compression_level": 10}]
)
def test_draco(opened, options):
    assert volume(opened(draco_gltf(**options))) == approx(30, rel=1e-4)


@pytest.mark.parametrize("name", ["EXT_meshopt_compression", "KHR_meshopt_compression"])
@pytest.mark.parametrize("exponential", [False, True])
def test_meshopt(opened, name, exponential):
    pytest.importorskip("meshoptimizer")
    source = opened(meshopt_gltf(name, exponential))
    assert volume(source) == approx(30) and bounds(source) == approx(BRICK_BOUNDS)


def test_meshopt_colour_filter():
    red_and_clear_grey = bytes([64, 127, 256 - 64, 255, 100, 0, 0, 128])
    assert list(_colours(red_and_clear_grey, 4)) == [255, 0, 1, 255, 100, 100, 100, 0]


def test_missing_meshopt_decoder_says_how_to_get_it(refusal, monkeypatch):
    pytest.importorskip("meshoptimizer")
    data = meshopt_gltf().glb()
    monkeypatch.setitem(sys.modules, "meshoptimizer", None)
    assert "pip install meshoptimizer" in refusal(data)


def test_points_and_lines_are_skipped_with_a_note(opened):
    gltf = Gltf()
    far = {"POSITION": gltf.accessor([(90, 0, 0), (0, 90, 0), (0, 0, 90)])}
    gltf.node("Brick", gltf.primitive(), {"attributes": far, "mode": 3})
    gltf.node("Dots", {"attributes": far, "mode": 0})
    source = opened(gltf)
    assert names(source) == ["Brick"] and bounds(source) == approx(BRICK_BOUNDS)
    assert [(note.code, note.node) for note in source.notes] == [
        ("points-and-lines-skipped", n) for n in ("Brick", "Dots")
    ]


@pytest.mark.parametrize("table", ["nodes", "meshes", "accessors", "bufferViews", None])
def test_required_extension_that_may_change_geometry_is_refused_by_name(refusal, table):
    gltf = Gltf().with_brick()
    gltf.use("ACME_secret", required=True)
    if table:
        gltf.tree[table][0]["extensions"] = {"ACME_secret": {}}
    assert "ACME_secret" in refusal(gltf)


@pytest.mark.parametrize("name", ["ACME_shiny", "KHR_materials_future", "KHR_texture_basisu"])
def test_required_extension_for_looks_is_accepted(opened, name):
    gltf = Gltf()
    gltf.use(name, required=True)
    gltf.node("Brick", gltf.primitive(material=gltf.add("materials", {"extensions": {name: {}}})))
    assert volume(opened(gltf)) == approx(30)


def test_instances_may_share_a_name():
    notes = unique_names(["Lug"] * 3, ["Mesh"] * 3, meshes=[0, 0, 1])[1]
    assert [(note.node, note.severity) for note in notes] == [("Lug.001", "info"), ("Lug.002", "warning")]


def test_missing_and_repeated_names_are_made_unique(opened):
    gltf = Gltf(materials=[{"mesh_node": "Hub", "material": "steel"}])
    for name in ("Hub", "Hub", None, "Hub.001", "", "\ud800"):
        gltf.with_brick(name)
    source = opened(gltf)
    assert names(source) == ["Hub", "Hub.002", "Mesh", "Hub.001", "Mesh.001", "\ufffd"]
    assert codes(source.notes) == ["name-repeated", "name-missing", "name-missing"]
    assert source.node("Hub.002").material == "steel"


def test_thousands_of_namesakes_give_a_few_notes(opened):
    gltf = Gltf().with_brick()
    for _ in range(3000):
        gltf.node("Pin")
    source = opened(gltf)
    assert len(source.index_of) == 3001 and len(source.notes) == 9 and source.notes[-1].values["count"] == 2991


def test_missing_texture_is_a_warning(opened):
    gltf = Gltf(type="chip", material="abs")
    gltf.node("Brick", gltf.textured({"uri": "lost%20paint.png"}))
    (finding,) = [each for each in derive(opened(gltf, unit="cm")).findings if each.severity != "info"]
    assert (finding.severity, finding.code, finding.values["file"]) == ("warning", "texture-missing", "lost paint.png")


@pytest.mark.parametrize(("width", "expected"), [(4096, []), (4097, ["texture-size"])])
def test_texture_over_the_games_limit_is_an_error(opened, put, width, expected):
    put(png(width, 2), "paint.png")
    gltf = Gltf(type="body", material="abs")
    gltf.node("Brick", gltf.textured({"uri": "paint.png"}))
    assert codes(each for each in derive(opened(gltf, unit="cm")).findings if each.severity == "error") == expected


def wide_image(kind, **options):
    if kind == "KTX2":
        return b"\xabKTX 20\xbb\r\n\x1a\n" + struct.pack("<4I", 0, 1, 5000, 20)
    file = BytesIO()
    Image.new("RGB", (5000, 20)).save(file, kind, **options)
    return file.getvalue()


def painted_errors(opened, put, image):
    put(image, "paint")
    gltf = Gltf(type="body", material="abs")
    gltf.node("Brick", gltf.textured({"uri": "paint"}))
    findings = derive(opened(gltf, unit="cm")).findings
    return [(each.code, each.values["width"], each.values["height"]) for each in findings if each.severity == "error"]


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {"progressive": True}),
        ("WEBP", {"xmp": b"extended"}),
        ("WEBP", {"lossless": True}),
        ("WEBP", {}),
        ("AVIF", {"speed": 10}),
        ("KTX2", {}),
        ("DDS", {}),
    ],
)
def test_size_of_each_kind_of_image(opened, put, kind, options):
    image = wide_image(kind, **options)
    assert painted_errors(opened, put, image) == [("texture-size", 5000, 20)]
    assert read_header(image[:14]) == (None, 0, 0)


@pytest.mark.filterwarnings("error")
def test_an_image_that_pillow_takes_for_a_bomb_is_measured(opened, put):
    image = bytearray(wide_image("DDS"))
    struct.pack_into("<II", image, 12, 50_000, 60_000)
    assert painted_errors(opened, put, image) == [("texture-size", 60_000, 50_000)]


def test_an_image_that_cannot_be_measured_is_a_warning(opened, put):
    put(png()[:20], "paint.png")
    gltf = Gltf()
    gltf.node("Brick", gltf.textured({"uri": "paint.png"}))
    assert [note.values for note in opened(gltf).notes] == [{"file": "paint.png", "variant": "damaged"}]


def test_textures_that_together_pass_the_file_limit_are_an_error_and_not_a_refusal(opened, put):
    gltf = Gltf(type="body", material="abs")
    for name in ("a.png", "b.png"):
        os.truncate(put(png(), name), 41 << 20)
        gltf.node(name, gltf.textured({"uri": name}))
    source = opened(gltf, unit="cm")
    assert "file-size" in codes(derive(source).findings)
    assert "file-size" not in codes(derive(replace(source, nodes=source.nodes[1:])).findings)
