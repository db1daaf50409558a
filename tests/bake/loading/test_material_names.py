import json

import pytest
from pytest import approx

import bake
from bake.editing.edits.declarations import MapMaterials
from bake.editing.fixes import offers
from bake.loading.own_names import names_path, read_own_names, write_own_names
from bake.loading.writing import editable_glb, write_glb
from bake.model.material_names import add_material_label, exact_material, matched_material
from bake.model.materials import MATERIALS
from editor.present.words.terms import MATERIAL_NAMES
from tests.model_files import Gltf
from tests.shapes import MM, pack_glb, ring, unpack_glb

SPELLINGS = {
    "aluminum": ["Aluminium", "ALUMINIUM.001", "Aluminum 6061-T6", "M_BrushedAlu", "鋁", "铝合金", "銀色鋁合金.002"],
    "rubber": ["Black Rubber", "rubber_tire", "RubberMat", "橡膠", "黑色橡膠", "橡胶材质", "Ｒｕｂｂｅｒ"],
    "hard_rubber": ["HardRubber", "硬橡膠"],
    "steel": ["Stainless Steel - Polished", "Carbon Steel", "SUS304 不鏽鋼"],
    "carbon": ["Carbon Fibre", "CFRP", "碳纖維複合"],
    "silicone": ["Silicone Rubber", "矽膠"],
    "abs": ["ABS 塑膠", "ABS (white)"],
    None: [
        "White Paint",
        "Copper Paint",
        "Steel Blue",
        "Carbon Black",
        "Brass",
        "黃銅",
        "Material.001",
        "Rubber Steel",
    ],
}


def wheel(tread="Black Rubber", hub="White Paint", **extras):
    gltf = Gltf(**extras)
    gltf.node("Tire", gltf.primitive(ring(12 * MM, 16 * MM, -6 * MM, 6 * MM), look=tread))
    gltf.node("Hub", gltf.primitive(ring(3 * MM, 11 * MM, -5 * MM, 5 * MM), look=hub))
    return gltf


def materials(source):
    return {each.node_name: each.material for each in bake.derive(source).manifest.proxies}


def said(source, code):
    return [(each.severity, each.values["names"]) for each in bake.derive(source).findings if each.code == code]


@pytest.mark.parametrize("material", SPELLINGS)
def test_spellings(material):
    assert {name: matched_material(name) for name in SPELLINGS[material]} == dict.fromkeys(
        SPELLINGS[material], material
    )


def test_every_material_is_found_by_its_id_and_by_the_name_that_the_editor_shows():
    for material in MATERIALS:
        assert matched_material(material) == matched_material(MATERIAL_NAMES[material]) == material


def test_matches_are_told_and_the_unmatched_are_listed_until_their_nodes_have_a_material(opened):
    source = opened(wheel(), type="tire", material="pc")
    assert materials(source) == {"Tire": "rubber", "Hub": "pc"}
    assert said(source, "material-matched") == [("info", "Black Rubber → rubber")]
    assert said(source, "material-unmatched") == [("warning", "White Paint")]
    assert not said(opened(wheel(), type="tire", assign={"Hub": "steel"}), "material-unmatched")
    assert not said(offers(bake.derive(source), "map-materials")[0].result.source, "material-unmatched")


def test_a_lone_look_on_a_part_with_a_chosen_material_is_only_a_note(opened):
    assert said(opened(wheel("Grey", "Grey"), type="tire", material="pc"), "material-unmatched") == [("info", "Grey")]


def test_the_names_of_a_game_file_do_not_count(opened):
    source = opened(wheel(type="tire", material="pc"))
    assert set(materials(source).values()) == {"pc"} and not said(source, "material-unmatched")


def test_a_declared_material_may_be_spelled_freely_except_in_a_baked_asset(opened):
    assert materials(opened(wheel(type="tire", material="Aluminium")))["Hub"] == "aluminum"
    chosen = opened(wheel(), type="tire", material="鋁", assign={"Tire": "矽膠"})
    assert materials(chosen) == {"Tire": "silicone", "Hub": "aluminum"}
    baked = bake.derive(opened(wheel(type="tire", material="Aluminium", open4wd_version=5)))
    assert "material-unknown" in [each.code for each in baked.findings]


def test_the_users_own_names_hold_for_every_model_but_not_against_an_id(opened):
    write_own_names({"white paint": "titanium", "Black Rubber": "colour", "Steel": "wood"})
    source = opened(wheel(hub="White_Paint.003"), type="tire", material="pc")
    assert materials(source) == {"Tire": "pc", "Hub": "titanium"} and not said(source, "material-unmatched")
    assert said(source, "material-matched") == [("info", "White_Paint.003 → titanium")]
    assert materials(opened(wheel(hub="Steel"), type="tire"))["Hub"] == "steel"


def test_a_damaged_list_is_named(opened):
    write_own_names({})
    names_path().write_text(json.dumps({"format": 1, "names": {"Paint": "stell"}}))
    with pytest.raises(bake.FileError, match=r"material-names\.json.*stell.*steel"):
        opened(wheel())


def test_a_list_of_format_1_is_read(request):
    write_own_names({})
    names_path().write_bytes((request.config.rootpath / "tests/samples/material-names-1.json").read_bytes())
    assert read_own_names() == {"White Paint": "aluminum", "貼紙": "colour"}


def test_mapping_leaves_a_material_that_was_assigned(opened):
    source = opened(wheel("White Paint"), type="tire", assign={"Tire": "rubber"})
    assert materials(MapMaterials({"White Paint": "steel"}).apply(source)) == {"Tire": "rubber", "Hub": "steel"}


def test_a_label_fits_blenders_names_and_is_replaced():
    name = add_material_label("白" * 40, "glass_fiber")
    assert len(f"{name}.001".encode()) <= 63 and exact_material(f"{name}.001") == "glass_fiber"
    assert add_material_label("Paint (steel).001", "pc") == "Paint (pc)"


def test_an_export_keeps_its_materials_without_any_extras(opened):
    gltf = wheel("Rubber")
    gltf.node("Bare", gltf.primitive(ring(1 * MM, 2 * MM, -MM, MM)))
    twin = gltf.add("nodes", {"name": "Twin", "mesh": 1, "translation": [0.02, 0, 0]})
    gltf.tree["scenes"][0]["nodes"].append(twin)
    assign = {"Tire": "silicone", "Hub": "aluminum", "Twin": "steel"}
    source = opened(gltf, type="tire", material="wood", assign=assign)
    exported = editable_glb(source)
    tree, binary = unpack_glb(exported)
    names = {each["name"] for each in tree["materials"]}
    assert names == {"Rubber (silicone)", "White Paint (aluminum)", "White Paint (steel)", "Material (wood)"}
    del tree["extras"], tree["scenes"][0]["extras"]
    stripped = opened(pack_glb(tree, binary), type="tire")
    assert materials(stripped) == {**assign, "Bare": "wood"}
    assert bake.derive(stripped).manifest.geometry.mass_grams == approx(
        bake.derive(source).manifest.geometry.mass_grams
    )
    assert editable_glb(opened(exported)) == exported
    assert [each["name"] for each in unpack_glb(write_glb(source))[0]["materials"]] == ["Rubber", "White Paint"]
