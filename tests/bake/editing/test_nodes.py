from dataclasses import replace

import numpy as np
import pytest

from bake.editing.edit import EditError
from bake.editing.edits.declarations import Declare, SetMaterial, SetType
from bake.editing.edits.joining import Join, Split
from bake.editing.edits.nodes import AddShape, Append, Delete, Duplicate, Rename, SetBullets
from bake.editing.edits.placing import SetTransform
from bake.geometry.trig import turn_about
from bake.loading.load import load
from bake.loading.writing import write_glb
from bake.model.mounts import required_mounts
from bake.model.source import Mesh, Node
from bake.part.derive import derive_part
from bake.part.result import NodeChanges, node_changes
from tests.shapes import MM, box, inside_out, joined, lopsided, moved, node, part, ring, saved, tire


def cube(side_mm, at_mm=(0, 0, 0)):
    return moved(box([-side_mm / 2 * MM] * 3, [side_mm / 2 * MM] * 3), np.multiply(at_mm, MM))


def volumes_mm3(source):
    return {proxy.node_name: round(proxy.volume_m3 * 1e9, 2) for proxy in derive_part(source).manifest.proxies}


def errors(source):
    return [finding.code for finding in derive_part(source).findings if finding.severity == "error"]


def test_a_material_changes_the_mass_by_its_density():
    before, after = (
        derive_part(each).manifest.proxies[1] for each in (tire(), SetMaterial(("Hub",), "steel").apply(tire()))
    )
    assert after.mass_grams / before.mass_grams == pytest.approx(7.85 / 2.7)


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (SetMaterial(("Hub",), "cheese"), "cheese is not"),
        (SetMaterial(("Mount_Tire",), "abs"), "has no mesh"),
        (Rename("Hub", "Tire"), "already named Tire"),
        (Rename("Hub", " "), "needs a name"),
        (Delete(("Hub", "Tire")), "at least one mesh"),
        (Duplicate(("Gone",)), "no node named Gone"),
        (Join(("Hub",)), "at least two"),
        (Split("Hub", "shell"), "all one shell"),
        (Split("Hub", "material"), "all of one material"),
        (SetType("track"), "not a type of part"),
        (Declare({"material": 7}), "must be text"),
        (AddShape("box", (0.01, 0, 0.01)), "above zero"),
        (Append("no such file.stl"), "no such file.stl"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(edit, why):
    with pytest.raises(EditError, match=why):
        edit.apply(tire())


@pytest.mark.parametrize("part_type", ["chassis", "body", "motor", "battery", "roller", "chip", "weapon"])
def test_a_new_type_brings_its_own_mounts_and_declarations_and_bakes(part_type):
    source = SetType(part_type).apply(
        SetType("motor").apply(tire(node("Deck", box((-0.04, 0, -0.06), (0.04, 0.01, 0.06)))))
    )
    assert {each.name for each in source.empties} == set(required_mounts(part_type))
    assert ("torque_ratio" in source.extras) == (part_type == "motor")
    assert errors(source) == []


def test_a_tire_made_a_roller_keeps_its_hinge():
    source = SetTransform("Mount_Tire", (0.001, 0, 0), turn_about((0, 0, 1), 90)).apply(tire())
    assert SetType("roller").apply(source).node("Mount_Roller").transform == source.node("Mount_Tire").transform


def test_renaming_follows_into_children_and_declarations():
    actuators = [{"pivot_node": "Pivot_1", "mesh_node": "sin", "motion_curve": "sin"}, {"chain": ["A", "sin"]}]
    nodes = node("sin", lopsided()), node("A", lopsided(), parent="sin")
    source = Rename("sin", "Arm").apply(part("weapon", *nodes, weapon_main_mesh_node="sin", weapon_actuators=actuators))
    assert [(each.name, each.parent) for each in source.nodes] == [("Arm", None), ("A", "Arm")]
    assert source.extras["weapon_main_mesh_node"] == "Arm"
    assert source.extras["weapon_actuators"] == [{**actuators[0], "mesh_node": "Arm"}, {"chain": ["A", "Arm"]}]


def test_a_duplicated_group_holds_copies_of_its_meshes_but_not_of_a_mount():
    nodes = node("Group"), node("Hub", lopsided(), parent="Group"), node("Mount_Tire", parent="Group")
    source = Duplicate(("Group",)).apply(part("tire", *nodes))
    assert [(each.name, each.parent) for each in source.nodes[3:]] == [("Group.001", None), ("Hub.001", "Group.001")]
    assert source.node("Hub.001").mesh is source.node("Hub").mesh


@pytest.mark.parametrize(("shape", "share"), [("box", 1), ("cylinder", np.pi / 4), ("ring", np.pi / 4 * 0.51)])
def test_an_added_shape_is_closed_and_lies_inside_the_wheel_along_its_axle(shape, share):
    wheel = SetTransform("Mount_Tire", rotation=turn_about((0, 0, 1), 90)).apply(tire())
    for name in ("Tire", "Hub"):
        wheel = SetTransform(name, rotation=turn_about((0, 0, 1), 90)).apply(wheel)
    edit = AddShape.sized_for(wheel, shape)
    result = derive_part(edit.apply(wheel))
    assert result.manifest.proxies[-1].volume_m3 == pytest.approx(np.prod(edit.size_m) * share, rel=0.005)
    assert result.enclosure[-1].role == "enclosed"
    assert not result.manifest.geometry.volume_estimated


def test_appending_brings_meshes_and_materials_but_no_mount(tmp_path):
    other = part("roller", node("Hub", cube(4)), node("Mount_Roller"), material="steel")
    source = Append(str(saved(other, tmp_path / "other.glb")), {"fit": 2}).apply(tire())
    assert [(each.name, each.material) for each in source.nodes[3:]] == [("Hub.001", "steel")]
    assert volumes_mm3(source)["Hub.001"] == 8


def test_joining_keeps_the_mass_properties_even_through_a_mirror():
    before = part(
        "body",
        node("A", lopsided(), rotation=turn_about((1, 1, 0), 30), scale=(1, 2, 1)),
        node("B", lopsided(), translation_m=(0.1, 0, 0), scale=(-1, 1, 1)),
    )
    after = derive_part(Join(("A", "B")).apply(before))
    assert [proxy.node_name for proxy in after.manifest.proxies] == ["A"]
    assert "winding-repaired" not in [finding.code for finding in after.findings]
    inertia = np.array(derive_part(before).manifest.geometry.inertia_kg_m2)
    assert np.array(after.manifest.geometry.inertia_kg_m2) == pytest.approx(inertia, rel=1e-5)


def test_splitting_by_shell_keeps_a_cavity_with_its_solid():
    shape = joined(cube(4, (30, 0, 0)), inside_out(cube(6)), cube(10), cube(2), inside_out(cube(3, (-30, 0, 0))))
    source = Split("Lump", "shell").apply(part("body", node("Lump", shape, "steel")))
    assert volumes_mm3(source) == {"Lump": 784, "Lump.001": 64, "Lump.002": 27, "Lump.003": 8}
    assert {each.material for each in source.mesh_nodes} == {"steel"}


def test_splitting_by_material_gives_each_look_its_own():
    looks = {
        "Rubber": cube(4),
        "Steel.001": cube(2, (9, 0, 0)),
        "Paint": cube(1, (20, 0, 0)),
        "steel": cube(1, (30, 0, 0)),
    }
    mesh = Mesh(tuple(replace(Mesh.of(*shape).primitives[0], look_name=name) for name, shape in looks.items()))
    source = Split("Wheel", "material").apply(part("body", Node("Wheel", mesh, "rubber")))
    assert [each.material for each in source.nodes] == ["rubber", "steel", None]
    assert volumes_mm3(source) == {"Wheel": 64, "Wheel_steel": 9, "Wheel_Paint": 1}


def test_uvs_stay_with_their_vertices_through_split_join_and_saving(tmp_path):
    (primitive,) = Mesh.of(*joined(cube(4), cube(2, (9, 0, 0)))).primitives
    mesh = Mesh((replace(primitive, attributes={"TEXCOORD_0": primitive.positions[:, :2] * 7}),))
    source = Join(("A.001", "A")).apply(Split("A", "shell").apply(part("body", Node("A", mesh))))
    (tmp_path / "a.glb").write_bytes(write_glb(source))
    primitives = load(tmp_path / "a.glb").mesh_nodes[0].mesh.primitives
    assert [len(each.positions) for each in primitives] == [8, 8]
    assert all((each.attributes["TEXCOORD_0"] == each.positions[:, :2] * 7).all() for each in primitives)


def test_bullets_become_the_launchers_children_without_moving():
    nodes = (
        node("Gun", cube(20), scale=(2, 2, 2)),
        node("Dart", cube(3, (40, 0, 0)), "steel"),
        node("Old", cube(3, (0, 40, 0)), parent="Gun"),
    )
    before = part("weapon", *nodes)
    after = SetBullets("Gun", ("Dart",)).apply(before)
    assert [(each.parent, each.extras) for each in after.nodes[1:]] == [("Gun", {"material": "steel"}), (None, {})]
    assert all(np.allclose(after.world_matrix(name), before.world_matrix(name)) for name in before.index_of)


def test_a_duplicated_bullet_fires_last_before_and_after_saving(tmp_path):
    darts = (node(name, cube(3, (20 + 5 * k, 0, 0)), "steel", "Gun") for k, name in enumerate("AB"))
    gun = part(
        "weapon", node("Gun", cube(20)), *darts, passive=False, weapon_mechanism="launch", weapon_main_mesh_node="Gun"
    )
    source = Duplicate(("A",)).apply(load(saved(gun, tmp_path / "gun.glb")))
    (tmp_path / "more.glb").write_bytes(write_glb(source))
    for each in (source, load(tmp_path / "more.glb")):
        assert derive_part(each).manifest.weapon.bullets == ("A", "B", "A.001")


def test_changes_name_the_nodes_that_came_went_and_changed_role():
    before = tire(node("Hub", ring(3 * MM, 11 * MM, -5 * MM, 5 * MM)), node("Pin", cube(1)))
    after = tire(node("Hub", ring(3 * MM, 11 * MM, -5 * MM, 6.2 * MM)), node("Cap", cube(1)))
    expected = NodeChanges(("Cap",), ("Pin",), (("Hub", "enclosed", "grazing"),))
    assert node_changes(derive_part(before), derive_part(after)) == expected
