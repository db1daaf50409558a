"""Leaving colliders out of a step misses no contact and changes nothing else."""

import pytest
import rapier3d as rp

from bake.geometry.trig import turn_about
from sim.drive.course import Start
from sim.drive.readback import frame_hash
from sim.drive.saved_state import Archive
from sim.drive.setup import Setup
from sim.drive.world import World
from sim.vectors import rotate
from tests.cars import body, course, mixed_cars, run, stock_car, without_culling
from tests.shapes import box, node, prism
from tests.tracks import track

X, Y, Z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
YARD = course(
    track(
        node("Wall", box((1, 0, -4), (1.02, 0.3, 4)), "abs"),
        node("Ramp", prism([(0, -0.5), (0, -0.9), (0.1, -0.9)], -0.2, 0.2)),
        node("Stud", box((-1.004, 0, -0.51), (-0.996, 0.01, -0.5))),
        node("Beam", box((-2.2, 0.036, -0.51), (-1.8, 0.05, -0.5)), "abs"),
    )
)


def launch(x_m, z_m, speed_mps, yaw_deg=0.0):
    heading = turn_about(Y, yaw_deg)
    return Start((x_m, 0.008, z_m), heading, rotate(heading, (0.0, 0.0, -speed_mps)))


def in_the_yard(*starts):
    return Setup(mixed_cars()[: len(starts)], YARD, starts=starts)


SCENES = {
    "a wall, head on": in_the_yard(launch(0.5, 0, 8, -90)),
    "a wall, at an angle": in_the_yard(launch(0.6, 2, 5, -35)),
    "a jump": in_the_yard(launch(0, 0, 4)),
    "a flip off the ramp's edge": in_the_yard(launch(0.2, 0, 5)),
    "a stud between the tires": in_the_yard(launch(-1, 0, 4)),
    "a low beam": in_the_yard(launch(-2, 0, 4)),
    "a fall on the roof": in_the_yard(Start((0.0, 0.3, 2.0), turn_about(Z, 160), (1.0, -2.0, 0.0))),
    "a shove into a wall": in_the_yard(launch(0.94, 0, 0), launch(0.68, 0, 6, -90)),
    "a pile-up": in_the_yard(
        launch(-1, 3, 5),
        launch(-1.02, 2, 5, 180),
        launch(-1.6, 2.5, 5, -90),
        Start((-1.0, 0.15, 2.5), turn_about(X, 40)),
    ),
    "a side swipe on the straight, with every collider": Setup(
        mixed_cars()[:2], all_colliders=True, starts=(launch(0, 0, 3), launch(0.2, 0, 3, 25))
    ),
}


class WatchedEngine:
    """Before each step, a twin with every collider takes the same poses, and finds what is near what."""

    def __init__(self, world):
        self.engine, self.twin = world.engine, rp.PhysicsWorld.restore(world.as_built)
        self.optional = world.culling.optional
        self.contacts, self.left_out, self.missed = 0, False, []

    def __getattr__(self, name):
        return getattr(self.engine, name)

    def step(self):
        engine, twin = self.engine, self.twin
        for handle, each in list(twin.rigid_bodies):
            if handle in engine.rigid_bodies:
                each.position = engine.rigid_bodies[handle].position
        twin.detect_collisions()
        engine.step()
        self.left_out = self.left_out or any(not collider.is_enabled for _, collider in engine.colliders)
        for pair in twin.narrow_phase.contact_pairs():
            if not pair.has_any_active_contact:
                continue
            both = pair.collider1, pair.collider2
            is_optional = any(each.index in self.optional for each in both)
            if is_optional and all(each in engine.colliders for each in both):  # a broken part is gone
                self.contacts += 1
                if not (
                    all(engine.colliders[each].is_enabled for each in both) and engine.narrow_phase.contact_pair(*both)
                ):
                    self.missed.append(both)


def watch(setup, frames=24):
    world = World(setup)
    watched = WatchedEngine(world)
    world.culling.adopt(watched)
    run(world, frames)
    return watched


@pytest.mark.parametrize("scene", SCENES)
def test_each_step_examines_every_pair_that_has_a_contact_with_all_colliders_in(scene):
    watched = watch(SCENES[scene])
    assert watched.missed == [] and watched.contacts > 0 and watched.left_out


def test_the_watch_sees_the_contacts_that_a_forecast_alone_would_miss(monkeypatch):
    monkeypatch.setattr("sim.drive.culling._Forecast.has_strayed", lambda *_: False)
    assert watch(SCENES["a shove into a wall"], 4).missed


def test_a_car_that_follows_a_wall_keeps_only_its_balls_and_the_rollers_of_that_side_and_drives_the_same():
    setup = Setup((stock_car(1),), YARD, starts=(launch(0.955, 3.5, 3, -0.5),))
    culled, whole = run(World(setup), 15), run(without_culling(World(setup)), 15)
    assert body(culled).translation.to_tuple() == pytest.approx(body(whole).translation.to_tuple(), abs=0.001)
    car = culled.cars[0]
    kept = [piece for piece in car.pieces if culled.engine.colliders[piece.handle].is_enabled and not piece.is_ball]
    assert [car.parts[piece.part].slot for piece in kept] == ["roller:FR", "roller:RR"]


@pytest.mark.parametrize("scene", ["a wall, at an angle", "a pile-up"])
def test_masses_keep_every_bit_and_a_restored_drive_goes_the_same_way(scene):
    world, restored = World(SCENES[scene]), World(SCENES[scene])
    archive = Archive(restored)
    masses = {handle: body.mass_properties.to_bytes() for handle, body in world.engine.rigid_bodies}
    for _ in range(12):
        run(world, 1)
        archive.restore(archive.save())
        assert frame_hash(run(restored, 1)) == frame_hash(world)
    whole = [car for car, state in zip(world.cars, world.state.cars, strict=True) if not state.broken]
    handles = [handle for car in whole for handle in car.handles.values()]
    assert handles and all(
        world.engine.rigid_bodies[each].mass_properties.to_bytes() == masses[each] for each in handles
    )
