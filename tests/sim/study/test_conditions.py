"""Weather and wind as variables, and the figures that explain a run."""

from dataclasses import replace

import pytest

from bake.track.derive import derive_track, load_track
from bake.track.weather import declared_weather, with_weather
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache
from sim.drive.course import Start
from sim.drive.setup import Setup, car_of
from sim.study.conditions import course_in
from sim.study.results import Run
from sim.weather import WeatherPatch

pytest.importorskip("rapier3d")
from sim.drive.world import World
from sim.study.measuring import RunMeter


@pytest.fixture(scope="module")
def car():
    return car_of(PartCache().assemble(read_loadout("builtin:car-01"), None))


def measured_run(world, frames, before_frame=lambda: None):
    meter = RunMeter(world)
    for _ in range(frames):
        before_frame()
        world.step()
        meter.watch()
    distance_m = world.state.cars[0].distance_m
    return meter.add_figures(Run(0, "finished", 1.0, frames, distance_m, 0.0, 0.25, (), Start((0, 0, 0)), ""), 1)


def test_varied_weather_is_what_the_author_could_declare_and_keeps_the_patches_seed(car):
    track = load_track("builtin:track-02")
    settings = declared_weather(track.source).with_type("rain").with_number("wind_speed_mps", 8)
    windy = course_in(track, "rain", 8.0)
    assert windy.manifest == derive_track(with_weather(track.source, settings)).manifest
    assert course_in(track, "normal", 0.0).digest == track.digest != windy.digest
    skies = [World(Setup((car,), course)).weather for course in (windy, course_in(track, "snow", None))]
    assert skies[0] == skies[1]


def test_the_share_in_patches_is_that_of_the_time_under_one(car):
    world = World(Setup((car,), course_in(None, "rain", None), starts=(Start((0, 0.0, 0)),)))
    everywhere = WeatherPatch(0, "rain", (0, 0, 0), (0, 1, 0), 50.0, 0, 1000, 0.65, 1.5)

    def rain_in_the_second_half():
        world.weather = replace(world.weather, active=(everywhere,) if world.state.frame >= 30 else ())

    run = measured_run(world, 60, rain_in_the_second_half)
    assert run.patch_share == pytest.approx(0.5, abs=0.03)
    assert (run.wall_loss_mps, run.put_backs, run.tread_life_laps) == (0, 0, pytest.approx(4))


def test_a_car_that_meets_a_wall_head_on_loses_its_speed_there(car):
    facing_the_wall = Start((0.6, 0.02, -5), (0, -(0.5**0.5), 0, 0.5**0.5), (2.0, 0, 0))
    world = World(Setup((car,), starts=(facing_the_wall,)))
    assert measured_run(world, 10).wall_loss_mps == pytest.approx(2.0, abs=0.4)
