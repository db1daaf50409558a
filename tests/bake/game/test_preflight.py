"""The game's verdict on files as they stand, written without the product's writer, and on exports."""

import base64
import math

import numpy as np
import pytest
from pytest import approx

from bake import FileError, derive, load
from bake.editing.fixes import offers
from bake.game import limits
from bake.game.preflight import preflight_export, preflight_file
from bake.loading.builtins import PART_IDS
from editor.present import words
from tests.results import bake_to, baked, codes, finding, roles
from tests.shapes import MM, ball, box, disc, glb, node, pack_glb, part, polygon, prism, ring, tire, unpack_glb
from tests.tracks import track

TREAD = ring(12 * MM, 16 * MM, -6 * MM, 6 * MM)


def worded(flight):
    assert all("{" not in words.message(each) for each in flight.findings)
    return flight


def flown(source):
    return worded(preflight_export(baked(source)))


def wheel(*nodes):
    return part("tire", *nodes, node("Mount_Tire"), material="rubber")


@pytest.fixture
def as_it_stands(tmp_path):
    def judge(source, change=lambda tree: None):
        tree, binary = unpack_glb(glb(source))
        change(tree)
        (tmp_path / "upload.glb").write_bytes(pack_glb(tree, binary))
        return worded(preflight_file(tmp_path / "upload.glb"))

    return judge


@pytest.mark.parametrize("builtin", PART_IDS)
def test_every_builtin_part_is_accepted_with_the_mass_that_the_editor_shows(builtin):
    result = derive(load(builtin))
    flight = worded(preflight_export(result))
    assert flight.accepted and set(codes(flight)) <= {"game-rescaled"}
    assert 1 <= flight.arrival.pieces <= limits.PIECE_BUDGETS.get(result.source.type, 1)
    assert flight.arrival.mass_grams == approx(result.manifest.geometry.mass_grams * flight.arrival.scale**3, rel=1e-5)


def test_an_unmarked_part_is_rescaled_and_a_marked_one_is_not():
    source = wheel(node("Tire", ring(9 * MM, 13 * MM, -5 * MM, 5 * MM)))
    flight = flown(source)
    volume_cm3 = 24 * math.sin(math.tau / 48) * (1.3**2 - 0.9**2) * 1.0
    density = baked(source).manifest.geometry.mass_grams / volume_cm3
    assert (flight.arrival.scale, flight.arrival.longest_edge_m) == approx((32 / 26, 0.032))
    assert flight.arrival.mass_grams == approx(density * volume_cm3 * (32 / 26) ** 3, rel=1e-5)
    assert "0.812500" in words.message(finding(flight, "game-rescaled"))
    marked = flown(source.with_extras(open4wd_editor={"version": 1}))
    assert (marked.arrival.scale, codes(marked), "marker" in marked.unchecked) == (1, [], True)


def test_a_track_is_judged_at_the_size_that_it_arrives_in():
    flight = worded(preflight_export(derive(track())))
    assert (flight.arrival.longest_edge_m, flight.arrival.mass_grams) == (approx(150), None)
    assert "150 m" in words.message(finding(flight, "game-rescaled"))


@pytest.mark.parametrize(("proud_mm", "is_covered"), [(0.3, True), (1.35, True), (1.5, False), (7, False)])
def test_a_hub_is_mass_only_up_to_the_tolerance(proud_mm, is_covered):
    source = tire(node("Hub", disc(5 * MM, -5 * MM, (6 + proud_mm) * MM), "steel"))
    flight = flown(source)
    assert roles(baked(source))["Hub"] != "enclosed"
    assert (flight.accepted, flight.arrival.colliding) == (is_covered, ("Tire",) * is_covered)
    fault = finding(flight, "game-mass-only" if is_covered else "game-not-covered")
    assert fault.node == "Hub" and (is_covered or fault.values["beyond_m"] == approx(proud_mm * MM, abs=2e-6))


def test_a_refusal_points_at_the_geometry_in_the_parts_own_frame_and_its_fixes_work():
    pose = {"rotation": (0, 0, math.sqrt(0.5), math.sqrt(0.5)), "translation_m": (0.1, 0, 0), "scale": (2, 2, 2)}
    nodes = node("Tire", TREAD, **pose), node("Stub", disc(2 * MM, 0, 13 * MM), **pose)
    result = baked(part("tire", *nodes, node("Mount_Tire", **{**pose, "scale": (1, 1, 1)})))
    fault = finding(preflight_export(result), "game-not-covered")
    assert fault.points_m.mean(axis=0) == approx([0.1, 0.026, 0], abs=1e-6)
    assert fault.fixes == ("tuck-in", "join-rim")
    assert all(preflight_export(offers(result, fix, "Stub")[0].result).accepted for fix in fault.fixes)


def test_rims_side_by_side_are_refused_until_they_are_joined():
    result = baked(wheel(*(node(f"Rim{x}", ring(12 * MM, 16 * MM, x * MM, (x + 3) * MM)) for x in (-6, -1, 4))))
    flight = worded(preflight_export(result))
    assert codes(flight, "error") == ["game-second-rim"] * 2
    one, every = (preflight_export(each.result) for each in offers(result, "join-rim", flight.findings[0].node))
    assert (one.accepted, every.accepted, len(every.arrival.colliding)) == (False, True, 1)


def square_with_bore(radius_mm):
    """Not round, so its collider is its hull, which spans the bore."""
    vertices, triangles = ring(radius_mm * MM, 16 * MM, -6 * MM, 6 * MM)
    across = vertices[:, 1:]
    is_outer = np.hypot(*across.T) > 15 * MM
    across[is_outer] *= 16 * MM / np.abs(across[is_outer]).max(axis=1, keepdims=True)
    return vertices, triangles


@pytest.mark.parametrize(("bore_mm", "is_accepted"), [(1, True), (2.1, True), (3, False), (9, False)])
def test_a_hull_may_span_only_what_the_ball_cannot_enter(bore_mm, is_accepted):
    """The ball sinks 2.5 − √(2.5² − r²) into a bore: less than the 1.4 mm allowed, up to r = 2.25 mm."""
    flight = flown(wheel(node("Square", square_with_bore(bore_mm))))
    assert codes(flight) == ["game-collider-loose"] * (not is_accepted)
    if not is_accepted:
        assert np.hypot(*finding(flight, "game-collider-loose").points_m[:, 1:].T).max() < bore_mm * MM


@pytest.mark.parametrize(("past_mm", "is_accepted"), [(0.9, True), (1.2, False)])
def test_distance_from_a_hull_is_measured_round_its_edge(past_mm, is_accepted):
    """A corner that is 1.2 mm past two faces is 1.7 mm from their edge."""
    square = node("Square", box((-6 * MM, -15 * MM, -15 * MM), (6 * MM, 15 * MM, 15 * MM)))
    nub = node("Nub", box((0, 10 * MM, 10 * MM), (MM, (15 + past_mm) * MM, (15 + past_mm) * MM)))
    flight = flown(wheel(square, nub).with_extras(open4wd_editor={}))
    assert codes(flight, "error") == ["game-not-covered"] * (not is_accepted)


def test_an_odd_outline_wobbles_by_the_offset_of_its_box():
    flight = flown(wheel(node("Tire", prism(polygon(16 * MM, 5), -6 * MM, 6 * MM))))
    offset_m = 16 * MM * (1 - math.cos(math.pi / 5)) / 2 * flight.arrival.scale
    assert flight.accepted and finding(flight, "game-wobble").values["offset_m"] == approx(offset_m, rel=1e-4)


def test_a_finding_says_when_the_two_sizes_disagree():
    thin = flown(wheel(node("Tire", disc(50 * MM, -MM, MM))))
    assert codes(thin, "error") == ["part-too-small"]
    assert finding(thin, "game-size-matters").values["variant"] == "arrival"
    huge = flown(wheel(node("Tire", disc(1, -0.2, 0.2))))
    assert huge.accepted and ("designed", "part-too-large") in [
        (each.values["variant"], each.values["rule"]) for each in huge.findings if each.code == "game-size-matters"
    ]


def test_a_body_says_what_is_not_checked():
    shell = part("body", node("Shell", box((0, 0, 0), (0.02, 0.01, 0.13))))
    assert flown(shell).unchecked == ("mount-template", "cutting", "similarity")
    huge = part("body", node("Shell", box((0, 0, 0), (0.02, 0.01, 0.5))), open4wd_editor={})
    assert "coverage" in flown(huge).unchecked


def test_too_many_triangles_are_simplified_by_the_game_and_not_refused():
    flight = flown(part("body", node("Shell", ball(0.065, 160))))
    assert flight.accepted and finding(flight, "game-simplified") and "simplifying" in flight.unchecked


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


def first_primitive(tree):
    return tree["meshes"][0]["primitives"][0]


GIF = "data:image/gif;base64," + base64.b64encode(b"GIF89a").decode()
FAULTS = [
    ("game-version", lambda tree: tree["extras"].update(open4wd_version=4)),
    ("game-name-repeated", lambda tree: tree["nodes"][1].update(name="Tire")),
    ("game-declared-twice", lambda tree: tree["nodes"][1].update(extras={"material": "aluminum"})),
    ("game-declaration", lambda tree: tree["extras"].update(material=7)),
    ("game-extras", lambda tree: tree["asset"].update(extras=nested(9))),
    ("game-extras", lambda tree: tree["nodes"][0].update(extras=["see JavaScript:x"])),
    ("game-extras", lambda tree: tree["meshes"][0].update(extras={"<SCRIPT": 1})),
    ("game-file-limit", lambda tree: tree.update(other=nested(64))),
    ("game-file-limit", lambda tree: tree.update(other=[0] * limits.MOST_JSON_ENTRIES)),
    ("game-file-limit", lambda tree: tree["accessors"][1].update(count=9_000_003)),
    ("game-external-file", lambda tree: tree.update(images=[{"uri": "paint.png"}])),
    ("game-image-type", lambda tree: tree.update(images=[{"uri": GIF}])),
    ("game-geometry", lambda tree: tree["accessors"][0].update(componentType=5122)),
    ("game-geometry", lambda tree: tree["accessors"][1].update(count=100)),
    ("game-geometry", lambda tree: tree["accessors"][0].update(count=10)),
    ("game-geometry", lambda tree: tree["bufferViews"][0].update(buffer=1)),
    ("node-sheared", lambda tree: tree["nodes"][1].update(matrix=[1, 0, 0, 0, 0.01, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1])),
]


@pytest.mark.parametrize(("code", "change"), FAULTS)
def test_each_fault_of_a_file_is_refused_by_name(as_it_stands, code, change):
    assert codes(as_it_stands(tire(), change), "error") == [code]


def test_a_file_at_the_limits_is_accepted(as_it_stands):
    flight = as_it_stands(tire(), lambda tree: tree["asset"].update(extras=nested(8)))
    assert (codes(flight), flight.arrival.colliding) == ([], ("Tire",))


def test_scene_extras_hide_the_top_level_and_the_lost_mass_is_told(as_it_stands):
    assert codes(as_it_stands(tire(), lambda tree: tree["scenes"][0].update(extras={})), "error") == ["type-missing"]
    flight = as_it_stands(tire(), lambda tree: tree["scenes"][0].update(extras={"type": "tire", "material": "rubber"}))
    lost = finding(flight, "game-mass-differs").values
    assert lost["shown_g"] == baked(tire()).manifest.geometry.mass_grams > lost["read_g"] == flight.arrival.mass_grams


def test_what_an_export_would_mend_is_told_of_a_file_as_it_stands(as_it_stands):
    upright = {"rotation": (0, 0, math.sqrt(0.5), math.sqrt(0.5))}
    lying = as_it_stands(part("tire", node("Tire", TREAD, **upright), node("Mount_Tire", **upright)))
    assert finding(lying, "game-axle-turned").values["tilt_deg"] == approx(90)
    assert "game-strips-ignored" in codes(as_it_stands(tire(), lambda tree: first_primitive(tree).update(mode=5)))
    flat = TREAD[0], np.vstack([TREAD[1], np.zeros((21, 3), int)])
    assert codes(as_it_stands(wheel(node("Tire", flat)))) == ["game-degenerate"]
    assert as_it_stands(wheel(node("Tire", (flat[0], flat[1][:-1])))).accepted  # 20 of 404


def test_a_baked_asset_is_not_for_upload(tmp_path):
    flight = preflight_file(bake_to(tmp_path / "baked.glb", tire()))
    assert "export --for game" in words.message(finding(flight, "game-baked-asset")) and not flight.accepted


@pytest.mark.parametrize("damage", [lambda data: data[:-40], lambda data: b"solid" + data, lambda data: b""])
def test_what_is_no_whole_glb_is_an_error_that_names_the_file(tmp_path, damage):
    (tmp_path / "broken.glb").write_bytes(damage(glb(tire())))
    with pytest.raises(FileError, match=r"broken\.glb"):
        preflight_file(tmp_path / "broken.glb")


@pytest.mark.parametrize("name", ["husky-wheel.dae", "turtlebot3-left-tire.stl", "chariot-wheel.3mf"])
def test_real_wheels_are_accepted_with_the_mass_that_the_editor_shows(corpus, name):
    result = derive(load(corpus / "wheels" / name, type="tire", material="rubber"))
    flight = worded(preflight_export(result))
    assert flight.accepted and "game-wobble" not in codes(flight)
    assert flight.arrival.mass_grams == approx(result.manifest.geometry.mass_grams * flight.arrival.scale**3, rel=1e-5)
