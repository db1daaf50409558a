"""Each of the game's rules for a track, just inside and just past its limit."""

from dataclasses import replace

import numpy as np
import pytest

from bake.game.track_rules import check_track, track_scale
from bake.geometry.transform import Transform
from bake.geometry.trig import turn_about
from bake.loading.framing import scale_source
from bake.model.source import Mesh, Node, Source
from bake.track.derive import derive_track
from editor.present.words import message
from tests.shapes import box, node
from tests.tracks import ROUTE, track


def empty(name, at=(0, 0, 0), **transform):
    return Node(name, transform=Transform(at, **transform))


def mesh(name, shape=None, parent=None, **extras):
    return Node(name, Mesh.of(*(shape or box((0, -2, 0), (1, -1, 1)))), parent=parent, extras=extras)


def findings(*more, points=((3, 0, 30), (3, 0, -30)), width_m=1.5, images=(), extras=None, **declared):
    """On 150 × 20 × 150 m of ground whose top is at 0."""
    route = [empty(f"RoutePoint_{k}", at) for k, at in enumerate(points, 1)]
    declared["route"] = [{"name": point.name, "width_m": width_m} for point in route]
    ground = mesh("Ground", box((-75, -20, -75), (75, 0, 75)))
    root = {"material": "asphalt", "track": declared, **(extras or {})}
    found = list(check_track(Source((ground, *route, *more), root), images))
    assert all(len(each.points_m) for each in found if each.node)
    assert all("{" not in message(each) for each in found)
    return found


def codes(*more, **changes):
    return [(each.code, each.node) for each in findings(*more, **changes)]


def test_a_route_point_must_lie_on_a_surface():
    assert codes(points=[(3, 0.005, 30), (75.003, 0.003, 0)]) == []
    above, beside, far = findings(points=[(3, 0.02, 30), (75.004, 0.004, 0), (0, -5, 0)])
    assert {above.code, beside.code, far.code} == {"game-route-off-surface"} and far.values["variant"] == "far"
    assert (above.values["gap_m"], beside.values["gap_m"]) == pytest.approx((0.02, 0.004 * 2**0.5))


def test_a_steep_surface_is_a_warning_and_goes_by_gravity():
    on_the_side = [(75, -5, 0), (75, 0, 9)]  # the second is on the top's edge too
    assert [(each.severity, each.code) for each in findings(points=on_the_side)] == [("warning", "game-route-steep")]
    assert codes(points=on_the_side, extras={"physics": {"gravity_direction": [-3, 0, 0]}}) == []


def test_neighbours_keep_apart_except_the_ends_of_a_loop():
    assert codes(points=[(0, 0, 0), (0.1, 0, 0), (9, 0, 9), (0, 0, 0)], lap_mode="loop") == []
    assert codes(points=[(0, 0, 0), (0.09, 0, 0)]) == [("game-route-too-close", "RoutePoint_2")]
    assert codes(lap_mode="loop") == [("game-loop-too-short", None)]


def test_the_start_takes_two_cars():
    assert codes(width_m=0.36) == []
    assert codes(width_m=0.35) == [("game-start-too-narrow", "RoutePoint_1")]


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        (empty("RoutePoint_2.001"), "game-empty-unlisted"),
        (empty("Checkpoint_1"), "game-empty-unlisted"),
        (empty("RespawnPoint_1", scale=(-1, 1, 1)), "game-empty-mirrored"),
        (empty("RespawnPoint_1", scale=(-1, -1, 1)), None),
        (empty("RespawnPoint_1", (0, 0.1, 0)), "game-outside-bounds"),
        (empty("KillZone_1", (0, -10, 0), scale=(150, 20, 150)), None),
        (empty("KillZone_1", (0, -10, 0), scale=(151, 20, 150)), "game-outside-bounds"),
        (
            empty("KillZone_1", (0, -10, 0), scale=(120, 9, 120), rotation=turn_about((0, 1, 0), 45)),
            "game-outside-bounds",
        ),
        (empty("KillZone_1", (0, -10, 0)), None),
        (mesh("KillZone_1"), "game-kill-zone-mesh"),
    ],
)
def test_empties_and_boxes(extra, code):
    assert codes(extra) == ([(code, extra.name)] if code else [])


@pytest.mark.parametrize(
    ("scale", "variant"), [((0.1, 0.1, 1), None), ((15, 2, 15), None), ((1, 1, 0.9), "small"), ((1, 2.1, 1), "large")]
)
def test_a_checkpoints_size(scale, variant):
    found = findings(empty("Gate", (0, -5, 0), scale=scale), checkpoints=["Gate"])
    expected = [("game-checkpoint-size", variant)] if variant else []
    assert [(each.code, each.values["variant"]) for each in found] == expected


def test_a_checkpoint_is_an_empty():
    assert codes(mesh("Gate"), checkpoints=["Gate"]) == [("game-checkpoint-mesh", "Gate")]


def test_a_checkpoint_grows_with_its_track():
    source = track(node("Gate", scale=(1, 0.5, 2)), track={**ROUTE, "checkpoints": ["Gate"]})
    assert scale_source(source, 4).node("Gate").transform.scale == (4, 2, 8)


def test_budgets_count_neither_fluids_nor_entities_as_regions():
    def over(*nodes):
        pond = {"materials": [{"mesh_node": "Pond", "material": "water"}]}
        found = findings(mesh("Pond"), *nodes, extras=pond)
        return [each.values["variant"] for each in found if each.code == "game-track-budget"]

    tiles = [mesh(f"Tile{k}") for k in range(256)]
    crates = [mesh(f"Crate{k}", entity_type="decoration", destructible=k < 51) for k in range(102)]
    assert over(*tiles[1:], *crates[1:101], mesh("Lid", parent="Crate1")) == []
    assert over(*tiles, *crates[:101]) == ["regions", "entities", "destructibles"]


@pytest.mark.parametrize(
    ("small", "large", "fits"), [(16, 0, True), (17, 0, False), (0, 4, True), (3, 1, True), (4, 1, False)]
)
def test_the_texture_budgets_do_not_mix(small, large, fits):
    images = ((1024, 512),) * small + ((8, 1025),) * large
    assert codes(images=images) == ([] if fits else [("game-track-textures", None)])


@pytest.mark.parametrize("rubbish", [None, 3, "text", [None, {"name": []}], {"route": [1], "checkpoints": [{}]}])
def test_malformed_declarations_are_left_to_baking(rubbish):
    assert codes(points=(), extras=dict.fromkeys(("track", "physics", "materials"), rubbish)) == []


@pytest.mark.parametrize(
    ("size_m", "scale"), [((120, 5, 9), 1), ((9, 5, 180), 1), ((10, 1, 6), 15), ((600, 1, 6), 0.25), ((10, 20, 6), 5)]
)
def test_the_scale_on_arrival(size_m, scale):
    assert track_scale(np.zeros(3), np.array(size_m, float)) == scale


def test_a_kill_zone_bakes_to_the_games_box_and_keeps_its_revision_where_it_always_did():
    def baked(**extras):
        zone = node("KillZone_1", scale=(2, 0.5, 3))
        source = track(replace(zone, extras=extras))
        manifest = derive_track(source).manifest
        return *manifest.kill_zones[0].half_extents_m, manifest.baker_revision

    assert baked() == baked(open4wd_full_size=False) == (1, 0.25, 1.5, 3)
    assert baked(open4wd_full_size=True) == baked(open4wd_full_size=1) == (1, 0.25, 1.5, 1)
