"""The coverage test against closed forms and brute force, and the search for pieces."""

import json

import numpy as np
import pytest
import trimesh
from pytest import approx

from bake import derive, load
from bake.editing.fixes import offers
from bake.game import colliders, cutting, limits
from bake.game.colliders import apply_test, cover_of
from bake.game.coverage import CoverageTest
from bake.game.pieces import DIRECTIONS, Piece, sample_triangles
from bake.game.preflight import preflight_export
from bake.loading.builtins import PART_IDS
from bake.support import progress
from editor.present import words
from tests.results import baked, codes, finding
from tests.shapes import MM, ball, box, bumpy_body, disc, joined, node, part, ring
from tests.tracks import track

T = 4 * MM


@pytest.fixture(autouse=True)
def give_up_sooner(monkeypatch):
    monkeypatch.setattr(cutting, "MOST_TRIES", 6)
    monkeypatch.setattr(cutting, "TRIES_FOR_FEWER", 2)


def block(*corners_mm):
    return box(np.multiply(corners_mm[:3], MM), np.multiply(corners_mm[3:], MM))


def verdict(part_type, shapes, hulls):
    """Tests the hulls of some shapes against a part of one node, with a tolerance of 4 mm."""
    surfaces = baked(part("chip", node("Part", joined(*shapes)))).surfaces
    return apply_test(CoverageTest(surfaces, part_type, T), [Piece("Part", each[0]) for each in hulls])


def exact_distances(points, vertices, triangles):
    """trimesh's tolerances are absolute, so it gets millimetres."""
    mesh = trimesh.Trimesh(vertices / MM, triangles, process=False)
    return trimesh.proximity.closest_point_naive(mesh, points / MM)[1] * MM


def distances_from_hull(points, corners):
    hull = trimesh.convex.convex_hull(corners / MM)
    heights = points / MM @ hull.face_normals.T - (hull.triangles[:, 0] * hull.face_normals).sum(axis=1)
    return exact_distances(points, hull.vertices * MM, hull.faces) * (heights.max(axis=1) > 0)


def test_there_are_98_directions_and_no_piece_has_more_points():
    (piece,) = cover_of(baked(part("motor", node("Can", ball(12 * MM, 24))))).pieces
    assert len(DIRECTIONS) == len(piece.corners_m) == 98


@pytest.mark.parametrize("depth", [1, 1e-3])
def test_distances_from_a_piece_agree_with_trimesh(depth):
    random = np.random.default_rng(1)
    corners, points = random.normal(size=(20, 3)) * (1, depth, 1) * 10 * MM, random.normal(size=(300, 3)) * 15 * MM
    assert Piece("", corners).distances_m(points) == approx(distances_from_hull(points, corners), abs=1e-8)


def test_a_flat_piece_does_not_cover_the_rest_of_its_plane():
    square = Piece("", np.array([[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]]) * 0.01)
    assert square.distances_m(np.array([[0.03, 0, 0.005]])) == approx([0.02], abs=2e-5)


def test_samples_leave_no_gap_on_a_sliver_or_a_large_triangle():
    random = np.random.default_rng(2)
    for triangle in np.array([[[0, 0, 0], [40, 0, 0], [7, 0.2, 0]], [[0, 0, 0], [9, 1, 0], [-8, 12, 3]]], float):
        samples = np.concatenate(list(sample_triangles(triangle[None], 1.0)))
        points = random.dirichlet([0.5] * 3, 500) @ triangle
        assert np.linalg.norm(points[:, None] - samples, axis=2).min(axis=1).max() <= 1


WALLS = [block(0, 0, 0, 2, 20, 30), block(22, 0, 0, 24, 20, 30)]
ENDS = [block(2, 0, 0, 22, 20, 2), block(2, 0, 28, 22, 20, 30)]
FLOOR, ROOF = block(2, 0, 0, 22, 2, 30), block(2, 18, 0, 22, 20, 30)
HOLLOWS = {
    "arch": ([*WALLS, ROOF], {"body"}),
    "trough": ([*WALLS, FLOOR], set()),
    "tub": ([*WALLS, *ENDS, FLOOR], {"chassis"}),
    "chimney": ([*WALLS, *ENDS], {"chassis"}),
    "tunnel": ([*WALLS, FLOOR, ROOF], {"body"}),
    "dome": ([*WALLS, *ENDS, ROOF], {"body", "chassis"}),
}


@pytest.mark.parametrize("part_type", ["body", "chassis", "weapon", "motor"])
@pytest.mark.parametrize("hollow", HOLLOWS)
def test_each_type_fills_what_its_ball_cannot_reach(hollow, part_type):
    shapes, filling_types = HOLLOWS[hollow]
    cover = verdict(part_type, shapes, [joined(*shapes)])
    assert codes(cover) == ([] if part_type in {*filling_types, "motor"} else ["game-collider-loose"])
    if hollow == "trough" and part_type != "motor":
        assert cover.nodes[0].gap_m == approx(10 * MM, abs=T / 4)


@pytest.mark.parametrize(("width_mm", "passes"), [(7.6, True), (8.6, False)])
@pytest.mark.parametrize("shift_mm", [0, 0.4, 0.9])
def test_a_groove_is_found_wherever_the_samples_fall(width_mm, passes, shift_mm):
    """The lid of a deep groove is half its width from the walls."""
    left = 10 + shift_mm
    shapes = [block(0, 0, 0, left, 20, 20), block(left + width_mm, 0, 0, 31, 20, 20)]
    assert (not verdict("body", shapes, [joined(*shapes)]).findings) == passes


@pytest.mark.parametrize(("mouth_mm", "passes"), [(1.5, True), (2.55, False)])
def test_a_pocket_is_open_as_soon_as_the_ball_fits_its_mouth(mouth_mm, passes):
    """The piece ends inside the pocket, 9 mm from its walls."""
    pot = [ring(10 * MM, 12 * MM, 0, 20 * MM), disc(12 * MM, -2 * MM, 0)]
    lid = ring(mouth_mm * MM, 12 * MM, 20 * MM, 22 * MM)
    cover = verdict("weapon", [*pot, lid], [disc(12 * MM, -2 * MM, 10 * MM), disc(12 * MM, 10 * MM, 22 * MM)])
    assert (not cover.findings) == passes


PLATE = block(0, 0, 0, 40, 2, 40)
EXTRAS = {
    "low bump": (block(10, 2, 10, 30, 11.9, 30), {"chassis"}),
    "high bump": (block(10, 2, 10, 30, 12.2, 30), set()),
    "bump below": (block(10, -5, 10, 30, 0, 30), set()),
    "just covered": (block(10, -3.95, 10, 30, 0, 30), {"chassis", "body", "weapon"}),
    "rod": (block(10, 2, 10, 15, 40, 15), {"chassis", "body"}),
    "thick rod": (block(10, 2, 10, 15.1, 40, 15), set()),
    "fin": (block(10, 2, 10, 11, 40, 30), set()),
    "low fin": (block(10, -6, 5, 11, 0, 35), set()),
    "rod along the plate": (block(10, 20, 5, 12, 22, 35), set()),
    "two rods close by": (joined(block(10, 2, 10, 12, 40, 12), block(14, 2, 10, 16, 40, 12)), set()),
    "two rods apart": (joined(block(10, 2, 10, 12, 40, 12), block(24, 2, 10, 26, 40, 12)), {"chassis", "body"}),
}


@pytest.mark.parametrize("extra", EXTRAS)
def test_low_bumps_and_thin_rods_pass_on_their_own_types_only(extra):
    shape, passing_types = EXTRAS[extra]
    passed = {each for each in ("chassis", "body", "weapon") if not verdict(each, [PLATE, shape], [PLATE]).findings}
    assert passed == passing_types


@pytest.mark.parametrize(("gap_mm", "passes"), [(7.9, True), (8.5, False)])
def test_a_strip_between_two_pieces_is_found_though_every_vertex_is_covered(gap_mm, passes):
    cover = verdict("body", [PLATE], [block(0, 0, 0, 13, 2, 40), block(13 + gap_mm, 0, 0, 40, 2, 40)])
    assert (not cover.findings) == passes


def test_the_pieces_of_an_open_trough_pass_by_brute_force():
    """Nothing of a weapon's trough is fillable but its inner corners, so plain distances to the surface must do."""
    vertices, triangles = shape = joined(*WALLS, FLOOR)
    cover = cover_of(baked(part("weapon", node("Trough", shape), passive=True)))
    assert not cover.findings and len(cover.pieces) == 3
    hulls = [trimesh.convex.convex_hull(each.points_m / MM) for each in cover.pieces]
    on_hulls = np.concatenate([trimesh.sample.sample_surface(each, 250, seed=0)[0] for each in hulls]) * MM
    on_part = trimesh.sample.sample_surface(trimesh.Trimesh(vertices, triangles), 250, seed=0)[0]
    fillet = limits.PROBE_RADIUS_M * (1 - np.sqrt(0.5))
    assert exact_distances(on_hulls, vertices, triangles).max() <= cover.tolerance_m + fillet
    misses = np.min([distances_from_hull(on_part, each.points_m) for each in cover.pieces], axis=0)
    assert misses.max() <= 1.1 * cover.nodes[0].miss_m + 1e-6 <= 1.1 * cover.tolerance_m + 1e-6
    assert exact_distances(np.concatenate([each.points_m for each in cover.pieces]), *shape).max() < 2e-5


def islands(count):
    return [
        node(f"Cube{i}", block(x := 33 * (i % 3), 0, z := 29.5 * (i // 3), x + 12, 12, z + 12)) for i in range(count)
    ]


def flown(source):
    flight = preflight_export(baked(source))
    assert all("{" not in words.message(each) for each in flight.findings)
    return flight


def test_twelve_islands_are_covered_and_thirteen_are_not_until_one_is_deleted():
    assert flown(part("body", *islands(13)[1:])).arrival.pieces == 12
    result = baked(part("body", *islands(13)))
    flight = preflight_export(result)
    fault = finding(flight, "game-no-cover")
    assert (flight.accepted, flight.arrival.pieces, flight.arrival.colliding) == (False, 0, ())
    assert "own cutting may differ" in words.message(fault) and fault.values["beyond_m"] > 17 * MM
    surface = result.surfaces[fault.node]
    assert exact_distances(fault.points_m[:1], surface.vertices_m, surface.triangles) < 1e-6
    (offer,) = offers(result, "cover", fault.node)
    assert len(offer.result.source.mesh_nodes) == 12 and preflight_export(offer.result).accepted


def test_a_fin_too_many_can_be_cut_off():
    finned = node(
        "Finned", joined(block(0, 0, 0, 24, 40, 12), block(0, 40, 0, 1, 58, 12), block(23, 40, 0, 24, 58, 12))
    )
    result = baked(part("body", finned, *islands(13)[2:]))
    assert not preflight_export(result).accepted
    cut = next(each for each in offers(result, "cover") if each.text.startswith("Cut"))
    assert len(cut.result.source.mesh_nodes) == 12 and preflight_export(cut.result).accepted


def test_a_piece_never_spans_two_nodes_so_joining_helps():
    slices = [node(f"Slice{i}", block(0, 0, 10 * i, 30, 10, 10 * i + 10)) for i in range(13)]
    wide = [node(f"Side{i}", block(30, 0, 26 * i, 60, 10, 26 * i + 26)) for i in range(5)]
    result = baked(part("body", *slices, *wide))
    assert not preflight_export(result).accepted
    assert preflight_export(offers(result, "cover")[0].result).arrival.pieces == 1


def test_what_98_points_leave_out_gets_a_piece_of_its_own():
    cover = cover_of(baked(part("body", node("Shell", bumpy_body(8000)))))
    assert not cover.findings and all(len(each.corners_m) <= 98 for each in cover.pieces)


def test_a_loose_sheet_is_covered_by_a_flat_piece():
    sheet = np.array([[0, 30, 0], [0, 30, 30], [30, 30, 0]]) * MM, np.array([[0, 1, 2]])
    cover = cover_of(baked(part("body", node("Plate", PLATE), node("Sheet", sheet))))
    assert cover.colliding == ("Plate", "Sheet")


def test_a_covered_node_has_no_piece_unless_it_is_a_weapons():
    nodes = node("Block", block(0, 0, 0, 20, 10, 60)), node("Badge", block(5, 10, 5, 9, 10.5, 9))
    assert cover_of(baked(part("body", *nodes))).colliding == ("Block",)
    assert cover_of(baked(part("weapon", *nodes, passive=True))).colliding == ("Block", "Badge")


@pytest.mark.parametrize("count", [15, 16])
def test_a_weapon_has_at_most_fifteen_nodes(count):
    spikes = [node(f"Spike{i}", block(60 * i / count, 0, 0, 60 * (i + 1) / count, 5, 5)) for i in range(count)]
    assert codes(flown(part("weapon", *spikes, passive=True)), "error") == ["game-weapon-nodes"] * (count > 15)


def test_a_bullet_has_one_piece_which_its_launcher_does_not_help():
    launcher = node("Launcher", block(2, 0, 2, 20, 10, 60))
    fields = {"passive": False, "weapon_mechanism": "launch", "weapon_main_mesh_node": "Launcher"}
    bent = node(
        "Dart", joined(block(0, 0, 0, 20, 4, 2), block(0, 0, 2, 2, 4, 30)), None, "Launcher", {"material": "abs"}
    )
    flight = flown(part("weapon", launcher, bent, node("Axis"), **fields))
    assert finding(flight, "game-collider-loose").node == "Dart" and "bullet-exit" in flight.unchecked


def test_a_round_rotor_is_one_cylinder_about_its_own_axis():
    vertices, triangles = ring(10 * MM, 14 * MM, 0, 4 * MM)
    nodes = node("Base", block(0, 20, 0, 10, 30, 10)), node("Rotor", (vertices[:, [1, 2, 0]], triangles))
    spin = {"pivot_node": "Pivot_1", "rotation_axis": [0, 0, 1], "weapon_max_angle_deg": 360, "mesh_node": "Rotor"}
    fields = {"weapon_mechanism": "general", "weapon_main_mesh_node": "Base", "weapon_actuators": [spin]}
    cover = cover_of(baked(part("weapon", *nodes, node("Pivot_1"), node("Axis"), passive=False, **fields)))
    assert not cover.findings and [bool(each.cylinder) for each in cover.pieces] == [True, False]


def test_a_battery_is_one_hull_owned_by_its_largest_node():
    cells = node("Small", block(0, 0, 0, 8, 8, 8)), node("Large", block(50, 0, 0, 60, 10, 10))
    flight = flown(part("battery", *cells, configured_output_w=1))
    assert (codes(flight), flight.arrival.colliding, flight.arrival.pieces) == ([], ("Large",), 1)


def test_the_same_geometry_is_cut_once_and_the_work_can_be_cancelled():
    def cancel(stage, share):
        raise progress.Cancelled

    first, second = (
        baked(part("body", node("Arch", joined(*WALLS, ROOF)), material=each)) for each in ("abs", "steel")
    )
    with pytest.raises(progress.Cancelled), progress.report_to(cancel):
        cover_of(first)
    assert cover_of(first) is cover_of(second)


def test_the_builtins_stored_pieces_are_current_and_lie_on_their_nodes(monkeypatch):
    """If this fails, run packaging/builtin_pieces.py."""
    stored, seen = json.loads(colliders.BUILTIN_PIECES.read_bytes()), {}
    monkeypatch.setattr(colliders, "_covers", colliders.Memo())
    monkeypatch.setattr(colliders, "find_cover", lambda result, key: seen.update({key: result}))
    for source in map(load, PART_IDS):
        if source.type in limits.PIECE_BUDGETS:
            preflight_export(derive(source))
    assert seen.keys() == stored.keys()
    for key, pieces in stored.items():
        assert len(pieces) <= limits.PIECE_BUDGETS[seen[key].source.type]
        for name, points in pieces:
            surface = seen[key].surfaces[name]
            assert len(points) <= limits.MOST_PIECE_POINTS
            assert exact_distances(np.array(points[:2]), surface.vertices_m, surface.triangles).max() < 2e-5


@pytest.mark.parametrize(
    ("count", "entity", "variant"),
    [(64, None, None), (65, None, "magnets"), (8, "decoration", None), (9, "decoration", "entity-magnets")],
)
def test_a_track_has_a_budget_of_magnets(count, entity, variant):
    strength = {"magnet_source_strength_n": 1}
    cubes = (box((i / 20, 0, 0), (i / 20 + 0.03, 0.03, 0.03)) for i in range(count))
    magnets = [node(f"Magnet{i}", cube, "magnet_floor", "Holder", strength) for i, cube in enumerate(cubes)]
    flight = preflight_export(derive(track(node("Holder", extras=entity and {"entity_type": entity}), *magnets)))
    faults = [each for each in flight.findings if each.code == "game-track-budget"]
    assert [each.values["variant"] for each in faults] == [variant] * bool(variant)
    assert all(str(count) in words.message(each) for each in faults)
