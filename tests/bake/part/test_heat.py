import numpy as np
import pytest
from scipy.spatial import ConvexHull

from bake.geometry.rays import strictly_inside, to_ray_frame
from bake.geometry.trig import turn_about
from tests.results import baked, one_node, proxies
from tests.shapes import MM, ball, box, inside_out, joined, node, part, ring

BLOCK = box((0, 0, 0), (20 * MM, 10 * MM, 30 * MM))
BLOCK_M2 = 22e-4
ABS_W_PER_M2_C, COPPER_W_PER_M2_C = 80 * (0.25 + 0.75 * 0.17 / 50), 80


def copper_area_in_the_air(shape, cover=BLOCK, **pose):
    result = baked(part("chip", node("Cover", cover, **pose), node("Copper", shape, "copper", **pose)))
    cover_w_per_c = one_node(cover).manifest.geometry.ambient_conductance_w_per_c
    return (result.manifest.geometry.ambient_conductance_w_per_c - cover_w_per_c) / COPPER_W_PER_M2_C


def test_the_published_example_of_a_tread_on_a_hub():
    tread, hub = box((0, 0, 0), (0.01, 0.02, 0.02)), box((0.02, 0, 0), (0.03, 0.01, 0.01))
    manifest = baked(part("tire", node("Tread", tread, "rubber"), node("Hub", hub, "aluminum"))).manifest
    geometry = manifest.geometry
    assert (geometry.mass_grams, geometry.heat_capacity_j_per_c, geometry.thermal_limit_c) == pytest.approx(
        (7.1, 9.03, 150)
    )
    assert [proxy.wear_capacity_j for proxy in manifest.proxies] == pytest.approx([100, 120])


def test_a_block_has_its_conductance_effusivity_and_contact_areas():
    result = one_node(BLOCK)
    proxy = proxies(result)["Piece"]
    assert result.manifest.geometry.ambient_conductance_w_per_c == pytest.approx(BLOCK_M2 * ABS_W_PER_M2_C)
    assert proxy.thermal_exchange_factor == pytest.approx((0.17 * 1050 * 1300) ** 0.5)
    assert proxy.thermal_contact_area_m2 == pytest.approx(2e-4)
    areas = {"front": 2e-4, "back": 2e-4, "right": 3e-4, "left": 3e-4, "top": 6e-4, "bottom": 6e-4}
    assert proxy.contact_areas_m2 == pytest.approx(areas)


def test_a_bore_adds_nothing_to_a_contact_area():
    proxy = proxies(one_node(ring(12 * MM, 16 * MM, 0, 12 * MM)))["Piece"]
    assert proxy.contact_areas_m2["bottom"] == proxy.thermal_contact_area_m2 == pytest.approx(12 * 32 * MM**2)


@pytest.mark.parametrize("pose", [{}, {"rotation": turn_about((1, 2, 3), 25)}], ids=["upright", "turned"])
@pytest.mark.parametrize(
    ("high_mm", "exposed_mm2"),
    [((6, 6, 6), 0), ((6, 10, 6), 4 * 32 + 16), ((6, 6, 40), 4 * 152 + 16)],
    ids=["buried", "flush", "sticking-out"],
)
def test_only_triangles_strictly_inside_another_node_are_hidden(high_mm, exposed_mm2, pose):
    pin = box((2 * MM,) * 3, [each * MM for each in high_mm])
    assert copper_area_in_the_air(pin, **pose) == pytest.approx(exposed_mm2 * MM**2, abs=1e-9)


def test_a_cavity_or_an_open_node_hides_nothing():
    pin = box((4 * MM,) * 3, (6 * MM,) * 3)
    hollow = joined(BLOCK, inside_out(box((MM,) * 3, (9 * MM,) * 3)))
    assert copper_area_in_the_air(pin, hollow) == pytest.approx(24 * MM**2, rel=1e-4)
    assert copper_area_in_the_air(pin, (BLOCK[0], BLOCK[1][1:])) == pytest.approx(24 * MM**2, rel=1e-4)


def test_a_triangle_whose_centre_spans_a_gap_is_exposed():
    posts = joined(box((0, 0, 0), (5 * MM, 9 * MM, 9 * MM)), box((25 * MM, 0, 0), (30 * MM, 9 * MM, 9 * MM)))
    bar = box((2 * MM,) * 3, (28 * MM, 4 * MM, 4 * MM))
    assert copper_area_in_the_air(bar, posts) == pytest.approx(4 * 52 * MM**2, rel=1e-4)


def test_a_fine_mesh_is_hidden_on_both_sides_of_its_cover():
    assert copper_area_in_the_air(ball(10 * MM, 60), ball(11 * MM, 12)) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("count", [500, 6000])
@pytest.mark.parametrize("hollow", [False, True])
def test_points_inside_agree_with_qhull_and_those_on_the_surface_are_not_inside(count, hollow):
    vertices, triangles = joined(ball(1, 8), *[inside_out(box((-0.5, -0.4, -0.3), (0.4, 0.5, 0.6)))] * hollow)
    points = np.random.default_rng(1).uniform(-1, 1, (count, 3))
    planes = ConvexHull(vertices).equations
    in_cavity = hollow & ((points > (-0.5, -0.4, -0.3)) & (points < (0.4, 0.5, 0.6))).all(axis=1)
    expected = (points @ planes[:, :3].T + planes[:, 3] < 0).all(axis=1) & ~in_cavity
    points = np.vstack([points, vertices, vertices[triangles].mean(axis=1)])
    inside = strictly_inside(to_ray_frame(vertices.T), triangles, to_ray_frame(points.T))
    assert (inside[:count] == expected).all()
    assert not inside[count:].any()
