from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bake.editing.edit import EditError
from bake.editing.edits.nodes import AddEmpty, Delete, Duplicate, Rename
from bake.editing.edits.placing import ChangeUnit, MoveNodes, SetRollerTilt, SetTransform, placement, roller_tilt_deg
from bake.editing.rules import addable_empties, freedom
from bake.geometry.transform import Transform, decompose
from bake.geometry.trig import turn_about
from bake.model.mounts import CHASSIS_MOUNTS, OPTIONAL_MOUNTS, with_default_mounts
from bake.part.derive import derive_part
from tests.shapes import MM, box, lopsided, node, part, tire

TILTED = turn_about((1, 2, 3), 40)


def vertices(source, name):
    return source.node(name).mesh.placed_arrays(source.world_matrix(name))[0]


def family():
    return part(
        "tire",
        node("Leaf", lopsided(), parent="Branch", rotation=TILTED, translation_m=(0, 0.01, 0)),
        node("Group", rotation=turn_about((0, 1, 0), 25), scale=(2, 2, 2)),
        node("Branch", lopsided(), parent="Group", translation_m=(0.02, 0, 0), rotation=turn_about((1, 0, 0), 70)),
        node("Mount_Tire", parent="Branch", scale=(0.5, 0.5, 0.5)),
        node("Other", lopsided()),
    )


def chassis(size=1.0):
    return with_default_mounts(
        part("chassis", node("Deck", box(np.array([-30, 5, -60]) * MM * size, np.array([40, 20, 70]) * MM * size)))
    )


def shift(x=0.0, y=0.0, z=0.0):
    return Transform((x, y, z)).matrix()


scales = st.tuples(*[st.sampled_from([1, 1, 0.5, 1.7, -1])] * 3)


@given(st.sets(st.sampled_from(["Group", "Branch", "Leaf"]), min_size=1), scales, st.floats(0, 180))
def test_any_transform_reaches_each_vertex_once_and_leaves_no_shear_or_mirrored_empty(names, scale, degrees):
    before, delta = family(), Transform((0.003, 0, -0.002), turn_about((3, 1, 1), degrees), scale).matrix()
    after = MoveNodes.by(sorted(names), delta).apply(before)
    assert vertices(after, "Leaf") == pytest.approx(vertices(before, "Leaf") @ delta[:3, :3].T + delta[:3, 3], abs=2e-8)
    assert after.node("Other") is before.node("Other")
    assert all(each.sheared is None and decompose(after.world_matrix(each.name)) for each in after.nodes)
    assert placement(after, "Mount_Tire").scale == pytest.approx((1, 1, 1))
    result = derive_part(after)
    assert [each.code for each in result.findings if each.severity == "error"] == []
    assert all(proxy.volume_m3 > 0 for proxy in result.manifest.proxies)


def test_a_move_shares_the_mesh_and_keeps_rotation_and_scale_to_the_bit():
    before = family()
    after = MoveNodes.by(["Branch"], shift(y=0.004)).apply(before)
    old, new = before.node("Branch"), after.node("Branch")
    assert new.mesh is old.mesh
    assert replace(new.transform, translation_m=old.transform.translation_m) == old.transform
    assert after.node("Leaf") == before.node("Leaf")


def test_numeric_values_are_in_the_parts_frame_and_children_follow():
    before = family()
    after = SetTransform("Branch", translation_m=(0.001, 0.002, 0.003)).apply(before)
    step = np.subtract((0.001, 0.002, 0.003), placement(before, "Branch").translation_m)
    assert placement(after, "Branch").translation_m == pytest.approx((0.001, 0.002, 0.003))
    assert vertices(after, "Leaf") == pytest.approx(vertices(before, "Leaf") + step)


def test_typed_numbers_are_stored_as_typed():
    typed = Transform((0.0123, 0.0, 0.0), TILTED, (1.1, 0.9, 1.0))
    after = SetTransform("Hub", typed.translation_m, typed.rotation, typed.scale).apply(tire())
    assert placement(after, "Hub") == typed


@pytest.mark.parametrize("edit", [SetTransform("Hub", scale=(1, 0, 1)), MoveNodes.by(["Hub"], np.diag([1, 1, 0, 1.0]))])
def test_flattening_a_node_is_refused(edit):
    with pytest.raises(EditError, match="Hub would be flat"):
        edit.apply(tire())


def test_a_node_that_a_file_flattened_can_be_given_a_scale_again():
    source = part("body", node("Flat", lopsided(), scale=(1, 0, 1)))
    assert vertices(SetTransform("Flat", scale=(1, 1, 1)).apply(source), "Flat") == pytest.approx(lopsided()[0])


def test_deleting_a_stretched_parent_leaves_its_children_where_they_were():
    before = part(
        "body",
        node("Parent", lopsided(), scale=(1, 3, 1), translation_m=(0.01, 0, 0)),
        node("Child", lopsided(), parent="Parent", rotation=TILTED),
    )
    after = Delete(("Parent",)).apply(before)
    assert after.node("Child").parent is None
    assert vertices(after, "Child") == pytest.approx(vertices(before, "Child"), abs=1e-8)


def test_fixed_mounts_stay_when_everything_else_moves():
    before = chassis()
    before = before.with_nodes(replace(before.node("Mount_Battery"), parent="Deck"))
    after = MoveNodes.by(before.index_of, shift(z=0.005)).apply(before)
    moved = {name for name in before.index_of if not np.allclose(before.world_matrix(name), after.world_matrix(name))}
    assert moved == {"Deck", "Mount_Motor"}


@pytest.mark.parametrize(
    "edit",
    [
        MoveNodes.by(["Mount_Tire_FL"], shift(x=0.001)),
        SetTransform("Mount_Battery", translation_m=(0, 0, 0)),
        SetTransform("Mount_Motor", rotation=TILTED),
        SetRollerTilt("Mount_Motor", 5),
        Delete(("Mount_Motor",)),
        Duplicate(("Mount_Motor",)),
        Rename("Mount_Motor", "Engine"),
        Rename("Deck", "Mount_Chip"),
        AddEmpty("Mount_Weapon"),
        AddEmpty("Axis"),
    ],
)
def test_what_the_mount_rules_forbid_is_refused(edit):
    with pytest.raises(EditError, match=r"Mount_|Axis"):
        edit.apply(chassis())


@pytest.mark.parametrize(
    ("part_type", "move", "rotate"),
    [
        ("tire", True, True),
        ("roller", True, True),
        ("weapon", True, False),
        ("motor", False, False),
        ("body", False, False),
    ],
)
def test_only_wheels_and_weapons_may_move_their_own_mount(part_type, move, rotate):
    source = with_default_mounts(part(part_type, node("Mesh", lopsided())))
    free = freedom(source, source.empties[0].name)
    assert (free.move, free.rotate, free.scale, free.delete) == (move, rotate, False, False)


def test_the_weapon_mount_comes_after_the_chip_mount_and_goes_with_it():
    source = chassis()
    assert "Mount_Weapon" not in addable_empties(source)
    source = AddEmpty("Mount_Weapon").apply(AddEmpty("Mount_Chip").apply(source))
    assert placement(source, "Mount_Chip").translation_m == pytest.approx(np.add(OPTIONAL_MOUNTS["Mount_Chip"], 0.005))
    assert Delete(("Mount_Chip",)).apply(source).index_of == chassis().index_of


def test_a_roller_mount_tilts_about_z_and_is_not_turned_by_a_gizmo():
    name = "Mount_Roller_FL"
    source = AddEmpty(name).apply(chassis())
    assert roller_tilt_deg(source, name) == 0
    source = SetRollerTilt(name, 6).apply(source)
    assert source.world_matrix(name)[:3, 0] == pytest.approx((np.cos(np.radians(96)), np.sin(np.radians(96)), 0))
    assert roller_tilt_deg(MoveNodes.by([name], Transform(rotation=TILTED).matrix()).apply(source), name) == 6


def test_a_weapon_gets_an_axis_towards_the_nose_and_numbered_pivots():
    source = with_default_mounts(part("weapon", node("Base", lopsided())))
    for name in addable_empties(source):
        source = AddEmpty(name).apply(source)
    assert source.world_matrix("Axis")[:3, 2] == pytest.approx((0, 0, -1))
    assert addable_empties(source) == ("Pivot_2",)


def test_changing_a_chassis_unit_keeps_the_template_at_its_true_size():
    after = ChangeUnit("mm").apply(replace(chassis(1000), unit_m=1.0))
    for name in CHASSIS_MOUNTS:
        assert after.world_matrix(name) == pytest.approx(chassis().world_matrix(name), abs=1e-8)
    assert vertices(after, "Deck") == pytest.approx(vertices(chassis(), "Deck"))
