"""The stand-ins for BLAS, LAPACK and the platform's trigonometry, and the array idioms, against NumPy and SciPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse import coo_array, csgraph
from scipy.spatial.transform import Rotation

from bake.geometry import arrays, transform
from bake.geometry.rows import distinct_rows
from bake.geometry.small_matrices import eigenvectors, solve_positive
from bake.geometry.trig import cos_sin, turn_about


def test_sines_are_right_to_the_last_digits_and_exact_at_right_angles(random):
    degrees = random.uniform(-720, 720, 500)
    assert_allclose(cos_sin(degrees), [np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], 0, 3e-15)
    assert_array_equal(cos_sin([-90, 0, 90, 180]), [[0, 1, 0, -1], [-1, 0, 1, 0]])


def test_turns_are_right_handed_and_survive_the_way_to_a_matrix_and_back(random):
    for axis, degrees in zip(random.normal(size=(30, 3)), random.uniform(-360, 360, 30), strict=True):
        expected = Rotation.from_rotvec(axis / np.linalg.norm(axis) * degrees, degrees=True)
        assert_allclose(transform.rotation_matrix(turn_about(axis, degrees)), expected.as_matrix(), 0, 1e-14)
        assert_allclose(transform.quaternion(expected.as_matrix()), expected.as_quat(canonical=True), 0, 1e-14)


def test_affine_maps_multiply_and_invert_as_in_numpy(random, pose):
    matrix = np.vstack([random.normal(size=(3, 4)), (0, 0, 0, 1)])
    assert_allclose(transform.multiply(matrix, pose), matrix @ pose, 0, 1e-14)
    assert_allclose(transform.invert(matrix), np.linalg.inv(matrix), 1e-11, 1e-14)
    assert transform.determinant(matrix) == pytest.approx(np.linalg.det(matrix), rel=1e-12)


def test_a_mirror_decomposes_and_a_shear_does_not(pose):
    stretch = np.diag([2.0, -3.0, 0.5, 1.0])
    found = transform.decompose(pose @ stretch)
    assert found.scale == pytest.approx((-2, 3, 0.5), rel=1e-14)
    assert_allclose(found.matrix(), pose @ stretch, 0, 1e-14)
    assert transform.decompose(stretch @ pose) is None


def test_small_systems_are_solved_as_by_lapack(random):
    root, right = random.normal(size=(3, 8)), random.normal(size=3)
    matrix = root @ root.T
    assert_allclose(solve_positive(matrix, right), np.linalg.solve(matrix, right), 1e-12)
    assert_allclose(np.abs(eigenvectors(matrix) @ np.linalg.eigh(matrix)[1]), np.eye(3), 0, 1e-13)


def test_each_component_is_labelled_by_its_lowest_item(random):
    a, b = random.integers(0, 300, (2, 200))
    labels = csgraph.connected_components(coo_array((np.ones(200), (a, b)), (300, 300)), directed=False)[1]
    assert_array_equal(arrays.components(300, a, b), np.unique(labels, return_index=True)[1][labels])


@pytest.mark.parametrize("bits", [8, 32, 62])
def test_sorts_are_stable_for_keys_of_any_width(random, bits):
    keys = random.choice(random.integers(0, 2**bits, 50), 400)
    order = keys.argsort(kind="stable")
    assert_array_equal(arrays.sort_with_order(keys), [keys[order], order])


def test_ranges_are_whole_across_blocks_even_if_empty_or_longer_than_a_block(random):
    starts, counts = random.integers(0, 99, 12), random.choice([0, 3, 9_000, 40_000], 12)
    owners, members = np.hstack(list(arrays.ranges(starts, counts)))
    assert_array_equal(owners, np.arange(12).repeat(counts))
    assert_array_equal(members, np.hstack(list(map(np.arange, starts, starts + counts))))


def test_distinct_rows_are_those_of_numpy(random):
    rows = random.integers(0, 3, (100, 3))
    distinct, places = distinct_rows(rows)
    assert_array_equal(distinct, np.unique(rows, axis=0))
    assert_array_equal(distinct[places], rows)
