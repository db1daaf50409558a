"""Foresees the frames in which a wheel strikes a wall, which need far more of the solver than any other.

A roller of a few grams must then stop the whole car. With the usual iterations its joint stretches instead, and
springs the car off the wall in a spin. The game never accepts such a step: it halves it until the joints hold.
"""

from collections.abc import Iterable

import rapier3d as rp

from sim.drive.bodies import CarBodies
from sim.drive.culling import WALLS
from sim.drive.engine import FRAME_S

HIT_ITERATIONS_FACTOR = 20
SOFTEST_HIT_MPS = 0.6  # towards the wall; the usual iterations settle anything gentler
FORESIGHT_S = 1.5 * FRAME_S  # with a margin, since the wheels of a turning car leave their straight paths


def is_wall_hit_near(engine: rp.PhysicsWorld, cars: Iterable[CarBodies]) -> bool:
    """Tells whether any wheel is about to strike a wall, by a ray along its velocity."""
    bodies, cast = engine.rigid_bodies, engine.query_pipeline.cast_ray_and_get_normal
    for car in cars:
        for index, hinge in car.hinges.items():
            if (body := bodies.get(hinge.body)) is None:
                continue
            velocity, radius_m = body.linvel, car.parts[index].radius_m
            hit = cast(rp.Ray(body.center_of_mass, velocity), FORESIGHT_S + radius_m / SOFTEST_HIT_MPS, True, WALLS)
            if hit and abs(hit[1].normal.dot(velocity)) > SOFTEST_HIT_MPS:
                return True
    return False
