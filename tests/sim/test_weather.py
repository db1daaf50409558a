import copy
import hashlib
import json
from dataclasses import replace

import pytest

from bake.model.materials import MATERIALS
from bake.track.manifest import Exposure, PatchRules, Weather
from sim import weather as scheduler
from sim.weather import WeatherState, run_to, step, weather_seed
from sim.weather_contact import combined_grip, patch_at
from sim.weather_state import WeatherStateError, restore_state, save_state
from sim.weather_timeline import record_timeline

UP = (0.0, 1.0, 0.0)
START = WeatherState(416588127)
PATCHY = (0.0, None, None, None)


def rain(rate=30, top_m=(0.0,) * 4, lifetime_frames=3600):
    grid = Exposure(2, (-1.0, -1.0), (1.0, 1.0), UP, top_m)
    return Weather("rain", patch=PatchRules(int(rate * 1000), lifetime_frames, 0.75, 0.65, 1.5, grid))


def stepped(weather, frames):
    states = [START]
    for _ in range(frames):
        states.append(step(weather, states[-1]))
    return states


def drawn_cell(ordinal):
    return int.from_bytes(hashlib.sha256(f"416588127:{ordinal}".encode()).digest()[:4], "little") % 4


@pytest.mark.parametrize(("round_index", "seed"), [(2, 416588127), (0, 299977157), (10, 1546638884)])
def test_the_seed_is_the_games(round_index, seed):
    assert weather_seed("match-conformance", round_index, "a" * 64) == seed


def test_the_schedule_is_that_of_the_games_conformance_vector():
    saved = save_state(stepped(rain(), 241)[-1])
    points = [patch.pop("pointM") for patch in saved["active"]]
    shared = {"type": "rain", "normal": [0, 1, 0], "radiusM": 0.75, "frictionModifier": 0.65, "rollingModifier": 1.5}
    active = [{"id": k, "bornFrame": 120 * k, "expiresFrame": 3600 + 120 * k, **shared} for k in range(3)]
    assert saved == {"seed": 416588127, "accumulatorX1000": 0, "spawnOrdinal": 3, "active": active}
    assert points == [[drawn_cell(k) % 2 - 0.5, 0, drawn_cell(k) // 2 - 0.5] for k in range(3)]


@pytest.mark.parametrize(("rate", "frames"), [(5, [0, 720, 1440]), (7, [0, 515, 1029, 1543]), (0.001, [0]), (0, [])])
def test_spawns_follow_the_accumulator(rate, frames):
    assert [patch.born_frame for patch in stepped(rain(rate), 1600)[-1].active] == frames


def test_a_patch_is_gone_on_its_expiry_frame():
    *_, last_live, expired = stepped(rain(0.1, lifetime_frames=100), 101)
    assert len(last_live.active) == 1 and not expired.active


def test_eight_failed_candidates_take_eight_ordinals_and_spawn_nothing():
    state = stepped(rain(top_m=(None,) * 4), 121)[-1]
    assert (state.spawn_ordinal, state.active) == (16, ())


def test_a_patchs_id_is_the_ordinal_of_the_candidate_that_landed():
    state = stepped(rain(top_m=PATCHY), 3000)[-1]
    assert [patch.id for patch in state.active] == [k for k in range(state.spawn_ordinal) if drawn_cell(k) == 0]
    assert len(state.active) < 25 < state.spawn_ordinal


def test_at_the_cap_of_50_a_spawn_takes_one_ordinal_and_expiry_makes_room_first():
    states = stepped(rain(3600, lifetime_frames=60), 61)
    assert max(len(state.active) for state in states) == 50
    assert ([patch.id for patch in states[60].active], states[60].spawn_ordinal) == (list(range(50)), 60)
    assert [patch.id for patch in states[61].active] == [*range(1, 50), 60]


WEATHERS = [rain(), rain(7, PATCHY, 700), rain(5000, PATCHY, 90), rain(0), Weather()]


@pytest.mark.parametrize("weather", WEATHERS)
def test_leaping_and_the_timeline_agree_with_stepping(weather):
    states = stepped(weather, 1300)
    timeline = record_timeline(weather, START.seed, 1300)
    for frames in (1, 2, 120, 121, 515, 516, 700, 701, 1300):
        assert run_to(weather, START, frames) == run_to(weather, states[frames // 2], frames) == states[frames]
        assert timeline.state_at(frames - 1) == states[frames]
    frames, counts = timeline.active_counts()
    assert [len(states[frame + 1].active) for frame in frames[1::2]] == counts[1::2].tolist()


@pytest.mark.parametrize("weather", WEATHERS)
def test_saving_and_restoring_at_any_frame_changes_nothing_and_draws_nothing(weather, monkeypatch):
    states = stepped(weather, 150 if weather is WEATHERS[2] else 1300)
    monkeypatch.setattr(scheduler, "hashlib", None)
    for frames, state in enumerate(states):
        assert restore_state(weather, START.seed, frames, json.loads(json.dumps(save_state(state)))) == state


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["seed"], 1),
        (["accumulatorX1000"], 1),
        (["spawnOrdinal"], 2),
        (["spawnOrdinal"], 3.0),
        (["active"], None),
        (["extra"], 0),
        (["active", 0], []),
        (["active", 1, "id"], 0),
        (["active", 2, "id"], 3),
        (["active", 0, "type"], "snow"),
        (["active", 0, "pointM"], [0.5, 0.1, 0.5]),
        (["active", 0, "pointM"], [float("nan"), 0, 0]),
        (["active", 0, "pointM"], "abc"),
        (["active", 0, "normal"], [1, 0, 0]),
        (["active", 0, "radiusM"], 1),
        (["active", 1, "bornFrame"], 121),
        (["active", 0, "expiresFrame"], 9999),
        (["active", 0, "frictionModifier"], 0.9),
        (["active", 0, "extra"], 0),
    ],
)
def test_an_altered_state_is_refused(path, value):
    inner = saved = copy.deepcopy(save_state(run_to(rain(), START, 300)))
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with pytest.raises(WeatherStateError):
        restore_state(rain(), START.seed, 300, saved)


PUDDLE = step(rain(), START).active[0]._replace(point_m=(1, 2, 3))


@pytest.mark.parametrize(
    ("point_m", "normal", "is_covered"),
    [
        ((1.53, 2.019, 3.53), UP, True),
        ((1.531, 2, 3.531), UP, False),
        ((1, 2.021, 3), UP, False),
        ((1, 1.5, 3), UP, False),
        ((1, 2, 3), (0.5**0.5, 0.5**0.5, 0), True),
        ((1, 2, 3), (0.71, 0.704, 0), False),
        ((1, 2, 3), (0, -1, 0), False),
    ],
)
def test_a_contact_is_covered_by_radius_height_and_facing(point_m, normal, is_covered):
    assert (patch_at([PUDDLE], point_m, normal) is PUDDLE) == is_covered
    sideways = PUDDLE._replace(point_m=(2, 3, 1), normal=(1, 0, 0))
    assert (patch_at([sideways], point_m[1:] + point_m[:1], normal[1:] + normal[:1]) is sideways) == is_covered


def test_of_overlapping_patches_the_lowest_id_applies():
    assert patch_at([PUDDLE._replace(id=k) for k in (7, 3, 5)], (1, 2, 3), UP).id == 3


def test_a_patch_changes_the_surface_before_the_materials_combine():
    rubber, asphalt = MATERIALS["rubber"], MATERIALS["asphalt"]
    snow = replace(rain().patch, friction_modifier=0.5, rolling_modifier=2)
    assert combined_grip(rubber, asphalt) == pytest.approx((1.025, 1.2))
    assert combined_grip(rubber, asphalt, PUDDLE) == pytest.approx((0.87625, 1.8))
    assert combined_grip(rubber, asphalt, snow) == pytest.approx((0.8125, 2.4))
