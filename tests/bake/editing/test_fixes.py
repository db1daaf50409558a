import sys
from dataclasses import replace

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

from bake.editing.edit import EditError
from bake.editing.edits.placing import MoveNodes, SetTransform
from bake.editing.edits.reducing import Reduce
from bake.editing.edits.repairs import CloseHoles, Thicken
from bake.editing.fixes import fixes_for_node, offers
from bake.generators import shapes
from bake.generators.wheel import example_tire
from bake.geometry.transform import Transform
from bake.geometry.trig import turn_about
from bake.loading.load import load
from bake.model.source import Mesh, Node
from bake.part.derive import derive_part
from editor.present.words.fixes import offer_effect, offer_label
from tests.model_files import needs_meshoptimizer
from tests.results import report
from tests.shapes import MM, ball, box, bumpy_body, disc, joined, lopsided, moved, node, part, ring, saved, spoke, tire


def as_trimesh(source, name):
    vertices, triangles = source.node(name).mesh.placed_arrays(source.world_matrix(name))
    return trimesh.Trimesh(vertices * 1000, triangles)


def without_faces(shape, unwanted):
    vertices, triangles = shape
    return vertices, triangles[~unwanted(vertices[triangles])]


def mass_g(result):
    return result.manifest.geometry.mass_grams


def first_offer(source, fix):
    result = derive_part(source)
    finding = next(each for each in result.findings if fix in each.fixes)
    return offers(result, fix, finding.node)[0]


def test_a_hub_that_was_dragged_out_sideways_can_also_be_centred_again():
    source = tire(node("Hub", ring(3 * MM, 11 * MM, -5 * MM, 5 * MM), translation_m=(0, 6 * MM, 2 * MM)))
    found = {offer_label(each): each for each in offers(derive_part(source), "tuck-in", "Hub")}
    centred = found["Centre Hub on the axle, inside Tire"].result.source
    assert centred.node("Hub").transform.translation_m == pytest.approx((0, 0, 0), abs=1e-9)


def test_the_example_spoke_is_tucked_in_by_its_overshoot_and_keeps_its_mass():
    offer = first_offer(example_tire(), "tuck-in")
    assert offer_label(offer) == "Move Spoke 0.040 mm into Tire"
    assert offer_effect(offer).startswith("Mass stays")
    assert report(offer.result, "Spoke").role == "enclosed"


def test_a_radial_graze_is_moved_straight_in_or_shrunk():
    move, shrink = offers(derive_part(tire(node("Spoke", spoke(16.3 * MM)))), "tuck-in", "Spoke")
    assert move.edit.matrix() == pytest.approx(Transform((0, -0.302 * MM, 0)).matrix(), abs=1e-8)
    assert mass_g(shrink.result) < mass_g(shrink.before)
    assert "→" in offer_effect(shrink)


def test_a_bar_that_touches_at_both_ends_takes_the_shortest_move():
    bar = box(np.array([-1, 10, -12]) * MM, np.array([1, 12, 12]) * MM)
    move = offers(derive_part(tire(node("Bar", bar))), "tuck-in", "Bar")[0]
    assert move.values["by_m"] == pytest.approx((12 - (16**2 - 12**2) ** 0.5) * MM, abs=5e-6)


@pytest.mark.parametrize(
    ("shape", "variant", "by_mm"),
    [
        (ring(3 * MM, 11 * MM, -6.3 * MM, 6.3 * MM), "shrink", 0.3),
        (ring(3 * MM, 11 * MM, -6 * MM, 9 * MM), "shrink", 3),
        (ring(3 * MM, 11 * MM, -4 * MM, 6.4 * MM), "move", 0.4),
        (disc(16 * MM, -2 * MM, 2 * MM), "shrink", 0.002),
        (ring(3 * MM, 11 * MM, 20 * MM, 30 * MM), "move", 24),
        (moved(disc(11 * MM, -2 * MM, 2 * MM), (0, 40 * MM, 0)), "move", 35.002),
        (moved(box([-MM, -20 * MM, -MM], [MM, 20 * MM, MM]), (0, 3 * MM, 0)), "shrink", 7.04),
    ],
    ids=["wider", "wider on one side", "shifted", "equal radius", "out along the axle", "out sideways", "too long"],
)
def test_tuck_in_takes_the_least_change(shape, variant, by_mm):
    result = derive_part(tire(node("Hub", shape)))
    assert "tuck-in" in fixes_for_node(result, "Hub")
    best = offers(result, "tuck-in", "Hub")[0]
    assert (best.values["variant"], best.values["by_m"] / MM) == (variant, pytest.approx(by_mm, rel=0.005, abs=1e-4))
    assert (report(best.result, "Hub").role, report(best.result, "Tire").role) == ("enclosed", "rim")


@given(st.tuples(*[st.floats(-0.02, 0.02)] * 3), st.floats(0, 180), st.floats(0.1, 1.5), st.floats(0, 180))
def test_any_node_can_be_tucked_in_whichever_way_the_axle_points(at_m, degrees, size, axle_degrees):
    inner = node("Lump", lopsided(), translation_m=at_m, rotation=turn_about((1, 2, 3), degrees), scale=(size,) * 3)
    whole = Transform((0.004, -0.03, 0.01), turn_about((0, 2, 1), axle_degrees)).matrix()
    result = derive_part(MoveNodes.by(["Tire", "Lump", "Mount_Tire"], whole).apply(tire(inner)))
    found = offers(result, "tuck-in", "Lump")
    assert bool(found) == (report(result, "Lump").role != "enclosed")
    for offer in found:
        assert report(derive_part(offer.edit.apply(result.source)), "Lump").role == "enclosed"


def test_tucking_in_a_parent_leaves_the_rim_and_the_mount_below_it_alone():
    source = tire(node("Hub", ring(3 * MM, 11 * MM, -4 * MM, 6.4 * MM)))
    source = source.with_nodes(*(replace(source.node(name), parent="Hub") for name in ("Tire", "Mount_Tire")))
    after = offers(derive_part(source), "tuck-in", "Hub")[0].result.source
    assert after.world_matrix("Tire") == pytest.approx(np.eye(4))
    assert after.world_matrix("Mount_Tire") == pytest.approx(np.eye(4))


def test_the_rim_and_an_enclosed_node_have_nothing_to_tuck():
    result = derive_part(tire())
    assert [(fixes_for_node(result, name), offers(result, "tuck-in", name)) for name in ("Tire", "Hub")] == [
        ((), [])
    ] * 2


@pytest.mark.parametrize(("turn", "axis"), [(turn_about((0, 0, 1), 90), "Y"), (turn_about((0, 1, 0), 90), "Z")])
def test_the_mount_turns_to_the_axis_that_the_mesh_is_round_about(turn, axis):
    offer = first_offer(MoveNodes.by(["Tire", "Hub"], Transform(rotation=turn).matrix()).apply(tire()), "turn-mount")
    assert offer_label(offer) == f"Turn the hinge to the {axis} axis"
    assert [each.role for each in offer.result.enclosure] == ["rim", "enclosed"]


def test_the_mount_centres_on_the_rim_and_not_on_the_bounding_box():
    source = part("tire", node("Tire", disc(16 * MM, 0, 9 * MM, 25)), node("Horn", spoke(30 * MM)), node("Mount_Tire"))
    source = SetTransform("Mount_Tire", (0, 2 * MM, MM)).apply(source)
    onto_axis, to_middle = (
        each.result.manifest.mounts["Mount_Tire"] for each in offers(derive_part(source), "centre-mount")
    )
    assert onto_axis.position_m == pytest.approx((0, 0, 0), abs=1e-8)
    assert to_middle.position_m == pytest.approx((4 * MM, 0, 0), abs=1e-8)


def c_shaped_prism():
    outline = np.concatenate([shapes.circle(10, 24)[:19], shapes.circle(7, 24)[18::-1]])
    solid = shapes.extrude(outline, 8, "x")
    return solid.vertices * MM, solid.triangles


@pytest.mark.parametrize(
    "shape", [box([-4 * MM, 0, 0], [4 * MM, 9 * MM, 5 * MM]), ring(3 * MM, 9 * MM, -4 * MM, 4 * MM), c_shaped_prism()]
)
@pytest.mark.parametrize("sides", [np.abs, np.positive], ids=["both ends", "one end"])
def test_closing_holes_restores_the_solid_with_lids_that_do_not_overlap(shape, sides):
    whole = trimesh.Trimesh(shape[0] * 1000, shape[1])
    holed = without_faces(shape, lambda corners: sides(corners[..., 0].mean(axis=1)) > 3.9 * MM)
    offer = first_offer(part("body", node("Skin", holed)), "close-holes")
    mended = as_trimesh(offer.result.source, "Skin")
    assert mended.is_volume
    assert (mended.volume, mended.area) == pytest.approx((whole.volume, whole.area), rel=1e-5)
    assert not offer.result.manifest.geometry.volume_estimated


def test_closing_a_curved_hole_keeps_the_estimated_mass_and_the_uvs():
    holed = without_faces(ball(10 * MM), lambda corners: corners[..., 1].min(axis=1) > 7 * MM)
    (primitive,) = Mesh.of(*holed).primitives
    mesh = Mesh((replace(primitive, attributes={"TEXCOORD_0": primitive.positions[:, :2]}),))
    offer = first_offer(part("body", Node("Skin", mesh)), "close-holes")
    assert mass_g(offer.result) == pytest.approx(mass_g(offer.before), rel=1e-5)
    (mended,) = offer.result.source.node("Skin").mesh.primitives
    assert (mended.attributes["TEXCOORD_0"] == mended.positions[:, :2]).all(axis=1).mean() > 0.9
    assert CloseHoles("Skin").apply(offer.result.source) is offer.result.source


SHEET = np.array([(0, 0, 0), (20, 0, 0), (20, 0, 30), (0, 0, 30)]) * MM, np.array([(0, 1, 2), (0, 2, 3)])


@pytest.mark.parametrize("shape", [SHEET, joined(SHEET, (SHEET[0], SHEET[1][:, ::-1]))], ids=["one side", "two sides"])
def test_a_sheet_is_offered_a_thickness_and_no_lid(shape):
    result = derive_part(part("body", node("Wing", shape, scale=(-2, 5, 1))))
    assert offers(result, "close-holes", "Wing") == []
    (offer,) = offers(result, "thicken", "Wing", thickness_m=0.5 * MM)
    assert mass_g(offer.result) == pytest.approx(40 * 30 * 0.5 * 1.05e-3, rel=1e-5)


def test_thickening_an_open_box_keeps_its_outside_and_gives_even_walls():
    tub = without_faces(box([0, 0, 0], [20 * MM, 10 * MM, 30 * MM]), lambda corners: corners[..., 1].min(axis=1) > 0)
    source = Thicken("Tub", MM).apply(part("body", node("Tub", joined(tub, moved(lopsided(), (0, -0.05, 0))))))
    walls, untouched = sorted(as_trimesh(source, "Tub").split(), key=lambda piece: -len(piece.faces))
    assert walls.is_volume
    assert walls.bounds == pytest.approx(np.array([(0, 0, 0), (20, 10, 30)]), abs=1e-5)
    assert walls.volume == pytest.approx(20 * 10 * 30 - 18 * 9 * 28, rel=1e-3)
    assert len(untouched.faces) == 4


@needs_meshoptimizer
def test_a_model_over_the_limit_is_reduced_closed_and_with_its_mass():
    offer = first_offer(
        part("body", node("Shell", bumpy_body(104_000)), node("Pin", moved(lopsided(), (0, 0.05, 0)))), "reduce"
    )
    assert 85_000 < sum(each.mesh.triangle_count for each in offer.result.source.mesh_nodes) <= 90_000
    assert mass_g(offer.result) == pytest.approx(mass_g(offer.before), rel=1e-3)
    assert not offer.result.manifest.geometry.volume_estimated
    assert not any("reduce" in finding.fixes for finding in offer.result.findings)


@pytest.mark.parametrize("seams", ["none", "everywhere"])
@needs_meshoptimizer
def test_reducing_keeps_looks_uvs_and_closed_solids(seams):
    vertices, triangles = ball(10 * MM, 24)
    primitives = []
    for colour, half in enumerate(np.split(triangles, 2)):
        (primitive,) = Mesh.of(vertices[half.ravel()], np.arange(half.size).reshape(-1, 3)).primitives
        uv = primitive.positions[:, :2] + (seams == "everywhere") * np.arange(half.size, dtype=np.float32)[:, None]
        attributes = {"TEXCOORD_0": uv, "NORMAL": primitive.positions * 100}
        primitives.append(replace(primitive, attributes=attributes, colour=(colour, 0, 0, 1)))
    source = Reduce(600).apply(part("body", Node("Ball", Mesh(tuple(primitives)))))
    mesh = as_trimesh(source, "Ball")
    assert mesh.is_volume
    assert len(mesh.faces) <= 600
    assert mesh.volume == pytest.approx(4189, rel=0.05)
    assert len(source.node("Ball").mesh.primitives) == 2
    for each in source.node("Ball").mesh.primitives:
        outwards = (each.attributes["NORMAL"] * each.positions * 100).sum(axis=1)
        assert outwards.min() > 0
        assert np.median(outwards) > 0.99
        assert seams == "everywhere" or (each.attributes["TEXCOORD_0"] == each.positions[:, :2]).all()


def test_reducing_without_meshoptimizer_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "meshoptimizer", None)
    with pytest.raises(EditError, match="pip install meshoptimizer"):
        Reduce(100).apply(tire())


def test_a_tire_exported_in_millimetres_is_offered_its_unit(tmp_path):
    large = MoveNodes.by(["Tire", "Hub"], np.diag([1000, 1000, 1000, 1.0])).apply(tire())
    offer = first_offer(load(saved(large, tmp_path / "large.glb")), "change-unit")
    assert offer_label(offer) == "Read the file in mm, making the part 32.00 mm long"
    assert mass_g(offer.result) == pytest.approx(derive_part(tire()).manifest.geometry.mass_grams)


def test_a_sheet_can_be_deleted():
    offer = first_offer(tire(node("Decal", SHEET)), "delete-node")
    assert [each.name for each in offer.result.source.mesh_nodes] == ["Tire"]
