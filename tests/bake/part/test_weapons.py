import pytest

import bake
from bake.geometry.trig import turn_about
from tests.results import baked, codes, finding
from tests.shapes import box, glb, node, pack_glb, part, unpack_glb

BARREL = box((-0.004, -0.003, -0.02), (0.004, 0.003, 0.02))
ROTOR = {"pivot_node": "Pivot_1", "rotation_axis": [0, 1, 0], "weapon_max_angle_deg": 360, "mesh_node": "Rotor"}
SEGMENTS = [f"Chain_Segment_{k}" for k in range(1, 18)]


def pieces(names, **more):
    return [node(name, BARREL, translation_m=(0, 0.01 * k, 0), **more) for k, name in enumerate(names, 1)]


def weapon(mechanism, *nodes, **extras):
    declared = {"passive": False, "weapon_mechanism": mechanism, "weapon_main_mesh_node": "Base", **extras}
    return part("weapon", node("Base", BARREL), node("Axis"), *nodes, **declared)


def general(*actuators):
    nodes = [node("Pivot_1", translation_m=(0, 0.01, 0)), *pieces(["Rotor", *SEGMENTS])]
    return baked(weapon("general", *nodes, weapon_actuators=list(actuators)))


def test_a_rotor_and_a_chain_are_typed_with_their_defaults():
    swing = {**ROTOR, "weapon_max_angle_deg": 90, "motion_curve": "linear", "mesh_node": None, "chain": SEGMENTS[2::-1]}
    result = general(ROTOR, swing)
    rotor, chain = result.manifest.weapon.actuators
    assert codes(result) == []
    assert (rotor.speed_weight, rotor.phase_offset_deg, rotor.motion_curve, rotor.pivot.position_m) == (
        1,
        0,
        None,
        (0, 0.01, 0),
    )
    assert (chain.motion_curve, chain.chain) == ("linear", tuple(SEGMENTS[:3]))
    assert not any(proxy.shape or proxy.contact for proxy in result.manifest.proxies)


@pytest.mark.parametrize(
    "change",
    [
        {"pivot_node": "Base"},
        {"pivot_node": None},
        {"rotation_axis": [0, 2, 0]},
        {"rotation_axis": [0, 1]},
        {"weapon_max_angle_deg": 0.5},
        {"weapon_max_angle_deg": None},
        {"motion_curve": "bounce", "weapon_max_angle_deg": 90},
        {"speed_weight": 0},
        {"phase_offset_deg": 361},
        {"mesh_node": "Nothing"},
        {"mesh_node": None},
        {"mesh_node": "Rotor", "chain": SEGMENTS[:2]},
        {"chain": SEGMENTS[:3:2], "mesh_node": None},
        {"chain": SEGMENTS[:1] * 2, "mesh_node": None},
        {"chain": ["Rotor"], "mesh_node": None},
        {"chain": [], "mesh_node": None},
    ],
    ids=str,
)
def test_a_bad_actuator_is_an_error_that_names_its_field(change):
    (error,) = (each for each in general({**ROTOR, **change}).findings if each.severity == "error")
    assert error.values["field"] == f"weapon_actuators[0].{next(iter(change))}"


def test_the_actuator_limits():
    rotors = [{**ROTOR, "mesh_node": name} for name in SEGMENTS]
    chain = {**ROTOR, "mesh_node": None, "chain": SEGMENTS[:16]}
    assert codes(general()) == codes(general(*rotors[:8])) == codes(general(chain)) == []
    assert codes(general(*rotors[:9])) == codes(general(chain, ROTOR)) == ["weapon-limit"]
    assert codes(general(ROTOR, ROTOR)) == ["weapon-node-reused"]


def test_an_active_weapon_needs_a_mechanism_and_a_main_node():
    assert codes(baked(weapon(None, weapon_main_mesh_node=None))) == ["declaration-missing"] * 2
    assert codes(baked(weapon("laser", weapon_main_mesh_node="Axis"))) == ["declaration-invalid"] * 2


def test_fields_of_another_mechanism_are_errors():
    assert codes(baked(weapon("magnet"))) == []
    assert codes(baked(weapon("magnet", weapon_actuators=[ROTOR]))) == ["declaration-invalid"]
    assert codes(baked(weapon("general", projectile_independent_durability=False))) == ["declaration-invalid"]


@pytest.mark.parametrize(("degrees", "direction"), [(0, (0, 0, -1)), (90, (1, 0, 0)), (150, (0.5, 0, -(0.75**0.5)))])
def test_a_missing_axis_is_inferred_from_the_main_node(degrees, direction):
    base = node("Base", BARREL, rotation=turn_about((0, 1, 0), degrees))
    result = baked(part("weapon", base, **weapon("magnet").extras))
    assert finding(result, "weapon-axis-inferred").severity == "warning"
    assert result.manifest.weapon.axis.matrix()[:3, 2] == pytest.approx(direction, abs=1e-3)


def test_a_launcher_takes_eight_bullets_with_materials_of_their_own():
    darts = pieces([f"Dart{k}" for k in range(9)], parent="Base", material="steel")
    assert codes(baked(weapon("launch", *darts[:8]))) == []
    assert codes(baked(weapon("launch", *darts))) == ["weapon-limit"]
    assert codes(baked(weapon("launch", *pieces(["Dart"], parent="Base")))) == ["bullet-material"]
    assert codes(baked(weapon("launch"))) == ["weapon-no-bullets"]


def test_bullets_fire_in_child_order_even_after_saving(tmp_path):
    document, binary = unpack_glb(glb(weapon("launch", *pieces("ABC", parent="Base", material="steel"))))
    document["nodes"][0]["children"].reverse()
    (tmp_path / "gun.glb").write_bytes(pack_glb(document, binary))
    bake.save(bake.derive(bake.load(tmp_path / "gun.glb")), tmp_path / "gun.glb")
    admission = bake.verify(tmp_path / "gun.glb")
    assert (admission.status, admission.result.manifest.weapon.bullets) == ("admitted", ("C", "B", "A"))
