import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.shapes import lopsided
from viewport.camera import AXIS_VIEWS, Camera, Projection

cameras = st.builds(Camera, yaw_deg=st.floats(0, 360), pitch_deg=st.floats(-90, 90), orthographic=st.booleans())


@given(cameras, st.floats(0, 640), st.floats(0, 400))
def test_a_ray_passes_through_its_pixel_in_both_projections(camera, x, y):
    projection = Projection(camera, 640, 400)
    origin, direction = projection.ray(x, y)
    point = origin + direction * (np.linalg.norm(projection.on_target_plane(x, y) - origin) + 0.05)
    assert projection.project(point[None])[0, :2] == pytest.approx((x, y), abs=1e-6)
    clip = projection.clip_matrix @ projection.view_matrix @ (*point, 1)
    assert clip[:2] / clip[3] == pytest.approx((x / 320 - 1, 1 - y / 200), abs=1e-9)
    assert abs(clip[2]) < clip[3]


@given(cameras, st.sampled_from([0.1, 1, 3000]))
def test_framing_fills_the_view_at_any_scale(camera, factor):
    points = lopsided()[0] * factor
    seen = Projection(camera.frame_points(points, 1.6, fill=0.8), 640, 400).project(points)
    assert np.abs(seen[:, :2] / (320, 200) - 1).max() == pytest.approx(0.8, abs=1e-6)


@given(cameras)
def test_zooming_keeps_the_point_under_the_pointer(camera):
    point = Projection(camera, 640, 400).on_target_plane(100, 50)
    assert Projection(camera.with_zoom(0.3, point), 640, 400).project(point[None])[0, :2] == pytest.approx((100, 50))


def test_looking_puts_the_eye_where_it_was_asked():
    assert Camera((0.5, 0, 1), distance_m=3).seen_from(np.array([2, 4, -4])).eye_m == pytest.approx((1.5, 2, -1))


@pytest.mark.parametrize(("name", "side"), [("front", (0, 0, -1)), ("right", (1, 0, 0)), ("top", (0, 1, 0))])
def test_axis_views_stand_on_the_side_that_they_name(name, side):
    assert Camera((0, 0, 0), 1, *AXIS_VIEWS[name]).eye_m == pytest.approx(side)
