"""The axle motors. They only ever push, and the car moves through tire friction alone."""

import rapier3d as rp

from sim.drive.bodies import CarBodies
from sim.drive.powertrain import COASTING, Drive, drive_of
from sim.drive.state import CarState
from sim.vectors import dot, minus, unrotate

AXLE = rp.JointAxis.ANG_X
MOTOR_GAIN_NM_S = 1.0  # so stiff that only the torque limit matters
FREEWHEEL_MARGIN = 1.002  # the engine's motor also brakes, so it is cut for a wheel this far above its target
DRIVEN_TIRES = 4


def available_drive(car: CarBodies, state: CarState) -> Drive:
    motor_index, battery_index = car.index_of["motor"], car.index_of["battery"]
    motor, battery = car.parts[motor_index].manifest.motor, car.parts[battery_index].manifest.battery
    is_whole = state.break_frames[motor_index] is None and state.break_frames[battery_index] is None
    return (
        drive_of(motor, battery, state.charge) if motor and battery and is_whole and not state.power_cut else COASTING
    )


def set_motors(world: rp.PhysicsWorld, car: CarBodies, state: CarState, drive: Drive, mass_kg: float) -> None:
    """Sets each tire's motor for the coming frame. A broken tire's share of the thrust is lost."""
    bodies, joints = world.rigid_bodies, world.impulse_joints
    primary = bodies[car.primary]
    rotation, own_spin = primary.rotation.to_tuple(), primary.angvel.to_tuple()
    thrust_n = drive.thrust_at_n(mass_kg, -unrotate(rotation, primary.linvel.to_tuple())[2])
    for index, part, hinge in car.tires:
        if state.break_frames[index] is not None:
            continue
        target_rad_s = drive.top_speed_mps / part.radius_m
        spin = unrotate(rotation, minus(bodies[hinge.body].angvel.to_tuple(), own_spin))
        is_freewheeling = hinge.forward * dot(spin, part.hinge_axis) > FREEWHEEL_MARGIN * target_rad_s
        joint = joints[hinge.joint].data
        joint.set_motor_velocity(AXLE, hinge.forward * target_rad_s, MOTOR_GAIN_NM_S)
        joint.set_motor_max_force(AXLE, 0.0 if is_freewheeling else thrust_n / DRIVEN_TIRES * part.radius_m)
