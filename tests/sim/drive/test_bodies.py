"""What is built: bodies, colliders, and the masses that the engine holds."""

from dataclasses import replace

import numpy as np
import pytest
import rapier3d as rp
import trimesh

from bake.model.materials import MATERIALS
from bake.track.derive import derive_track
from sim.drive.comparison import bunch_cars, compare, glance
from sim.drive.course import Course
from sim.drive.errors import DriveError
from sim.drive.frame import GLANCE_MPS
from sim.drive.readback import body_masses, collider_pairs
from sim.drive.setup import Setup
from sim.drive.world import World
from tests.cars import body, course, plain_assembly, plain_car, roller, rolling, run, speed, stock_car
from tests.shapes import MM, box, lopsided, moved, node, part, ring, tire
from tests.tracks import track


def lopsided_tire():
    corners, faces = lopsided()
    return tire(
        node("Weight", moved((corners * 0.17, faces), (-2 * MM, 4 * MM, 2 * MM)), "steel"),
        node(
            "Shim", box((-4 * MM, -9 * MM, -6 * MM), (1 * MM, -5 * MM, 2 * MM)), "copper", rotation=(0.2, 0.1, 0.05, 1)
        ),
    )


def summed_by_trimesh(placed):
    """Mass, centre and inertia of (source, 4 × 4) pairs, from their triangles."""
    mass, first, about_origin = 0.0, np.zeros(3), np.zeros((3, 3))
    for source, matrix in placed:
        for each in source.mesh_nodes:
            mesh = trimesh.Trimesh(*each.mesh.placed_arrays(matrix @ source.world_matrix(each.name)), process=False)
            mesh.density = MATERIALS[each.material or source.extras["material"]].density_kg_m3
            mass, first = mass + mesh.mass, first + mesh.mass * mesh.center_mass
            about_origin += mesh.moment_inertia_frame(np.eye(4))
    centre = first / mass
    return mass, centre, about_origin - mass * (centre @ centre * np.eye(3) - np.outer(centre, centre))


def assert_same_mass(found, expected):
    mass, centre, inertia = expected
    assert found.mass_kg == pytest.approx(mass, rel=1e-5)
    assert np.abs(found.centroid_m - centre).max() <= 1e-5 * np.abs(centre).max()
    assert np.abs(found.inertia_kg_m2 - inertia).max() <= 1e-5 * np.abs(inertia).max()


@pytest.mark.parametrize("all_colliders", [False, True])
def test_the_engine_holds_the_sum_of_all_proxies_of_a_lopsided_wheel(all_colliders):
    source = lopsided_tire()
    car = plain_car(tire=source)
    assert [proxy.contact for proxy in car[4].manifest.proxies] == [None, "none", "none"]
    expected = summed_by_trimesh([(source, np.eye(4))])
    assert np.abs(expected[2][np.triu_indices(3, 1)]).min() > 1e-3 * expected[2].max()
    wet = track(ground=box((1.8, -0.1, 2.4), (2.2, 0, 3.2)))  # so that frictions change on the way
    world = World(Setup((car,), course(wet), all_colliders=all_colliders))
    for _ in range(2):
        for slot in ("tire:FL", "tire:RR"):
            assert_same_mass(body_masses(world, 0)[slot], expected)
        world.break_part(0, "tire:FR")
        world.put_back(0)
        run(world, 20)


def test_a_lopsided_wheel_drives_without_blowing_up():
    world = run(rolling(plain_car(tire=lopsided_tire())), 90)
    assert 1 < speed(world) < 3
    assert body(world).rotation.transform_vector((0, 1, 0)).y > 0.9


def test_a_broken_part_takes_its_mass_out_of_the_primary_body_and_leaves_its_velocity():
    assembly = plain_assembly()
    world = run(rolling(plain_car(), 2.0), 3)
    fixed = {each.slot: (each.result.source, each.matrix) for each in assembly.parts if not each.is_hinged}
    assert_same_mass(body_masses(world, 0)["chassis"], summed_by_trimesh(fixed.values()))
    before, colliders = body(world).linvel.to_tuple(), world.collider_count
    world.break_part(0, "motor")
    del fixed["motor"]
    assert_same_mass(body_masses(world, 0)["chassis"], summed_by_trimesh(fixed.values()))
    assert (body(world).linvel.to_tuple(), world.collider_count) == (before, colliders - 1)


def test_a_broken_wheel_leaves_with_its_body_and_joint():
    world = World(Setup((plain_car(),), course(track())))
    counts = [len(each) for each in (world.engine.rigid_bodies, world.engine.impulse_joints, world.engine.colliders)]
    world.break_part(0, "tire:RL")
    left = [len(each) for each in (world.engine.rigid_bodies, world.engine.impulse_joints, world.engine.colliders)]
    assert np.subtract(counts, left).tolist() == [1, 1, 2]  # its cylinder and its ball
    assert "tire:RL" not in body_masses(run(world, 5), 0)


def test_a_broken_chassis_retires_only_that_car():
    world = World(Setup((plain_car(),) * 2))
    world.break_part(0, "chassis")
    world.break_part(0, "motor")
    world.put_back(0)
    run(world, 40)
    assert body_masses(world, 0) == {} and len(world.engine.rigid_bodies) == 9
    assert world.state.cars[0].distance_m == 0 and world.state.cars[1].distance_m > 0.5


def test_rims_are_cylinders_about_the_hinge_and_other_proxies_are_hulls():
    turned = part("roller", node("Race", ring(2 * MM, 6 * MM, 1 * MM, 5 * MM), "pe", rotation=(0, 0.6, 0, 0.8)),
                  node("Mount_Roller", rotation=(0, 0.6, 0, 0.8)))  # fmt: skip
    world = World(Setup((plain_car(roller=turned),)))
    world.engine.detect_collisions()
    shapes = {world.cars[0].parts[each.part].slot: world.engine.colliders[each.handle] for each in world.cars[0].pieces}
    assert shapes["chassis"].shape.shape_type == rp.ShapeType.CONVEX_POLYHEDRON
    rim = shapes["roller:FR"]
    assert (rim.shape.as_cylinder().radius, rim.shape.as_cylinder().half_height) == pytest.approx((0.006, 0.002))
    assert abs(rim.rotation.transform_vector((0, 1, 0)).y) == pytest.approx(1)
    assert rim.translation.to_tuple() == pytest.approx((0.038, 0.05 + 0.014 + 0.003, -0.070), abs=1e-6)


@pytest.mark.parametrize("variant", [1, 2, 3])
def test_eight_bunched_cars_build_the_expected_colliders_and_far_fewer_pairs(variant):
    cars = [stock_car(variant)] * 8  # equally fast, so that they stay bunched
    proxies = [
        (number, each.slot, proxy) for number, car in enumerate(cars) for each in car for proxy in each.manifest.proxies
    ]
    inner = {"Hub", "InnerSleeve", "BearingHousing", "SealRings"}
    pairs = []
    for all_colliders in (False, True):
        world = World(replace(bunch_cars(cars), all_colliders=all_colliders))
        built = [world.colliders[handle.index] for handle, each in world.engine.colliders if each.parent is not None]
        assert [(each.car, cars[each.car][each.part].slot, each.proxy.node_name) for each in built] == [
            (number, slot, proxy.node_name)
            for number, slot, proxy in proxies
            if all_colliders or proxy.node_name not in inner
        ]
        pairs.append(sum(collider_pairs(run(world, 1)) for _ in range(60)))
    assert pairs[0] < 0.6 * pairs[1]


@pytest.mark.parametrize("variant", [1, 2, 3])
def test_a_roller_slides_along_a_wall_that_it_meets_at_a_shallow_angle(variant):
    leaving = glance(stock_car(variant), all_colliders=False)
    assert abs(leaving.angle_deg) < 2
    assert 0.95 * GLANCE_MPS < leaving.speed_mps <= GLANCE_MPS


def test_a_square_roller_does_not_slide_so_well():
    square = part("roller", node("Block", box((-4 * MM,) * 3, (4 * MM,) * 3), "rubber"), node("Mount_Roller"))
    assert glance(plain_car(roller=square), False).speed_mps < glance(plain_car(roller=roller()), False).speed_mps


def test_a_comparison_counts_both_builds():
    result = compare(Setup((plain_car(),) * 2), frames=3)
    assert (result.mass_only.colliders, result.all_colliders.colliders) == (24, 40)
    assert result.mass_only.mean_pairs < result.all_colliders.mean_pairs


def test_a_part_with_an_error_is_not_driven():
    with pytest.raises(DriveError, match="tire:FL"):
        plain_car(tire=tire(node("Hub", ring(3 * MM, 8 * MM, -MM, MM), "no_such_material")))


def test_a_track_is_driven_only_as_its_manifest_pins_it():
    baked, other = derive_track(track()), derive_track(track(ground=box((-4, -0.1, -4), (4, 0.1, 4))))
    with pytest.raises(DriveError, match="triangles"):
        Course.of(replace(baked, meshes=other.meshes))
    with pytest.raises(DriveError, match="errors"):
        Course.of(derive_track(track(weather={"type": "hail"})))


def test_worlds_that_share_a_courses_shapes_drive_as_on_a_fresh_one():
    shared = course(track())
    run(World(Setup((plain_car(),) * 2, shared)), 10)
    again, fresh = (run(World(Setup((plain_car(),), each)), 20) for each in (shared, course(track())))
    assert again.engine.snapshot() == fresh.engine.snapshot()
