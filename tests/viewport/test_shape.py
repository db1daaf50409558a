import numpy as np
import pytest

from tests.shapes import ball, box, disc, joined, lopsided, moved
from viewport.shape import Shape


def corner_normals(shape):
    return shape.normals[shape.triangles]


def face_normals(shape):
    a, b, c = np.moveaxis(shape.positions_m[shape.triangles].astype(float), 1, 0)
    normals = np.cross(b - a, c - a)
    return normals / np.linalg.norm(normals, axis=1, keepdims=True)


def test_flat_faces_stay_flat_and_every_sharp_edge_is_a_crease():
    shape = Shape.of(*box((0, 0, 0), (0.01, 0.02, 0.03)))
    assert corner_normals(shape) == pytest.approx(np.repeat(face_normals(shape)[:, None], 3, axis=1), abs=1e-6)
    assert (len(shape.positions_m), len(shape.creases_m), shape.is_closed) == (24, 12, True)


def test_a_ball_is_smooth_everywhere():
    vertices, triangles = ball(0.01)
    shape = Shape.of(vertices, triangles)
    assert (len(shape.positions_m), len(shape.creases_m)) == (len(vertices), 0)
    assert shape.normals == pytest.approx(shape.positions_m / 0.01, abs=0.06)


def test_a_cylinder_is_smooth_round_its_side_and_sharp_at_its_ends():
    shape = Shape.of(*disc(0.01, -0.002, 0.002, sides=300))
    is_end = np.abs(face_normals(shape)[:, 0]) > 0.5
    radial = shape.positions_m[shape.triangles[~is_end]] * (0, 100, 100)
    assert corner_normals(shape)[~is_end] == pytest.approx(radial, abs=1e-3)
    assert np.abs(corner_normals(shape)[is_end][..., 0]) == pytest.approx(1)


def test_faces_keep_their_order_and_origins_lead_back():
    vertices, triangles = lopsided()
    shape = Shape.of(vertices, triangles)
    assert np.array_equal(shape.origins[shape.triangles], triangles)
    assert shape.bounds_m == pytest.approx(np.array([vertices.min(axis=0), vertices.max(axis=0)]))


def test_a_hole_opens_a_shape_and_a_shared_edge_does_not():
    cube = box((0, 0, 0), (1, 1, 1))
    assert not Shape.of(cube[0], cube[1][1:]).is_closed
    vertices, triangles = joined(cube, moved(cube, (1, 1, 0)))
    vertices, merged = np.unique(vertices, axis=0, return_inverse=True)
    assert Shape.of(vertices, merged.ravel()[triangles]).is_closed


def test_empty_and_collapsed_meshes_are_harmless():
    assert not len(Shape.of(np.empty((0, 3)), np.empty((0, 3), int)).triangles)
    assert np.isfinite(Shape.of(np.zeros((3, 3)), np.array([[0, 1, 2], [0, 0, 1]])).normals).all()


def test_joining_keeps_the_outside_out_through_a_mirror_and_a_stretch():
    shape = Shape.join([(Shape.of(*lopsided()), np.diag([-1, 3, 0.5, 1])), (Shape.of(*lopsided()), np.eye(4))])
    normals = corner_normals(shape)[:, 0]
    assert normals / np.linalg.norm(normals, axis=1, keepdims=True) == pytest.approx(face_normals(shape), abs=1e-5)


def crease_set(shape):
    return sorted(map(sorted, shape.creases_m.tolist()))


@pytest.mark.parametrize("mesh", [ball(0.01, 24), disc(0.01, -0.002, 0.002, sides=90)], ids=["ball", "disc"])
def test_renewing_after_each_dent_gives_what_a_fresh_shape_has(mesh):
    vertices, triangles = mesh[0].copy(), mesh[1].astype(np.int32)
    random = np.random.default_rng(4)
    shape, crease_counts = Shape.of(vertices, triangles), set()
    for step in range(12):
        dented = random.choice(len(vertices), 2)
        vertices[dented] *= random.uniform(0.7, 1.3)
        if step % 4 == 3:
            vertices = mesh[0].copy()  # the new creases go again
        shape, fresh = shape.renew(vertices, triangles), Shape.of(vertices, triangles)
        assert (shape.positions_m[shape.triangles] == fresh.positions_m[fresh.triangles]).all()
        assert corner_normals(shape) == pytest.approx(corner_normals(fresh), abs=1e-4)
        assert (shape.origins[shape.triangles] == triangles).all() and len(shape.origins) == len(fresh.origins)
        assert crease_set(shape) == crease_set(fresh) and (shape.bounds_m == fresh.bounds_m).all()
        crease_counts.add(len(shape.creases_m))
    assert len(crease_counts) > 2


def test_renewing_follows_other_triangles_and_keeps_an_unchanged_surface():
    vertices, triangles = ball(0.01)
    shape = Shape.of(vertices, triangles)
    assert (corner_normals(shape.renew(vertices, triangles)) == corner_normals(shape)).all()
    assert shape.renew(vertices, triangles[:, ::-1]).normals == pytest.approx(-shape.normals, abs=1e-5)
