from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from bake.model.mounts import BODY_MOUNTS, CHASSIS_MOUNTS, template_mount
from bake.part.derive import derive_part
from bake.vehicle.assembly import drop_unmounted_parts
from bake.vehicle.slots import SLOTS, TIRE_SLOTS
from editor.present import words
from tests.loadouts import block, body, car, chassis, chip, plain, ram
from tests.shapes import MM, box, disc, lopsided, moved, node, part, ring, tire, wedge


def turn(*degrees):
    return tuple(Rotation.from_euler("xyz", degrees, degrees=True).as_quat())


def codes(assembly, severity="error"):
    assert all(words.message(finding) for finding in assembly.findings)
    return [(finding.code, finding.node) for finding in assembly.findings if finding.severity == severity]


def roller(*extra):
    return part("roller", node("Race", ring(MM, 5 * MM, -4 * MM, 4 * MM), "steel"), *extra, node("Mount_Roller"))


def test_a_plain_car_is_legal_and_lists_its_parts_in_the_games_order():
    made = car({"weapon": ram(), "chip": chip(), "roller:RR": roller(), "roller:FL": roller()})
    assert made.findings == ()
    assert [each.slot for each in made.parts] == [*SLOTS[:8], "roller:FL", "roller:RR", "chip", "weapon"]


def test_left_tires_are_turned_round_and_left_rollers_are_not():
    made = car({"roller:FL": roller(), "roller:FR": roller()})
    for slot in TIRE_SLOTS:
        matrix = made.part(slot).matrix
        assert matrix[:3, :3] == pytest.approx(np.diag([-1, 1, -1] if slot.endswith("L") else [1, 1, 1]))
        assert tuple(matrix[:3, 3]) == CHASSIS_MOUNTS[f"Mount_Tire_{slot[-2:]}"]
    assert made.part("roller:FL").matrix[:3, :3] == pytest.approx(made.part("roller:FR").matrix[:3, :3])
    assert made.part("roller:FL").hinge()[1] == pytest.approx((0, 1, 0), abs=1e-7)


def test_mass_properties_match_trimesh_with_lopsided_parts_on_turned_mounts():
    seat = node("Mount_Motor", translation_m=(0.004, 0.012, 0.05), rotation=turn(10, 35, -20))
    own = node("Mount_Motor", translation_m=(0.01, 0.002, 0.015), rotation=turn(-40, 5, 70))
    made = car({"chassis": chassis(seat), "motor": part("motor", node("Lump", lopsided()), own, torque_ratio=5)})
    expected = seat.transform.matrix() @ np.linalg.inv(own.transform.matrix())
    assert made.part("motor").matrix == pytest.approx(expected, abs=1e-7)

    solids = []
    for placed in made.parts:
        for proxy in placed.manifest.proxies:
            surface = placed.result.surfaces[proxy.node_name]
            solid = trimesh.Trimesh(surface.vertices_m, surface.triangles).apply_transform(placed.matrix)
            solid.density = {"abs": 1050, "rubber": 1100, "aluminum": 2700}[proxy.material]
            solids.append(solid)
    mass = sum(solid.mass for solid in solids)
    centre = sum(solid.mass * solid.center_mass for solid in solids) / mass
    inertia = sum(solid.moment_inertia_frame(trimesh.transformations.translation_matrix(centre)) for solid in solids)
    corners = np.concatenate([solid.vertices for solid in solids])
    assert made.mass.mass_kg == pytest.approx(mass, rel=1e-6)
    assert made.mass.centroid_m == pytest.approx(centre, abs=1e-8)
    assert made.mass.inertia_kg_m2 == pytest.approx(inertia, abs=1e-6 * inertia.max())
    assert made.figures.size_m == pytest.approx(np.ptp(corners, axis=0), abs=1e-8)


def test_loads_height_and_rotating_inertia_follow_the_closed_forms():
    made = car({"motor": plain("motor", moved(block(20, 10, 20), (0.01, 0, 0)), torque_ratio=5, material="steel")})
    figures, (x, y, z) = made.figures, made.mass.centroid_m
    assert x > 0 and z > 0
    assert figures.front_load_share == pytest.approx(0.5 - z / 0.096)
    assert figures.left_load_share == pytest.approx(0.5 - x / 0.050)
    assert figures.centroid_height_m == pytest.approx(y + 0.008)
    rings = ((1100, 0.012, 0.016, 0.012), (2700, 0.003, 0.0115, 0.010))
    one = sum(density * np.pi * width * (outer**4 - inner**4) / 2 for density, inner, outer, width in rings)
    assert figures.tire_inertia_kg_m2 == pytest.approx(4 * one, rel=0.01)
    assert figures.wheel_inertia_mass_g == pytest.approx(4000 * one / 0.016**2, rel=0.01)


def test_only_steel_that_collides_is_a_magnet_target():
    steel_hub = tire(node("Hub", ring(3 * MM, 11 * MM, -5 * MM, 5 * MM), "steel"))
    figures = car({**dict.fromkeys(TIRE_SLOTS, steel_hub), "roller:FL": roller()}).figures
    assert (figures.colliders, figures.mass_only_proxies, figures.magnet_targets) == (9, 4, 1)


def test_the_centre_of_pressure_moves_and_turns_with_the_body():
    about_face = [node(name, translation_m=(0, 0, 0), rotation=turn(0, 180, 0)) for name in BODY_MOUNTS]
    made = car({"body": part("body", node("Ramp", wedge(0.04, 0.02, 0.1)), *about_face)})
    seat = CHASSIS_MOUNTS["Mount_Body_F"]
    met_first = made.figures.aero_towards("positiveZ").center_of_pressure_m
    assert met_first == pytest.approx(np.add(seat, (0, 0.01, -0.05)), abs=3e-4)


def test_a_chassis_mount_may_carry_a_suffix():
    seat = node("Mount_Motor_Rear", translation_m=(0, 0.012, 0.055))
    made = car({"chassis": chassis(seat, without=["Mount_Motor"])})
    assert codes(made) == [] and made.part("motor").mount.position_m == (0, 0.012, 0.055)


def test_a_body_whose_rear_mounts_miss_gets_a_warning():
    mounts = [template_mount(name, (0, 0, 0.002 * (name == "Mount_Body_RL"))) for name in BODY_MOUNTS]
    (finding,) = car({"body": body(mounts=mounts)}).findings
    assert (finding.severity, finding.code, finding.values["mount"]) == ("warning", "body-misfit", "Mount_Body_RL")
    assert finding.values["gap_m"] == pytest.approx(0.002)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"tire:RL": None}, [("slot-empty", "tire:RL")]),
        ({"chassis": None}, [("slot-empty", "chassis")]),
        ({"tire:FL": roller()}, [("slot-type", "tire:FL")]),
        (
            {"chassis": chassis(without=["Mount_Roller_CL"]), "roller:CL": roller()},
            [("slot-mount-missing", "roller:CL")],
        ),
        ({"motor": plain("motor", block(20, 10, 20))}, [("part-has-errors", "motor")]),
        ({"weapon": ram()}, [("weapon-needs-chip", "weapon")]),
        ({"weapon": ram(), "chip": chip(weapon_pct=0)}, [("weapon-needs-chip", "weapon")]),
        ({"chassis": chassis(material="steel")}, [("vehicle-mass", None)]),
        ({"chip": plain("chip", block(5, 5, 5), skill_slots=[])}, [("mass-ratio", "chip")]),
    ],
)
def test_each_broken_rule_is_one_error(changes, expected):
    assert codes(car(changes)) == expected


def test_a_car_under_fifty_grams_is_too_light():
    thin = chassis().with_nodes(node("Deck", box((-0.035, 0, -0.065), (0.035, 0.001, 0.065))))
    made = car({"chassis": thin, "body": body(high_mm=(20, 21, 0)), **dict.fromkeys(TIRE_SLOTS, plain_tire(0.016))})
    assert made.mass.mass_kg < 0.05 and ("vehicle-mass", None) in codes(made)


def plain_tire(radius_m, sides=48):
    return plain("tire", disc(radius_m, -2 * MM, 2 * MM, sides))


@pytest.mark.parametrize(
    ("low_mm", "high_mm", "dimension"),
    [((-65, 20, -5), (65, 22, 5), 0), ((-5, 20, -5), (5, 92, 5), 1), ((-5, 20, -125), (5, 22, 125), 2)],
)
def test_the_size_limit_is_met_exactly_and_missed_by_ten_micrometres(low_mm, high_mm, dimension):
    assert codes(car({"body": body(low_mm, high_mm)})) == []
    over = np.add(high_mm, 0.01 * np.eye(3)[dimension])
    assert codes(car({"body": body(low_mm, over)})) == [("vehicle-size", None)]


def test_ground_clearance_is_compared_in_whole_micrometres():
    assert codes(car({"chassis": chassis(floor_m=-0.007)})) == []
    assert codes(car({"chassis": chassis(floor_m=-0.007001)})) == [("ground-clearance", "chassis")]


def test_the_smallest_tire_sets_the_ground():
    made = car({"tire:RR": plain_tire(0.0085)})
    assert made.figures.ground_y_m == pytest.approx(-0.0005) and made.figures.ground_clearance_m == 0.0005
    assert codes(made) == [("ground-clearance", "chassis")]


def test_clearance_is_judged_on_colliders_as_baked():
    # The mesh of a 26-gon rests on a flat, above the cylinder that it bakes to; a square keeps its corners.
    assert car(dict.fromkeys(TIRE_SLOTS, plain_tire(0.016, sides=26))).figures.ground_y_m == pytest.approx(-0.008)
    square = plain("tire", block(10, 24, 24))
    assert car(dict.fromkeys(TIRE_SLOTS, square)).figures.ground_y_m == pytest.approx(-0.004)


def test_a_tilted_roller_dips_by_the_edge_of_its_cylinder():
    seat = node("Mount_Roller_FL", translation_m=(-0.038, 0.002, -0.06), rotation=turn(0, 0, 120))
    lowest = car({"chassis": chassis(seat), "roller:FL": roller()}).figures.clearances[0]
    dip_m = 0.004 * np.cos(np.pi / 6) + 0.005 * np.sin(np.pi / 6)
    assert lowest.slot == "roller:FL" and lowest.height_m == pytest.approx(0.010 - dip_m, abs=1e-6)


@pytest.mark.parametrize(
    ("allocation", "split", "mass_factor", "intake_factor"),
    [(100, 77, 0.769, 0.931), (100, None, 0.85, 0.85), (33, 1, 0.9991, 0.902), (40, 0, 1, 0.88)],
)
def test_a_passive_weapon_is_lightened(allocation, split, mass_factor, intake_factor):
    made = car({"chip": chip(allocation), "weapon": ram()}, split)
    weapon = made.part("weapon")
    assert (weapon.mass_factor, weapon.intake_factor) == (mass_factor, intake_factor)
    added_g = 1000 * (made.mass.mass_kg - car({"chip": chip(allocation)}).mass.mass_kg)
    assert added_g == pytest.approx(7.85 * mass_factor)


def test_the_mass_ratio_uses_the_lightened_weapon():
    tiny = {"chip": chip(), "weapon": plain("weapon", block(10, 4, 10), passive=True)}  # 0.42 g against 114.66 g
    assert codes(car(tiny, split=0)) == []
    assert codes(car(tiny, split=100)) == [("mass-ratio", "weapon")]


@pytest.mark.parametrize("split", [101, -1, 50.5, "half", True])
def test_a_split_is_a_whole_percentage(split):
    assert codes(car({"chip": chip(), "weapon": ram()}, split)) == [("split-invalid", "weapon")]


def active_weapon():
    declared = {"passive": False, "weapon_mechanism": "magnet", "weapon_main_mesh_node": "Block"}
    return ram().with_extras(**declared).with_nodes(node("Axis"))


def test_a_split_needs_a_passive_weapon_and_an_unused_weapon_skill_is_a_warning():
    assert codes(car({"chip": chip(), "weapon": active_weapon()}, 50)) == [("split-without-passive-weapon", "weapon")]
    unarmed = car({"chip": chip()}, 50)
    assert codes(unarmed) == [("split-without-passive-weapon", "weapon")]
    assert codes(unarmed, "warning") == [("weapon-skill-unused", "chip")]


def test_changes_drop_what_no_longer_fits():
    loadout = car({"chip": chip(), "weapon": ram(), "roller:CL": roller(), "roller:FL": roller()}, 70).loadout
    unchipped = loadout.with_part(["chip"], None)
    assert "weapon" not in unchipped.references and unchipped.passive_weight_split_pct is None
    bare = derive_part(chassis(without=["Mount_Roller_CL", "Mount_Weapon"]))
    moved_over = drop_unmounted_parts(loadout, "chassis", bare)
    assert loadout.references.keys() - moved_over.references.keys() == {"roller:CL", "weapon"}
    assert moved_over.passive_weight_split_pct is None
    assert drop_unmounted_parts(loadout, "weapon", derive_part(active_weapon())) == replace(
        loadout, passive_weight_split_pct=None
    )
    assert drop_unmounted_parts(loadout, "weapon", derive_part(ram())) == loadout
