"""What is drawn, judged by pixels: once through OpenGL, and once through the software rasteriser."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QImage

from tests.pixels import pixels_of, shown, tinted
from tests.shapes import ball, box, disc, ring
from tests.textured import QUARTERS
from viewport import raster
from viewport.batching import batch_overlays
from viewport.camera import Camera, Projection
from viewport.encoding import png_bytes
from viewport.overlays import Arrow, Grid, Lines, LitMesh, Points, Section, Style
from viewport.plan import plan
from viewport.shape import Shape
from viewport.texture import Texture
from viewport.view import View

RED, GREEN, BLUE = "#e02020", "#20c020", "#2040e0"
BLACK = Style(sky="#000000", ground="#000000")
FROM_BEHIND = Camera(
    distance_m=150 / np.tan(np.radians(14)) * 1e-3, yaw_deg=0, pitch_deg=0, orthographic=True
)  # 1 mm a pixel
CUBE = Shape.of(*box((-0.05,) * 3, (0.05,) * 3))
CORE = Shape.of(*box((-0.02,) * 3, (0.02,) * 3))


def shifted(x=0.0, y=0.0, z=0.0):
    matrix = np.eye(4)
    matrix[:3, 3] = x, y, z
    return matrix


def through_opengl(qtbot, overlays, camera, section):
    view = View()
    view.set_style(BLACK)
    view.set_overlay("all", overlays)
    view.set_camera(camera)
    view.set_section(section)
    return pixels_of(shown(qtbot, view, (400, 300)).canvas.grabFramebuffer())


def in_software(overlays, camera, section):
    return raster.draw(plan(overlays, Projection(camera, 400, 300), BLACK, section))[..., :3] / 255


@pytest.fixture(params=["opengl", "software"])
def draw(request, qtbot):
    def drawn(*overlays, camera=FROM_BEHIND, section=None):
        if request.param == "opengl":
            return through_opengl(qtbot, overlays, camera, section)
        return in_software(overlays, camera, section)

    return drawn


def box_of(mask):
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_a_solid_lands_where_its_matrix_puts_it_with_y_up(draw):
    assert box_of(tinted(draw(LitMesh(CORE, RED, shifted(0.1, 0.05))), RED)) == (280, 80, 320, 120)


def test_the_nearer_solid_hides_the_farther_whatever_their_order(draw):
    near, far = LitMesh(CORE, RED, shifted(z=0.1)), LitMesh(CUBE, GREEN)
    for pixels in (draw(near, far), draw(far, near)):
        assert (tinted(pixels, RED).sum(), tinted(pixels, GREEN).sum()) == (1600, 8400)


def test_a_mirrored_solid_is_lit_as_any_other(draw):
    assert draw(LitMesh(CUBE, RED, np.diag([-1.0, 1, 1, 1])))[150, 190] == pytest.approx(
        draw(LitMesh(CUBE, RED))[150, 190]
    )


def test_a_ball_is_lit_smoothly_from_above_and_its_edge_is_anti_aliased(draw):
    red = draw(LitMesh(Shape.of(*ball(0.1, 12)), RED))[..., 0]
    assert red[90, 170] > red[215, 230] + 0.2
    assert np.abs(np.diff(red[150, 115:285])).max() < 0.03
    assert ((red > 0.05) & (red < 0.25)).sum() > 50


@pytest.mark.parametrize(("shell", "core", "shows"), [(1, 0, False), (1, 0.6, True), (0.2, 0, True)])
def test_a_core_shows_if_it_glows_or_its_shell_is_see_through(draw, shell, core, shows):
    pixels = draw(LitMesh(CUBE, "#808080", opacity=shell), LitMesh(CORE, GREEN, glow=core))
    assert tinted(pixels, GREEN).sum() == 1600 * shows


def test_face_and_vertex_colours_follow_the_given_arrays(draw):
    vertices, triangles = box((-0.05,) * 3, (0.05,) * 3)
    shape = Shape.of(vertices, triangles)
    by_vertex = np.where(vertices[:, :1] > 0, [1.0, 0, 0], [0, 0, 1.0])
    pixels = draw(LitMesh(shape, vertex_colours=by_vertex, lit=False))
    assert pixels[150, 225] == pytest.approx((0.75, 0, 0.25), abs=0.02)
    faces_us = (vertices[triangles][..., 2] > 0).all(axis=1, keepdims=True)
    pixels = draw(LitMesh(shape, face_colours=np.where(faces_us, [0, 1.0, 0], [1.0, 0, 0]), lit=False))
    assert tinted(pixels, "#00ff00").sum() == 10_000


def test_a_section_fills_the_cut_and_leaves_a_bore_open(draw):
    tube, pin = Shape.of(*ring(0.03, 0.08, -0.1, 0.1)), Shape.of(*disc(0.01, -0.05, 0.05))
    side = replace(FROM_BEHIND, yaw_deg=90)
    pixels = draw(LitMesh(pin, GREEN), LitMesh(tube, RED), camera=side, section=Section((1, 0, 0), 0))
    assert tinted(pixels, GREEN)[150, 200] and tinted(pixels, RED)[150, 250]
    assert pixels[150, 220].max() == 0
    assert np.ptp(pixels[150, 240:270, 0]) > 0.1  # hatched


def test_a_section_shows_what_is_inside_and_spares_what_asks_to_be(draw):
    solids = LitMesh(CORE, GREEN), LitMesh(CUBE, RED), LitMesh(CORE, BLUE, shifted(0.1, z=0.1), sectioned=False)
    pixels = draw(*solids, section=Section((0, 0, 1), 0.01))
    assert [tinted(pixels, colour).sum() for colour in (GREEN, RED, BLUE)] == [1600, 8400, 1600]


def test_a_line_has_its_width_and_is_hidden_unless_it_glows(draw):
    line = Lines(np.array([[[-0.1, 0, 0], [0.1, 0, 0]]]), GREEN, width_px=4)
    assert box_of(tinted(draw(line), GREEN)) == (100, 148, 300, 152)
    assert tinted(draw(line, LitMesh(CUBE, RED)), GREEN).sum() == 400
    assert tinted(draw(replace(line, glow=1), LitMesh(CUBE, RED)), GREEN).sum() == 800
    assert 400 < tinted(draw(replace(line, dashed=True)), GREEN).sum() < 600


def test_points_are_round_and_a_ring_is_hollow(draw):
    points = Points(np.array([[0.05, 0, 0]]), GREEN, size_px=22)
    assert tinted(draw(points), GREEN).sum() == pytest.approx(np.pi * 10**2, rel=0.12)
    assert not tinted(draw(replace(points, marker="ring")), GREEN)[150, 250]


def test_an_arrow_ends_at_its_tip_and_is_widest_near_it(draw):
    arrow = tinted(draw(Arrow((0, 0, 0), (0.1, 0, 0), RED, 6), Arrow((0, 0, 0), (0, 0, 0))), RED)
    assert box_of(arrow)[::2] == pytest.approx((200, 300), abs=2)
    assert arrow[:, 277].sum() > 2 * arrow[:, 220].sum() > 0


@pytest.mark.parametrize("distance_m", [0.03, 0.4, 60])
def test_the_grid_can_be_read_at_any_scale(draw, distance_m):
    row = draw(Grid(0), camera=Camera((0, 0, 0), distance_m, 0, 90))[143, 100:300].max(axis=1)
    assert 2 <= ((row[1:] > 0.015) & (row[:-1] <= 0.015)).sum() <= 29


def test_batching_changes_the_count_and_not_the_picture(draw):
    speck = Shape.of(*box((0, 0, 0), (0.004,) * 3))
    many = [LitMesh(speck, (RED, GREEN)[k % 2], shifted(k % 20 / 100, k // 20 / 200), pick=k) for k in range(320)]
    few = batch_overlays(many)
    assert sum(each.opacity > 0 for each in few) == 2
    assert {each.pick for each in few} == {None, *range(320)}
    assert np.abs(draw(*few) - draw(*many)).max() < 0.01


def test_both_renderers_agree_in_perspective(qtbot):
    tire, hub = Shape.of(*ring(0.012, 0.016, -0.006, 0.006)), Shape.of(*ring(0.003, 0.0115, -0.005, 0.005))
    overlays = [
        LitMesh(tire, BLUE, edges=True),
        LitMesh(hub, GREEN, glow=0.5),
        LitMesh(Shape.of(*ball(0.02)), RED, opacity=0.2),
    ]
    for section in (None, Section((0, 0, -1), 0.001)):
        camera = Camera(distance_m=0.1)
        difference = np.abs(through_opengl(qtbot, overlays, camera, section) - in_software(overlays, camera, section))
        assert (difference.max(axis=2) > 0.2).mean() < 0.004
        assert np.median(difference[120:180, 170:230]) < 0.02


def test_a_png_reads_back_whole():
    pixels = np.random.default_rng(1).integers(0, 256, (7, 5, 4), np.uint8)
    image = QImage.fromData(png_bytes(pixels)).convertToFormat(QImage.Format.Format_RGBA8888)
    assert bytes(image.constBits()) == pixels.tobytes()


# A square of 200 px in the middle of the picture, with v running downwards as in glTF.
SQUARE = Shape.of(np.array([(-1, 1, 0), (-1, -1, 0), (1, -1, 0), (1, 1, 0)]) / 10, np.array([(0, 1, 2), (0, 2, 3)]))
UVS = np.array([(0, 0), (0, 1), (1, 1), (1, 0)], float)


def sheet(pixels=QUARTERS, uvs=UVS, colour="#ffffff", **options):
    return LitMesh(SQUARE, colour, lit=False, texture=Texture.of(pixels, **{"is_blocky": True, **options}), uvs=uvs)


def test_a_texture_lies_the_right_way_up_and_multiplies_the_colour(draw):
    quarters = draw(sheet(colour="#ff80ff"))[np.ix_([100, 200], [150, 250])]
    assert quarters == pytest.approx(QUARTERS[..., :3] / 255 * (1, 0.5, 1), abs=0.01)


@pytest.mark.parametrize(("wrap", "expected"), [("repeat", "RGRG"), ("mirror", "RGGR"), ("clamp", "RGGG")])
def test_a_texture_wraps_as_it_says(draw, wrap, expected):
    top_row = draw(sheet(uvs=UVS * (2, 1), wraps=(wrap, "repeat")))[100, [125, 175, 225, 275]]
    assert "".join("RGB"[channel] for channel in top_row.argmax(axis=1)) == expected


def test_a_smooth_texture_blends_its_texels_and_a_fine_one_does_not_flicker(draw):
    between_red_and_green = draw(sheet(is_blocky=False, wraps=("clamp", "clamp")))[70, 175]
    assert between_red_and_green == pytest.approx((0.75, 0.25, 0), abs=0.02)
    chequers = np.full((1024, 1024, 4), 255, np.uint8)
    chequers[..., :3] = 255 * (np.indices((1024, 1024)).sum(axis=0) % 2)[..., None]
    assert np.abs(draw(sheet(chequers))[60:240, 110:290] - 0.5).max() < 0.02


@pytest.mark.parametrize(("alpha", "opacity", "red"), [("cutout", 100, 0), ("cutout", 160, 1), ("blend", 102, 0.4)])
def test_a_texture_can_have_holes_or_be_see_through(draw, alpha, opacity, red):
    pixels = QUARTERS.copy()
    pixels[0, 0, 3] = opacity
    behind = LitMesh(SQUARE, "#00ff00", shifted(z=-0.01), lit=False)
    assert draw(sheet(pixels, alpha=alpha), behind)[100, 150] == pytest.approx((red, 1 - red, 0), abs=0.01)


def test_a_texture_stays_put_in_perspective(draw):
    camera = Camera(distance_m=0.35, yaw_deg=55, pitch_deg=10)
    near_the_middle_m = np.array([(-1, 1, 0), (1, 1, 0), (-1, -1, 0), (1, -1, 0)]) * 0.006
    x, y, _ = Projection(camera, 400, 300).project(near_the_middle_m).T.astype(int)
    assert draw(sheet(), camera=camera)[y, x] == pytest.approx(QUARTERS[..., :3].reshape(4, 3) / 255, abs=0.01)
