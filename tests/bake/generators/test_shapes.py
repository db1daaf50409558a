import hashlib
import math

import numpy as np
import pytest
import trimesh

from bake.generators import shapes
from bake.geometry.trig import cos_sin

L_OUTLINE = [(0, 0), (4, 0), (4, 1), (1, 1), (1, 3), (0, 3)]


def polygon_area(radius, sides):
    return sides * radius**2 * math.sin(2 * math.pi / sides) / 2


def as_trimesh(mesh):
    vertices, triangles = mesh.placed_arrays(np.eye(4))
    return trimesh.Trimesh(vertices * 1000, triangles)


@pytest.mark.parametrize(
    ("solid", "volume_mm3"),
    [
        (shapes.box(2, 3, 5), 30),
        (shapes.cylinder(3, 7, "y", 20), 7 * polygon_area(3, 20)),
        (shapes.ring(5, 2, 3, "z", 12), 3 * (polygon_area(5, 12) - polygon_area(2, 12))),
        (shapes.extrude(L_OUTLINE[::-1], 2, "x"), 12),
        (shapes.extrude(shapes.circle(5, 8), 2, holes=[shapes.circle(1, 4) + 1]), 2 * (polygon_area(5, 8) - 2)),
        (shapes.loft([(3, shapes.circle(1, 4)), (0, shapes.circle(2, 4))]), 14),
        (shapes.hull([(0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3), (0.1, 0.1, 0.1)]), 1),
        (shapes.sphere(1, 4), 4 / 3),
        (shapes.extrude(shapes.rounded_rectangle(6, 4, 1, 1), 1), 22),
        (shapes.extrude(L_OUTLINE, 2).mirror().turn("z", 31), 12),
        (shapes.box(4, 4, 4) - shapes.box(2, 2, 9), 48),
        (shapes.box(4, 4, 4) + shapes.box(4, 4, 4).move(x=1), 80),
        (shapes.box(4, 4, 4) & shapes.box(4, 4, 4).move(x=1), 48),
        (shapes.together(shapes.box(1, 1, 1).move(y=3).repeat_around("x", 5)), 5),
    ],
)
def test_shapes_are_closed_and_have_their_closed_form_volume(solid, volume_mm3):
    mesh = as_trimesh(solid.mesh())
    assert mesh.is_volume
    assert mesh.volume == pytest.approx(volume_mm3, rel=1e-4)


@pytest.mark.parametrize(("axis", "size"), [("x", (9, 4, 3)), ("y", (4, 9, 3)), ("z", (4, 3, 9))])
def test_an_outline_uses_the_other_two_axes_in_alphabetical_order(axis, size):
    assert tuple(np.ptp(shapes.extrude(L_OUTLINE, 9, axis).vertices, axis=0)) == size


def test_a_cut_takes_the_paint_of_its_cutter():
    mesh = (shapes.box(4, 4, 4) - shapes.box(2, 2, 9).paint(0xFF0000)).mesh(0x0000FF)
    widths = {primitive.colour: np.ptp(primitive.positions[:, 0]) for primitive in mesh.primitives}
    assert widths == pytest.approx({(1, 0, 0, 1): 0.002, (0, 0, 1, 1): 0.004})


def test_normals_are_smooth_round_a_cylinder_and_sharp_at_its_ends():
    (primitive,) = shapes.cylinder(2, 3).mesh(crease_deg=40).primitives
    normals = primitive.attributes["NORMAL"]
    side = normals[:, 0] == 0
    assert side.sum() == 64
    assert normals[side, 1:] == pytest.approx(primitive.positions[side, 1:] / 0.002, abs=1e-3)
    assert (normals[~side, 0] == np.sign(primitive.positions[~side, 0])).all()


def test_sine_and_cosine_match_the_platform_and_are_exact_at_right_angles():
    degrees = np.arange(-720, 720, 0.37)
    assert np.array(cos_sin(degrees)) == pytest.approx(
        np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]), abs=3e-15
    )
    assert np.array(cos_sin([0, 90, 180, 270])).tolist() == [[1, 0, -1, 0], [0, 1, 0, -1]]


def test_a_boolean_gives_the_same_bytes_on_every_machine():
    solid = shapes.cylinder(8, 3).subtract_all(shapes.cylinder(1.5, 9, segments=10).move(y=5).repeat_around("x", 5))
    (primitive,) = solid.mesh().primitives
    assert hashlib.sha256(primitive.positions.tobytes()).hexdigest()[:16] == "dd66fe6afe2a6094"
