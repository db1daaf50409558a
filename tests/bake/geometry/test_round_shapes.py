"""Axes, outlines, hulls and swept spaces, against SciPy, Shapely and closed forms."""

from itertools import product

import numpy as np
import pytest
import shapely
import trimesh
from numpy.testing import assert_allclose
from scipy.spatial import ConvexHull

from bake.geometry.axis import find_axis
from bake.geometry.hull import support_points
from bake.geometry.outline import circle_through, outline_of
from bake.geometry.radial_spans import nearest_to_axis
from bake.geometry.rolling import convex_outline, round_radius, seen_along
from bake.geometry.sweep import SweptSpace
from tests.shapes import MM, box, disc, joined, ring

TREAD = ring(11 * MM, 16 * MM, -6 * MM, 6 * MM)


def columns_at(pose, vertices):
    return np.ascontiguousarray(trimesh.transform_points(vertices, pose).T)


def test_the_axis_is_that_of_the_tread_despite_a_lopsided_weight(pose):
    vertices, triangles = joined(TREAD, box((2 * MM, MM, -3 * MM), (12 * MM, 9 * MM, 5 * MM)))
    axis = find_axis(columns_at(pose, vertices), triangles)
    assert_allclose(np.cross(axis.direction, pose[:3, 0]), 0, 0, 1e-6)
    assert_allclose(np.cross(axis.point - pose[:3, 3], pose[:3, 0]), 0, 0, 1e-8)


def test_a_brick_has_no_axis(pose):
    vertices, triangles = box((0, 0, 0), (9 * MM, 20 * MM, 31 * MM))
    assert find_axis(columns_at(pose, vertices), triangles) is None


@pytest.mark.parametrize(("sides", "radius_m"), [(12, None), (13, pytest.approx(16 * MM, rel=1e-12))])
def test_a_polygon_is_round_once_its_flats_are_within_half_a_millimetre(pose, sides, radius_m):
    """At a radius of 16 mm, r (1 − cos(π / n)) is 0.545 mm for 12 sides and 0.465 mm for 13."""
    assert round_radius(seen_along(pose, columns_at(pose, disc(16 * MM, 0, MM, sides)[0]))) == radius_m


def test_the_circle_through_a_pentagon_is_exact():
    circle = circle_through(outline_of((disc(7, 0, 1, 5)[0] + (0, 2, -3)).T))
    assert_allclose([*circle.centre, circle.radius, circle.error], [2, -3, 7, 0], 0, 1e-9)


def test_a_convex_outline_has_the_corners_that_qhull_finds(random):
    points = np.unique(random.normal(size=(300, 2)), axis=0)
    assert convex_outline(*points.T).tolist() == sorted(ConvexHull(points).vertices)


@pytest.mark.parametrize("count", [50, 2000])
def test_support_points_are_the_farthest_in_26_directions(random, count):
    points = random.normal(size=(count, 3)) * (0.01, 0.02, 0.005)
    directions = np.array([each for each in product((-1, 0, 1), repeat=3) if any(each)])
    expected = np.unique(points[(directions @ points.T).argmax(axis=1)].round(6), axis=0)
    assert_allclose(support_points(points.T).T, expected, 0, 1e-15)
    assert support_points((points * (1, 0, 1)).T) is None


def test_the_point_of_a_triangle_nearest_to_the_axis_is_as_near_as_shapely_finds(random):
    corners = random.normal(size=(3, 3, 200))
    expected = shapely.distance(shapely.polygons(corners[1:].T), shapely.Point(0, 0))
    assert_allclose(np.hypot(*nearest_to_axis(corners)[1:]), expected, 0, 1e-14)


def test_a_blade_sweeps_the_ring_that_its_corners_reach():
    vertices, triangles = box((-2 * MM, 5.02 * MM, -MM), (3 * MM, 12 * MM, 5 * MM))  # its far corner is 13 mm out
    space = SweptSpace(vertices[triangles].T, cell=0.1 * MM, reach=4 * MM, bore_radius=0)
    points_mm = np.array([(0, 0, -15), (4.5, -6, 8), (0, -3, 0), (0, -12, 0), (6, 0, 15)])
    assert_allclose(space.distances(points_mm.T * MM) / MM, [2, 1.5, 2.02, -1, np.hypot(3, 2)], 0, 0.06)
    wall = np.array([(-30, -14.5, -40), (35, -14.5, -20), (0, -14.5, 50)]) * MM  # no corner is near
    assert space.nearest(wall.T[:, :, None])[0] == pytest.approx(1.5 * MM, abs=1e-9)
