"""Saving, strict restoring, replay and winding back."""

import hashlib
import struct
from dataclasses import replace
from functools import cache

import pytest
import rapier3d as rp
from hypothesis import given
from hypothesis import strategies as st

from bake.loading.load import load
from sim.aero import AeroProfile
from sim.drive.errors import StateError
from sim.drive.readback import frame_hash
from sim.drive.saved_state import Archive, seal, unseal
from sim.drive.setup import Setup
from sim.drive.timeline import DriveTimeline
from sim.drive.world import World
from tests.cars import body, course, mixed_cars, plain_car, replay_hashes, run, shell, stock_car
from tests.shapes import box
from tests.tracks import PATCH, RAIN, track


@cache
def wet_setup():
    weather = {**RAIN, "patch": {**PATCH, "radius_m": 1.0}}
    return Setup((plain_car(),) * 2, course(track(ground=box((1.6, -0.1, 2.4), (2.4, 0, 3.2)), weather=weather)))


@cache
def live():
    """A world some frames on from its saved state. No test may change it."""
    world = run(World(wet_setup()), 12)
    world.break_part(1, "roller:FL")
    saved = Archive(world).save()
    assert world.state.cars[0].patched
    return run(world, 2), saved


def assert_refused(data, reason=None):
    world, _ = live()
    archive, engine = Archive(world), world.engine
    before = archive.save()
    with pytest.raises(StateError, match=reason):
        archive.restore(data)
    assert world.engine is engine and archive.save() == before


@pytest.mark.slow
def test_eight_cars_give_the_same_hashes_however_often_they_are_restored():
    """Never at first, then every 37 frames, and every frame around the break. `./run bench replay` does 600 of each."""
    setup = Setup(mixed_cars(), course(load("builtin:track-03")))
    plain = replay_hashes(setup, 200)
    assert len(set(plain)) == 200
    assert replay_hashes(setup, 200, {*range(74, 200, 37), *range(90, 110)}) == plain


def test_two_cars_in_the_rain_give_the_same_hashes_when_restored_in_every_frame():
    assert replay_hashes(wet_setup(), 90, range(91)) == replay_hashes(wet_setup(), 90)


def test_a_state_goes_on_in_another_world_as_it_did_in_its_own():
    world, saved = live()
    other = World(wet_setup())
    Archive(other).restore(saved)
    assert other.state.cars[1].broken and other.weather.active
    assert frame_hash(run(other, 2)) == frame_hash(world)


def test_saving_only_reads():
    saving, plain = World(wet_setup()), run(World(wet_setup()), 15)
    for _ in range(15):
        Archive(run(saving, 1)).save()
    assert saving.engine.snapshot() == plain.engine.snapshot()


def test_the_hash_sees_a_wheels_spin_wear_and_the_scheduler():
    world = run(World(wet_setup()), 3)
    seen = {frame_hash(world)}
    body(world, "roller:RR", 1).angvel = (0, 0.5, 0)
    seen.add(frame_hash(world))
    world.state.cars[0].fatigue[5] += 1e-9
    seen.add(frame_hash(world))
    world.weather = replace(world.weather, spawn_ordinal=7)
    assert len(seen | {frame_hash(world)}) == 4


def test_a_state_leaves_the_tracks_triangles_out():
    world = World(Setup((stock_car(2),) * 8, course(load("builtin:track-02"))))
    assert len(unseal(Archive(world).save())[1]) < len(world.engine.snapshot()) - 1_000_000


@given(st.floats(0, 1, exclude_max=True))
def test_a_truncated_state_is_refused(share):
    assert_refused(live()[1][: int(share * len(live()[1]))], "truncated")


@given(st.floats(0, 1, exclude_max=True), st.integers(0, 7))
def test_a_state_with_one_flipped_bit_is_refused(share, bit):
    data = bytearray(live()[1])
    data[int(share * len(data))] ^= 1 << bit
    assert_refused(bytes(data))


def test_other_files_and_versions_are_refused():
    saved = live()[1]
    assert_refused(b"glTF" + bytes(60), "not a saved drive")
    assert_refused(saved + b"\0", "checksum")
    assert_refused(saved + bytes(4 << 20), "4 MiB")
    assert_refused(saved[:8] + struct.pack("<I", 9) + saved[12:], "later version, 9")
    garbage = saved[:12] + struct.pack("<I", 4) + b"oops"
    assert_refused(garbage + hashlib.sha256(garbage).digest(), "cannot be read")
    header, snapshot = unseal(saved)
    assert_refused(seal(header, snapshot[:-40]), "engine cannot read")


@pytest.mark.parametrize(
    "change",
    [
        lambda: {"cars": (plain_car(),)},
        lambda: {"cars": (plain_car(body=shell(13)),) * 2},
        lambda: {"course": course(track())},
        lambda: {"all_colliders": True},
        lambda: {"match_id": "another"},
        lambda: {"profile": AeroProfile(lift=2)},
    ],
)
def test_a_foreign_state_is_refused(change):
    assert_refused(Archive(World(replace(wet_setup(), **change()))).save(), "other cars, another track")


def ball_collider(world):
    """Unlike a tire's cylinder, its ball is never left out of a step."""
    return world.engine.colliders[next(piece.handle for piece in world.cars[0].pieces if piece.is_ball)]


def tire_collider(world):
    return world.engine.colliders[next(each.handle for each in world.cars[0].pieces if each.part == 4)]


def axle(world):
    return world.engine.impulse_joints[world.cars[0].hinges[4].joint].data


def reweigh(world):
    body(world, "tire:FL").set_additional_mass(0.004)
    body(world, "tire:FL").recompute_mass_properties_from_colliders(world.engine.colliders)


@pytest.mark.parametrize(
    ("tamper", "reason"),
    [
        (lambda w: setattr(w.engine, "gravity", (0, -9.8, 0)), "gravity"),
        (lambda w: setattr(w.engine.integration_parameters, "dt", 0.001), "time step"),
        (lambda w: setattr(w.engine.integration_parameters, "max_ccd_substeps", 1), "solver"),
        (
            lambda w: w.engine.add_collider(rp.Collider.ball(0.001).density(0), w.cars[0].hinges[4].body),
            "set of colliders",
        ),
        (lambda w: w.engine.remove_collider(w.cars[0].pieces[1].handle), "set of colliders"),
        (lambda w: w.state.cars[0].break_frames.__setitem__(1, 3), "set of colliders"),
        (lambda w: w.state.cars[1].break_frames.__setitem__(8, None), "set of colliders"),
        (lambda w: w.engine.add_body(rp.RigidBody.dynamic()), "set of bodies"),
        (lambda w: setattr(tire_collider(w), "shape", rp.SharedShape.cylinder(0.006, 0.017)), "shapes"),
        (lambda w: setattr(ball_collider(w), "is_enabled", False), "collider settings"),
        (lambda w: setattr(tire_collider(w), "friction", 3.0), "frictions"),
        (lambda w: setattr(body(w), "gravity_scale", 0.5), "body settings"),
        (reweigh, "mass properties"),
        (lambda w: setattr(axle(w), "local_anchor1", (0, 0, 0)), "joints"),
        (lambda w: axle(w).set_limits(rp.JointAxis.ANG_X, -1, 1), "joints"),
        (lambda w: axle(w).set_motor_max_force(rp.JointAxis.ANG_X, 1.0), "motors"),
        (lambda w: setattr(w.state.cars[0], "charge", 10**15), "no drive can reach"),
        (lambda w: w.state.cars[0].fatigue.pop(), "no drive can reach"),
        (lambda w: w.state.cars[0].patched.append((0, 999)), "no drive can reach"),
        (lambda w: setattr(w, "weather", replace(w.weather, accumulator_x1000=1)), "accumulatorX1000"),
    ],
)
def test_a_state_with_a_good_checksum_is_still_checked_against_the_expected_world(tamper, reason):
    world = World(wet_setup())
    archive = Archive(world)
    archive.restore(live()[1])
    tamper(world)
    assert_refused(archive.save(), reason)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda header: header.update(engine="0.1"), "version of the engine"),
        (lambda header: header.update(extra=1), "extra"),
        (lambda header: header["run"].update(frame="twelve"), "frame"),
        (lambda header: header["run"]["cars"][0].update(distance_m=5.0), "runtime hash"),
    ],
)
def test_an_edited_header_is_refused(edit, reason):
    header, snapshot = unseal(live()[1])
    edit(header)
    assert_refused(seal(header, snapshot), reason)


def test_winding_back_finds_every_frame_as_it_was_even_across_interventions(monkeypatch):
    monkeypatch.setattr("sim.drive.timeline.MOST_KEPT_BYTES", 30_000)
    timeline = DriveTimeline(Setup((plain_car(),)))
    seen = [frame_hash(timeline.world)]
    for frame in range(1, 131):
        timeline.step()
        if frame in (33, 70):
            with timeline.intervene() as world:
                world.break_part(0, "body" if frame == 33 else "motor")
        seen.append(frame_hash(timeline.world))
    assert timeline.kept_bytes < 45_000
    for frame in (5, 130, 32, 33, 34, 0, 69, 71, 20, 100):
        timeline.seek(frame)
        assert frame_hash(timeline.world) == seen[frame]


def test_going_on_from_an_earlier_frame_forgets_the_old_future():
    timeline = DriveTimeline(Setup((plain_car(),)))
    for _ in range(10):
        timeline.step()
    with timeline.intervene() as world:
        world.break_part(0, "motor")
    timeline.seek(8)
    for _ in range(4):
        timeline.step()
    timeline.seek(10)
    assert timeline.last_frame == 12 and not timeline.world.state.cars[0].broken
