from dataclasses import replace

import numpy as np
import pytest

from bake.model.source import Mesh
from bake.part.derive import derive_part
from bake.track.derive import derive_track
from editor.present.overlays.physics import Choices, physics_scene
from editor.present.overlays.pictures import thumbnail
from tests.pixels import tinted
from tests.shapes import MM, box, node, part
from viewport.camera import Camera
from viewport.overlays import Callout, LitMesh

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
CUBE = box((0, 0, 0), (10 * MM,) * 3)


def painted(name, colour, **transform):
    plain = node(name, CUBE, **transform)
    return replace(plain, mesh=Mesh((replace(plain.mesh.primitives[0], colour=colour),)))


def test_a_thumbnail_has_the_models_own_colours_on_a_clear_ground():
    source = part("chip", painted("Left", (1, 0, 0, 1)), painted("Right", (0, 0, 1, 1), translation_m=(20 * MM, 0, 0)))
    pixels = thumbnail(derive_part(source), (60, 40), camera=Camera(yaw_deg=0, pitch_deg=0, orthographic=True))
    assert pixels.shape == (40, 60, 4) and pixels[20, [10, 30, 50], 3].tolist() == [255, 0, 255]
    assert tinted(pixels[20, 10, :3] / 255, "#ff0000") and tinted(pixels[20, 50, :3] / 255, "#0000ff")


def test_a_kill_zone_is_no_part_of_a_tracks_picture():
    floor = node("Floor", box((0, 0, 0), (1, 0.1, 1)))
    zone = node("KillZone_1", box((-5, -5, -5), (5, 5, 5)))
    with_zone, without = (
        thumbnail(derive_track(part("track", *nodes)), (32, 32)) for nodes in ((floor, zone), (floor,))
    )
    assert with_zone.any() and np.array_equal(with_zone, without)


def test_a_model_with_nothing_to_draw_gives_a_clear_picture():
    assert not thumbnail(derive_part(part("chip", node("Empty"))), (16, 16)).any()


def test_a_label_points_at_a_spot_of_its_node_that_is_in_sight():
    hidden_at = (2 * MM,) * 3
    small = node("Inner", box(hidden_at, (4 * MM,) * 3))
    source = part(
        "motor", node("Can", CUBE), small, node("Pin", box((10 * MM, 4 * MM, 4 * MM), (16 * MM, 6 * MM, 6 * MM)))
    )
    labels = {
        each.text: each for each in physics_scene(derive_part(source), Choices()).overlays if isinstance(each, Callout)
    }
    assert labels.keys() == {"Can", "Pin"}
    assert labels["Pin"].anchor_m[0] == pytest.approx(np.array([13, 5, 5]) * MM, abs=3.01 * MM)


def test_hundreds_of_nodes_are_drawn_as_a_few_and_can_all_be_picked():
    source = part("chassis", *(node(f"N{k}", CUBE, translation_m=(k * 11 * MM, 0, 0)) for k in range(120)))
    solids = [each for each in physics_scene(derive_part(source), Choices()).overlays if isinstance(each, LitMesh)]
    assert sum(each.opacity > 0 for each in solids) < 10
    assert len({each.pick for each in solids} - {None}) == 120
