"""A state saved by version 8 still opens. Its car is written out here, so that no change to baking reaches it."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest

from bake.loading.load import load
from bake.model.manifest import Battery, Cylinder, Geometry, Motor, PartManifest, Proxy
from bake.vehicle.slots import TIRE_SLOTS
from sim.drive.retired import setup_of_state
from sim.drive.saved_state import Archive
from sim.drive.setup import Part, Setup
from sim.drive.world import World
from tests.cars import course, run, speed

SAMPLE = Path(__file__).parents[2] / "samples" / "drive-state-8.bin"


def cube(slot, at=(0.0, 0.0, 0.0), **declared):
    kind = slot.partition(":")[0]
    mass = 20.0, 8e-6, (0.0, 0.0, 0.0), ((4e-6, 0.0, 0.0), (0.0, 3e-6, 0.0), (0.0, 0.0, 2e-6))
    areas = dict.fromkeys(("front", "back", "right", "left", "top", "bottom"), 4e-4)
    rim = {"shape": Cylinder(0.016, 0.006, (0.0, 0.0, 0.0), (1.0, 0.0, 0.0)), "wear_capacity_j": 100.0}
    corners = tuple(product((-0.01, 0.01), repeat=3))
    proxy = Proxy(*mass, "Cube", 0, "rubber", corners, 500.0, 4e-4, areas, **(rim if kind == "tire" else {}))
    geometry = Geometry(*mass, False, 0.0024, corners[0], corners[-1], 30.0, 0.2, 150.0)
    matrix = np.eye(4)
    matrix[:3, 3] = at
    return Part(
        slot,
        PartManifest(kind, geometry, {}, (proxy,), baker_revision=1, **declared),
        matrix,
        at,
        (1.0, 0.0, 0.0),
        0.016,
    )


def sample_world():
    tires = (
        cube(slot, (x, 0.0, z)) for slot, (z, x) in zip(TIRE_SLOTS, product((-0.05, 0.05), (-0.03, 0.03)), strict=True)
    )
    power = cube("motor", motor=Motor(50.0, 380_000)), cube("battery", battery=Battery(380_000, 10**9))
    return World(Setup(((cube("chassis"), cube("body"), *power, *tires),)))


def test_the_frozen_sample_opens_whole_and_drives_on():
    world = sample_world()
    Archive(world).restore(SAMPLE.read_bytes())
    state = world.state.cars[0]
    assert (world.state.frame, world.state.wind_mps, state.break_frames[1]) == (60, (1.0, 0.0, 2.0), 30)
    assert 60 * 10**9 - state.charge == pytest.approx(60 * 380_000, rel=1e-3)
    assert state.temperatures_c[2] == pytest.approx(22.52, abs=0.01) and state.fatigue[4] > 0
    assert speed(world) == pytest.approx(2.85, abs=0.02) == speed(run(world, 10))


def test_a_state_saved_on_the_first_edition_of_a_builtin_track_goes_on_there():
    saved = SAMPLE.with_name("drive-state-8-track-02.bin").read_bytes()
    today = Setup(sample_world().setup.cars, course(load("builtin:track-02")))
    world = World(setup_of_state(today, "builtin:track-02", saved))
    Archive(world).restore(saved)
    assert (world.state.frame, [patch.type for patch in world.weather.active]) == (40, ["rain"])
    assert speed(run(world, 10)) == pytest.approx(2.85, abs=0.02)
    assert setup_of_state(today, "builtin:track-01", saved) is today


def test_a_state_saved_while_a_car_is_being_put_back_serves_out_its_penalty():
    world = sample_world()
    Archive(world).restore(SAMPLE.with_name("drive-state-8-put-back.bin").read_bytes())
    state = world.state.cars[0]
    assert (state.penalty_frame, state.respawns) == (41, 0) and state.fell_at_m[2] > 2
    assert run(world, 37).state.cars[0].respawns == 0 and run(world, 1).state.cars[0].respawns == 1
