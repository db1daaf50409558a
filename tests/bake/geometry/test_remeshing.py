"""Splitting, smoothing and collapsing keep a closed mesh closed, and its volume, as trimesh measures them."""

import numpy as np
import trimesh
from numpy.testing import assert_allclose

from bake.geometry.brushes import influence, refine_mesh, smoothing_shifts
from bake.geometry.slivers import collapse_slivers
from bake.geometry.topology import without_collapsed
from tests.shapes import MM, box


def test_refining_under_a_dab_shortens_its_edges_and_opens_no_crack(mesh, arrays):
    columns, triangles = arrays
    dab = columns.T[5]
    found = refine_mesh(columns.T, triangles, dab[None], 3 * MM, MM, 10_000)
    finer = trimesh.Trimesh(found.points, found.triangles, process=False)
    is_near = (np.linalg.norm(finer.vertices[finer.edges_unique] - dab, axis=2) < 3 * MM).any(axis=1)
    assert finer.is_volume and finer.edges_unique_length[is_near].max() <= MM
    assert_allclose(finer.volume, mesh.volume, 1e-12)
    assert_allclose(np.bincount(found.parents, finer.area_faces), mesh.area_faces, 1e-11)


def test_a_dab_fades_to_nothing_at_its_radius():
    points = np.outer([0, 1, 2, 3], (0.6, 0, 0.8))
    assert_allclose(influence(points, points[:1], np.eye(3)[:1], 2)[0], [1, 9 / 16, 0, 0], 0, 1e-15)


def test_smoothing_flattens_a_bump_and_leaves_a_flat_face_alone():
    block = trimesh.Trimesh(*box((0, 0, 0), (8, 12, 1))).subdivide().subdivide()
    points, triangles = np.array(block.vertices), np.array(block.faces, np.int32)
    weights = (points == (2, 6, 1)).all(axis=1) * 1.0
    assert not smoothing_shifts(points, triangles, weights, 30).any()
    bump = np.outer(weights, (0, 0, 0.1))
    assert_allclose(smoothing_shifts(points + bump, triangles, weights, 30), -bump, 0, 1e-9)


def test_slivers_collapse_without_opening_the_mesh(mesh, arrays):
    columns, triangles = arrays
    (a, b, c), new = triangles[0], columns.shape[1]
    columns = np.column_stack([columns, columns[:, triangles[0]] @ (1 - 2e-7, 1e-7, 1e-7)])
    triangles = np.vstack([triangles[1:], [(a, b, new), (b, c, new), (c, a, new)]]).astype(np.int32)
    targets = collapse_slivers(columns, triangles, 1e-10, 0.001)
    mended = trimesh.Trimesh(columns.T, without_collapsed(targets[triangles]), process=False)
    assert mended.is_volume and len(mended.faces) == len(mesh.faces)
    assert_allclose(mended.volume, mesh.volume, 1e-7)
