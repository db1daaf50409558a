from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import ConvexHull

from bake.geometry.rolling import convex_outline
from bake.geometry.transform import Transform, apply
from bake.geometry.trig import turn_about
from bake.model.mounts import AXLE_ROTATIONS, with_default_mounts
from tests.results import baked, codes, finding, one_node, proxies
from tests.shapes import MM, ball, box, bumpy_body, disc, moved, node, part, polygon, prism, ring

seeds = st.integers(0, 2**32 - 1)


def wheel(shape, **mount):
    return baked(part("tire", node("Piece", shape), node("Mount_Tire", **mount)))


def points(result):
    return np.array(proxies(result)["Piece"].points_m)


def gaps(wanted, found):
    return np.linalg.norm(np.array(wanted)[:, None] - found, axis=2).min(axis=1)


def shuffled(shape, seed):
    random = np.random.default_rng(seed)
    order = random.permutation(len(shape[0]))
    return shape[0][order], random.permutation(np.argsort(order)[shape[1]])


def test_the_hull_holds_the_farthest_vertex_in_each_of_26_directions():
    vertices, _ = shape = bumpy_body(3000)
    found = points(one_node(shape))
    directions = np.array([each for each in product((-1, 0, 1), repeat=3) if any(each)])
    assert (found @ directions.T).max(axis=0) == pytest.approx((vertices @ directions.T).max(axis=0), abs=1.6e-6)
    assert gaps(found, vertices).max() < 1e-6
    assert 4 <= len(np.unique(found, axis=0)) == len(found) <= 26
    assert (np.round(found, 6) == found).all()


@given(seeds, st.sampled_from([ring(4 * MM, 9 * MM, 0, 5 * MM, 8), moved(disc(9 * MM, 0, 5 * MM, 24), (0, 2 * MM, 0))]))
def test_ties_do_not_depend_on_vertex_order(seed, shape):
    assert (points(one_node(shuffled(shape, seed))) == points(one_node(shape))).all()
    assert (points(wheel(shuffled(shape, seed))) == points(wheel(shape))).all()


def test_a_flat_cone_gets_its_apex():
    rim = np.column_stack([np.zeros(64), polygon(20 * MM, 64)])
    sides = [(k, (k + 1) % 64, 64) for k in range(64)] + [(0, k + 1, k) for k in range(1, 63)]
    vertices = apply(Transform(rotation=turn_about((1, 2, 3), 31)).matrix(), np.vstack([rim, [(0.2 * MM, 0, 0)]]))
    found = points(one_node((vertices, np.array(sides))))
    assert gaps(vertices[64:], found) < 1e-6
    assert len(found) <= 26


def test_a_needle_gets_points_off_its_line():
    vertices, triangles = ball(1, 6)
    needle = vertices * np.where(np.abs(vertices[:, :1]) == 1, 50 * MM, 0.2 * MM), triangles
    assert ConvexHull(points(one_node(needle, rotation=turn_about((1, 2, 3), 31)))).volume > 1e-9


@pytest.mark.parametrize(
    ("shape", "is_round"),
    [
        (disc(16 * MM, -MM, MM, 24), True),
        (disc(16 * MM, -MM, MM, 13), True),
        (disc(16 * MM, -MM, MM, 12), False),
        (disc(16 * MM, -MM, MM, 10), False),
        (moved(disc(16 * MM, -MM, MM), (0, MM, 0)), False),
        (moved(disc(16 * MM, -MM, MM), (0, 0.2 * MM, 0)), True),
    ],
)
def test_the_round_test(shape, is_round):
    assert (proxies(wheel(shape))["Piece"].shape is not None) == is_round


def test_a_cylinder_follows_the_mount_and_spans_the_node():
    pose = {"translation_m": (0.01, -0.02, 0.03), "rotation": turn_about((1, 2, 3), 70)}
    result = baked(part("roller", node("Piece", ring(MM, 6.4 * MM, MM, 9 * MM), **pose), node("Mount_Roller", **pose)))
    shape, matrix = proxies(result)["Piece"].shape, Transform(**pose).matrix()
    assert (shape.kind, shape.radius_m, shape.half_height_m) == ("cylinder", 0.0064, 0.004)
    assert shape.axis_local == pytest.approx(matrix[:3, 0], abs=1e-7)
    assert shape.center_m == pytest.approx(matrix[:3, 3] + 5 * MM * matrix[:3, 0], abs=0.6e-6)


@pytest.mark.parametrize("sides", [3, 4, 5, 7, 10, 12])
def test_a_wheel_that_is_not_round_keeps_both_ends_of_every_corner(sides):
    turn = turn_about((1, 0, 0), 11)
    vertices, triangles = disc(16 * MM, -6 * MM, 6 * MM, sides)
    vertices = apply(Transform(rotation=turn).matrix(), vertices)
    found = points(wheel((vertices, triangles)))
    assert len(found) == 2 * sides
    assert gaps(vertices, found).max() < 1e-6


def test_points_along_a_straight_side_are_no_corners():
    steps = np.linspace(-1, 1, 9)[:-1]
    side = np.column_stack([steps, np.full(8, -1)]) * 12 * MM
    outline = np.vstack([side, side[:, ::-1] * (-1, 1), -side, side[:, ::-1] * (1, -1)])
    assert len(points(wheel(prism(outline, -MM, MM)))) <= 10


def test_of_many_corners_twelve_are_kept_from_the_farthest_on():
    found = points(wheel(moved(disc(16 * MM, -MM, MM, 96), (0, 0, 3 * MM))))
    corners = np.unique(found[:, 1:], axis=0)
    assert [0, 0.019] in corners.tolist()
    angles = np.sort(np.degrees(np.arctan2(corners[:, 0], corners[:, 1] - 3 * MM)))
    assert np.diff(angles) == pytest.approx([30] * 11, abs=0.1)


@given(seeds)
def test_the_outline_agrees_with_qhull(seed):
    flat = np.unique(np.random.default_rng(seed).normal(size=(200, 2)), axis=0)
    assert set(convex_outline(*flat.T)) == set(ConvexHull(flat).vertices)


@pytest.mark.parametrize("axis", ["y", "z"])
def test_a_wheel_modelled_about_another_axis_is_warned_and_never_guessed(axis):
    source = part("tire", node("Piece", disc(16 * MM, -6 * MM, 6 * MM), rotation=AXLE_ROTATIONS[axis]))
    result = baked(source)
    warning = finding(result, "axle-mismatch")
    assert (warning.values["axis"], warning.fixes) == (axis.upper(), ("turn-mount",))
    assert proxies(result)["Piece"].shape is None
    assert proxies(baked(with_default_mounts(source, axis)))["Piece"].shape.radius_m == 0.016


def test_square_and_eccentric_wheels_are_legal():
    eccentric = wheel(disc(16 * MM, -6 * MM, 6 * MM), translation_m=(0, 2 * MM, 0))
    assert codes(eccentric) == codes(wheel(box((-0.006, -0.016, -0.016), (0.006, 0.016, 0.016)))) == []
    assert finding(eccentric, "axle-off-centre").fixes == ("centre-mount", "centre-on-axle")
