from dataclasses import replace

import numpy as np
import pytest
import trimesh

from bake.geometry import arrays
from bake.track.derive import derive_track
from bake.track.shelter import shelter_map
from bake.track.weather import declared_weather, with_weather
from tests.shapes import box, inside_out, joined, node, prism
from tests.tracks import GROUND, hills, track

ROOF = box((-4, 1, -4), (0, 1.1, 4))
BRIDGE = box((-4, 0.5, -1), (4, 0.55, 0))


def grid_of(source):
    return derive_track(source).manifest.weather.patch.exposure


def heights(source):
    return np.array(grid_of(source).top_m, float).reshape(128, 128)


def test_the_grid_spans_the_solids_and_z_picks_the_row():
    grid = grid_of(track(node("Step", box((-1, 0, 3), (5, 0.2504, 4))), ground=box((-1, -1, 2), (5, 0, 4))))
    assert (grid.resolution, grid.origin_m, grid.cell_m, grid.up) == (128, (-1, 2), (6 / 128, 2 / 128), (0, 1, 0))
    assert grid.top_m == (0,) * 8192 + (0.25,) * 8192
    assert grid.point_m(64 * 128 + 1) == (-1 + 1.5 * 6 / 128, 0.25, 3 + 1 / 128)


def test_a_bridge_gets_the_weather_and_the_road_beneath_it_does_not():
    source = track(node("Bridge", BRIDGE))
    expected = np.zeros((128, 128))
    expected[48:64] = 0.55
    np.testing.assert_array_equal(heights(source), expected)
    shelter = shelter_map(derive_track(source))
    assert len(shelter.sheltered_m) == 16 * 128 and len(shelter.exposed_m) == 128 * 128 and not len(shelter.steep_m)
    assert (shelter.sheltered_m[:, 1] == 0).all() and (abs(shelter.sheltered_m[:, 2] + 0.5) < 0.5).all()


@pytest.mark.parametrize(
    ("cover", "sheltered_cells"),
    [
        (box((-4, -0.05, -4), (0, 1, 4)), 0),
        (box((-4, 0, -4), (0, 1, 4)), 0),
        (joined(ROOF, box((-4, 1.05, -4), (0, 1.3, 4))), 8192),
        ((np.array([(-4, 1, -4), (-4, 1, 4), (0, 1, 4), (0, 1, -4)]), np.array([(0, 1, 2), (0, 2, 3)])), 8192),
    ],
    ids=["sunken block", "standing block", "layered roof", "open sheet"],
)
def test_only_ground_with_air_above_it_is_shown_as_sheltered(cover, sheltered_cells):
    sheltered_m = shelter_map(derive_track(track(node("Cover", cover), weather=None))).sheltered_m
    assert len(sheltered_m) == sheltered_cells and (sheltered_m[:, 1] == 0).all()


@pytest.mark.parametrize(("rise_m", "is_exposed"), [(1.9, True), (2.0, True), (2.01, False)])
def test_a_surface_steeper_than_45_degrees_is_empty_and_still_shelters(rise_m, is_exposed):
    source = track(node("Slope", prism([(1, 0), (1 + rise_m, 2), (1, 2)], -4, 4)))
    under_slope = heights(source)[64:96]
    assert (under_slope > 1).all() if is_exposed else np.isnan(under_slope).all()
    assert len(shelter_map(derive_track(source)).steep_m) == (0 if is_exposed else 32 * 128)


def test_winding_does_not_matter():
    np.testing.assert_array_equal(heights(track(node("Roof", inside_out(ROOF)))), heights(track(node("Roof", ROOF))))


def test_no_column_leaks_between_triangles_whose_corners_are_the_cell_centres():
    vertices, triangles = hills(2 * 256 * 256, side_m=8, height_m=0)
    assert (heights(track(ground=(vertices, triangles))) == 0).all()


@pytest.mark.parametrize(
    ("material", "extras", "shelters"),
    [
        ("water", {}, False),
        (None, {"entity_type": "decoration", "physics": "visual_only"}, False),
        (None, {"entity_type": "decoration", "destructible": True}, False),
        (None, {"entity_type": "kinematic_move"}, False),
        (None, {"entity_type": "kinematic_conveyor"}, False),
        (None, {"entity_type": "decoration"}, True),
        ("pc", {}, True),
    ],
)
def test_only_static_solids_give_shelter(material, extras, shelters):
    source = track(node("Group", extras=extras), node("Roof", ROOF, material, parent="Group"))
    assert heights(source).max() == (1.1 if shelters else 0)


def test_sideways_gravity_exposes_the_wall_that_faces_it():
    source = track(node("Wall", box((3, 0, -4), (4, 2, 4))), physics={"gravity_direction": [5, 0, 0]})
    grid = grid_of(source)
    points_m = np.array([grid.point_m(cell) for cell in range(128 * 128)])
    assert grid.up == (-1, 0, 0)
    np.testing.assert_array_equal(points_m[:, 0], np.where(points_m[:, 1] > 0, 3, -4))


@pytest.mark.parametrize("gravity", [(0, -1, 0), (0.3, -1, 0.2), (0, 1, 0), (-1, -0.2, 0.1)])
def test_heights_and_slopes_agree_with_trimesh_ray_casting(gravity, monkeypatch):
    monkeypatch.setattr(arrays, "EXPANDED_BLOCK", 300)
    shape = joined(hills(900, side_m=10, height_m=0.5), box((2, 2, -0.37), (6.3, 2.2, 3.1)))
    result = derive_track(track(ground=shape, physics={"gravity_direction": gravity}))
    grid, placed = result.manifest.weather.patch.exposure, result.meshes["Ground"]
    mesh, up = trimesh.Trimesh(placed.vertices_m, placed.triangles, process=False), np.array(grid.up)
    cells = np.arange(0, 128 * 128, 37)
    above = replace(grid, top_m=(30.0,) * 128 * 128)
    origins = [above.point_m(cell) for cell in cells]
    points, rays, faces = mesh.ray.intersects_location(origins, [-up] * len(cells), multiple_hits=False)
    expected = np.full(len(cells), np.nan)
    expected[rays] = np.where(abs(mesh.face_normals[faces] @ up) >= 0.5**0.5, points @ up, np.nan)
    assert 20 < np.isfinite(expected).sum() < len(cells)
    np.testing.assert_allclose(np.array(grid.top_m, float)[cells], expected, atol=0.00051)


def test_a_weather_edit_keeps_the_grid_and_a_moved_solid_or_new_gravity_rebuilds_it():
    source = track(node("Roof", ROOF))
    before = grid_of(source)
    assert grid_of(with_weather(source, declared_weather(source).with_type("snow"))) is before
    raised = replace(source.node("Roof"), transform=node("", translation_m=(0, 1, 0)).transform)
    assert max(grid_of(source.with_nodes(raised)).top_m) == 2.1
    assert max(grid_of(source.with_nodes(replace(raised, material="water"))).top_m) == 0
    assert max(grid_of(source.with_extras(physics={"gravity_direction": [0, 1, 0]})).top_m) == 0.1


@pytest.mark.parametrize(
    "source",
    [
        track(ground=(np.array([(0, 0, 0), (0, 1, 0), (0, 0, 1)]), np.array([(0, 1, 2)]))),
        track(node("Belt", GROUND, extras={"entity_type": "kinematic_conveyor"}), ground=None),
    ],
    ids=["a lone wall", "no fixed solid"],
)
def test_rain_with_nowhere_to_land_is_a_warning(source):
    result = derive_track(source)
    assert [(each.severity, each.code) for each in result.findings] == [("warning", "nothing-exposed")]
    assert not len(shelter_map(result).exposed_m)
