import numpy as np
import pytest
from pytest import approx

import bake
from bake.editing.fixes import offers
from bake.loading.load import ImportOptions, apply_options, read_model
from tests import model_files as files
from tests.cad_files import bambu_project, prusa_project
from tests.model_files import BRICK, bounds, codes, names, volume
from tests.shapes import box

BLOCK = box((0, 0, 0), (10, 20, 5))
NOTCH = box((8, -1, 0), (12, 3, 5))  # takes 2 × 3 × 5 of the block, flush with its top and bottom
AROUND = box((-5, -5, -5), (30, 30, 30))


def test_prusa_volumes_are_named_subtracted_or_left_out_in_every_instance(opened):
    kinds = ["ParameterModifier", "SupportBlocker", "SupportEnforcer"]
    volumes = [("Block", "ModelPart", BLOCK), ("輪轂", "ModelPart", box((0, 0, 6), (1, 2, 9)))]
    volumes += [("Notch", "NegativeVolume", NOTCH), *((kind, kind, AROUND) for kind in kinds)]
    items = ['objectid="1"', 'objectid="2" transform="0 1 0 1 0 0 0 0 1 50 0 0"']
    source = opened(prusa_project(volumes, items, files.group_object(2, 'objectid="1"')), "a.3mf")
    assert names(source) == ["Block", "輪轂", "Block.001", "輪轂.001"] and volume(source) == approx(2 * (970 + 6))
    said = {note.code: note.values.get("names") for note in source.notes}
    assert said["left-out"] == ", ".join(kinds) and said["negative-volume"] == "Notch"


def test_bambu_parts_may_share_a_mesh_and_have_the_type_other(opened):
    parts = [
        ("Block", "normal_part", 1, "1 0 0 0 1 0 0 0 1 0 0 0"),
        ("Copy", "negative_part", 1, "1 0 0 0 1 0 0 0 1 0 15 0"),
        ("Notch", "negative_part", 2, ""),
        ("Dense", "modifier_part", 3, ""),
    ]
    source = opened(bambu_project(parts, [BLOCK, NOTCH, AROUND]), "a.3mf")
    assert names(source) == ["Block"] and volume(source) == approx(750 - 30)


def test_a_negative_volume_hollows_its_own_object_only(opened):
    volumes = [("Block", "ModelPart", BLOCK), ("Void", "NegativeVolume", box((1, 1, 1), (4, 6, 4)))]
    data = prusa_project(volumes, ['objectid="1"', 'objectid="2"'], files.mesh_object(2))
    proxies = bake.derive(opened(data, "a.3mf", unit="mm", type="chip")).manifest.proxies
    assert [each.volume_m3 * 1e9 for each in proxies] == approx([1000 - 45, 30])


def test_a_negative_volume_cuts_only_the_parts_listed_before_it(opened):
    shapes = [BLOCK, box((2, 2, -1), (8, 8, 6)), box((3, 3, 0), (7, 7, 5)), box((4, -1, 4), (5, 21, 6))]
    shapes.append(box((4, 0, 4), (5, 1, 5)))
    labels = ["Tire", "Bore", "Hub", "Slot", "Key"]
    prusa = prusa_project(list(zip(labels, ["ModelPart", "NegativeVolume"] * 3, shapes, strict=False)))
    parts = [(name, "negative_part" if k % 2 else "normal_part", k + 1, "") for k, name in enumerate(labels)]
    for data in (prusa, bambu_project(parts, shapes)):
        proxies = bake.derive(opened(data, "a.3mf", unit="mm", type="chip")).manifest.proxies
        expected = {"Tire": 1000 - 180 - 14, "Hub": 80 - 4, "Key": 1}
        assert {each.node_name: each.volume_m3 * 1e9 for each in proxies} == approx(expected, rel=1e-5)


def test_a_part_that_is_cut_away_or_open_is_reported(opened):
    volumes = [("Open", "ModelPart", (BLOCK[0], BLOCK[1][1:])), ("Gone", "ModelPart", box((9, 0, 1), (10, 1, 2)))]
    source = opened(prusa_project([*volumes, ("Notch", "NegativeVolume", NOTCH)]), "a.3mf")
    warnings = {note.values["names"]: note.code for note in source.notes if note.severity == "warning"}
    assert warnings == {"Open": "negative-volume-open", "Gone": "left-out"}
    assert volume(source) == approx(970)


def test_ranges_that_do_not_fit_the_mesh_are_refused(refusal):
    config = '<config><object id="1"><volume firstid="0" lastid="5"/></object></config>'
    assert "lastid" in refusal(files.three_mf(others={"Metadata/Slic3r_PE_model.config": config}), "a.3mf")


@pytest.mark.parametrize("kind", ["support", "solidsupport", "other"])
def test_supports_are_not_the_model(opened, kind):
    objects = files.mesh_object() + files.mesh_object(2, f'name="Prop" type="{kind}"', AROUND)
    source = opened(files.three_mf(files.model_xml(objects, ['objectid="1"', 'objectid="2"'])), "a.3mf")
    assert names(source) == ["Brick"] and "left-out" in codes(source.notes)


def test_z_is_up_unless_the_options_say_otherwise(opened):
    assert bounds(opened(files.three_mf(), "a.3mf")) == approx(np.array([(1, 3, -5), (3, 8, -2)]))
    assert bounds(opened(files.three_mf(), "a.3mf", up="y")) == approx(np.array([BRICK[0].min(0), BRICK[0].max(0)]))


@pytest.mark.parametrize("tag", ["vertices", "triangles"])
def test_a_list_may_have_attributes(opened, tag):
    model = files.model_xml().replace(f"<{tag}>", f"""<{tag} xmlns:q="urn:a>b"\n q:x='1'>""")
    assert volume(opened(files.three_mf(model), "a.3mf")) == approx(30)


def test_by_object_the_nodes_are_named_and_numbered_without_the_slicers_file(put):
    parts = [("Dense", "modifier_part", 1, ""), ("Block", "normal_part", 2, "")]
    model = read_model(put(bambu_project(parts, [AROUND, BLOCK]), "a.3mf"))
    assert names(apply_options(model, ImportOptions(by_object=True))) == ["Mesh.001"]


@pytest.mark.parametrize(("at", "is_off"), [("128 128 0", True), ("40 0 0", True), ("0 0 90", True), ("1 8 5", False)])
def test_a_body_that_lies_off_its_mounts_is_reported_and_centred(opened, at, is_off):
    shell = files.mesh_object(shape=box((-40, -65, 0), (40, 65, 20)))
    data = files.three_mf(files.model_xml(shell, [f'objectid="1" transform="1 0 0 0 1 0 0 0 1 {at}"']))
    result = bake.derive(opened(data, "a.3mf", unit="mm", type="body", material="abs"))
    assert ("body-off-centre" in codes(result.findings)) == is_off
    if is_off:
        fixed = offers(result, "centre-body")[0].result
        assert bounds(fixed.source) == approx(np.array([(-0.04, 0, -0.065), (0.04, 0.02, 0.065)]), abs=1e-7)
        assert fixed.manifest.mounts == result.manifest.mounts and "body-off-centre" not in codes(fixed.findings)
        assert fixed.manifest.geometry.mass_grams == approx(result.manifest.geometry.mass_grams)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.ply", files.ply().replace(b"element face 12", b"element face")),
        ("a.stl", bytes(82)),
        ("a.stl", files.binary_stl(count=0)[:-7]),
        ("a.glb", files.changed("accessors.0.count", None)),
    ],
    ids=["ply", "short stl", "uncounted stl", "glb"],
)
def test_a_missing_count_is_named(refusal, name, data):
    assert "count" in refusal(data, name)
