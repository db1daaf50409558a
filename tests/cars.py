"""A plain car for the drive's tests, whose parts a test can swap, and the stock cars."""

from functools import cache

import numpy as np

from bake.model.mounts import with_default_mounts
from bake.part.derive import derive_part
from bake.track.derive import derive_track
from bake.vehicle.assembly import assemble
from bake.vehicle.loadout import Loadout
from bake.vehicle.part_cache import load_vehicle
from bake.vehicle.slots import TIRE_SLOTS
from sim.drive.course import Course, Start
from sim.drive.readback import frame_hash
from sim.drive.saved_state import Archive
from sim.drive.setup import Setup, car_of
from sim.drive.world import World
from tests.shapes import MM, box, node, part, ring, tire

ROLLER_SLOTS = ("roller:FL", "roller:FR", "roller:RL", "roller:RR")
UPRIGHT = (0, 0, 0.5**0.5, 0.5**0.5)
RIDE_HEIGHT_M = 0.008


def block(low_mm, high_mm):
    return box(np.array(low_mm) * MM, np.array(high_mm) * MM)


def roller(*inner, material="aluminum"):
    inner = inner or (node("Sleeve", ring(1 * MM, 3 * MM, -3 * MM, 3 * MM), "steel"),)
    race = node("Race", ring(3.5 * MM, 6 * MM, -4 * MM, 4 * MM), material)
    return part("roller", race, *inner, node("Mount_Roller"))


def shell(height_mm=12):
    return part("body", node("Shell", block((-17, 21, -55), (17, 21 + height_mm, 55))), material="wood")


def motor(*nodes, material="aluminum", torque_ratio=50):
    nodes = nodes or (node("Can", block((-15, -8, -12), (15, 8, 12))),)
    return part("motor", *nodes, material=material, torque_ratio=torque_ratio)


def _plain_parts():
    corners = zip(ROLLER_SLOTS, (-38, 38, -38, 38), (-70, -70, 70, 70), strict=True)
    mounts = [
        node(f"Mount_Roller_{slot[-2:]}", translation_m=(x * MM, 14 * MM, z * MM), rotation=UPRIGHT)
        for slot, x, z in corners
    ]
    return {
        "chassis": part("chassis", node("Deck", block((-36, 0, -68), (36, 5, 68))), *mounts),
        "body": shell(),
        "motor": motor(),
        "battery": part(
            "battery", node("Cell", block((-14, -6, -28), (14, 6, 28))), material="pc", configured_output_w=380
        ),
        "tire": tire(),
        "roller": roller(),
    }


def plain_assembly(**sources):
    """Each keyword is a part type, and takes a source."""
    results = {kind: derive_part(with_default_mounts(each)) for kind, each in {**_plain_parts(), **sources}.items()}
    slots = ("chassis", "body", "motor", "battery", *TIRE_SLOTS, *ROLLER_SLOTS)
    return assemble(
        Loadout("Plain", {slot: slot for slot in slots}), {slot: results[slot.split(":")[0]] for slot in slots}
    )


def plain_car(**sources):
    return car_of(plain_assembly(**sources))


@cache
def stock_car(variant):
    return car_of(load_vehicle(f"builtin:car-0{variant}"))


def mixed_cars():
    return tuple(stock_car(1 + number % 3) for number in range(8))


def course(source):
    return Course.of(derive_track(source))


def rolling(car, speed_mps=0.0, *, at=(0.0, 0.0), powered=True, **options):
    """A world with one car already on its tires at (x, z), heading along −Z."""
    start = Start((at[0], RIDE_HEIGHT_M, at[1]), velocity_mps=(0.0, 0.0, -speed_mps))
    world = World(Setup((car,), starts=(start,), **options))
    world.state.cars[0].power_cut = not powered
    return world


def run(world, frames):
    for _ in range(frames):
        world.step()
    return world


def without_culling(world):
    """Makes a world that has not yet stepped keep every collider in every step."""
    world.culling.advance = lambda steps: [world.engine.step() for _ in range(steps)]
    return world


def replay_hashes(setup, frames, restored_frames=()):
    """Of each frame. Halfway, the second car loses a roller."""
    world = World(setup)
    archive = Archive(world)
    found = []
    for frame in range(1, frames + 1):
        world.step()
        if frame == frames // 2:
            world.break_part(1, "roller:RL")
        if frame in restored_frames:
            archive.restore(archive.save())
        found.append(frame_hash(world))
    return found


def body(world, slot="chassis", number=0):
    return world.engine.rigid_bodies[world.cars[number].handles[slot]]


def speed(world):
    return body(world).linvel.norm()
