from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bake.loading.load import load
from bake.model.canonical import to_json
from bake.model.findings import has_error
from bake.track import derive
from bake.track.derive import derive_track
from bake.track.weather import PATCH_FIELDS, RANGES, WeatherSettings, declared_weather, with_weather
from editor.present import words
from tests.shapes import box, node, saved
from tests.tracks import PATCH, RAIN, ROUTE, hills, track

BLOCK = box((0, 0, 0), (1, 0.2, 2))
START = ROUTE["route"][0]
HALF = 0.5**0.5


@pytest.fixture
def small_exposure_grid(monkeypatch):
    """Hashing the full grid takes most of a bake in rain or snow."""
    monkeypatch.setattr("bake.track.exposure.RESOLUTION", 16)


def problems(source):
    return [(each.severity, each.code, words.message(each)) for each in derive_track(source).findings]


def only_error(source):
    ((severity, code, message),) = problems(source)
    assert severity == "error"
    return code, message


def test_the_manifest_holds_typed_weather_and_gravity():
    weather = {**RAIN, "wind_speed_mps": 10, "wind_direction_deg": 30, "patch": {**PATCH, "lifetime_ms": 45000}}
    result = derive_track(track(weather=weather, physics={"gravity_direction": [0, -3, 4], "gravity_strength_m_s2": 5}))
    manifest = to_json(result.manifest)
    assert not result.findings and (manifest["version"], manifest["type"]) == (5, "track")
    assert manifest["gravity"] == {"direction": [0, -0.6, 0.8], "strengthMS2": 5}
    assert manifest["weather"]["patch"].pop("exposure").keys() == {"resolution", "originM", "cellM", "up", "topM"}
    assert manifest["weather"] == {
        "type": "rain",
        "temperatureC": 15,
        "windVelocityMps": [8.660254, 0, -5],
        "patch": {
            "spawnRatePerMinuteX1000": 30000,
            "lifetimeFrames": 2700,
            "radiusM": 0.75,
            "frictionModifier": 0.65,
            "rollingModifier": 1.5,
        },
    }


def test_a_track_without_weather_or_physics_takes_the_defaults():
    result = derive_track(track(weather=None))
    assert not result.findings and result.manifest.gravity.vector_m_s2 == (0, -9.81, 0)
    assert to_json(result.manifest.weather) == {"type": "normal", "temperatureC": 20, "windVelocityMps": [0, 0, 0]}


@pytest.mark.parametrize(("kind", "temperature_c"), [("rain", 15), ("snow", -5)])
def test_temperature_defaults_by_type(kind, temperature_c):
    assert derive_track(track(weather={"type": kind, "patch": PATCH})).manifest.weather.temperature_c == temperature_c


@pytest.mark.parametrize(
    ("kind", "key", "low", "high"),
    [
        ("normal", "temperature", -20, 40),
        ("rain", "temperature", 2, 35),
        ("snow", "temperature", -30, 2),
        ("normal", "wind_speed_mps", 0, 30),
        ("normal", "wind_direction_deg", 0, 360),
        ("rain", "spawn_rate_per_min", 0, 30),
        ("rain", "lifetime_ms", 30000, 60000),
        ("snow", "radius_m", 0.2, 1),
        ("snow", "friction_modifier", 0.3, 0.9),
        ("rain", "rolling_modifier", 1, 2.5),
    ],
)
def test_each_weather_field_has_its_range(small_exposure_grid, kind, key, low, high):
    def declared(value):
        patch = {} if kind == "normal" else {"patch": {**PATCH, key: value} if key in PATCH else PATCH}
        return track(weather={"type": kind, **patch, **({} if key in PATCH else {key: value})})

    assert not problems(declared(low)) and not problems(declared(high))
    for bad in (low - 0.001, high + 0.001, str(low), True, float("nan"), 10**400):
        assert key in only_error(declared(bad))[1]


@pytest.mark.parametrize(
    ("extras", "code", "named"),
    [
        ({"weather": {**RAIN, "wind_speed_n": 3}}, "wind-speed-n", "wind_speed_mps"),
        ({"physics": {"wind_speed_n": 0}}, "wind-speed-n", "wind_speed_mps"),
        ({"weather": {**RAIN, "patch": {**PATCH, "restitution_modifier": 1}}}, "restitution-modifier", "patch.rest"),
        ({"weather": {"type": "normal", "restitutionModifier": 1}}, "restitution-modifier", "restitutionModifier"),
        ({"weather": {"type": "normal", "patch": {"radius_m": 0.5}}}, "patch-in-normal-weather", "radius_m"),
        (
            {"weather": {**RAIN, "patch": {**PATCH, "lifetime_ms": None}}},
            "declaration-missing",
            "weather.patch.lifetime_ms",
        ),
        ({"weather": {"temperature": 20}}, "declaration-missing", "weather.type"),
        ({"weather": {**RAIN, "type": "fog"}}, "declaration-invalid", "normal, rain, snow"),
        ({"weather": "rain"}, "declaration-invalid", "JSON object"),
        ({"physics": {"gravity_direction": [0, 0, 0]}}, "declaration-invalid", "physics.gravity_direction"),
        ({"physics": {"gravity_direction": [0, -1]}}, "declaration-invalid", "three numbers"),
        ({"physics": {"gravity_strength_m_s2": 1.5}}, "declaration-invalid", "1.6 to 25"),
        ({"collision": {"ground_cell_m": 1}}, "declaration-invalid", "2 to 16"),
        ({"material": None}, "track-material-missing", "asphalt"),
        ({"material": "tarmac"}, "track-material-unknown", "tarmac"),
        ({"track": None}, "route-missing", "route"),
        ({"track": {**ROUTE, "lap_mode": "loop"}}, "open-track-loops", "track.lap_mode"),
        ({"track": {**ROUTE, "route": ROUTE["route"] * 2}}, "route-length", "exactly 2"),
        ({"track": {"type": "fixed", "route": ROUTE["route"][:1]}}, "route-length", "2 or more"),
        ({"track": {**ROUTE, "checkpoints": ["Gate"]}}, "route-node", "Gate"),
        ({"track": {**ROUTE, "route": [START, {"name": "Ground", "width_m": 1}]}}, "route-node", "mesh"),
        ({"track": {**ROUTE, "route": [{**START, "width_m": 0}, START]}}, "declaration-invalid", "route[0].width_m"),
        ({"ground": box((0, 0, 0), (500.01, 1, 5))}, "track-too-large", "500.01 × 1 × 5"),
        ({"ground": box((0, 0, 0), (5, 101, 5))}, "track-too-large", "101"),
        ({"ground": None}, "track-without-solids", "nothing to drive on"),
    ],
)
def test_a_wrong_declaration_is_one_error_that_names_it(small_exposure_grid, extras, code, named):
    found, message = only_error(track(**extras))
    assert found == code and named in message


def test_a_sheared_node_is_an_error_because_a_baked_asset_cannot_hold_it():
    leaning = replace(node("Wall", BLOCK), sheared=(1, 0.3, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1))
    assert only_error(track(leaning))[0] == "node-sheared"


def test_a_marker_that_is_flat_or_a_node_that_is_out_of_reach_is_an_error():
    assert only_error(track(node("RespawnPoint_1", scale=(1, 0, 1))))[0] == "marker-distorted"
    assert only_error(track(node("Moon", BLOCK, translation_m=(0, 4e8, 0))))[0] == "track-node-out-of-reach"


def test_a_misspelt_field_is_a_warning():
    assert [each[:2] for each in problems(track(weather={**RAIN, "temprature": 9}))] == [
        ("warning", "declaration-unknown")
    ]


def test_an_open_sheet_of_the_largest_size_is_a_sound_track():
    assert not problems(track(ground=hills(200, side_m=500)))


def test_a_vertex_that_no_triangle_uses_changes_nothing():
    stray = np.vstack([[900, 900, 900], BLOCK[0]]), BLOCK[1] + 1
    assert derive_track(track(ground=stray)).digest == derive_track(track(ground=BLOCK)).digest


def test_only_colliders_count_towards_the_triangle_limit(monkeypatch):
    monkeypatch.setattr(derive, "MOST_COLLIDER_TRIANGLES", 12)
    assert not problems(track(node("Tree", BLOCK, extras={"entity_type": "decoration", "physics": "visual_only"})))
    assert only_error(track(node("Rock", BLOCK)))[0] == "track-too-many-triangles"


def test_nodes_take_their_own_material_then_their_entitys_then_the_tracks(tmp_path):
    source = track(
        node("Crate", extras={"entity_type": "decoration", "material": "wood", "destructible": True}),
        node("Lid", BLOCK, parent="Crate"),
        node("Hinge", BLOCK, "steel", parent="Lid"),
        node("Pond", BLOCK, "water"),
    )
    manifest = derive_track(load(saved(source, tmp_path / "track.glb"))).manifest
    solids = [(each.node_name, each.material, each.fixed) for each in manifest.solids]
    assert solids == [("Ground", "asphalt", True), ("Lid", "wood", False), ("Hinge", "steel", False)]
    assert [each.node_name for each in manifest.sensors] == ["Pond"]


def test_a_magnet_floor_has_its_strength_centre_and_north():
    extras = {"magnet_source_strength_n": 4}
    strip = node("Strip", BLOCK, "magnet_floor", extras=extras, rotation=(0, 0, HALF, HALF))
    (magnet,) = derive_track(track(strip)).manifest.magnets
    assert (magnet.strength_n, magnet.position_m, magnet.north) == (4, (-0.1, 0.5, 1), (-1, 0, 0))
    assert "0 to 10" in only_error(track(node("Strip", BLOCK, "magnet_floor", extras=dict.fromkeys(extras, 11))))[1]
    assert problems(track(node("Strip", BLOCK, "magnet_floor")))[0][:2] == ("warning", "magnet-without-strength")
    assert problems(track(node("Strip", BLOCK, "steel", extras=extras)))[0][:2] == ("warning", "magnet-ignored")


def test_markers_are_posed_in_the_world_and_a_kill_zone_is_no_solid():
    manifest = derive_track(
        track(
            node("Group", translation_m=(1, 0, 0), rotation=(0, HALF, 0, HALF)),
            node("RespawnPoint_1", parent="Group", translation_m=(0, 0, -2)),
            node("KillZone_1", translation_m=(0, -1, 0), scale=(2, 0.5, 3)),
            node("KillZone_2", BLOCK, scale=(2, 1, 1)),
        )
    ).manifest
    (respawn,) = manifest.respawn_points
    assert respawn.position_m == (-1, 0, 0) and respawn.rotation == pytest.approx((0, HALF, 0, HALF))
    boxes = [(*zone.position_m, *zone.half_extents_m) for zone in manifest.kill_zones]
    np.testing.assert_allclose(boxes, [(0, -1, 0, 1, 0.25, 1.5), (1, 0.1, 1, 1, 0.1, 1)], atol=1e-8)
    assert len(manifest.solids) == 1 and (manifest.route.start.position_m, manifest.route.start_slots) == ((2, 0, 3), 8)


def test_the_digest_pins_geometry_that_the_grid_cannot_see():
    digests = {derive_track(track(node("Pebble", box((0, -0.05, 0), (x, -0.04, 1))))).digest for x in (1, 1, 1.00001)}
    assert len(digests) == 2


def test_changing_the_type_keeps_what_the_author_set_and_renews_the_rest():
    rain = WeatherSettings.default("rain").with_number("radius_m", 7).with_number("temperature", 30)
    assert rain.with_type("snow").numbers == {**WeatherSettings.default("snow").numbers, "radius_m": 1}
    assert rain.with_type("normal").numbers == {"temperature": 30, "wind_speed_mps": 0, "wind_direction_deg": 0}


@pytest.mark.parametrize("kind", RANGES)
def test_declaring_weather_mends_refused_fields_and_keeps_the_authors_own(kind):
    broken = track(weather={"type": "snow", "wind_speed_n": 2, "note": "", "patch": {"restitution_modifier": 1}})
    mended = with_weather(broken, WeatherSettings.default(kind))
    assert not has_error(derive_track(mended).findings) and mended.extras["weather"]["note"] == ""
    assert declared_weather(mended) == WeatherSettings.default(kind)


KEYS = ["type", "patch", "route", "name", "width_m", "lap_mode", "checkpoints", "gravity_direction", *PATCH_FIELDS]
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["rain", "open", "Ground", "{x}"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=5),
    max_leaves=12,
)


@given(weather=JSON, route=JSON, physics=JSON, anything=JSON)
def test_any_json_gives_findings_in_words_and_still_a_manifest(weather, route, physics, anything):
    extras = dict.fromkeys(("entity_type", "material", "physics", "destructible", "magnet_source_strength_n"), anything)
    result = derive_track(
        track(node("Thing", BLOCK, extras=extras), weather=weather, track=route, physics=physics, material=anything)
    )
    assert len(result.digest) == 64 and all(map(words.message, result.findings))
