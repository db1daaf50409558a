from dataclasses import replace
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st

from bake.editing.edits.declarations import SetMaterial
from bake.editing.edits.nodes import AddShape, Delete, Rename
from bake.editing.edits.placing import SetTransform
from bake.editing.wheel import Redesign
from bake.generators.wheel import example_tire, wheel_source
from bake.generators.wheel_design import (
    DESIGN_KEY,
    NUMBERS,
    Nudge,
    SpokeStyle,
    Tread,
    WheelDesign,
    default_design,
    design_from_json,
    design_of,
    design_to_json,
)
from bake.generators.wheel_profile import drag_point, profile_points, section
from bake.loading.load import load
from bake.part.derive import derive_part
from bake.support.records import RecordError

SAMPLE = Path(__file__).parents[2] / "samples" / "wheel-design-1.glb"
TIRE = default_design("tire")


@st.composite
def designs(draw):
    """Anywhere that the sliders reach, their ends included."""
    kind, tread, style = (
        draw(st.sampled_from(each)) for each in (("tire", "roller"), get_args(Tread), get_args(SpokeStyle))
    )
    design = WheelDesign(kind, tread=tread, spoke_style=style)
    for name in NUMBERS:
        lowest, highest = design.limits(name)
        value = lowest + (highest - lowest) * min(max(draw(st.integers(-3, 23)) / 20, 0), 1)
        design = replace(design, **{name: value if name.endswith("_mm") else round(value)})
    return design


def complaints(result):
    return [(each.code, each.node) for each in result.findings if each.severity != "info"]


def roles(source):
    return {row.node_name: row.role for row in derive_part(source).enclosure}


@given(designs())
def test_every_slider_setting_bakes_to_one_cylinder_of_the_given_size_without_a_warning(design):
    result = derive_part(wheel_source(design))
    assert complaints(result) == []
    assert [row.role for row in result.enclosure] == ["rim"] + ["enclosed"] * (len(design.layer_keys) - 1)
    rim = result.manifest.proxies[0].shape
    assert (2000 * rim.radius_m, 2000 * rim.half_height_m) == pytest.approx(
        (design.diameter_mm, design.width_mm), abs=0.003
    )
    assert not result.manifest.geometry.volume_estimated


def test_a_groove_leaves_no_tip_of_an_overhang_floating():
    design = WheelDesign(diameter_mm=76.5, width_mm=3.48, wall_mm=2.3, crown_mm=1.15, tread="lugs", tread_depth_mm=0.1)
    design = design.with_layer("Tire", nudges=(Nudge(5, 2.0, -0.25),))
    assert len(section(design, "Tire")) == 1


@settings(max_examples=15)
@given(designs(), st.data())
def test_dragged_points_always_leave_closed_solids(design, data):
    for _ in range(4):
        key = data.draw(st.sampled_from(design.layer_keys))
        points = profile_points(design, key)
        point = data.draw(st.integers(0, len(points) - 1))
        to_mm = points[point] + data.draw(st.tuples(st.floats(-3, 3), st.floats(-3, 3)))
        design = drag_point(design, key, point, tuple(to_mm), data.draw(st.booleans())) or design
    result = derive_part(wheel_source(replace(design, width_mm=design.width_mm * data.draw(st.sampled_from([1, 0.3])))))
    assert {code for code, _ in complaints(result)} <= {"overlap", "grazing"}


@pytest.mark.parametrize("tread", get_args(Tread))
def test_trimesh_agrees_that_each_layer_is_a_solid_and_counts_the_openings(tread):
    source = wheel_source(replace(TIRE, tread=tread, spokes=7, spoke_style="straight"), normals=False)
    tire, hub = (trimesh.Trimesh(*each.mesh.placed_arrays(np.diag([1e3, 1e3, 1e3, 1]))) for each in source.mesh_nodes)
    assert tire.is_volume
    assert hub.is_volume
    assert (1 - tire.euler_number // 2, 1 - hub.euler_number // 2) == (1, 1 + 7)


def test_a_ring_has_the_mass_and_inertia_of_a_tube():
    design = replace(TIRE, rings=1, ring_mm=1.5, inset_mm=1, segments=128).with_layer("Ring_1", material="copper")
    ring = derive_part(wheel_source(design)).manifest.proxies[1]
    mass_g = np.pi * (12**2 - 10.5**2) * 10 * 8e-3
    assert ring.mass_grams == pytest.approx(mass_g, rel=1e-3)
    assert ring.inertia_kg_m2[0][0] * 1e9 == pytest.approx(mass_g * (12**2 + 10.5**2) / 2, rel=2e-3)


@pytest.mark.parametrize(("along_mm", "role"), [(6.0, "enclosed"), (6.05, "grazing"), (6.6, "protruding")])
def test_a_dragged_point_takes_its_layer_across_the_rim(along_mm, role):
    assert roles(wheel_source(drag_point(TIRE, "Hub", 10, (along_mm, 4.4), both_sides=False)))["Hub"] == role


def test_a_point_cannot_be_dragged_through_its_own_layer_or_the_axle():
    assert drag_point(TIRE, "Tire", 5, (0, 11), both_sides=False) is None
    assert drag_point(TIRE, "Hub", 0, (-3, 0), both_sides=False) is None


def test_the_example_has_an_enclosed_hub_one_grazing_spoke_and_nothing_else_to_say():
    result = derive_part(example_tire())
    assert complaints(result) == [("grazing", "Spoke")]
    assert [row.role for row in result.enclosure] == ["rim", "enclosed", "grazing"]
    assert result.enclosure[2].axial_overshoot_m == pytest.approx(0.04e-3, abs=1e-6)


def test_redesigning_keeps_what_else_was_done_to_the_part():
    source = wheel_source(replace(TIRE, rings=2))
    for edit in (
        Rename("Hub", "輪轂"),
        SetMaterial(("輪轂",), "titanium"),
        SetTransform("輪轂", (0.0001, 0, 0)),
        Delete(("Ring_1",)),
        AddShape("box", (0.001,) * 3),
    ):
        source = edit.apply(source)
    after = Redesign(replace(design_of(source), spokes=3, rings=3)).apply(source)
    assert [each.name for each in after.mesh_nodes] == ["Tire", "Ring_2", "輪轂", "Box", "Ring_3"]
    assert replace(after.node("輪轂"), mesh=None) == replace(source.node("輪轂"), mesh=None)
    assert after.node("輪轂").mesh is not source.node("輪轂").mesh
    assert after.node("Tire").mesh is source.node("Tire").mesh
    assert list(roles(Redesign(replace(design_of(after), rings=0)).apply(after))) == ["Tire", "輪轂", "Box"]


@given(designs())
def test_a_design_survives_being_stored(design):
    assert design_from_json(design_to_json(design)) == design.within_limits().with_all_layers()


@pytest.mark.parametrize(
    "damage",
    [
        {"format": "one"},
        {"format": 3},
        {"width_mm": "wide"},
        {"width_mm": 1e999},
        {"spokes": 2.5},
        {"tread": "ice"},
        {"extra": 1},
        {"layers": [{}]},
    ],
)
def test_a_damaged_or_later_design_is_refused_and_the_meshes_still_bake(damage):
    stored = {**design_to_json(TIRE), **damage}
    with pytest.raises(RecordError):
        design_from_json(stored)
    source = wheel_source(TIRE).with_extras(**{DESIGN_KEY: stored})
    assert design_of(source) is None
    assert roles(source) == {"Tire": "rim", "Hub": "enclosed"}


def test_a_file_of_format_1_opens_whole_and_its_design_rebuilds_the_same_wheel():
    source = load(SAMPLE)
    design = design_of(source)
    assert design_to_json(design) == source.extras[DESIGN_KEY]
    assert (design.kind, design.spokes, design.layer("Ring_1").material) == ("roller", 3, "copper")
    assert design.layer("OuterRace").nudges
    saved, rebuilt = (derive_part(each).manifest.proxies for each in (source, Redesign(design).apply(source)))
    assert [each.mass_grams for each in rebuilt] == pytest.approx([each.mass_grams for each in saved], rel=1e-6)
