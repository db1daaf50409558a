import json

import numpy as np
import pytest
from pytest import approx

from bake import FileError, derive, load
from bake.editing.edits.placing import ChangeUnit
from bake.loading.load import ImportOptions, apply_options, read_model, size_m
from bake.support import progress
from editor.present import words
from tests import model_files as files
from tests.model_files import BRICK, Gltf, bounds, codes
from tests.shapes import MM, disc, ring

WHEEL_MM = ring(6, 13, -5, 5)


def material_of(opened, root=None, scene=None, own=None, look=None, **options):
    gltf = Gltf(**(root or {}))
    gltf.tree["scenes"][0]["extras"] = scene or {}
    gltf.node("Hub", gltf.primitive(look=look), extras={"material": own} if own else {})
    result = derive(opened(gltf, type="body", **options))
    return result.manifest.proxies[0].material, "material-missing" in codes(result.findings)


LISTED = {"materials": [{"mesh_node": "Hub", "material": "copper"}]}


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"assign": {"Hub": "Titanium"}, "root": LISTED, "own": "wood"}, "titanium"),
        ({"root": LISTED, "own": "wood", "look": "steel", "material": "pc"}, "copper"),
        ({"scene": LISTED, "own": "wood"}, "copper"),
        ({"own": "Hard-Rubber", "look": "steel", "root": {"material": "pe"}}, "hard_rubber"),
        ({"look": "Glass Fiber.002", "scene": {"material": "pe"}}, "glass_fiber"),
        ({"look": "steel", "material": "pc"}, "steel"),
        ({"look": "steel", "root": {"material": "pe"}}, "pe"),
        ({"look": "Sand", "scene": {"material": "PE"}}, "pe"),
        ({"root": {"material": "pe"}, "scene": {"material": "wood"}}, "pe"),
        ({"root": {"material": "pe"}, "material": "pc"}, "pc"),
    ],
)
def test_order_of_materials(opened, given, expected):
    assert material_of(opened, **given) == (expected, False)


def test_no_material_means_abs_with_a_warning(opened):
    assert material_of(opened, look="Red paint") == ("abs", True)


def test_declarations_that_come_to_nothing_are_named(opened):
    gltf = Gltf(materials=[{"mesh_node": "Gone", "material": "pe"}, {"mesh_node": "Brick", "material": "pe"}])
    notes = opened(gltf.with_brick(), material="steel").notes
    assert [(note.code, note.values["name"]) for note in notes] == [
        ("material-entry-unused", "Gone"),
        ("part-material-unused", "steel"),
    ]


def test_several_materials_in_a_node_offer_a_split(opened):
    gltf = Gltf(type="tire")
    apart = BRICK[0] + 20, BRICK[1]
    gltf.node("Wheel", gltf.primitive(look="Rubber"), gltf.primitive(apart, look="Steel"))
    gltf.node("Same", gltf.primitive(look="Rubber"), gltf.primitive(apart, look="rubber.001"))
    gltf.node("Painted", gltf.primitive(look="Red"), gltf.primitive(look="Blue"))
    found = [each for each in derive(opened(gltf)).findings if each.code == "several-materials"]
    assert [(each.node, each.fixes) for each in found] == [("Wheel", ("split-by-material",))]


def test_derived_extras_are_dropped_and_another_version_is_noted(opened):
    source = opened(Gltf(open4wd_version=1, auto_mass_g=3, physics_manifest={}, note="mine").with_brick())
    assert source.extras == {"note": "mine"} and codes(source.notes) == ["other-version"]


@pytest.mark.parametrize(
    "stored",
    ['[{"skill": "boost", "allocation_pct": 50}]', "[{'skill': 'boost', 'allocation_pct': 50}]"],
    ids=["typed as JSON", "turned into text by Blender"],
)
def test_scene_declarations_may_be_text(opened, stored):
    gltf = Gltf().with_brick()
    gltf.tree["scenes"][0]["extras"] = {"type": "Chip", "skill_slots": stored, "passive": 1, "cycles": {}}
    assert opened(gltf).extras == {
        "type": "chip",
        "skill_slots": [{"skill": "boost", "allocation_pct": 50}],
        "passive": True,
    }


@pytest.mark.parametrize(
    ("options", "metres"), [({}, MM), ({"unit": "in"}, 0.0254), ({"unit": "cm", "fit": 100}, 0.02)]
)
def test_unit_and_fit_scale_about_the_origin(put, options, metres):
    assert bounds(load(put(files.binary_stl(), "a.stl"), **options)) == approx(
        np.array([(1, 2, 3), (3, 5, 8)]) * metres
    )


@pytest.mark.parametrize("animated", [False, True])
def test_scaling_and_up_move_a_mount_under_a_mesh_and_leave_it_rigid(opened, animated):
    gltf = Gltf(type="tire").with_brick(translation=[10, 20, 30])
    gltf.node("Mount_Tire", parent=0, translation=[1, 2, 3], rotation=[0, 0, 0.5**0.5, 0.5**0.5])
    if animated:
        sampler = {"input": gltf.accessor([0]), "output": gltf.accessor([(10, 20, 30)])}
        gltf.add(
            "animations",
            {"samplers": [sampler], "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]},
        )
    source = opened(gltf, unit="mm", up="z")
    assert bounds(source) == approx(np.array([(11, 33, -25), (13, 38, -22)]) * MM)
    assert source.world_matrix("Mount_Tire")[:3] == approx(
        np.array([(0, -1, 0, 0.011), (0, 0, 1, 0.033), (-1, 0, 0, -0.022)])
    )
    assert (source.node("Brick").transform.translation_m == (10, 20, 30)) == animated  # as its keyframes are


@pytest.mark.parametrize(
    ("axle", "order", "hinge"), [("x", [0, 1, 2], (1, 0, 0)), ("y", [2, 0, 1], (0, 0, -1)), ("z", [1, 2, 0], (0, 1, 0))]
)
def test_axle_is_in_the_files_axes(put, axle, order, hinge):
    path = put(files.binary_stl((WHEEL_MM[0][:, order], WHEEL_MM[1])), "a.stl")
    shape = derive(load(path, type="tire", up="z", axle=axle)).manifest.proxies[0].shape
    assert shape.radius_m == 0.013 and shape.axis_local == hinge


@pytest.mark.parametrize(
    ("size", "read_as", "likely"), [(26, "m", "mm"), (2.6, "m", "cm"), (1.1, "mm", "in"), (0.026, "mm", "m")]
)
def test_wrong_unit_is_named_and_can_be_changed(opened, size, read_as, likely):
    source = opened(files.binary_stl(disc(size / 2, 0, size / 3)), "a.stl", type="tire", unit=read_as)
    (finding,) = [each for each in derive(source).findings if each.code == "wrong-unit"]
    assert (finding.severity, finding.values["unit"], finding.fixes) == ("warning", likely, ("change-unit",))
    assert f"({likely}), which makes it 2" in words.message(finding)
    mended = ChangeUnit(likely).apply(source)
    assert np.ptp(bounds(mended), axis=0).max() == approx(0.027, abs=0.002)
    assert "wrong-unit" not in codes(derive(mended).findings)


def test_one_reading_serves_any_options(put):
    model = read_model(put(files.binary_stl(), "a.stl"))
    options = ImportOptions(type="chip", assign={"Mesh": "steel"}, fit=50, up="z")
    assert (model.default_unit, model.declared_type, model.node_names) == ("mm", None, ("Mesh",))
    assert size_m(model, options) == approx((0.02, 0.05, 0.03))
    assert np.ptp(bounds(apply_options(model, options)), axis=0) == approx((0.02, 0.05, 0.03))
    assert ImportOptions.from_json(json.loads(json.dumps(options.to_json()))) == options


def test_neighbours_are_listed_for_watching(put):
    gltf = Gltf().with_brick()
    data, path = put(gltf.binary, "a.bin"), put(gltf.text("a.bin"), "a.gltf")
    assert read_model(path).files == (path, data.resolve())


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"type": "wheel"}, "tire"),
        ({"material": "gold"}, "copper"),
        ({"assign": {"Brick": "gold"}}, "gold"),
        ({"assign": {"Hub": "steel"}}, "Choose from: Brick"),
        ({"unit": "ft"}, "mm"),
        ({"fit": 0}, "positive"),
        ({"fit": float("nan")}, "positive"),
        ({"up": "w"}, "y, z"),
    ],
)
def test_bad_option_is_told_what_is_allowed(refusal, options, told):
    assert told in refusal(Gltf().with_brick(), **options)


def test_builtins_load_by_id():
    assert load("builtin:tire-01").type == "tire"
    with pytest.raises(FileError, match="builtin:tire-99"):
        load("builtin:tire-99")


@pytest.mark.parametrize("name", files.valid_files())
def test_loading_reports_progress_and_can_be_cancelled_inside_the_reader(put, name):
    path, heard = put(files.valid_files()[name], name), []

    def cancel_after_the_start(stage, share):
        heard.append(share)
        if len(heard) == 2:
            raise progress.Cancelled

    with progress.report_to(cancel_after_the_start), pytest.raises(progress.Cancelled):
        load(path)
    assert heard[1] < 1


@pytest.mark.parametrize("holds_the_mesh", [False, True])
def test_an_unturned_mount_of_a_z_up_file_keeps_the_part_upright_on_a_car(opened, holds_the_mesh):
    gltf = Gltf(type="chip")
    gltf.node("Mount_Chip", translation=[10, 20, 30])
    gltf.with_brick(**({"parent": 0} if holds_the_mesh else {"translation": [10, 20, 30]}))
    source = opened(gltf, unit="mm", up="z")
    assert bounds(source) == approx(np.array([(11, 33, -25), (13, 38, -22)]) * MM)
    mount = derive(source).manifest.mounts["Mount_Chip"]
    assert (mount.position_m, mount.rotation) == ((0.01, 0.03, -0.02), (0, 0, 0, 1))
