"""Finding the axle of a wheel that has no mount."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bake import load
from bake.editing.edits.declarations import SetType
from bake.geometry.small_matrices import eigenvectors
from bake.model.axle import found_hinge
from bake.model.mounts import FIND_AXLE, with_default_mounts
from editor.present import words
from tests.results import baked, codes, finding, roles
from tests.shapes import MM, ball, box, bumpy_body, disc, joined, moved, node, part, ring, saved
from tests.wheels import HARD_WHEELS, TREAD, VALVE, turned

TILT = Rotation.from_rotvec([0.3, -0.4, 0.2])


def assert_on_axis(hinge, direction, point):
    matrix = hinge.matrix()
    assert np.degrees(np.linalg.norm(np.cross(matrix[:3, 0], direction))) < 0.05
    assert np.linalg.norm(np.cross(matrix[:3, 3] - point, direction)) < 0.01 * MM


@pytest.mark.parametrize("name", HARD_WHEELS)
def test_the_axle_is_found_at_any_tilt_and_place(name):
    random = np.random.default_rng(len(name))
    for rotation in [Rotation.from_euler("z", 90, degrees=True), *Rotation.random(3, random)]:
        shift = random.normal(0, 0.05, 3)
        vertices, triangles = moved(turned(HARD_WHEELS[name], rotation), shift)
        as_text = vertices.round(6), triangles
        assert_on_axis(found_hinge(part("tire", node("Wheel", as_text))), rotation.apply([1, 0, 0]), shift)


def test_a_tilted_wheel_of_several_nodes_stays_put_and_gets_its_cylinder(tmp_path):
    pose = {"rotation": tuple(TILT.as_quat()), "translation_m": (0.04, -0.01, 0.02)}
    hub = ring(3 * MM, 11.9 * MM, -6 * MM, 6 * MM, 15)  # flush with the tread, so any error would make it graze
    nodes = node("Tire", TREAD, **pose), node("Hub", hub, **pose), node("Valve", VALVE, **pose)
    source = load(saved(part("tire", *nodes), tmp_path / "a.glb"))
    result = baked(source)
    assert source.node("Tire").transform == nodes[0].transform
    assert result.manifest.proxies[0].shape.radius_m == 0.016
    assert roles(result)["Hub"] == "enclosed"
    assert words.message(finding(result, "axle-found")).startswith("The axle was found 25.")


@pytest.mark.parametrize("shape", [joined(TREAD, VALVE), disc(15 * MM, 0, 9 * MM, 45), ball(8 * MM)])
def test_a_wheel_that_is_round_about_x_gets_the_digest_of_axle_x(tmp_path, shape):
    path = saved(part("tire", node("Wheel", moved(shape, (0.01, 0.02, -0.03)))), tmp_path / "a.glb")
    assert baked(load(path)).digest == baked(load(path, axle="x")).digest


def test_a_coarse_wheel_on_its_axle_says_why_it_has_no_cylinder():
    screw = turned(disc(MM, 2 * MM, 9 * MM, 8), Rotation.from_euler("z", 90, degrees=True))  # round, about Y
    source = part("tire", node("Tire", ring(10 * MM, 16 * MM, -4 * MM, 4 * MM, 8)), node("Screw", screw))
    result = baked(with_default_mounts(source, FIND_AXLE))
    assert (codes(result), codes(result, "info")) == ([], ["axle-found", "mount-added", "not-round"])


def test_a_given_axle_is_never_second_guessed(tmp_path):
    path = saved(part("tire", node("Wheel", turned(TREAD, TILT))), tmp_path / "a.glb")
    result = baked(load(path, axle="x"))
    assert result.manifest.mounts["Mount_Tire"].rotation == (0, 0, 0, 1)
    assert (codes(result), codes(result, "info")) == (["axle-mismatch"], ["mount-added"])


@pytest.mark.parametrize(
    "shape", [box((0, 0, 0), (0.02, 0.02, 0.02)), bumpy_body(500), joined(TREAD, moved(TREAD, (0, 0.04, 0)))]
)
def test_without_an_axis_the_mount_lies_along_x_with_a_warning(shape):
    result = baked(with_default_mounts(part("tire", node("Thing", turned(shape, TILT))), FIND_AXLE))
    assert result.manifest.mounts["Mount_Tire"].rotation == (0, 0, 0, 1)
    assert codes(result) == ["axle-not-found"]


@pytest.mark.parametrize(
    "vertices", [np.zeros((3, 3)), np.eye(3), np.eye(3) * np.nan, np.eye(3) * 1e38, np.outer([0, 1, 2], [1, 1, 1])]
)
def test_a_degenerate_mesh_has_no_axle(vertices):
    assert found_hinge(part("tire", node("Thing", (vertices, np.array([[0, 1, 2]]))))) is None


def test_a_part_that_becomes_a_wheel_gets_its_axle():
    source = SetType("tire", FIND_AXLE).apply(with_default_mounts(part("chip", node("Wheel", turned(TREAD, TILT)))))
    assert_on_axis(source.node("Mount_Tire").transform, TILT.apply([1, 0, 0]), np.zeros(3))


def test_eigenvectors_agree_with_lapack():
    factor = np.random.default_rng(0).normal(size=(3, 3))
    expected = np.linalg.eigh(factor @ factor.T)[1]
    assert np.abs(eigenvectors(factor @ factor.T) @ expected) == pytest.approx(np.eye(3), abs=1e-12)


@pytest.mark.parametrize(
    ("name", "axis", "radius_mm"),
    [("turtlebot3-left-tire.stl", 1, 33), ("jackal-wheel.stl", 2, 16), ("chariot-wheel.3mf", 0, 39.9)],
)
def test_real_wheels_need_only_a_type(corpus, name, axis, radius_mm):
    manifest = baked(load(corpus / "wheels" / name, type="tire", unit="auto")).manifest
    rim = max((each.shape for each in manifest.proxies if each.shape), key=lambda shape: shape.radius_m)
    assert (abs(rim.axis_local[axis]), rim.radius_m) == (1, pytest.approx(radius_mm * MM, abs=0.1 * MM))
