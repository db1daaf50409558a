from dataclasses import replace

import numpy as np
import pytest

from bake.geometry.trig import turn_about
from bake.model.canonical import to_json
from bake.model.materials import PART_TYPES
from bake.model.mounts import BODY_MOUNTS, CHASSIS_MOUNTS, OPTIONAL_MOUNTS, template_mount, with_default_mounts
from editor.present import words
from tests.results import baked, codes, finding, one_node, proxies
from tests.shapes import MM, box, bumpy_body, moved, node, part

CM3 = box((0, 0, 0), (0.01, 0.01, 0.01))
DECK = box((-0.039, 0, -0.065), (0.039, 0.02, 0.065))
REQUIRED = {"motor": {"torque_ratio": 50}, "battery": {"configured_output_w": 20}, "weapon": {"passive": True}}


def cube(part_type, **extras):
    return baked(part(part_type, node("Cube", CM3), **extras))


def chassis(*mounts, shape=DECK):
    return baked(part("chassis", node("Deck", shape), *mounts))


def slots(*shares):
    return [{"skill": skill, "allocation_pct": share} for skill, share in shares]


@pytest.mark.parametrize("part_type", PART_TYPES)
def test_every_type_bakes_cleanly_and_gets_its_mounts(part_type):
    shape = box((-0.039, 0.019, -0.065), (0.039, 0.02, 0.065)) if part_type == "body" else DECK  # or it is too heavy
    result = baked(part(part_type, node("Deck", shape), **REQUIRED.get(part_type, {})))
    own = {"chassis": list(CHASSIS_MOUNTS), "body": list(BODY_MOUNTS)}.get(part_type, [f"Mount_{part_type.title()}"])
    assert (codes(result), codes(result, "info"), list(result.manifest.mounts)) == ([], ["mount-added"], own)


def test_default_mounts_are_placed_once_and_stay_through_edits():
    source = with_default_mounts(part("chip", node("Cube", CM3)))
    edited = source.with_nodes(node("Cube", moved(CM3, (0.1, 0, 0))))
    assert baked(edited).manifest.mounts["Mount_Chip"].position_m == (0.005, 0.005, 0.005)


def test_a_chassis_template_is_measured_from_the_bottom_centre():
    mounts = chassis(shape=moved(DECK, (0.01, -0.005, 0.02))).manifest.mounts
    assert mounts["Mount_Tire_FL"].position_m == pytest.approx(
        np.add(CHASSIS_MOUNTS["Mount_Tire_FL"], (0.01, -0.005, 0.02))
    )
    assert mounts["Mount_Tire_RL"].position_m[2] - mounts["Mount_Tire_FL"].position_m[2] == pytest.approx(0.096)


def test_the_whole_template_passes_the_mount_checks():
    assert codes(chassis(*map(template_mount, OPTIONAL_MOUNTS))) == []


@pytest.mark.parametrize(("declared", "code"), [(None, "type-missing"), ("wheel", "type-unknown")])
def test_a_part_without_a_type_shows_figures_and_says_how_to_declare_one(declared, code):
    result = cube(declared)
    assert result.manifest.geometry.mass_grams == pytest.approx(1.05)
    assert "--type" in words.message(finding(result, code))


@pytest.mark.parametrize(
    ("size", "expected"),
    [((0.001, 1, 0.01), []), ((0.00099, 0.01, 0.01), ["part-too-small"]), ((0.01, 0.01, 1.001), ["part-too-large"])],
)
def test_the_size_limits(size, expected):
    assert codes(one_node(moved(box((0, 0, 0), size), (0.002, 0, 0)))) == expected


def test_the_count_limits():
    cubes = [node(f"Cube{k}", CM3, translation_m=(0.02 * k, 0, 0)) for k in range(33)]
    assert (codes(baked(part("chip", *cubes[:32]))), codes(baked(part("chip", *cubes)))) == ([], ["too-many-nodes"])
    assert finding(one_node(bumpy_body(102_000)), "too-many-triangles").fixes == ("reduce",)
    assert codes(baked(part("chip"))) == ["no-mesh"]


def test_a_model_of_hundreds_of_nodes_opens_and_says_what_was_skipped():
    result = baked(part("chip", *(node(f"Cube{k}", CM3) for k in range(257))))
    assert (codes(result), finding(result, "nodes-not-compared").severity) == (["too-many-nodes"], "info")


def test_transforms_that_the_game_refuses():
    sheared = replace(node("Cube", CM3), sheared=(1, 0.5, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1))
    assert codes(baked(part("chip", sheared))) == ["node-sheared"]
    assert codes(baked(part("chip", node("Cube", CM3), node("Mount_Chip", scale=(2, 2, 2))))) == ["mount-not-rigid"]
    assert codes(baked(part("chip", node("Mount_Chip", CM3)))) == ["mount-missing"]
    mirrored = part("chip", node("Group", scale=(-1, 1, 1)), node("Cube", CM3, parent="Group"))
    assert codes(baked(mirrored)) == []
    assert codes(baked(mirrored.with_nodes(node("Mount_Chip", parent="Group")))) == ["empty-mirrored"]


@pytest.mark.parametrize(
    ("part_type", "material", "expected"),
    [
        ("chip", None, ["material-missing"]),
        ("chip", "Hard Rubber.001", []),
        ("chip", "unobtainium", ["material-unknown"]),
        ("chip", "asphalt", ["material-forbidden"]),
        ("chip", "water", ["material-forbidden"]),
        ("chip", "magnet_floor", ["magnet-source"]),
        ("weapon", "water", ["fluid-exposed", "only-fluid"]),
    ],
)
def test_the_material_rules(part_type, material, expected):
    result = cube(part_type, material=material, passive=True)
    assert codes(result) == expected
    assert proxies(result)["Cube"].mass_grams > 0


def test_a_part_is_never_a_magnet():
    assert codes(cube("chip", magnet_source_strength_n=0)) == ["magnet-source"]
    assert (
        finding(baked(part("chip", node("A", CM3, extras={"magnet_source_strength_n": 2}))), "magnet-source").node
        == "A"
    )


def test_the_density_ratio_is_limited(monkeypatch):
    source = part("chip", node("Heavy", CM3, "copper"), node("Light", moved(CM3, (0.01, 0, 0)), "wood"))
    assert codes(baked(source)) == []
    # no two of today's part materials are 50 times apart
    monkeypatch.setattr("bake.model.limits.MOST_DENSITY_RATIO", 10)
    assert finding(baked(source), "density-ratio").values["other"] == "Light"


@pytest.mark.parametrize(("gap_mm", "warned"), [(0.5, True), (0.51, False)])
def test_a_fluid_near_the_bounding_box_is_warned(gap_mm, warned):
    drop = box((2 * MM, gap_mm * MM, 2 * MM), (4 * MM,) * 3)
    assert ("fluid-exposed" in codes(baked(part("weapon", node("Tank", CM3), node("Oil", drop, "oil"))))) == warned


def test_a_motor_and_a_battery_derive_their_power_and_energy():
    assert to_json(cube("motor", torque_ratio=30).manifest.motor) == {"torqueRatio": 30, "autoInputMw": 80_000}
    battery = cube("battery", configured_output_w=12.345).manifest.battery
    assert (battery.configured_output_mw, battery.auto_energy_capacity_mj) == (12_345, pytest.approx(90e6))


@pytest.mark.parametrize(
    ("part_type", "key", "good", "bad"),
    [
        ("motor", "torque_ratio", [0, 100, 33.3], [None, -1, 100.5, "50", True, [1]]),
        (
            "battery",
            "configured_output_w",
            [0.001, 80, float(np.float32(12.3))],
            [None, 0, 80.001, 1.0005, 1e-9, 1e299],
        ),
        ("weapon", "passive", [True], [None, "yes", 1]),
        (
            "chip",
            "skill_slots",
            [None, [], slots(("boost", 100)), slots(("jump", 1.0))],
            [
                5,
                [5],
                [{}],
                slots(("fly", 10)),
                slots(("boost", 0)),
                slots(("boost", 1.5)),
                slots(("boost", 5), ("jump", 5)),
            ],
        ),
    ],
)
def test_declarations_are_checked_and_the_error_names_the_field(part_type, key, good, bad):
    for value in good:
        assert codes(cube(part_type, **{key: value})) == [], value
    for value in bad:
        errors = [each for each in cube(part_type, **{key: value}).findings if each.severity == "error"]
        assert errors, value
        assert key in words.message(errors[0])


@pytest.mark.parametrize(("length_mm", "count"), [(14.9, 1), (15, 2), (29.9, 2), (30, 3), (59.9, 3), (60, 4), (500, 4)])
def test_a_chip_gains_slots_with_volume(length_mm, count):
    assert one_node(box((0, 0, 0), (0.01, 0.01, length_mm * MM))).manifest.chip.slot_count == count


def test_a_chip_takes_no_skill_twice_and_no_more_than_all():
    def chip(*shares):
        return codes(baked(part("chip", node("Deck", DECK), skill_slots=slots(*shares))))

    assert chip(("boost", 50), ("brake", 50)) == []
    assert chip(("boost", 50), ("boost", 20)) == ["chip-skill-repeated"]
    assert chip(("boost", 50), ("brake", 51)) == ["chip-allocation"]


@pytest.mark.parametrize(
    ("mount", "code", "severity"),
    [
        (node("Mount_Motor", translation_m=(0.0491, 0.01, 0)), "mount-outside", "warning"),
        (node("Mount_Motor", translation_m=(0.0691, 0.01, 0)), "mount-outside", "error"),
        (
            node("Mount_Motor", translation_m=tuple(np.add(CHASSIS_MOUNTS["Mount_Battery"], (0.0099, 0, 0)))),
            "mounts-close",
            "warning",
        ),
        (
            node("Mount_Motor", translation_m=tuple(np.add(CHASSIS_MOUNTS["Mount_Battery"], (0.0029, 0, 0)))),
            "mounts-close",
            "error",
        ),
        (
            node("Mount_Tire_FL", translation_m=(-0.03, 0.008, -0.048), rotation=turn_about((0, 0, 1), 31)),
            "mount-tilted",
            "warning",
        ),
        (
            node("Mount_Tire_FL", translation_m=(-0.03, 0.008, -0.048), rotation=turn_about((0, 0, 1), -61)),
            "mount-tilted",
            "error",
        ),
        (node("Mount_Roller_CL", translation_m=(-0.038, -0.001, 0)), "mount-below-floor", "warning"),
        (node("Mount_Rolelr_CL", translation_m=(-0.038, 0.01, 0)), "mount-unknown", "warning"),
        (template_mount("Mount_Weapon"), "mount-needs-chip", "error"),
    ],
)
def test_the_chassis_mount_checks(mount, code, severity):
    result = chassis(mount)
    assert (codes(result), finding(result, code).severity) == ([code], severity)


def test_a_chassis_mount_may_have_a_suffix():
    result = chassis(replace(template_mount("Mount_Motor"), name="Mount_Motor_Rear"))
    assert (codes(result), "Mount_Motor" in result.manifest.mounts) == ([], False)


def test_a_chassis_needs_mass_inertia_and_its_origin():
    assert {"chassis-too-light", "chassis-inertia"} < set(codes(chassis(shape=box((0, 0, 0), (MM, MM, 0.1)))))
    assert codes(chassis(shape=moved(DECK, (0, 1.1 * MM, 0)))) == ["chassis-origin"]
    assert codes(chassis(shape=moved(DECK, (0, MM, 0)))) == []
