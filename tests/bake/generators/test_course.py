"""Courses: their geometry against closed forms, their closing, and their list of pieces as typed."""

import math
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import trimesh

from bake.assets.admission import admit
from bake.game.preflight import preflight_export
from bake.generators.course import course_source
from bake.generators.course_design import COURSE_KEY, PIECE_FIELDS, CourseDesign, CoursePiece, course_of
from bake.generators.course_line import CourseLine
from bake.generators.course_text import CourseTextError, parse_pieces, piece_text
from bake.loading.builtins import GAME_SCALE_COURSE_IDS, TRACK_IDS, ids_of
from bake.loading.load import load
from bake.track.derive import derive_track
from editor.present.words import message

SAMPLE = Path(__file__).parents[2] / "samples" / "course-design-1.glb"


def design(text, **road):
    return CourseDesign(parse_pieces(text, CourseDesign(**road).width_m), **road)


def random_design(seed):
    chance = random.Random(seed)
    spans = (0, 4), (-200, 200), (0, 3), (0, 40), (-0.6, 0.6), (0, 0.5)
    kinds = chance.choices(list(PIECE_FIELDS), k=chance.randint(1, 5))
    pieces = tuple(CoursePiece(kind, *(chance.uniform(*span) for span in spans)) for kind in kinds)
    return CourseDesign(pieces, is_loop=seed % 3 > 0, lanes=chance.randint(2, 4)).within_limits()


def test_pieces_end_where_geometry_says():
    text = "straight 2, curve 90 1.5 0.2, slope 2 0.3, jump 0.6 0.1 0.4, bank -30 4 20"
    finish = derive_track(course_source(design(text, is_loop=False))).manifest.route.points[-1]
    x_m = -1.5 - 2 - (0.6 + 0.4 + 0.3) - 4 * math.sin(math.radians(30))
    z_m = -2 - 1.5 - 4 * (1 - math.cos(math.radians(30)))
    assert finish.position_m == pytest.approx((x_m, 0.5, z_m), abs=2e-6)
    assert finish.rotation == pytest.approx((0, 0.5, 0, 0.75**0.5), abs=1e-6)


@pytest.mark.parametrize("sense", [1, -1])
def test_a_bank_lifts_the_outside_of_its_bend(sense):
    road_m = derive_track(course_source(design(f"bank {180 * sense} 2 30", is_loop=False))).meshes["Road"].vertices_m
    x_m, y_m, z_m = road_m[road_m[:, 1].argmax()]
    assert y_m == pytest.approx(0.38 * 0.5, abs=1e-5)
    assert math.hypot(x_m + 2 * sense, z_m) == pytest.approx(2 + 0.38 * 0.75**0.5, abs=1e-5)


@pytest.mark.parametrize("seed", range(60))
def test_the_way_back_ends_on_the_start(seed):
    made = replace(random_design(seed), is_loop=True)
    line = CourseLine.of(made)
    end = CourseLine.of(replace(made, pieces=made.pieces + line.closing, is_loop=False)).stations[-2]
    assert line.is_loop and end[:3] == pytest.approx((0, 0, 0), abs=0.005)
    assert math.remainder(end.heading_deg, 360) == pytest.approx(0, abs=0.1)


def test_a_course_that_is_closed_already_gets_nothing_added():
    assert CourseLine.of(design("straight 1, curve 180 2, straight 1, curve 180 2")).closing == ()
    assert CourseLine.of(design("curve 180 2, straight 1, curve 180 2")).closing == (CoursePiece("straight", 1.0),)


@pytest.mark.parametrize("seed", range(8))
def test_any_course_is_made_of_closed_solids_and_the_game_takes_it(seed):
    result = derive_track(course_source(random_design(seed)))
    assert [each.code for each in preflight_export(result).findings if each.severity == "error"] == []
    assert course_of(result.source) == random_design(seed)
    for name in ("Road", "Walls"):
        assert trimesh.Trimesh(result.meshes[name].vertices_m, result.meshes[name].triangles, process=False).is_volume


@pytest.mark.parametrize(("seed", "width_m"), [(1, 0.36), (2, 1.7), (3, 4.5), (4, 4.5), (5, 30)])
def test_an_undivided_road_of_any_width_has_two_walls_and_a_route_along_its_middle(seed, width_m):
    made = replace(random_design(seed), undivided_width_m=width_m).within_limits()
    result = derive_track(course_source(made))
    assert [each.code for each in preflight_export(result).findings if each.severity == "error"] == []
    assert course_of(result.source) == made
    walls = trimesh.Trimesh(result.meshes["Walls"].vertices_m, result.meshes["Walls"].triangles, process=False)
    assert walls.is_volume and walls.body_count == 2 * len(CourseLine.of(made).stretches())
    assert np.abs(walls.vertices[walls.vertices[:, 2] == 0, 0] - width_m / 2).min() < 1e-5


def test_the_route_of_the_stock_loop_keeps_a_car_at_the_outer_wall_inside_the_corridor():
    source = load(GAME_SCALE_COURSE_IDS[0])
    route_m = np.array([point.position_m for point in derive_track(source).manifest.route.points])
    offsets_m, chords_m = CourseLine.of(course_of(source)).points_m[:, None] - route_m[:-1], np.diff(route_m, axis=0)
    shares = ((offsets_m * chords_m).sum(axis=2) / (chords_m**2).sum(axis=1)).clip(0, 1)
    assert np.linalg.norm(offsets_m - shares[..., None] * chords_m, axis=2).min(axis=1).max() < 0.03


def test_a_course_of_the_second_format_builds_the_track_that_it_holds():
    stored = admit(SAMPLE.with_name("course-design-2.glb")).result
    assert course_of(stored.source) == design("straight 2, curve 30 4", is_loop=False, undivided_width_m=4.5)
    assert derive_track(course_source(course_of(stored.source))).digest == stored.digest


@pytest.mark.parametrize("reference", TRACK_IDS + ids_of("course"))
def test_the_game_takes_each_shipped_track_and_only_rescales_it(reference):
    result = derive_track(load(reference))
    assert [each.code for each in preflight_export(result).findings] == ["game-rescaled"]
    route = result.manifest.route
    assert route.points[-1].position_m == route.start.position_m


@pytest.mark.parametrize(
    ("reference", "lengths_m", "kind"),
    [*zip(GAME_SCALE_COURSE_IDS, [(300, 400), (150, 200), (120, 180)], ["fixed", "fixed", "open"], strict=True)],
)
def test_the_game_takes_the_courses_at_its_scale_as_they_are(reference, lengths_m, kind):
    result = derive_track(load(reference))
    assert not preflight_export(result).findings
    route = result.manifest.route
    steps_m = np.diff([point.position_m for point in route.points], axis=0)
    assert lengths_m[0] <= np.linalg.norm(steps_m, axis=1).sum() <= lengths_m[1]
    assert route.type == kind
    assert all(4 <= point.width_m <= 5 for point in route.points)
    assert not result.manifest.magnets


@pytest.mark.parametrize(
    ("text", "is_loop", "said"),
    [
        ("straight 4, curve 270 1.5, straight 3", False, {"course-crosses-itself": "Piece 3 runs into piece 1"}),
        ("straight 4, curve 270 1.5 0.4, straight 3", False, {}),
        ("slope 20 7, curve 180 1, straight 20", True, {"course-not-closed": "way back is too short"}),
        ("curve 360 75, " * 100, True, {"course-too-long": "past piece 2", "course-crosses-itself": "into itself"}),
    ],
)
def test_what_is_wrong_with_a_course_is_said(text, is_loop, said):
    notes = course_source(design(text, is_loop=is_loop, lanes=2)).notes
    assert [note.code for note in notes] == list(said)
    assert all(said[note.code] in message(note) for note in notes)


@pytest.mark.parametrize(
    "text",
    [
        "Straight 300 cm; BANK radius = 2m bank=15° -90  # the hairpin\r\n\r\n",
        "straight length_m=3\N{FULLWIDTH COMMA}bank \N{MINUS SIGN}90 \N{FULLWIDTH DIGIT TWO} 15,",
    ],
)
def test_pieces_read_as_people_type_them(text):
    pieces = parse_pieces(text, 0.72)
    assert pieces == (CoursePiece("straight", 3), CoursePiece("bank", turn_deg=-90, radius_m=2, bank_deg=15))
    assert parse_pieces(",".join(map(piece_text, pieces)), 0.72) == pieces


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("straight, strait 2", "Piece 2 .* Did you mean straight"),
        ("curve raduis=2", "Did you mean radius"),
        ("curve 90 0.5", "radius 0.5 does not fit. Give 0.66 to 75"),
        ("slope 1 2", "rise 2 does not fit. Give -0.35 to 0.35"),
        ("straight 1,5", "decimals with a point"),
        ("straight nan", "number of metres"),
        ("straight 2 3", "too many"),
        ("curve 0", "turn is 0"),
        ("# nothing", "0 pieces"),
    ],
)
def test_a_wrong_piece_is_named(text, said):
    with pytest.raises(CourseTextError, match=said):
        parse_pieces(text, 0.72)


def test_a_course_of_the_first_format_opens_whole():
    admission = admit(SAMPLE)
    text = "straight 1, curve 20 2 0.05, bank -20 3 5, slope 1 -0.05, jump 0.5 0.04 0.1"
    stored = design(text, is_loop=False, lanes=2, wall_height_mm=40.0, material="dirt")
    source = admission.result.source
    assert admission.status == "admitted" and course_of(source) == stored
    np.testing.assert_array_equal(
        derive_track(course_source(stored)).manifest.aabb_max_m, admission.result.manifest.aabb_max_m
    )
    assert course_of(source.with_extras(**{COURSE_KEY: source.extras[COURSE_KEY] | {"lanes": "2"}})) == stored
    for damage in ({"format": 3}, {"pieces": []}, {"material": "water"}, {"lanes": "two"}):
        assert course_of(source.with_extras(**{COURSE_KEY: source.extras[COURSE_KEY] | damage})) is None
