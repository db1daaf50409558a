import codecs

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from bake import derive, load
from bake.formats.common.polygons import triangulate
from bake.loading.writing import write_glb
from tests import model_files as files
from tests.model_files import BRICK, L_OUTLINE, area, bounds, codes, names, prism_faces, volume
from tests.shapes import lopsided, moved, unpack_glb

FAR_BRICK = moved(BRICK, (10, 0, 0))
SAVED_AS = {
    "byte-order mark and CRLF": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "upper case": lambda text: text.upper().encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "tabs and indents": lambda text: text.replace(" ", "\t ").replace("\n", " \n  ").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}
TEXTS = {"a.stl": files.text_stl(), "a.obj": files.obj(), "a.ply": files.ply().decode()}


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("way", SAVED_AS)
def test_text_as_people_save_it(opened, name, way):
    assert volume(opened(SAVED_AS[way](TEXTS[name]), f"車輪 零件/輪 {name.upper()}")) == approx(30)


@pytest.mark.parametrize("read_as", [None, "big5", "shift_jis", "gbk", "cp1252", "utf-8"])
@pytest.mark.parametrize("name", ["輪蓋", "許功蓋"])  # the last byte of each is a backslash
def test_geometry_does_not_depend_on_the_encoding(opened, name, read_as):
    for text, file in ((files.obj(head=f"o {name}"), "a.obj"), (files.text_stl(name), "a.stl")):
        source = opened(text.encode("big5"), file, encoding=read_as)
        assert volume(source) == approx(30)
        if read_as:
            assert (names(source) == [name]) == (read_as == "big5")


def test_a_file_may_mix_encodings(opened):
    data = "# 外圈\n".encode("big5") + files.obj(head="o 輪胎").encode()
    assert volume(opened(data, "a.obj")) == approx(30)
    assert names(opened(data, "a.obj", encoding="UTF8")) == ["輪胎"]


def test_an_mtl_is_read_in_the_encoding_of_its_obj(opened, put):
    put("newmtl 輪蓋\nKd 1 0 0\n".encode("big5"), "a.mtl")
    source = opened(files.obj(head="mtllib a.mtl\no 底盤\nusemtl 輪蓋").encode("big5"), "a.obj", encoding="big5")
    assert source.node("底盤").mesh.primitives[0].colour == (1, 0, 0, 1)


@pytest.mark.parametrize("encoding", ["big6", "", "base64", "idna", "a\0"])
def test_an_unknown_encoding_is_refused(refusal, encoding):
    assert "not a known encoding" in refusal(files.obj(), "a.obj", encoding=encoding)


@pytest.mark.parametrize("suffix", ["stl", "obj", "ply", "3mf", "glb"])
def test_files_written_by_trimesh(opened, suffix):
    mesh = trimesh.Trimesh(lopsided()[0] * 1000, lopsided()[1])
    source = opened(mesh.export(file_type=suffix), f"a.{suffix}", up="y")
    assert volume(source) == approx(mesh.volume, rel=1e-6) and bounds(source) == approx(mesh.bounds)


@pytest.mark.parametrize(
    "data",
    [
        files.binary_stl(header=b"solid exported facet normal"),
        files.binary_stl(header=b"solid") + b"\r\n",
        files.binary_stl(count=0),
        files.text_stl().replace(".", ",").encode(),
        files.text_stl().replace("\n", " ").encode(),
        files.text_stl("solid vertex outer").encode(),
    ],
    ids=["begins with solid", "bytes after", "never counted", "decimal commas", "one line", "keywords in name"],
)
def test_stl_is_read_and_welded(opened, data):
    source = opened(data, "a.stl")
    assert volume(source) == approx(30) and len(source.nodes[0].mesh.primitives[0].positions) == 8


def test_each_stl_solid_is_a_node(opened):
    source = opened(files.text_stl("Outer Rim") + files.text_stl("", FAR_BRICK) + files.text_stl("Outer Rim"), "a.stl")
    assert names(source) == ["Outer Rim", "Mesh", "Outer Rim.001"] and volume(source) == approx(90)


def test_digest_does_not_depend_on_the_file_name(put):
    digests = {derive(load(put(files.binary_stl(), name), type="chip")).digest for name in ("a.stl", "輪.stl")}
    assert len(digests) == 1


@pytest.mark.parametrize(
    ("outline", "expected"),
    [
        (L_OUTLINE, 3),
        ([(0, 0), (2, 1), (4, 0), (2, 3)], 4),
        ([(2, 1), (1, 1), (1, 1.5), (1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0)], 3),
        ([(0, 0), (4, 0), (4, 4), (0, 4), (0, 0), (1, 1), (1, 3), (3, 3), (3, 1), (1, 1)], 12),
    ],
    ids=["L", "dart", "corners on straight edges", "hole reached by a slit"],
)
def test_concave_polygons_keep_their_area_and_stay_closed(opened, outline, expected):
    vertices, faces = prism_faces(outline)
    walls = np.linalg.norm(np.roll(outline, 1, axis=0) - outline, axis=1).sum()
    for source in (opened(files.obj(vertices, faces), "a.obj"), opened(files.ply(vertices, faces), "a.ply")):
        assert area(source) == approx(2 * expected + walls) and volume(source) == approx(expected)
        assert not derive(source).manifest.geometry.volume_estimated


@given(st.lists(st.integers(1, 9), min_size=4, max_size=14), st.permutations(range(3)), st.booleans())
def test_any_star_polygon_in_any_plane_keeps_its_area(radii, axes, backwards):
    turn = np.arange(len(radii)) * 2 * np.pi / len(radii) * (-1 if backwards else 1)
    points = np.column_stack([radii * np.cos(turn), radii * np.sin(turn), 0 * turn])[:, axes].astype("f4")
    a, b, c = points[triangulate(points, np.arange(len(radii)), np.array([len(radii)]))[0].T]
    expected = np.cross(points, np.roll(points, -1, axis=0)).sum(axis=0)
    assert np.cross(b - a, c - a).sum(axis=0) == approx(expected, abs=1e-3)
    assert np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() == approx(np.linalg.norm(expected), rel=1e-5)


def test_obj_objects_with_negative_indices(opened):
    source = opened(files.obj(first=None) + files.obj(*FAR_BRICK, head="o Part #2 # a copy", first=None), "a.obj")
    assert names(source) == ["Brick", "Part #2"] and bounds(source)[:, 0] == approx([1, 13])


def test_obj_continued_lines_and_comments(opened):
    text = files.obj(head="# from C:\\models\\").replace("f 1 ", "f 1 \\\r\n ").replace("\nf 2", " # note 7\nf 2")
    assert volume(opened(text, "a.obj")) == approx(30)


@pytest.mark.parametrize("nan", ["nan", "-nan(ind)", "1.#QNAN0", "-1.#IND00"])
def test_obj_nan_matters_in_a_vertex_and_not_in_a_normal(opened, refusal, nan):
    assert volume(opened(files.obj() + f"vn {nan} {nan} {nan}\nvt {nan} 0\n", "a.obj")) == approx(30)
    assert "NaN" in refusal(files.obj() + f"v 0 0 {nan}\n", "a.obj")


def test_obj_larger_than_one_block(opened, monkeypatch):
    monkeypatch.setattr("bake.formats.common.numbers.BLOCK_BYTES", 40)
    source = opened(files.obj(first=None) + files.obj(*FAR_BRICK, head="o Far", first=None), "a.obj")
    assert names(source) == ["Brick", "Far"] and volume(source) == approx(60)


def test_obj_groups_are_nodes_only_if_each_is_a_solid(opened):
    assert names(opened(files.obj(head="g A") + files.obj(*FAR_BRICK, head="g B", first=9), "a.obj")) == ["A", "B"]
    patches = files.obj(faces=BRICK[1][:8], head="g Sides") + files.obj(faces=BRICK[1][8:], head="g Ends", first=9)
    assert names(opened(patches, "a.obj")) == ["Mesh"]


def test_obj_without_its_mtl_still_names_materials(opened):
    source = opened(files.obj(head="mtllib lost file.mtl\no Hub\nusemtl Aluminum.001\nl 1 2"), "a.obj")
    assert codes(source.notes) == ["mtl-missing", "points-and-lines-skipped"] and source.nodes[0].material == "aluminum"


def test_obj_uvs_normals_colour_and_texture_reach_the_saved_file(opened, put):
    put("newmtl Paint\r\nKd 1 0.5 0\r\nmap_Kd -s 1 1 1 maps\\my paint.png\r\n", "my looks.mtl")
    put(files.png(), "maps/my paint.png")
    text = "mtllib my looks.mtl\no A\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0.25\nvn 0 0 2\nusemtl Paint\n"
    data = write_glb(opened(text + "f 1/1/1 2/2/1 3/1/1\nusemtl Bare\nf 1//1 3//1 2//1\nf 1 2/1/ 3\n", "a.obj"))
    painted, bare = opened(data).nodes[0].mesh.primitives
    assert painted.attributes["TEXCOORD_0"].tolist() == [[0, 1], [1, 0.75], [0, 1]] and painted.colour == (1, 0.5, 0, 1)
    assert painted.attributes["NORMAL"][0].tolist() == [0, 0, 1] and (bare.look_name, len(bare.triangles)) == (
        "Bare",
        2,
    )
    assert files.png() in data and "baseColorTexture" in unpack_glb(data)[0]["materials"][0]["pbrMetallicRoughness"]


@pytest.mark.parametrize("layout", ["ascii", "binary_little_endian", "binary_big_endian"])
@pytest.mark.parametrize(("shape", "expected"), [(BRICK, 30), (prism_faces(L_OUTLINE), 3)], ids=["triangles", "mixed"])
def test_ply(opened, layout, shape, expected):
    source = opened(files.ply(*shape, layout), "a.ply")
    assert volume(source) == approx(expected)
    assert source.nodes[0].mesh.primitives[0].attributes["COLOR_0"][0].tolist() == [1, 0, 0]


def test_binary_ply_with_a_crlf_header(opened):
    head, end, body = files.ply(layout="binary_little_endian").partition(b"end_header\n")
    assert volume(opened((head + end).replace(b"\n", b"\r\n") + body, "a.ply")) == approx(30)


def test_ply_strips(opened):
    head = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
    strips = "element tristrips 1\nproperty list int int vertex_indices\nend_header\n"
    source = opened(head + strips + "0 0 3\n1 0 3\n0 1 3\n1 1 3\n8 0 1 2 3 -1 0 1 2\n", "a.ply")
    assert (area(source), volume(source)) == approx((1.5, 1.5))


def test_point_cloud_opens_and_has_no_mesh(opened):
    source = opened(files.ply(faces=[]), "a.ply", type="body", fit=100)
    assert "points-and-lines-skipped" in codes(source.notes) and derive(source).manifest is None


@pytest.mark.parametrize(("unit", "metres"), [(None, 1e-3), ("inch", 0.0254), ("micron", 1e-6), ("foot", 0.3048)])
def test_3mf_unit(put, unit, metres):
    path = put(files.three_mf(files.model_xml(attributes=f'unit="{unit}"' if unit else "")), "a.3mf")
    assert bounds(load(path, up="y"))[1] == approx(np.array([3, 5, 8]) * metres)
    assert bounds(load(path, unit="cm", up="y"))[1] == approx([0.03, 0.05, 0.08])


def test_3mf_components_nest_mirror_and_reach_other_parts(opened):
    inner = files.group_object(
        2, 'objectid="1" transform="-1 0 0 0 1 0 0 0 1 0 0 0"', 'objectid="7" p:path="/3D/o/hub.model"'
    )
    model = files.model_xml(
        files.mesh_object() + inner, ['objectid="2" transform="0 2 0 -1 0 0 0 0 1 100 0 0"'], 'requiredextensions="p"'
    )
    hub = files.model_xml(files.mesh_object(7, "name='輪轂'", FAR_BRICK), [])
    source = opened(files.three_mf(model, {"3D/o/Hub.model": hub}), "a.3mf", up="y")
    assert names(source) == ["Brick", "輪轂"] and volume(source) == approx(120)
    assert bounds(source) == approx(np.array([(95, -6, 3), (98, 26, 8)]))


def test_3mf_root_is_found_through_its_relationships_however_the_xml_is_written(opened):
    relations = '<Relationships><Relationship Target="/3D/my%20part.model" Type="x/3dmodel"/></Relationships>'
    model = files.model_xml().replace(
        '<vertex x="1.0" y="2.0" z="3.0"/>', "<!-- x='9' --><vertex z = '3' y='2'\r\nx='1'></vertex>"
    )
    data = files.three_mf("not this", {"_rels/.rels": relations, "3D/my part.model": codecs.BOM_UTF8 + model.encode()})
    assert volume(opened(data, "a.3mf")) == approx(30)


def test_3mf_base_materials_are_looks(opened):
    bases = '<basematerials id="5"><base name="Rubber" displaycolor="#FF0000"/><base name="Steel"/></basematerials>'
    brick = files.mesh_object(attributes='name="Brick" pid="5" pindex="0"').replace(
        "<triangle ", '<triangle p1="1" ', 2
    )
    node = opened(files.three_mf(files.model_xml(bases + brick)), "a.3mf").nodes[0]
    looks = [(each.look_name, each.colour, len(each.triangles)) for each in node.mesh.primitives]
    assert looks == [("Rubber", (1, 0, 0, 1), 10), ("Steel", None, 2)] and node.material == "rubber"


@pytest.mark.parametrize(
    ("name", "measure", "expected"),
    [
        ("cad/wallhole.obj", area, 721.42),
        ("gltf/SimpleSparseAccessor.gltf", lambda source: bounds(source)[1, 1], 4),
        ("gltf/GpuInstancesMetadata.gltf", volume, sum((1 + k / 9) ** 3 for k in range(10))),  # scaled from 1 to 2
        ("gltf/Mesh_PrimitiveMode_04.gltf", area, 1),
        ("gltf/Mesh_PrimitiveMode_12.gltf", area, 1),
        ("cad/featuretype.3MF", volume, 11.628),
    ],
)
def test_real_models(corpus, name, measure, expected):
    assert measure(load(corpus / name, unit="m")) == approx(expected, rel=2e-3 if "3MF" in name else 1e-5)
