import math

import numpy as np
import pytest
import trimesh

from bake.editing.edits.body import FitBody
from bake.geometry.sweep import SweptSpace
from bake.geometry.trig import turn_about
from bake.loading.builtins import CAR_IDS
from bake.loading.load import load
from bake.model.mounts import BODY_MOUNTS, mesh_bounds, template_mount
from bake.part.derive import derive_part
from bake.vehicle.assembly import assemble
from bake.vehicle.body_fit import fit_to_chassis
from bake.vehicle.gaps import measure_gaps
from bake.vehicle.interference import interference_findings, with_interference
from bake.vehicle.part_cache import load_vehicle
from bake.vehicle.slots import TIRE_SLOTS
from editor.present import words
from tests.loadouts import body
from tests.shapes import MM, box, disc, node, part, revolve, ring, tire


@pytest.fixture(scope="module")
def stock():
    return load_vehicle("builtin:car-01")


def swapped(car, slots, source):
    return assemble(car.loadout, {**car.baked, **dict.fromkeys(slots, derive_part(source))})


def corners(shape):
    vertices, triangles = shape
    return np.asarray(vertices, float)[np.asarray(triangles)].T


def plain_tire(shape, **mount):
    return part("tire", node("Tire", shape, "rubber"), node("Mount_Tire", **mount))


@pytest.mark.parametrize("car_id", CAR_IDS)
def test_the_stock_cars_are_clean(car_id):
    car = load_vehicle(car_id)
    assert with_interference(car).findings == car.findings == ()


def test_any_triangle_is_as_far_from_a_cone_as_dense_samples_say():
    """The reference is the signed distance, in the half plane, from the cone's own outline."""
    outline = np.array([(-6, 0), (-6, 16), (4, 11), (4, 0)]) * MM
    sweep = SweptSpace(corners(revolve([(-6 * MM, MM), *outline[1:3], (4 * MM, MM)], 96)), 0.1 * MM, 5 * MM, 3 * MM)
    shares = np.array([(i, j, 150 - i - j) for i in range(151) for j in range(151 - i)]) / 150
    random = np.random.default_rng(4)
    signs = set()
    for _ in range(40):
        triangle = (random.normal(size=(3, 3)) * 7 + random.normal(size=3) * 11) * MM
        points = shares @ triangle
        flat = np.column_stack([points[:, 0], np.hypot(points[:, 1], points[:, 2])])
        steps = np.diff(outline, axis=0)
        along = (((flat[:, None] - outline[:3]) * steps).sum(axis=2) / (steps**2).sum(axis=1)).clip(0, 1)
        distances = np.linalg.norm(flat[:, None] - outline[:3] - along[..., None] * steps, axis=2).min(axis=1)
        is_inside = (abs(flat[:, 0] + MM) < 5 * MM) & (flat[:, 1] < 13 * MM - flat[:, 0] / 2)
        expected = np.where(is_inside, -distances, distances).min()
        found = sweep.nearest(triangle.T[:, :, None])
        assert (found[0] if found else 5 * MM) == pytest.approx(min(expected, 5 * MM), abs=0.15 * MM)
        if found:
            assert np.linalg.norm(trimesh.triangles.closest_point([triangle], [found[1]]) - found[1]) < 1e-9
            signs.add(expected > 0)
    assert signs == {True, False}


def test_a_slab_through_the_tread_is_reported_with_its_depth_and_place(stock):
    """No corner of the slab is near a tire. The front tires' tops are at Y = 24 mm."""
    car = swapped(swapped(stock, TIRE_SLOTS, tire()), ["body"], body((-60, 22.5, -64), (10, 30, 0)))
    (finding,) = interference_findings(measure_gaps(car))
    assert (finding.severity, finding.code, finding.node) == ("warning", "wheel-interference", "body")
    assert finding.values["depth_m"] == pytest.approx(1.5 * MM, abs=0.02 * MM)
    x, y, z = np.array(finding.values["place_m"]) / MM
    assert -29.6 <= x <= -20.4 and (y, z) == pytest.approx((22.5, -48), abs=0.11)
    assert words.message(finding).startswith("Front left tire: cuts 1.50 mm into Shell (Body)")
    marked = finding.edges_m.reshape(-1, 3) / MM
    assert np.ptp(marked, axis=0) == pytest.approx((12, 0, 2 * math.sqrt(16**2 - 14.5**2)), abs=1.5)


def test_oversized_tires_cut_the_body_and_the_chassis(stock):
    car = swapped(stock, TIRE_SLOTS, plain_tire(disc(21 * MM, -11 * MM, 11 * MM)))
    assert car.findings == ()
    cut = {finding.values["slot"]: finding for finding in with_interference(car).findings}
    assert {"body", "chassis"} <= cut.keys() and cut["chassis"].values["count"] == 4
    assert cut["chassis"].node in TIRE_SLOTS and cut["chassis"].values["depth_m"] > 3.3 * MM


def test_a_wheel_is_judged_as_it_turns_and_not_as_it_stands(stock):
    """The bar lies level, and would reach Y = 8 + √(14² + 2²) mm. Its mount is turned, and not at the origin."""
    bar = box((86 * MM, -2 * MM, -3 * MM), (114 * MM, 2 * MM, 3 * MM))
    wheel = plain_tire(bar, translation_m=(0.1, 0, 0), rotation=turn_about((0, 1, 0), 90))
    car = swapped(swapped(stock, TIRE_SLOTS, wheel), ["body"], body((-30, 23, -60), (30, 26, 60)))
    gaps_m = [gap.gap_m for gap in measure_gaps(car, ["body"]) if gap.against in TIRE_SLOTS]
    assert gaps_m == pytest.approx([(15 - math.hypot(14, 2)) * MM] * 4, abs=0.02 * MM)


def test_an_axle_needs_no_bore_and_a_dish_is_free_space(stock):
    assert with_interference(swapped(stock, TIRE_SLOTS, plain_tire(disc(15 * MM, -5 * MM, 5 * MM)))).findings == ()
    cup = np.concatenate([corners(ring(12, 16, -6, 6)), corners(disc(12, 4, 6))], axis=2) * MM
    gap_m, _ = SweptSpace(cup, 0.1 * MM, 5 * MM, 3 * MM).nearest(corners(ring(6, 10, -9, 0)) * MM)
    assert gap_m == pytest.approx(2 * MM, abs=0.15 * MM)


def test_a_wheel_wholly_inside_a_solid_body_is_found(stock):
    car = swapped(stock, ["body"], body((-60, -7, -90), (60, 40, 90)))
    gaps = [gap for gap in measure_gaps(car, ["body"]) if gap.against.startswith("roller")]
    assert [gap.gap_m for gap in gaps] == pytest.approx([-8 * MM] * 4)


def test_a_sheet_below_the_tires_is_found_though_it_has_no_collider(stock):
    skirt = np.array([(0, 20, -5), (0, 20, 5), (0, -10, 2)]) * MM, np.array([(0, 1, 2)])
    source = load("builtin:body-01").with_nodes(node("Skirt", skirt))
    (finding,) = interference_findings(measure_gaps(swapped(stock, ["body"], source), ["body"]))
    assert (finding.code, finding.values["name"]) == ("below-tires", "Skirt")
    assert finding.values["depth_m"] == pytest.approx(2 * MM) and finding.values["place_m"] == (0, -0.01, 0.002)
    assert finding.edges_m[:, :, 1].max() == pytest.approx(-8 * MM)


def fitted(source, car, **options):
    change = fit_to_chassis(source, car, **options)
    return FitBody(change.scale[0], change.rotation, change.translation_m).apply(source)


def test_a_stray_stock_body_is_fitted_back_with_its_arches_over_the_wheels(stock):
    original = load("builtin:body-01")
    stray = FitBody(37.0, turn_about((0, 1, 0), -90), (1.0, -2.0, 0.3)).apply(original)
    back = fitted(stray, stock)
    assert np.array(mesh_bounds(back)) == pytest.approx(np.array(mesh_bounds(original)), abs=0.7 * MM)
    assert back.world_matrix("Wing")[:3, :3] == pytest.approx(np.eye(3), abs=1e-5)
    assert back.empties == original.empties and with_interference(swapped(stock, ["body"], back)).findings == ()
    assert fitted(back, stock, turn_round=True).world_matrix("Wing")[2, 2] == pytest.approx(-1, abs=1e-5)


@pytest.mark.parametrize("size", [(3, 1, 5), (1, 9, 2), (5, 0.1, 5)])
def test_a_fitted_block_clears_the_wheels_and_keeps_the_car_within_its_size(stock, size):
    shift = np.array([0, -0.05, 0.02])
    mounts = [
        node(name, translation_m=tuple(template_mount(name).transform.translation_m + shift)) for name in BODY_MOUNTS
    ]
    source = fitted(part("body", node("Shell", box((0, 0, 0), size)), *mounts), stock)
    car = swapped(stock, ["body"], source)
    assert "vehicle-size" not in [finding.code for finding in car.findings]
    assert min(gap.gap_m for gap in measure_gaps(car, ["body"])) >= 0.5 * MM
    low_m, high_m = car.part("body").bounds_m()
    assert (low_m + high_m)[::2] == pytest.approx((0, 0), abs=1e-5) and low_m[1] < 25.1 * MM


def test_a_body_grows_and_slides_until_its_arches_are_over_the_wheels(stock):
    """Three blocks hang from a roof. At 130 mm long, the gaps between them are 80 mm apart and 5 mm aft."""
    blocks = [(-65, -51), (-19, 29), (61, 65)]
    shapes = [box((-30 * MM, 0, start * MM), (30 * MM, 20 * MM, end * MM)) for start, end in blocks]
    shapes.append(box((-30 * MM, 20 * MM, -65 * MM), (30 * MM, 22 * MM, 65 * MM)))
    nodes = [node(f"Block{index}", shape) for index, shape in enumerate(shapes)]
    without_rollers = assemble(stock.loadout, {key: each for key, each in stock.baked.items() if "roller" not in key})
    source = fitted(part("body", *nodes, *map(template_mount, BODY_MOUNTS)), without_rollers)
    low_m, high_m = mesh_bounds(source)
    assert low_m[1] == pytest.approx(8 * MM, abs=MM) and 140 * MM < high_m[2] - low_m[2] < 160 * MM
    assert min(gap.gap_m for gap in measure_gaps(swapped(without_rollers, ["body"], source), ["body"])) >= 0.5 * MM
