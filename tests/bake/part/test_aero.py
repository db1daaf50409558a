import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from bake.geometry.silhouette import PLANE_AXES
from bake.geometry.trig import turn_about
from bake.part.aero import face_shares, preview_aero, silhouettes
from tests.results import baked, one_node
from tests.shapes import (
    MM,
    ball,
    box,
    bumpy_body,
    disc,
    inside_out,
    joined,
    moved,
    node,
    part,
    prism,
    ring,
    tire,
    wedge,
)

KEYS = ("positiveX", "positiveY", "positiveZ")


def aero_of(*shapes):
    return baked(part("body", *(node(f"Piece{k}", shape) for k, shape in enumerate(shapes)))).manifest.aero


def assert_shadows_agree_with_shapely(result):
    corners = np.vstack([surface.vertices_m[surface.triangles] for surface in result.surfaces.values()])
    diagonal = np.linalg.norm(np.ptp(corners, axis=(0, 1)))
    for key, plane in zip(KEYS, PLANE_AXES, strict=True):
        polygons = shapely.polygons(corners[:, :, plane])
        shadow, axis = shapely.union_all(polygons[shapely.area(polygons) > 1e-18]), result.manifest.aero.axes[key]
        assert axis.drag_area_m2 == pytest.approx(shadow.area, rel=1e-3), key
        assert np.take(axis.center_of_pressure_m, plane) == pytest.approx(
            shadow.centroid.coords[0], abs=1e-3 * diagonal
        )


@pytest.mark.parametrize("degrees", [5, 20, 45, 70])
def test_a_ramp_has_the_closed_form_areas_centres_and_lift(degrees):
    width, length = 0.06, 0.05
    height = length * np.tan(np.radians(degrees))
    aero = aero_of(wedge(width, height, length))
    expected = {
        "positiveZ": (width * height, (0, height / 2, 0)),
        "negativeZ": (width * height, (0, height / 2, length / 2)),
        "positiveY": (width * length, (0, 0, 0)),
        "negativeY": (width * length, (0, height / 2, 0)),
        "positiveX": (height * length / 2, (-width / 2, height / 3, length / 6)),
        "negativeX": (height * length / 2, (width / 2, height / 3, length / 6)),
    }
    for key, (area, centre) in expected.items():
        assert aero.axes[key].drag_area_m2 == pytest.approx(area, rel=1e-6)
        assert aero.axes[key].center_of_pressure_m == pytest.approx(centre, abs=0.1 * MM)
    assert aero.lift_factor == pytest.approx(np.sin(np.radians(2 * degrees)), abs=1e-6)


def test_a_box_has_no_lift_and_an_upturned_ramp_lifts():
    assert aero_of(box((0, 0, 0), (0.05, 0.02, 0.1))).lift_factor == 0
    assert one_node(wedge(0.06, 0.05, 0.05), "body", scale=(1, -1, 1)).manifest.aero.lift_factor == pytest.approx(-1)


def test_a_ball_is_met_two_thirds_of_its_radius_ahead():
    aero = aero_of(ball(0.03, 64))
    assert aero.axes["positiveZ"].center_of_pressure_m == pytest.approx((0, 0, -0.02), abs=0.1 * MM)
    assert aero.axes["negativeY"].center_of_pressure_m == pytest.approx((0, 0.02, 0), abs=0.1 * MM)
    assert aero.lift_factor == pytest.approx(0, abs=0.003)


def test_overlaps_count_once_holes_not_at_all_and_only_the_first_surface_is_met():
    aero = aero_of(ring(0.01, 0.02, -0.02, -0.015), inside_out(ring(0.01, 0.02, 0.02, 0.025)))
    assert aero.axes["positiveX"].drag_area_m2 == pytest.approx(24 * np.sin(np.pi / 24) * 3e-4, rel=1e-6)
    assert [aero.axes[key].center_of_pressure_m[0] for key in ("positiveX", "negativeX")] == pytest.approx(
        [-0.02, 0.025]
    )


def test_a_sealed_cavity_changes_nothing():
    hollow = aero_of(joined(wedge(), inside_out(box((-0.01, 0.002, 0.03), (0.01, 0.01, 0.05)))))
    assert hollow.lift_factor == pytest.approx(aero_of(wedge()).lift_factor)
    assert hollow.axes["positiveZ"].center_of_pressure_m == pytest.approx((0, 0.0125, 0), abs=0.1 * MM)


def test_a_ramp_in_the_lee_of_a_wall_gives_no_lift():
    assert aero_of(wedge(), box((-0.04, -0.01, -0.08), (0.04, 0.03, -0.07))).lift_factor == 0


def test_an_open_sheet_counts_whichever_way_it_faces():
    sheet = (
        np.array([(0.1, 0, 0), (0.12, 0, 0), (0.12, 0.01, 0.01), (0.1, 0.01, 0.01)]),
        np.array([(0, 1, 2), (0, 2, 3)]),
    )
    for each in (sheet, inside_out(sheet)):
        aero = aero_of(box((0, 0, 0), (0.02, 0.01, 0.01)), each)
        assert aero.axes["positiveZ"].drag_area_m2 == pytest.approx(4e-4)
        assert aero.lift_factor == pytest.approx(0.5, abs=0.005)


@pytest.mark.parametrize("thickness", [0.02 * MM, 0.3 * MM])
def test_thin_plates_seen_edge_on_are_measured(thickness):
    wing, fin = (
        box((-0.04, 0.0301, 0.05), (0.04, 0.0301 + thickness, 0.06)),
        box((0, 0, -0.06), (thickness, 0.03, 0.06)),
    )
    front = aero_of(wing, fin).axes["positiveZ"]
    assert front.drag_area_m2 == pytest.approx(0.11 * thickness, rel=1e-3)
    assert front.center_of_pressure_m[2] == pytest.approx((0.08 * 0.05 - 0.03 * 0.06) / 0.11, abs=0.7 * MM)


@pytest.mark.parametrize("count", [7, 64, 89, 179, 500])
def test_louvres_do_not_fall_in_step_with_the_samples(count):
    pitch = 0.03 / count
    slat = prism([(0, 0), (pitch * 0.3, pitch * 0.3), (0, pitch * 0.3)], -0.04, 0.04)
    slats = joined(*(moved(slat, (0, k * pitch, -0.06)) for k in range(count)))
    aero = aero_of(slats, box((-0.04, 0, 0.05), (0.04, 0.03, 0.06)))
    assert aero.lift_factor == pytest.approx(0.3, abs=0.01)
    assert aero.axes["positiveZ"].center_of_pressure_m[2] == pytest.approx(
        0.3 * (pitch * 0.15 - 0.06) + 0.035, abs=0.7 * MM
    )
    assert aero_of(slats).axes["positiveZ"].drag_area_m2 == pytest.approx(0.3 * 0.08 * 0.03, rel=1e-3)


@settings(max_examples=15)
@given(st.integers(0, 2**32 - 1), st.sampled_from([0.05 * MM, 0.5 * MM, 8 * MM]), st.sampled_from([0.3, 180]))
def test_tangled_plates_agree_with_shapely(seed, thickness, most_degrees):
    random = np.random.default_rng(seed)
    plate = box((-0.04, 0, -0.01), (0.04, thickness, 0.01))
    poses = [
        (random.normal(size=3), random.uniform(0, most_degrees), random.normal(size=3) * thickness) for _ in range(6)
    ]
    nodes = [
        node(f"P{k}", plate, rotation=turn_about(axis, turn), translation_m=tuple(at))
        for k, (axis, turn, at) in enumerate(poses)
    ]
    assert_shadows_agree_with_shapely(
        baked(part("body", *nodes, node("Mast", box((0, 0, 0), (thickness, 0.05, 0.01)))))
    )


@pytest.mark.parametrize("shape", [bumpy_body(3000), disc(0.015, -0.06, 0.06, 400)], ids=["hills", "slivers"])
def test_curved_shapes_agree_with_shapely(shape):
    assert_shadows_agree_with_shapely(one_node(shape, "body", rotation=turn_about((1, 2, 3), 40)))


def test_a_symmetric_body_does_not_steer():
    vertices, triangles = bumpy_body(3000)
    half = moved((vertices, triangles), (0.012, 0, 0))
    result = baked(part("body", node("Right", half), node("Left", half, scale=(-1, 1, 1)), node("Nose", wedge())))
    assert abs(result.manifest.aero.axes["positiveZ"].center_of_pressure_m[0]) < 1e-8


def test_only_a_body_stores_aero_but_any_part_previews_it():
    result = baked(tire())
    assert result.manifest.aero is None
    assert preview_aero(result) == baked(tire().with_extras(type="body")).manifest.aero


def test_the_drawn_silhouette_covers_the_drag_area():
    result = one_node(wedge(), "body")
    quads = silhouettes(result)["negativeX"].quads_m(0.5)
    assert (quads[..., 0] == 0.5).all()
    assert shapely.area(shapely.polygons(quads[..., 1:])).sum() == pytest.approx(15e-4)


def test_face_shares_add_up_to_the_drag_and_the_downforce():
    hidden = box((-0.01, 0.005, 0.07), (0.01, 0.015, 0.08))
    result = baked(
        part("body", node("Ramp", wedge()), node("Hidden", hidden), node("Pod", moved(ball(0.01, 40), (0.05, 0, 0))))
    )
    shares, aero = face_shares(result), result.manifest.aero
    drag = {name: each.drag_area_m2.sum() for name, each in shares.items()}
    assert drag == pytest.approx({"Ramp": 15e-4, "Hidden": 0, "Pod": np.pi * 1e-4}, rel=0.01)
    downforce_m2 = sum(each.downforce_area_m2.sum() for each in shares.values())
    assert downforce_m2 / sum(drag.values()) == pytest.approx(aero.lift_factor, abs=0.005)
    assert face_shares(result, "negativeZ")["Hidden"].drag_area_m2.sum() == pytest.approx(2e-4, rel=0.02)


@pytest.mark.parametrize("shape", [ball(20 * MM), bumpy_body(1500), bumpy_body(20_000)], ids=["ball", "small", "large"])
def test_the_order_of_triangles_and_their_corners_does_not_reach_the_figures(shape):
    shuffled = np.roll(np.random.default_rng(1).permutation(shape[1]), 1, axis=1)
    assert one_node((shape[0], shuffled), "body").manifest.aero == one_node(shape, "body").manifest.aero


def test_small_pieces_far_apart_are_weighted_by_their_areas():
    near, far = box((0, 0, 0), (0.001, 0.001, 0.001)), box((0.9, 0.9, 0.9), (0.9013, 0.9011, 0.9017))
    axes = aero_of(near, far).axes
    for axis, (key, far_mm2) in enumerate(zip(KEYS, (1.1 * 1.7, 1.3 * 1.7, 1.3 * 1.1), strict=True)):
        depth_m = 0.9 * far_mm2 / (1 + far_mm2)
        assert axes[key].center_of_pressure_m[axis] == pytest.approx(depth_m, abs=0.005 * 0.9 * 3**0.5), key
