from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial import ConvexHull

import bake
from bake.assets.admission import admit
from bake.editing.edits.nodes import AddShape
from bake.loading.load import load
from bake.model import canonical
from bake.model.source import Mesh, Node
from bake.part.derive import derive_part
from bake.part.result import roles_of
from tests.results import bake_to, codes, finding, report
from tests.shapes import MM, box, disc, joined, node, pack_glb, part, prism, ring, saved, tire, unpack_glb


def tube(radius_m):
    vertices, triangles = disc(radius_m, -6 * MM, 6 * MM)
    return vertices, triangles[np.ptp(vertices[triangles][..., 0], axis=1) > 0]


def nested_tubes():
    return part("tire", node("Tire", joined(tube(16 * MM), tube(15 * MM), tube(14 * MM)), "rubber", scale=(2, 1, 1)))


def test_open_shells_inside_each_other_weigh_no_more_than_their_hull():
    result = derive_part(nested_tubes())
    prism_m3 = 24 * np.sin(np.pi / 24) * (16 * MM) ** 2 * 24 * MM
    assert result.manifest.geometry.volume_m3 == pytest.approx(prism_m3, rel=1e-6)
    assert finding(result, "open-mesh").values["variant"] == "hull"
    assert "overlap" not in codes(result)


def test_a_strip_that_winds_round_twice_weighs_no_more_than_its_hull():
    angles = np.linspace(0, 4 * np.pi, 60, endpoint=False)
    spiral = np.column_stack([np.cos(angles), np.sin(angles)]) * (10 + np.sin(angles / 2 + 0.3))[:, None] * MM
    vertices, triangles = prism(spiral, 0, 5 * MM)
    sides = triangles[np.ptp(vertices[triangles][..., 0], axis=1) > 0]
    volume_m3 = derive_part(part("chip", node("Coil", (vertices, sides)))).manifest.geometry.volume_m3
    assert volume_m3 == pytest.approx(ConvexHull(vertices).volume, rel=1e-6)


def test_only_a_part_that_the_hull_limit_changes_is_stale_at_revision_1(tmp_path):
    assert derive_part(part("tire", node("Tire", tube(16 * MM)))).manifest.baker_revision == 1
    path = tmp_path / "tubes.glb"
    bake_to(path, nested_tubes())
    assert admit(path).status == "admitted"
    document, binary = unpack_glb(path.read_bytes())
    manifest = next(each for each in document["extras"].values() if isinstance(each, dict) and "proxies" in each)
    assert manifest["bakerRevision"] == 2
    manifest["bakerRevision"] = 1
    path.write_bytes(pack_glb(document, binary))
    assert admit(path).status == "stale"
    assert canonical.digest(bake.derive(load(path)).manifest) == derive_part(nested_tubes()).digest


@pytest.mark.parametrize(("depth_mm", "severity"), [(0.02, "info"), (0.5, "warning")])
def test_an_overlap_under_half_a_percent_of_the_mass_is_only_a_note(depth_mm, severity):
    deck = node("Deck", box([0, 0, 0], [10 * MM] * 3))
    block = node("Block", box([(10 - depth_mm) * MM, 0, 0], [20 * MM, 10 * MM, 10 * MM]))
    assert finding(derive_part(part("chip", deck, block)), "overlap").severity == severity


def test_an_object_that_was_exported_without_faces_is_named(tmp_path):
    empties = (
        node("Spokes"),
        node("Empty.001"),
        node("Camera"),
        node("Array Pivot"),
        node("Group"),
        node("Pin", disc(MM, 0, MM), parent="Group"),
    )
    result = derive_part(load(saved(tire(*empties), tmp_path / "wheel.glb")))
    assert [each.node for each in result.findings if each.code == "no-faces"] == ["Spokes"]


def test_an_obj_object_of_only_lines_is_named(tmp_path):
    (tmp_path / "wheel.obj").write_text("o Rim\nv 0 0 0\nv 1 0 0\nl 1 2\no Hub\nv 0 1 0\nf 1 2 3\n")
    assert finding(derive_part(load(tmp_path / "wheel.obj")), "no-faces").values["names"] == "Rim"


BORED = ring(3 * MM, 16 * MM, -6 * MM, 6 * MM)
SOLID = disc(16 * MM, -6 * MM, 6 * MM)
ROD = disc(3 * MM, -20 * MM, 20 * MM)


@pytest.mark.parametrize(
    ("wheel", "other", "is_cutter"),
    [
        (BORED, node("Cylinder.001", ROD), True),
        (SOLID, node("圓柱體", ROD), True),
        (SOLID, node("bore_cutter", disc(3 * MM, 0, 20 * MM), "steel"), True),
        (BORED, node("BoreCutter.002", ROD), True),
        (BORED, node("Axle", ROD), False),
        (BORED, node("Cylinder", ROD, "steel"), False),
        (BORED, node("Cylinder", disc(3 * MM, -6 * MM, 6 * MM)), False),
        (BORED, node("Cylinder", disc(2 * MM, -20 * MM, 20 * MM)), False),
        (BORED, node("Bamboolike", ROD), False),
    ],
)
def test_a_boolean_cutter_is_told_from_an_axle(wheel, other, is_cutter):
    result = derive_part(part("tire", node("Wheel", wheel, "rubber"), other))
    found = [(each.node, each.values["other"]) for each in result.findings if each.code == "boolean-cutter"]
    assert found == [(other.name, "Wheel")] * is_cutter


def test_a_cylinder_added_in_the_editor_is_no_cutter_even_once_saved(tmp_path):
    source = AddShape("cylinder", (40 * MM, 6 * MM, 6 * MM)).apply(
        part("tire", node("Wheel", SOLID), material="rubber")
    )
    for each in (source, load(bake_to(tmp_path / "wheel.glb", source))):
        assert "overlap" in codes(result := derive_part(each)) and "boolean-cutter" not in codes(result)


def test_one_solid_painted_with_two_materials_is_offered_no_split():
    vertices, triangles = BORED
    halves = zip(np.split(triangles, 2), ("rubber", "steel"), strict=True)
    mesh = Mesh(tuple(replace(Mesh.of(vertices, half).primitives[0], look_name=name) for half, name in halves))
    found = finding(derive_part(part("tire", Node("Wheel", mesh, "rubber"))), "several-materials")
    assert (found.values["variant"], found.fixes) == ("painted", ())


def test_a_nut_that_never_meets_the_ground_is_not_shown_as_an_outer_rim():
    twin = node("Twin", disc(15.8 * MM, -20 * MM, -8 * MM))
    result = derive_part(tire(node("Nut", disc(2.5 * MM, 6 * MM, 9 * MM, 6)), twin))
    assert roles_of(result) == {"Tire": "rim", "Nut": "exposed", "Twin": "rim"}
    assert report(result, "Nut").role == "rim"  # the JSON's word for any cylinder
