"""Welding, winding, lids and mass properties, against trimesh and closed forms."""

import numpy as np
import pytest
import trimesh
from numpy.testing import assert_allclose, assert_array_equal

from bake.geometry.moments import moments_of
from bake.geometry.normals import corner_normals
from bake.geometry.solid import solid_of
from bake.geometry.topology import topology_of
from bake.geometry.weld import WELD_TOLERANCE, weld
from tests.shapes import box, inside_out, joined, lopsided, prism


def assert_same_mass(moments, mesh):
    mass = moments.at_unit_density()
    assert_allclose(mass.mass_kg, mesh.volume, 1e-11)
    assert_allclose(mass.centroid_m, mesh.center_mass, 0, 1e-13)
    assert_allclose(mass.inertia_kg_m2, mesh.moment_inertia, 0, 1e-10 * mesh.moment_inertia.max())


def test_a_tetrahedron_has_its_closed_form_even_a_kilometre_from_the_origin():
    vertices, triangles = lopsided()
    offsets = vertices - vertices.mean(axis=0)
    moments = moments_of(vertices.T + 1000, triangles)[0]
    assert_allclose(moments.volume, abs(np.linalg.det(vertices[1:] - vertices[0])) / 6, 1e-10)
    assert_allclose(moments.centroid - 1000, vertices.mean(axis=0), 0, 1e-12)
    assert_allclose(moments.spread, offsets.T @ offsets / 20, 0, 1e-14)


def test_moments_follow_a_map_that_shears_and_mirrors(mesh, arrays, pose):
    moments, matrix = moments_of(*arrays)[0], np.diag([2, -0.5, 1.3, 1]) @ pose
    assert_same_mass(moments, mesh)
    assert_same_mass(moments.transform_by(matrix), mesh.apply_transform(matrix))


def test_masses_move_and_add_as_their_meshes_do(mesh, arrays, pose):
    mass = moments_of(*arrays)[0].at_unit_density()
    both, expected = mass + mass.transform_by(pose), mesh + mesh.copy().apply_transform(pose)
    about_pose = expected.moment_inertia_frame(pose)
    assert_allclose(both.centroid_m, expected.center_mass, 0, 1e-13)
    assert_allclose(both.inertia_kg_m2, expected.moment_inertia, 1e-9)
    assert_allclose(both.inertia_about_axis(pose[:3, 3], pose[:3, 1]), about_pose[1, 1], 1e-10)


def test_vertices_weld_within_the_tolerance_and_not_beyond():
    vertices, triangles = lopsided()
    tolerance = WELD_TOLERANCE * np.linalg.norm(np.ptp(vertices, axis=0))
    for share, count in ((0.9, 4), (1.1, 8)):
        twice, faces = joined(
            (vertices, triangles), (vertices + np.array([0.6, 0, -0.8]) * share * tolerance, triangles)
        )
        assert weld(twice.T, faces.astype(np.int32))[0].shape == (3, count)


def test_flipped_triangles_are_turned_back_and_keep_their_neighbours(mesh, arrays, random):
    columns, triangles = arrays
    flipped = random.random(len(triangles)) < 0.25
    topology = topology_of(columns, np.where(flipped[:, None], triangles[:, [0, 2, 1]], triangles))
    assert_array_equal(topology.triangles, triangles)
    assert_array_equal(topology.repaired, np.flatnonzero(flipped))
    pairs = {(own, other) for own, row in enumerate(topology.across.tolist()) for other in row if own < other}
    assert pairs == set(map(tuple, np.sort(mesh.face_adjacency).tolist()))


def test_loose_triangles_facing_any_way_measure_as_the_clean_mesh(mesh, random):
    soup = random.permuted(random.permutation(mesh.triangles.size // 9)[:, None] * 3 + np.arange(3), axis=1)
    assert_same_mass(solid_of(mesh.triangles.reshape(-1, 3), soup).moments, mesh)


def test_lids_restore_missing_triangles(mesh):
    solid = solid_of(mesh.vertices, np.delete(mesh.faces, [3, 40], axis=0))
    assert len(solid.open_edges) == 6
    assert_same_mass(solid.moments, mesh)


def test_the_lid_of_a_hole_in_an_inner_corner_carries_on_the_flat_faces(pose):
    step = np.array([(0, 0), (0, 2), (-1, 2), (-1, -1), (3, -1), (3, 0)]) / 100
    whole = trimesh.Trimesh(*prism(step, 0, 0.04)).subdivide().subdivide()
    x, y, z = whole.triangles_center.T
    faces = whole.faces[~((x > 0.01) & (x < 0.03) & (y > -1e-9) & (y < 0.0075) & (z > -1e-9) & (z < 0.005))]
    assert len(faces) == len(whole.faces) - 8
    assert_same_mass(solid_of(whole.apply_transform(pose).vertices, faces).moments, whole)


@pytest.mark.parametrize("sense", [1, -1])
def test_a_cavity_subtracts_and_an_island_in_it_adds(pose, sense):
    vertices, triangles = joined(
        box((0, 0, 0), (9, 8, 7)), inside_out(box((1, 1, 2), (7, 6, 6))), box((2, 2, 3), (3, 5, 5))
    )
    solid = solid_of(trimesh.transform_points(vertices, pose), triangles[:, ::sense])
    assert solid.cavities.tolist() == [False, True, False]
    assert_allclose(solid.moments.volume, 9 * 8 * 7 - 6 * 5 * 4 + 1 * 3 * 2, 1e-13)


def test_normals_are_weighted_by_angle_and_stay_sharp_beyond_the_crease(mesh, arrays):
    columns, triangles = arrays
    smooth = trimesh.geometry.weighted_vertex_normals(
        len(mesh.vertices), mesh.faces, mesh.face_normals, mesh.face_angles
    )
    assert_allclose(corner_normals(columns.T, triangles, 180), smooth[triangles.ravel()], 0, 1e-4)
    assert_allclose(corner_normals(columns.T, triangles, 0.01), mesh.face_normals.repeat(3, axis=0), 0, 1e-12)
