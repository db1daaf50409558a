import json
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial import KDTree

from bake.editing.edit import EditError, replay
from bake.editing.edits.booleans import Subtract, Unite
from bake.editing.edits.cutting import Cut
from bake.editing.edits.nodes import AddShape
from bake.editing.edits.sculpting import Stroke
from bake.editing.edits.symmetry import Mirror, RadialArray
from bake.editing.stored import edits_from_json
from bake.geometry.solid import solid_of
from bake.geometry.transform import Transform
from bake.loading.load import load
from bake.loading.writing import write_glb
from bake.model.limits import MOST_TRIANGLES
from bake.model.source import Mesh, Node
from bake.part.derive import derive_part
from tests import shapes
from tests.shapes import MM, node, part

ORIGIN = (0.0, 0.0, 0.0)
UP = (0.0, 1.0, 0.0)
RIGHT = (1.0, 0.0, 0.0)
SKEW = {"translation_m": (MM, -2 * MM, 0.5 * MM), "rotation": (0.1, 0.5, 0.3, 0.8), "scale": (-1.0, 1.3, 0.8)}


def box(low, high):
    return shapes.box(np.multiply(low, MM), np.multiply(high, MM))


def body(shape, **transform):
    return part("body", node("A", shape, **transform))


def placed(source, name="A"):
    return source.node(name).mesh.placed_arrays(source.world_matrix(name))


def volume_mm3(source, name="A"):
    """By trimesh, of the faces as they are wound, once the bake has agreed that they are closed."""
    solid = solid_of(*placed(source, name))
    assert not len(solid.open_edges)
    return trimesh.Trimesh(*placed(source, name), process=False).volume / MM**3


def dab(brush, point_mm, normal=UP, radius_mm=6, strength=0.5, **more):
    return Stroke(
        ("A",), brush, radius_mm * MM, strength, (tuple(np.multiply(point_mm, MM).tolist()),), (normal,), **more
    )


SLAB = box((-20, -10, -30), (20, 0, 30))
SOLIDS = [
    shapes.moved(shapes.lopsided(), (-8 * MM, -6 * MM, -14 * MM)),
    shapes.ring(6 * MM, 12 * MM, -5 * MM, 5 * MM, 12),
    shapes.joined(box((-9, -8, -7), (9, 8, 7)), shapes.inside_out(box((-4, -3, -2), (4, 3, 2)))),
    shapes.bumpy_body(200),
]
sources = st.builds(lambda shape, pose: body(shape, **pose), st.sampled_from(SOLIDS), st.sampled_from([{}, SKEW]))
# Whole numbers put many planes through vertices and along faces.
points = st.tuples(*[st.integers(-2, 2).map(lambda mm: mm * MM)] * 3)
normals = st.tuples(*[st.integers(-2, 2).map(float)] * 3).filter(any)


@given(sources, points, normals)
def test_both_sides_of_a_cut_are_closed_and_add_up(source, point_m, normal):
    try:
        cut = Cut(("A",), point_m, normal, keeps_both=True).apply(source)
    except EditError:
        heights = (placed(source)[0] - point_m) @ normal
        assert heights.min() > -4e-6 or heights.max() < 4e-6
        return
    assert volume_mm3(cut) + volume_mm3(cut, "A.001") == pytest.approx(volume_mm3(source), rel=1e-4)
    assert ((placed(cut)[0] - point_m) @ normal).max() < 1e-7


@given(sources, normals)
def test_a_symmetric_mesh_is_closed_and_twice_its_half(source, normal):
    centre_m = tuple(placed(source)[0].mean(axis=0).tolist())
    whole = Mirror(("A",), centre_m, normal, "symmetric").apply(source)
    half = Cut(("A",), centre_m, normal).apply(source)
    assert volume_mm3(whole) == pytest.approx(2 * volume_mm3(half), rel=1e-4)
    assert (solid_of(*placed(whole)).moments.volume / MM**3) == pytest.approx(volume_mm3(whole))


@given(sources, st.sampled_from(SOLIDS), points)
def test_a_union_is_the_difference_and_the_cutter(source, other, offset_m):
    source = source.with_nodes(node("B", other, translation_m=offset_m, scale=(0.7, -0.6, 1.9)))
    union_mm3 = volume_mm3(Unite(("A", "B")).apply(source))
    cut, skipped = replay(source, [Subtract("A", "B")])
    rest_mm3 = 0 if skipped and "Nothing" in str(skipped[0].error) else volume_mm3(cut)
    assert union_mm3 == pytest.approx(rest_mm3 + volume_mm3(source, "B"), rel=1e-5)


@settings(max_examples=20)
@given(sources, st.integers(2, 7), st.sampled_from("xyz"))
def test_an_array_is_closed_and_balanced_about_its_axis(source, count, axis):
    array = RadialArray(("A",), count, axis).apply(source)
    assert volume_mm3(source) * 0.9999 <= volume_mm3(array) <= volume_mm3(source) * count * 1.0001
    centre_m = trimesh.Trimesh(*placed(array), process=False).center_mass
    assert np.delete(centre_m, "xyz".index(axis)) == pytest.approx(0, abs=1e-7)


@settings(max_examples=25)
@given(sources, st.sampled_from(["push", "pull", "smooth"]), normals, st.sampled_from([None, "x"]), st.integers(0, 3))
def test_a_stroke_keeps_a_mesh_closed_and_moves_nothing_out_of_its_reach(source, brush, normal, mirror, vertex):
    before = placed(source)[0]
    stroke = dab(brush, before[vertex] / MM, normal, strength=1.0, mirror=mirror)
    after = stroke.apply(source)
    assert after.node("A").mesh is not source.node("A").mesh
    assert volume_mm3(after) > 0
    far = before[KDTree(stroke.dabs()[0]).query(before)[0] > stroke.radius_m]
    assert (KDTree(placed(after)[0]).query(far)[0] < 1e-8).all()


def test_cuts_have_their_closed_form_volumes():
    cube = body(box((0, 0, 0), (12, 12, 12)))
    assert volume_mm3(Cut(("A",), (6 * MM, 0, 0), (1, 1, 1)).apply(cube)) == pytest.approx(6**3 / 6)
    assert volume_mm3(Cut(("A",), (6 * MM,) * 3, (1, 1, 1)).apply(cube)) == pytest.approx(12**3 / 2)
    tube = Cut(("A",), (2 * MM, 0, 0), RIGHT).apply(body(SOLIDS[1]))
    assert volume_mm3(tube) == pytest.approx(3 * (12**2 - 6**2) * 7)  # a dodecagon's area is 3 r²


def test_a_cut_along_a_face_leaves_no_sliver():
    step = part("body", node("A", box((0, 0, 0), (20, 7, 10))), node("B", box((0, 0, 0), (5, 15, 10))))
    top = Cut(("A",), (0, 7 * MM, 0), (0, -1, 0)).apply(Unite(("A", "B")).apply(step))
    assert volume_mm3(top) == pytest.approx(5 * 8 * 10)
    assert placed(top)[0][:, 0].max() == pytest.approx(5 * MM)


def test_a_cut_deletes_what_is_beyond_it_and_leaves_the_rest_alone():
    source = part(
        "body", *(node(name, box((x, 0, 0), (x + 4, 4, 4))) for name, x in zip("ABC", (-9, -1, 5), strict=True))
    )
    cut = Cut(("A", "B", "C"), ORIGIN, RIGHT).apply(source)
    assert list(cut.index_of) == ["A", "B"] and cut.node("A").mesh is source.node("A").mesh
    assert volume_mm3(cut, "B") == pytest.approx(16)


def test_an_open_mesh_and_a_sheet_are_cut_and_stay_open():
    vertices, triangles = SLAB
    is_floor = (vertices[triangles][..., 1] < 0).all(axis=1)
    for faces, area_mm2 in ((~is_floor, 20 * 60 + 2 * 10 * (20 + 60)), (is_floor, 20 * 60)):
        cut = Cut(("A",), ORIGIN, RIGHT).apply(body((vertices, triangles[faces])))
        assert trimesh.Trimesh(*placed(cut)).area / MM**2 == pytest.approx(area_mm2)


def area_mm2(source):
    return trimesh.Trimesh(*placed(source), process=False).area / MM**2


def test_a_hole_through_an_open_mesh_gets_walls_and_opens_no_more_edges():
    source = body((SLAB[0], SLAB[1][1:])).with_nodes(node("B", box((3, -20, 4), (9, 5, 12))))
    drilled = Subtract("A", "B").apply(source)
    solid = solid_of(*placed(drilled))
    assert len(solid.open_edges) == 3 and solid.moments.volume / MM**3 == pytest.approx(24000 - 6 * 8 * 10)
    assert area_mm2(drilled) == pytest.approx(area_mm2(source) - 2 * 6 * 8 + 2 * (6 + 8) * 10)


@pytest.mark.parametrize("faces", [[(0, 1, 2)], [(0, 1, 2), (2, 1, 0)]], ids=["one-sided", "two-sided"])
@pytest.mark.parametrize("pose", [{}, SKEW])
def test_a_decal_is_trimmed_by_a_cutter_and_survives_a_union(faces, pose):
    decal = np.array([(0, 2, 0), (0, 2, 20), (20, 2, 0)]) * MM, np.array(faces)
    source = body(shapes.joined(SLAB, decal), **pose).with_nodes(node("B", box((2, 1, 3), (6, 3, 8)), **pose))
    flat_scale = 0.8 if pose else 1
    trimmed = Subtract("A", "B").apply(source)
    assert area_mm2(source) - area_mm2(trimmed) == pytest.approx(4 * 5 * flat_scale * len(faces), rel=1e-4)
    cutter_mm2 = trimesh.Trimesh(*placed(source, "B"), process=False).area / MM**2
    assert area_mm2(Unite(("A", "B")).apply(source)) == pytest.approx(area_mm2(source) + cutter_mm2)


def test_half_a_model_closes_on_its_mirror_image():
    vertices, triangles = box((-7, 0, 0), (0, 5, 3))
    half = body((vertices, triangles[(vertices[triangles][..., 0] < 0).any(axis=1)]))
    assert volume_mm3(Mirror(("A",), ORIGIN, RIGHT, "symmetric").apply(half)) == pytest.approx(14 * 5 * 3)


@pytest.mark.parametrize(("way", "name"), [("flip", "A"), ("copy", "A.001")])
def test_a_mirror_image_is_the_reflection_and_faces_outwards(way, name):
    source = body(shapes.lopsided(), **SKEW)
    mirrored = Mirror(("A",), (3 * MM, 0, 0), RIGHT, way).apply(source)
    assert placed(mirrored, name)[0] == pytest.approx(placed(source)[0] * (-1, 1, 1) + (6 * MM, 0, 0), abs=1e-8)
    assert volume_mm3(mirrored, name) == pytest.approx(volume_mm3(source))


def test_an_array_turns_about_the_axle_wherever_it_is_and_counts_shared_volume_once():
    along_y = (0, 0, math.sqrt(0.5), math.sqrt(0.5))
    mount = node("Mount_Tire", translation_m=(10 * MM, 0, 0), rotation=along_y)
    cross = RadialArray(("A",), 4).apply(part("tire", node("A", box((10, 0, -1), (18, 3, 1))), mount))
    assert volume_mm3(cross) == pytest.approx((2 * 16 * 2 - 2 * 2) * 3)


def test_a_two_sided_sheet_is_repeated_and_cut_too():
    vertices = np.array([(0, 5, -1), (0, 9, -1), (0, 9, 1), (0, 5, 1)]) * MM
    sheet = body((vertices, np.array([(0, 1, 2), (0, 2, 3), (2, 1, 0), (3, 2, 0)])))
    assert area_mm2(RadialArray(("A",), 3, "x").apply(sheet)) == pytest.approx(48)
    assert area_mm2(Cut(("A",), (0, 6 * MM, 0), UP).apply(sheet)) == pytest.approx(4)


def test_a_ring_repeated_onto_itself_gains_no_collapsed_triangles():
    array = RadialArray(("A",), 3, "x").apply(body(SOLIDS[1]))
    assert solid_of(*placed(array)).collapsed_count == 0
    assert volume_mm3(array) == pytest.approx(volume_mm3(body(SOLIDS[1])))


def test_a_sphere_has_its_size_and_nearly_a_spheres_volume():
    source = AddShape("sphere", (10 * MM,) * 3).apply(body(SLAB))
    assert np.ptp(placed(source, "Sphere")[0], axis=0) == pytest.approx([10 * MM] * 3)
    assert volume_mm3(source, "Sphere") == pytest.approx(math.pi * 10**3 / 6, rel=0.01)
    assert "degenerate-triangles" not in [each.code for each in derive_part(source).findings]


@pytest.mark.parametrize(("brush", "sign"), [("pull", 1), ("push", -1)])
def test_a_dab_on_two_triangles_moves_the_volume_of_its_profile(brush, sign):
    moved_mm3 = volume_mm3(dab(brush, (9, 0, 4)).apply(body(SLAB))) - 40 * 10 * 60
    assert moved_mm3 == pytest.approx(sign * 1.5 * math.pi * 6**2 / 3, rel=0.02)


def test_a_mirrored_stroke_raises_both_sides_and_counts_once_on_the_plane():
    source = body(SLAB)
    both = dab("pull", (9, 0, 4), mirror="x").apply(source)
    assert volume_mm3(both) - 24000 == pytest.approx(1.5 * math.pi * 6**2 * 2 / 3, rel=0.02)
    assert trimesh.Trimesh(*placed(both)).center_mass[0] == pytest.approx(0, abs=1e-6)
    middle = dab("pull", (0, 0, 0), mirror="x").apply(source)
    assert placed(middle)[0][:, 1].max() == pytest.approx(1.5 * MM, rel=0.02)


def test_a_thin_wall_bends_and_is_not_pushed_through():
    source = body(box((-20, -0.5, -20), (20, 0, 20)))
    pushed = dab("push", ORIGIN, strength=1.0).apply(source)
    assert placed(pushed)[0][:, 1].min() < -3.3 * MM
    assert volume_mm3(pushed) == pytest.approx(800, rel=0.01)


def test_smoothing_lowers_a_bump_and_leaves_a_flat_face_alone():
    flat = body(SLAB)
    smooth = dab("smooth", ORIGIN, radius_mm=8, strength=1.0)
    assert smooth.apply(flat) is flat
    bump = dab("pull", ORIGIN, radius_mm=3, strength=1.0).apply(flat)
    assert 0 < placed(smooth.apply(bump))[0][:, 1].max() < 0.5 * placed(bump)[0][:, 1].max()


@pytest.mark.parametrize("is_smooth", [True, False])
def test_a_stroke_on_a_fine_mesh_moves_its_vertices_as_remaking_its_faces_would(monkeypatch, is_smooth):
    def corners(source):
        rows = [
            np.hstack([each.positions, each.attributes["NORMAL"]])[each.triangles].reshape(-1, 18).tolist()
            for each in source.node("A").mesh.primitives
        ]
        return [sorted(each) for each in rows]

    vertices, triangles = shapes.ball(30 * MM, 24) if is_smooth else box((-3, 14, -3), (3, 20, 3))
    (whole,) = Mesh.of(vertices, triangles).primitives
    whole = replace(whole, attributes={"NORMAL": np.zeros_like(whole.positions)})
    halves = tuple(replace(whole, triangles=whole.triangles[k::2], look_name=str(k)) for k in range(2))
    source = part("body", Node("A", Mesh(halves)))
    stroke = dab("pull", (0, 20, 0), radius_mm=48, strength=0.2)
    moved = stroke.apply(source)
    assert np.array_equal(moved.node("A").mesh.primitives[0].triangles, halves[0].triangles) == is_smooth
    monkeypatch.setattr("bake.editing.edits.sculpting._moved_in_place", lambda *_: None)
    assert corners(source) != corners(moved) == corners(stroke.apply(source))


@pytest.mark.parametrize("radius_mm", [6, 48], ids=["refined", "in place"])
def test_a_strokes_sketch_has_the_same_shape_and_no_normals(radius_mm):
    (ball,) = Mesh.of(*shapes.ball(30 * MM, 24)).primitives
    source = part("body", Node("A", Mesh((replace(ball, attributes={"NORMAL": ball.positions / (30 * MM)}),))))
    stroke = dab("pull", (0, 30, 0), radius_mm=radius_mm)
    sketch, final = stroke.sketch(source), stroke.apply(source)
    assert volume_mm3(sketch) == pytest.approx(volume_mm3(final), rel=1e-9) != volume_mm3(source)
    assert {*map(tuple, placed(sketch)[0])} == {*map(tuple, placed(final)[0])}
    assert [list(each.node("A").mesh.primitives[0].attributes) for each in (sketch, final)] == [[], ["NORMAL"]]


def test_a_stroke_never_takes_a_part_past_the_triangle_limit():
    filler = node("B", (SLAB[0], np.tile(SLAB[1], (MOST_TRIANGLES // 12 - 30, 1))))
    source = dab("pull", (20, 0, 30), radius_mm=15).apply(body(SLAB).with_nodes(filler))
    assert source.node("A").mesh.triangle_count > 12
    assert sum(each.mesh.triangle_count for each in source.nodes) <= MOST_TRIANGLES


def textured(name, shape, look):
    """Its UV is its place seen from above, which interpolation must keep true."""
    (primitive,) = Mesh.of(*shape).primitives
    return Node(
        name, Mesh((replace(primitive, look_name=look, attributes={"TEXCOORD_0": primitive.positions[:, ::2]}),))
    )


@pytest.mark.parametrize(
    "edit",
    [Cut(("A",), (3 * MM, 0, 0), (1, 0, 0.4)), Subtract("A", "B"), Unite(("A", "B")), dab("pull", (9, 0, 4))],
    ids=lambda edit: edit.kind,
)
def test_faces_keep_their_look_and_uvs(edit):
    source = part("body", textured("A", SLAB, "Paint"), textured("B", box((3, -4, 3), (9, 5, 40)), "Glass"))
    primitives = edit.apply(source).node("A").mesh.primitives
    assert [each.look_name for each in primitives] == ["Paint", "Glass"][: 1 + isinstance(edit, Unite)]
    for each in primitives:
        top = each.triangles[(each.positions[each.triangles][..., 1] >= 0).all(axis=1)]
        assert len(top) > 1
        assert each.attributes["TEXCOORD_0"][top] == pytest.approx(each.positions[top][..., ::2], abs=1e-8)


def test_a_stroke_is_made_again_on_an_export_with_other_triangles():
    finer = trimesh.remesh.subdivide(*SLAB)
    stroke = dab("pull", (9, 0, 4))
    turned = Transform(rotation=(0, 1, 0, 0)).rotation
    gains = [volume_mm3(stroke.apply(each)) - 24000 for each in (body(SLAB), body(finer, rotation=turned))]
    assert gains[0] == pytest.approx(gains[1], rel=0.02)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (Cut(("A",), (0, 0.1, 0), UP), "does not pass through"),
        (Cut(("A",), (0, -0.1, 0), UP), "does not pass through"),
        (Cut(("A",), ORIGIN, ORIGIN), "no direction"),
        (Mirror(("A",), (0, -0.1, 0), UP, "symmetric"), "Nothing would be left of A"),
        (Mirror(("Gone",), ORIGIN, UP, "copy"), "no node named Gone"),
        (RadialArray(("A",), 3), "Only a tire or a roller"),
        (RadialArray(("A",), 10**9, "x"), "from 2 to 120"),
        (RadialArray(("Far",), 120, "x"), "115,200 triangles"),
        (Subtract("A", "Far"), "Far does not reach into A"),
        (Subtract("Open", "Far"), "Far does not reach into Open"),
        (Subtract("A", "Open"), "Open is not a closed solid"),
        (Subtract("A", "Flat"), "Flat is flat"),
        (Unite(("A", "Open")), "Open is not a closed solid"),
        (dab("pull", (0, 50, 0)), "no vertex under this stroke"),
        (dab("pull", ORIGIN, strength=2.0), "at most 1"),
        (replace(dab("pull", ORIGIN), normals=()), "dabs with normals"),
    ],
)
def test_an_edit_that_no_longer_fits_the_model_says_why(edit, reason):
    others = node("Far", shapes.ball(MM), translation_m=(0.2, 0, 0)), node("Open", (SLAB[0], SLAB[1][1:]))
    source = body(SLAB).with_nodes(*others, node("Flat", (SLAB[0], SLAB[1][:1])))
    after, (skipped,) = replay(source, [edit])
    assert after is source and reason in str(skipped.error)


def test_the_stored_sample_makes_a_closed_wheel(tmp_path):
    stored = json.loads((Path(__file__).parents[2] / "samples" / "edits-shaping.json").read_bytes())
    source, skipped = replay(shapes.tire(), edits_from_json(stored, tmp_path))
    assert skipped == [] and volume_mm3(source, "Tire") > 0
    assert np.ptp(placed(source, "Tire")[0][:, 0]) == pytest.approx(8 * MM)


@pytest.mark.parametrize("name", ["vehicles/raceFuture.glb", "vehicles/race-car.gltf", "cad/featuretype.STL"])
def test_a_shaped_real_model_saves_to_the_digest_that_was_shown(corpus, tmp_path, name):
    source = load(corpus / name, type="body", material="abs", fit=100)
    names = tuple(each.name for each in source.mesh_nodes)
    vertices = placed(source, names[0])[0]
    top_m = vertices[vertices[:, 1].argmax()]
    edits = [
        *(replace(dab(brush, top_m / MM, mirror="x"), nodes=names) for brush in ("pull", "smooth")),
        AddShape("cylinder", (0.2, 9 * MM, 9 * MM), tuple(vertices.mean(axis=0).tolist())),
        Subtract(names[0], "Cylinder"),
        Cut(names, (0, 0, 20 * MM), (0, 0.3, 1), keeps_both=True),
        Mirror(names, (MM, 0, 0), RIGHT, "symmetric"),
    ]
    source, skipped = replay(source, edits)
    assert skipped == []
    (tmp_path / "shaped.glb").write_bytes(write_glb(source))
    assert derive_part(load(tmp_path / "shaped.glb")).digest == derive_part(source).digest
