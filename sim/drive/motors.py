"""The axle motors. They only ever push, and the car moves through tire friction alone."""

import rapier3d as rp

from sim.drive.bodies import CarBodies
from sim.drive.powertrain import COASTING, Drive, drive_of
from sim.drive.state import CarState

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
    """For the coming frame. A broken tire's share is lost."""
    bodies, joints = world.rigid_bodies, world.impulse_joints
    primary = bodies[car.primary]
    rotation, own_spin = primary.rotation, primary.angvel
    thrust_n = drive.thrust_at_n(mass_kg, rotation.transform_vector((0.0, 0.0, -1.0)).dot(primary.linvel))
    for index, hinge in car.hinges.items():
        part = car.parts[index]
        if part.manifest.type != "tire" or state.break_frames[index] is not None:
            continue
        target_rad_s = drive.top_speed_mps / part.radius_m
        spin_rad_s = hinge.forward * (bodies[hinge.body].angvel - own_spin).dot(
            rotation.transform_vector(part.hinge_axis)
        )
        is_freewheeling = spin_rad_s > FREEWHEEL_MARGIN * target_rad_s
        joint = joints[hinge.joint].data
        joint.set_motor_velocity(AXLE, hinge.forward * target_rad_s, MOTOR_GAIN_NM_S)
        joint.set_motor_max_force(AXLE, 0.0 if is_freewheeling else thrust_n / DRIVEN_TIRES * part.radius_m)
