"""Rays, shadows and depths, against trimesh, Shapely and closed forms."""

import numpy as np
import pytest
import shapely
import trimesh
from numpy.testing import assert_allclose, assert_array_equal

from bake.geometry.depth import exposed_shares, first_surfaces
from bake.geometry.overlap import RayMesh, overlaps, self_overlap
from bake.geometry.rays import crossings, strictly_inside, to_ray_frame
from bake.geometry.silhouette import PLANE_AXES, facing_bits, outlines_of, silhouette_of
from bake.geometry.topology import topology_of
from tests.shapes import box, joined, wedge


def test_rays_cross_where_trimesh_finds_them(mesh, arrays, random):
    origins = random.uniform(*mesh.bounds, (150, 3)) - (0, 0, 1)
    points, rays, faces = mesh.ray.intersects_location(origins, np.tile([0, 0, 1], (150, 1)))
    found = np.hstack([[each.rays, each.triangles, each.depths, each.leaves] for each in crossings(*arrays, origins.T)])
    expected = np.array([rays, faces, points[:, 2], np.sign(mesh.face_normals[faces, 2])])
    assert_allclose(found[:, np.lexsort(found[:2])], expected[:, np.lexsort(expected[:2])], 0, 1e-12)


@pytest.mark.parametrize("count", [200, 5000], ids=["few", "many"])
def test_points_are_inside_a_tilted_box_but_not_on_it_or_in_its_cavity(random, pose, count):
    outer, (inner, inner_faces) = box((0, 0, 0), (4, 6, 8)), box((1, 1, 2), (3, 4, 5))
    vertices, triangles = joined(outer, (inner, inner_faces[:, ::-1]))
    points = random.integers(-2, 18, (count, 3)) / 2
    points = points[((points == (1, 1, 2)) | (points == (3, 4, 5))).sum(axis=1) < 2]  # none on a concave edge
    in_cavity = ((points >= (1, 1, 2)) & (points <= (3, 4, 5))).all(axis=1)
    expected = ((points > 0) & (points < (4, 6, 8))).all(axis=1) & ~in_cavity
    columns, probes = (to_ray_frame(trimesh.transform_points(each, pose).T) for each in (vertices, points))
    assert_array_equal(strictly_inside(columns, triangles, probes), expected)


@pytest.mark.parametrize("axis", range(3))
def test_a_silhouette_is_the_union_of_the_projected_triangles(mesh, arrays, axis):
    columns, triangles = arrays
    outlines = outlines_of(triangles, topology_of(*arrays).across, facing_bits(np.array(mesh.face_normals.T)))
    shadow = silhouette_of(columns, *outlines[axis], axis)
    union = shapely.union_all(shapely.polygons(mesh.triangles[:, :, PLANE_AXES[axis]]))
    area, *centre = shadow.area_and_centre()
    assert_allclose(area, union.area, 1e-5)
    assert_allclose(centre, union.centroid.coords[0], 0, 1e-7)


def test_the_mean_depth_between_the_first_surfaces_of_a_convex_solid_is_its_volume_over_its_shadow(mesh):
    hull = mesh.convex_hull
    for axis in range(3):
        area = (np.abs(hull.face_normals[:, axis]) * hull.area_faces).sum() / 2
        met = first_surfaces(np.array(hull.vertices.T), np.array(hull.faces, np.int32), axis, 16_000 / area)
        assert_allclose((met.far - met.near).mean(), hull.volume / area, 2e-3)
        assert (hull.face_normals[met.near_triangles, axis] < 0).all()


@pytest.mark.parametrize(("sense", "share"), [(1, 1 - 1 * 2 / 12), (-1, 0)])
def test_a_face_is_exposed_except_where_something_upwind_hides_it(sense, share):
    vertices, triangles = joined(box((0, 0, 5), (3, 4, 6)), box((0.5, 1, 0), (1.5, 3, 1)))
    shares = exposed_shares(vertices.T, triangles, 2, sense, 12)
    assert shares[(vertices[triangles, 2] == 5).all(axis=1)].mean() == pytest.approx(share, abs=1e-3)


def test_overlaps_have_the_volume_that_the_solids_share():
    shapes = wedge(2, 3, 6), box((0, 0, 0), (4, 1, 2)), box((9, 0, 0), (10, 1, 1))
    bodies = [RayMesh(to_ray_frame(v.T), faces, v.min(axis=0), v.max(axis=0)) for v, faces in shapes]
    ((index, shared),) = overlaps(bodies).items()
    assert (index, shared.partner, shared.volume) == (1, 0, pytest.approx(2, rel=0.02))
    assert ((shared.points >= 0) & (shared.points <= (1, 1, 2))).all()
    vertices, triangles = joined(*shapes[:2])
    assert self_overlap(vertices.T, triangles).volume == pytest.approx(2, rel=0.02)
