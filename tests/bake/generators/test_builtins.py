"""The shipped builtins against their generators, and against the published catalogue."""

import json
from functools import cache
from itertools import combinations, product

import manifold3d
import numpy as np
import pytest

from bake.assets.admission import admit
from bake.assets.saving import baked_glb
from bake.generators.builtins.build import builtin_bytes, builtin_source, catalogue_bytes
from bake.loading.builtins import (
    ASSET_IDS,
    BUILTINS_FOLDER,
    CAR_IDS,
    CATALOGUE_PATH,
    COURSE_IDS,
    PART_IDS,
    builtin_id,
    builtin_path,
    builtin_type,
    ids_of,
)
from bake.loading.load import load
from bake.model.materials import MATERIALS
from bake.model.mounts import BODY_MOUNTS, CHASSIS_MOUNTS
from bake.part import figures
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache
from bake.vehicle.slots import SLOTS, slot_type

REBUILD = "stale: run `python -m bake.generators`"
PART_CACHE = PartCache()


def baked(reference):
    return PART_CACHE.part(reference, builtin_type(reference))


def manifests(part_type):
    return [baked(each).manifest for each in ids_of(part_type)]


@cache
def car(reference):
    return PART_CACHE.assemble(read_loadout(reference))


def moments(source):
    """Of each colour of each node, its area and that area's first and second moments, however it is triangulated."""
    found = {}
    for node in source.mesh_nodes:
        for index, primitive in enumerate(node.mesh.primitives):
            corners = primitive.positions.astype(float)[primitive.triangles]
            areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1) / 2
            middles = (corners + np.roll(corners, 1, axis=1)) / 2
            found[node.name, index, primitive.colour] = (
                np.sqrt(areas.sum()),
                *np.average(middles.mean(axis=1), axis=0, weights=areas),
                *np.sqrt(np.average((middles**2).mean(axis=1), axis=0, weights=areas)),
            )
    return found


def declarations(source):
    def material(node):
        return node.mesh and (node.material or source.extras["material"])

    nodes = [(node.name, material(node), node.parent, node.transform, dict(node.extras)) for node in source.nodes]
    return json.loads(json.dumps(dict(source.extras))), nodes


@pytest.mark.parametrize("reference", ASSET_IDS + COURSE_IDS)
def test_a_file_is_what_its_geometry_bakes_to(reference):
    admission = admit(reference)
    assert admission.status == "admitted", REBUILD
    assert baked_glb(admission.result) == builtin_path(reference).read_bytes(), REBUILD
    assert [finding for finding in admission.result.findings if finding.severity != "info"] == []


@pytest.mark.parametrize("reference", ASSET_IDS + COURSE_IDS)
def test_a_file_is_what_its_generator_makes(reference):
    # Another build of the boolean library may cut the same surface into other triangles, so bytes are not compared.
    made, shipped = builtin_source(reference), load(reference)
    assert declarations(made) == declarations(shipped), REBUILD
    now, then = moments(made), moments(shipped)
    assert now.keys() == then.keys(), REBUILD
    for key in now:
        assert now[key] == pytest.approx(then[key], rel=1e-5, abs=1e-6), f"{key} is {REBUILD}"


def test_the_catalogue_and_the_stock_cars_are_current_and_nothing_else_ships():
    assert CATALOGUE_PATH.read_bytes() == catalogue_bytes(), REBUILD
    assert all(builtin_path(each).read_bytes() == builtin_bytes(each) for each in CAR_IDS), REBUILD
    assert set(BUILTINS_FOLDER.glob("[!.]*")) == {CATALOGUE_PATH, *map(builtin_path, ASSET_IDS + CAR_IDS + COURSE_IDS)}


@pytest.mark.parametrize("reference", PART_IDS)
def test_a_part_keeps_to_its_budget_and_is_no_plain_box(reference):
    triangles = sum(node.mesh.triangle_count for node in baked(reference).source.mesh_nodes)
    assert 400 < triangles <= (12_000 if builtin_type(reference) == "body" else 8_000)
    assert builtin_path(reference).stat().st_size <= 112 * 1024


SIZES_MM = {  # width, height, length
    "chassis": [(78, 25, 130)] * 3,
    "body": [(78, 25, 130)] * 3,
    "tire": [(11.5, 32, 32), (12.5, 32, 32), (12, 32, 32)],
    "roller": [(8, 10, 10), (10, 12.5, 12.5), (9, 11, 11)],
    "motor": [(24, 24, 38), (24, 24, 38), (24, 24, 34)],
    "battery": [(30, 12, 60), (30, 14, 60), (30, 13, 60)],
    "chip": [(30, 6, 20), (30, 6, 20), (30, 11.2, 20)],
    "weapon": [(45, 14, 22), (35, 28, 40), (30, 20, 35)],
}


@pytest.mark.parametrize("part_type", SIZES_MM)
def test_parts_have_their_sizes(part_type):
    sizes = np.array([figures.size_m(manifest) for manifest in manifests(part_type)]) * 1000
    assert sizes == pytest.approx(np.array(SIZES_MM[part_type]), abs=0.2)


def test_wheels_roll_on_one_cylinder_that_encloses_the_rest():
    layers = {"tire": ["Tire", "Hub"], "roller": ["OuterRace", "InnerSleeve", "BearingHousing", "SealRings"]}
    for part_type, (outer, *inner) in layers.items():
        for each in ids_of(part_type):
            roles = {row.node_name: row.role for row in baked(each).enclosure}
            assert roles == {outer: "rim", **dict.fromkeys(inner, "enclosed")}
    assert [tire.proxies[0].shape.radius_m for tire in manifests("tire")] == [0.016] * 3
    assert [tire.proxies[0].material for tire in manifests("tire")] == ["rubber", "hard_rubber", "rubber"]
    assert any(proxy.material == "steel" for roller in manifests("roller") for proxy in roller.proxies[1:])
    low, *others = (MATERIALS[roller.proxies[0].material].friction for roller in manifests("roller"))
    assert low < min(others)


def test_bodies_differ_in_drag_and_lift_and_do_not_steer():
    speed, heavy, control = (body.aero for body in manifests("body"))
    areas = [each.axes["positiveZ"].drag_area_m2 for each in (speed, control, heavy)]
    assert areas[0] * 1.1 < areas[1] < areas[2] / 1.1
    assert 0 < speed.lift_factor < 0.2 < control.lift_factor < heavy.lift_factor
    assert all(abs(each.axes["positiveZ"].center_of_pressure_m[0]) < 1e-6 for each in (speed, heavy, control))
    for body in manifests("body"):
        assert body.geometry.volume_m3 < 0.25 * np.prod(figures.size_m(body))
        assert {name: mount.position_m for name, mount in body.mounts.items()} == {
            name: CHASSIS_MOUNTS[name] for name in BODY_MOUNTS
        }


def test_the_other_parts_have_their_characters():
    light, heavy, medium = (chassis.geometry for chassis in manifests("chassis"))
    assert light.mass_grams < medium.mass_grams < heavy.mass_grams
    assert heavy.centroid_m[2] < -0.01 and abs(medium.centroid_m[2]) < 0.002
    assert [motor.motor.torque_ratio for motor in manifests("motor")] == [30, 58, 50]
    fast, lasting, balanced = (battery.battery for battery in manifests("battery"))
    assert fast.configured_output_mw > balanced.configured_output_mw > lasting.configured_output_mw
    assert fast.auto_energy_capacity_mj < balanced.auto_energy_capacity_mj < lasting.auto_energy_capacity_mj
    assert [{each.skill: each.allocation_pct for each in chip.chip.skill_slots} for chip in manifests("chip")] == [
        {"boost": 50, "brake": 20, "weapon": 30},
        {"slam": 40, "stabilize": 20, "weapon": 40},
        {"stabilize": 30, "swerve_left": 20, "swerve_right": 20, "weapon": 30},
    ]
    weapons = [baked(each).source.extras for each in ids_of("weapon")]
    assert [each["passive"] or each["weapon_mechanism"] for each in weapons] == [True, "general", "launch"]


@pytest.mark.parametrize("reference", CAR_IDS)
def test_a_stock_car_passes_every_rule_and_has_the_games_proportions(reference):
    stock = car(reference)
    assert stock.findings == ()
    rollers = [part for part in stock.parts if part.type == "roller"]
    proxies = stock.figures.colliders + stock.figures.mass_only_proxies
    in_wheels = sum(len(part.manifest.proxies) for part in stock.parts if part.is_hinged)
    assert len(rollers) in (4, 6) and 45 <= proxies <= 54 and 0.5 < in_wheels / proxies < 0.6
    assert stock.figures.ground_clearance_m == 0.0066
    assert abs(stock.mass.centroid_m[0]) < 1e-5 and 0.35 < stock.figures.front_load_share < 0.65
    others_reach = max(part.bounds_m()[1, 0] for part in stock.parts if part.type != "roller")
    for roller in rollers:
        point, direction = roller.hinge()
        assert direction == pytest.approx((0, 1, 0), abs=1e-7)
        assert abs(point[0]) + roller.rolling_radius_m() > others_reach + 0.003
        assert point[1] > stock.mass.centroid_m[1]


def test_the_heavy_car_weighs_what_the_games_does():
    assert car("builtin:car-02").mass.mass_kg == pytest.approx(0.339, abs=0.001)


@pytest.mark.parametrize("reference", CAR_IDS)
def test_a_stock_car_keeps_its_speed_and_stays_cool_for_five_minutes_on_a_hot_day(reference):
    motor, battery = car(reference).part("motor").manifest, car(reference).part("battery").manifest
    air_c, step_s, full = 45, 1 / 60, battery.battery.auto_energy_capacity_mj * 60
    charge, heat_shares, temperatures = full, (0.2, 0.02), [air_c, air_c]
    for _ in range(5 * 60 * 60):
        drive_mw = min(motor.motor.auto_input_mw, battery.battery.configured_output_mw * charge // full)
        charge -= drive_mw
        assert 2 <= drive_mw / 1000 * (100 - motor.motor.torque_ratio) / 100 * 0.015 <= 5
        for index, part in enumerate((motor.geometry, battery.geometry)):
            capacity, cooling = part.heat_capacity_j_per_c, part.ambient_conductance_w_per_c
            gained = step_s * (heat_shares[index] * drive_mw / 1000 + cooling * air_c)
            temperatures[index] = (capacity * temperatures[index] + gained) / (capacity + step_s * cooling)
            assert temperatures[index] < part.thermal_limit_c
    assert min(temperatures) > air_c + 30


def solid_mm(part):
    """The whole part where it sits on the car."""
    nodes = []
    for surface in part.result.surfaces.values():
        vertices = 1000 * (surface.vertices_m @ part.matrix[:3, :3].T + part.matrix[:3, 3])
        nodes.append(manifold3d.Manifold(manifold3d.Mesh64(vertices, surface.triangles.astype(np.uint64))))
        assert nodes[-1].volume() > 0, (part.reference, nodes[-1].status())
    return nodes


def test_any_mix_of_builtins_fits_together_without_poking_through():
    solids = {}
    for variant in (1, 2, 3):
        loadout = read_loadout("builtin:car-02")
        for slot in SLOTS:
            if slot != "chassis":
                loadout = loadout.with_part([slot], builtin_id(slot_type(slot), variant))
        parts = [*PART_CACHE.assemble(loadout).parts[1:], car(builtin_id("car", variant)).parts[0]]
        solids |= {(part.slot, variant): solid_mm(part) for part in parts if not part.slot.endswith("L")}
    clashes = {}
    for a, b in combinations(solids, 2):
        if a[0] != b[0] and (shared := sum((x ^ y).volume() for x, y in product(solids[a], solids[b]))) > 0.01:
            clashes[a, b] = round(shared, 2)
    assert clashes == {}
