"""The file for the game, read back with trimesh and by its raw JSON."""

import io
from dataclasses import replace

import numpy as np
import pytest
import trimesh
from PIL import Image
from pytest import approx
from scipy.spatial.transform import Rotation

from bake import derive, load
from bake.game.export import export_for_game
from bake.game.preflight import preflight_export
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import WheelDesign, default_design
from bake.model.source import Mesh, Node, Primitive
from tests import model_files as files
from tests.results import baked, finding
from tests.shapes import MM, box, disc, joined, node, part, ring, tire, unpack_glb

TREAD = ring(12 * MM, 16 * MM, -6 * MM, 6 * MM)


def read_back(data):
    mesh = trimesh.load_scene(io.BytesIO(data), file_type="glb", process=False).to_mesh()
    return trimesh.Trimesh(mesh.vertices * 1000, mesh.faces)


def degenerate_share(mesh_mm):
    return (mesh_mm.area_faces < min(1e-2, 2e-6 * (mesh_mm.extents**2).sum())).mean()


def with_slivers(shape, count, along_the_side=0):
    """Splits faces at a point very near one of their corners or sides, which keeps the mesh closed."""
    vertices, triangles = shape
    a, b, c = triangles[:count].T
    inner = len(vertices) + np.arange(count)
    points = vertices[a] + 5e-6 * (vertices[b] + vertices[c] - 2 * vertices[a])
    points += along_the_side * (vertices[b] - vertices[a])
    fans = [np.column_stack(corners) for corners in ((a, b, inner), (b, c, inner), (c, a, inner))]
    return np.vstack([vertices, points]), np.vstack([triangles[count:], *fans])


def test_a_tilted_mirrored_wheel_under_a_parent_ends_on_the_x_axis_with_its_mass():
    pose = {"rotation": tuple(Rotation.from_rotvec([0.4, -0.9, 0.3]).as_quat()), "translation_m": (0.02, 0.01, -0.03)}
    tread = node("Tire", ring(12 * MM, 16 * MM, 2 * MM, 14 * MM), "rubber", "Group", scale=(-1, 1, 1))
    source = part("tire", node("Group", **pose), tread, node("Mount_Tire", **pose))
    exported = export_for_game(source)
    mesh = read_back(exported.data)
    radii = np.hypot(*mesh.vertices[:, 1:].T)
    assert [radii.min(), radii.max(), *mesh.bounds[:, 0]] == approx([12, 16, -6, 6], abs=1e-3)
    assert mesh.is_volume and mesh.volume * 1e-9 == approx(baked(source).manifest.geometry.volume_m3, rel=1e-5)
    assert all(each.keys() <= {"name", "mesh", "children"} for each in unpack_glb(exported.data)[0]["nodes"])


def test_slivers_go_and_the_mesh_stays_closed_with_its_volume():
    source = part("tire", node("Tire", with_slivers(TREAD, 100), "rubber"), node("Mount_Tire"))
    result = baked(source)
    assert finding(result, "degenerate-triangles").severity == "warning"
    exported = export_for_game(source)
    mesh = read_back(exported.data)
    assert (exported.removed_triangles, degenerate_share(mesh), mesh.is_volume) == (200, 0, True)
    flight = preflight_export(result, exported)
    assert flight.accepted and finding(flight, "game-cleaned").values["count"] == 200
    assert flight.arrival.mass_grams == approx(result.manifest.geometry.mass_grams, rel=1e-6)


def test_loose_lines_and_points_among_the_triangles_go():
    line = np.array([(0, 13, 0), (1, 13, 0), (3, 13, 0)]) * MM, np.array([(0, 1, 2), (0, 0, 1), (1, 1, 1)])
    exported = export_for_game(part("tire", node("Tire", joined(TREAD, line)), node("Mount_Tire")))
    assert len(read_back(exported.data).faces) == len(TREAD[1])


def test_a_finely_divided_pin_is_thinned_until_the_game_takes_it():
    source = tire(node("Pin", disc(0.3 * MM, -5 * MM, 5 * MM, sides=200), "steel"))
    assert degenerate_share(read_back(export_for_game(source).data)) <= 0.05
    flight = preflight_export(result := baked(source))
    assert flight.accepted and flight.arrival.mass_grams == approx(result.manifest.geometry.mass_grams, rel=2e-5)


@pytest.mark.parametrize("along_the_side", [0, 0.5])
def test_cleaning_does_not_slide_a_texture(along_the_side):
    """A sliver with no short edge goes only if a vertex slides far."""
    vertices, triangles = with_slivers(box((0, 0, 0), (0.03, 0.02, 0.006)), 12, along_the_side)
    positions = vertices.astype(np.float32)
    primitive = Primitive(positions, triangles.astype(np.int32), attributes={"TEXCOORD_0": positions[:, :2] * 30})
    exported = export_for_game(part("chip", Node("Board", Mesh((primitive,)))))
    tree, binary = unpack_glb(exported.data)
    views = (tree["bufferViews"][tree["accessors"][k]["bufferView"]] for k in (0, 1))
    points, uvs = (np.frombuffer(binary, "<f4", each["byteLength"] // 4, each["byteOffset"]) for each in views)
    assert exported.removed_triangles == 24
    assert uvs.reshape(-1, 2) == approx(points.reshape(-1, 3)[:, :2] * 30, abs=1e-3)


@pytest.mark.parametrize(
    "design",
    [
        WheelDesign(segments=128, tread="chevrons", lugs=32),
        replace(default_design("roller"), diameter_mm=100, width_mm=20, bore_mm=0.5, segments=128, spokes=12),
    ],
)
def test_the_designers_finest_wheels_need_no_cleaning_to_pass(design):
    result = baked(wheel_source(design))
    assert [each.code for each in result.findings if each.severity != "info"] == []
    assert preflight_export(result).accepted


@pytest.mark.parametrize("name", [name for name in files.valid_files() if name.endswith((".glb", ".gltf"))])
def test_any_gltf_is_written_as_plain_lists_that_the_game_reads_whole(put, name):
    result = derive(load(put(files.valid_files()[name], name), type="body", fit=130))
    exported = export_for_game(result.source)
    tree = unpack_glb(exported.data)[0]
    primitives = [each for mesh in tree["meshes"] for each in mesh["primitives"]]
    accessors = [tree["accessors"][each["attributes"]["POSITION"]] for each in primitives]
    assert all(each["componentType"] == 5126 and "sparse" not in each for each in accessors)
    assert all("mode" not in each and "indices" in each for each in primitives)
    arrival = preflight_export(result, exported).arrival
    assert arrival.mass_grams == approx(result.manifest.geometry.mass_grams, rel=1e-5)


def textured(put, size, kind):
    file = io.BytesIO()
    Image.new("RGB", size, (200, 30, 30)).save(file, kind)
    gltf = files.Gltf()
    gltf.node("Board", gltf.textured({"uri": put(file.getvalue(), f"paint.{kind.lower()}").name}))
    if kind == "WEBP":
        gltf.tree["textures"] = [{"extensions": {"EXT_texture_webp": {"source": 0}}}]
        gltf.tree["extensionsUsed"] = gltf.tree["extensionsRequired"] = ["EXT_texture_webp"]
    return derive(load(put(gltf.glb(), "board.glb"), type="body", fit=130))


def only_image(data):
    tree, binary = unpack_glb(data)
    (image,) = tree["images"]
    view = tree["bufferViews"][image["bufferView"]]
    return tree, Image.open(io.BytesIO(binary[view["byteOffset"] :][: view["byteLength"]]))


def test_webp_becomes_png(put):
    tree, image = only_image(export_for_game(textured(put, (8, 4), "WEBP").source).data)
    assert (image.format, image.size, tree["images"][0]["mimeType"]) == ("PNG", (8, 4), "image/png")
    assert tree["textures"] == [{"source": 0}] and "extensionsUsed" not in tree


@pytest.mark.parametrize(("width", "code"), [(5000, "game-image-shrunk"), (9000, "game-image-too-large")])
def test_an_oversized_texture_is_shrunk_only_when_asked(put, width, code):
    result = textured(put, (width, 40), "JPEG")
    kept = export_for_game(result.source)
    flight = preflight_export(result, kept)
    assert kept.oversized_textures == 1 and finding(flight, code) and flight.accepted == (width == 5000)
    shrunk = export_for_game(result.source, shrink_textures=True)
    image = only_image(shrunk.data)[1]
    assert (image.format, image.width, shrunk.oversized_textures) == ("JPEG", 4096, 0)
    assert preflight_export(result, shrunk).accepted
