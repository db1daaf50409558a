import errno
import json
import os
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pytest import approx

from bake import FileError, derive, load
from bake.files.disk import write_safely
from bake.files.typed_json import read_typed_file
from bake.loading.writing import editable_glb, write_glb
from bake.model.source import Mesh, Node, Primitive
from tests import model_files as files
from tests.file_system import link_or_skip
from tests.model_files import BRICK, HAS_MESHOPTIMIZER, Gltf, codes, corners, rich_gltf, volume
from tests.shapes import box, node, pack_glb, part, unpack_glb

ODD = {"text": "", "list": [], "none": None, "名稱": {"a": {}}, "large": 2**61 + 1}
SLOTS = [{"skill": "boost", "allocation_pct": 50}]


def tree_of(source):
    return unpack_glb(write_glb(source))[0]


def view_bytes(data, index):
    tree, binary = unpack_glb(data)
    view = tree["bufferViews"][index]
    return binary[view["byteOffset"] :][: view["byteLength"]]


def without(source, *gone):
    return replace(source, nodes=tuple(each for each in source.nodes if each.name not in gone))


def reshaped(each):
    primitives = tuple(replace(one, positions=one.positions * np.float32(1.5)) for one in each.mesh.primitives)
    return replace(each, mesh=replace(each.mesh, primitives=primitives))


def through_blender(data):
    """What Blender does to the declarations: it keeps those of the scene and the nodes."""
    tree, binary = unpack_glb(data)
    del tree["extras"]
    return tree, binary


def check_settled(source, folder):
    """Saved and loaded, a source bakes and saves the same."""
    for write in (write_glb, editable_glb):
        (folder / "saved.glb").write_bytes(data := write(source))
        again = load(folder / "saved.glb")
        assert write(again) == data
        assert np.array_equal(corners(again), corners(source))
    assert derive(again).digest == derive(source).digest


@pytest.mark.parametrize("name", files.valid_files())
def test_saving_is_settled_after_once(opened, tmp_path, name):
    check_settled(opened(files.valid_files()[name], name, type="tire", fit=30, up="z"), tmp_path)


def test_saving_real_models_is_settled_and_needs_no_other_file(corpus, tmp_path):
    for path in sorted(corpus.rglob("*")):
        if "Meshopt" in path.name and not HAS_MESHOPTIMIZER:
            continue
        if path.suffix.lower() in (".glb", ".gltf", ".stl", ".obj", ".ply", ".3mf"):
            source = load(path, type="chip", fit=100)
            check_settled(source, tmp_path)
            tree = tree_of(source)
            assert not any(
                "uri" in each or "matrix" in each
                for table in ("images", "buffers", "nodes")
                for each in tree.get(table, ())
            )


@given(
    st.permutations(range(6)),
    st.lists(st.sampled_from(["keep", "delete", "rename", "copy", "reshape"]), min_size=6, max_size=6),
)
def test_any_edit_saves_settled(tmp_path, order, edits):
    (tmp_path / "rich.glb").write_bytes(rich_gltf().glb())
    source = load(tmp_path / "rich.glb", unit="cm")
    nodes = list(source.nodes[6:])
    for each, edit in zip((source.nodes[index] for index in order), edits, strict=True):
        edit = "keep" if each.name == "Painted" and edit in ("delete", "rename") else edit  # it has a child
        copy = replace(each, name=each.name + "2")
        nodes += {
            "delete": [],
            "rename": [copy],
            "copy": [copy, each],
            "reshape": [reshaped(each) if each.mesh else each],
        }.get(edit, [each])
    check_settled(replace(source, nodes=tuple(nodes)), tmp_path)


def test_all_that_the_author_wrote_survives(opened):
    gltf = rich_gltf()
    gltf.tree["asset"] |= {"copyright": "© 某人", "extras": ODD}
    gltf.tree |= {"futureTable": [ODD], "buffers": [{"byteLength": len(gltf.binary), "name": "main", "extras": ODD}]}
    gltf.tree["extras"] |= ODD
    for table in ("scenes", "nodes", "meshes", "accessors", "bufferViews", "materials", "images", "animations"):
        gltf.tree[table][0]["extras"] = ODD
    for entry, extras in zip(gltf.tree["nodes"][1:], ({}, None, [], "text"), strict=False):
        entry["extras"] = extras
    data = write_glb(replace(source := opened(gltf), nodes=source.nodes[:6]))
    saved = unpack_glb(data)[0]
    for key in gltf.tree.keys() - {"extras", "buffers", "bufferViews"}:
        assert saved[key] == gltf.tree[key], key
    assert gltf.tree["extras"].items() <= saved["extras"].items()
    assert saved["buffers"][0]["extras"] == saved["bufferViews"][0]["extras"] == ODD
    assert all(view_bytes(data, k) == view_bytes(gltf.glb(), k) for k in range(len(gltf.tree["bufferViews"])))


def test_extras_that_are_no_object_are_kept_beside_the_declarations(opened):
    gltf = Gltf().with_brick(extras="mine")
    gltf.tree["extras"] = [1, 2]
    saved = unpack_glb(editable_glb(opened(gltf, type="chip")))[0]
    assert saved["extras"]["open4wd_original_extras"] == [1, 2]
    assert saved["nodes"][0]["extras"] == "mine"


def test_external_files_are_packed_in_and_a_missing_one_is_remembered(opened, put):
    gltf = Gltf()
    gltf.node("Painted", gltf.textured({"uri": "maps/a%20b.png"}), gltf.textured({"uri": "lost.png"}))
    put(gltf.binary, "a.bin"), put(files.png(), "maps/a b.png")
    data = write_glb(opened(gltf.text("a.bin"), "a.gltf"))
    moved = opened(data, "elsewhere/b.glb")
    assert b'"uri"' not in data and view_bytes(data, unpack_glb(data)[0]["images"][0]["bufferView"]) == files.png()
    assert [note.values["file"] for note in moved.notes] == ["lost.png"] and volume(moved) == approx(60)


def test_missing_normal_map_is_saved_flat(opened):
    gltf = Gltf()
    gltf.node("Bumpy", gltf.textured({"uri": "lost.png"}))
    gltf.tree["materials"] = [{"normalTexture": {"index": 0}}]
    data = write_glb(opened(gltf))
    image = view_bytes(data, unpack_glb(data)[0]["images"][0]["bufferView"])
    assert Image.open(BytesIO(image)).convert("RGBA").getpixel((0, 0)) == (128, 128, 255, 255)


def test_compressed_geometry_is_written_plain(opened):
    data = write_glb(opened(files.draco_gltf()))
    assert b"draco" not in data.lower() and volume(opened(data)) == approx(30, rel=1e-4)


def test_node_indices_follow_deleting_and_reordering(opened):
    source = without(opened(rich_gltf()), "Spare")
    data = write_glb(replace(source, nodes=source.nodes[::-1]))
    tree = unpack_glb(data)[0]
    name = [each["name"] for each in tree["nodes"]]
    painted = tree["nodes"][name.index("Painted")]
    assert [[name[k] for k in scene["nodes"]] for scene in tree["scenes"]] == [
        ["Painted", "Joint", "Skinned", "Mount_Tire"],
        ["Joint"],
    ]
    assert (painted["children"], painted["extensions"]["MSFT_lod"]["ids"]) == (
        [name.index("Twins")],
        [name.index("Far")],
    )
    assert tree["skins"] == [{"joints": [name.index("Joint")], "skeleton": name.index("Joint")}]
    moves, pointer, morphs = (channel["target"] for channel in tree["animations"][0]["channels"])
    assert (name[moves["node"]], name[morphs["node"]], len(tree["animations"][0]["samplers"])) == (
        "Joint",
        "Skinned",
        3,
    )
    assert pointer["extensions"]["KHR_animation_pointer"]["pointer"] == f"/nodes/{name.index('Painted')}/scale"
    notes = tree["extensions"]["ACME_notes"]
    assert name[notes["node"]] == "Joint" and view_bytes(data, notes["text"]) == b"keep these bytes"
    assert np.float32(0.7).tobytes() not in unpack_glb(data)[1]


def test_skin_goes_with_its_joint_and_morphs_with_their_vertices(opened):
    source = without(opened(rich_gltf()), "Joint")
    tree = tree_of(source.with_nodes(reshaped(source.node("Skinned"))))
    assert "skins" not in tree and not {'"skin"', '"targets"', '"weights"'} & set(
        json.dumps(tree).replace(":", " ").replace("}", " ").split()
    )


def test_children_keep_the_files_order(opened):
    gltf = Gltf().with_brick("Launcher").with_brick("A", parent=0).with_brick("B", parent=0)
    gltf.tree["nodes"][0]["children"] = [2, 1]
    assert tree_of(opened(gltf).with_nodes(Node("C", parent="Launcher")))["nodes"][0]["children"] == [2, 1, 3]


def test_deleted_geometry_leaves_a_shared_view_and_takes_its_texture_along(opened):
    gltf, other = Gltf(type="body"), box((0, 0, 0), (0.7, 0.7, 0.7))
    view = gltf.view(np.vstack([other[0], BRICK[0]]).astype("f4").tobytes(), byteStride=12)
    painted = gltf.textured({"bufferView": gltf.view(files.png(5000)), "mimeType": "image/png"})
    painted["attributes"]["POSITION"] = gltf.accessor(other[0], bufferView=view)
    gltf.node("Gone", painted)
    gltf.node(
        "Brick",
        {
            "attributes": {"POSITION": gltf.accessor(BRICK[0], bufferView=view, byteOffset=96)},
            "indices": painted["indices"],
        },
    )
    source = without(opened(gltf), "Gone")
    data = write_glb(source)
    assert np.float32(0.7).tobytes() not in data and b"PNG" not in data and volume(opened(data)) == approx(30)
    assert "texture-size" not in codes(derive(source).findings)


@pytest.mark.parametrize("unknown_extension", [False, True])
def test_editing_again_and_again_does_not_grow_the_file(opened, unknown_extension):
    gltf = rich_gltf()
    if not unknown_extension:
        gltf.tree["extensionsUsed"] = []
    data, sizes = gltf.glb(), []
    for _ in range(4):
        source = opened(data)
        tree, binary = unpack_glb(data := write_glb(source.with_nodes(reshaped(source.node("Painted")))))
        sizes.append((len(binary), len(tree["accessors"]), len(tree["bufferViews"]), len(tree["meshes"])))
    assert len(set(sizes)) == 1


def test_reshaped_primitive_keeps_its_texture_uvs_and_lines(opened):
    source = opened(rich_gltf())
    again = opened(write_glb(source.with_nodes(reshaped(source.node("Painted"))))).node("Painted").mesh
    assert (
        again.primitives[0].attributes["TEXCOORD_0"] == approx(BRICK[0][:, :2] / 8) and len(again.origin.skipped) == 1
    )
    assert (
        "baseColorTexture"
        in again.origin.document.table("materials")[again.primitives[0].origin.entry["material"]][
            "pbrMetallicRoughness"
        ]
    )


def test_nodes_from_another_file_bring_their_looks(opened, tmp_path):
    gltf = Gltf(type="chip")
    gltf.node("Own", gltf.textured({"bufferView": gltf.view(files.png(shade=1)), "mimeType": "image/png"}))
    other = opened(rich_gltf(), "other.glb")
    source = opened(gltf).with_nodes(*other.nodes[1:5])
    data = write_glb(source)
    tree = unpack_glb(data)[0]
    material = tree["materials"][tree["meshes"][tree["nodes"][2]["mesh"]]["primitives"][0]["material"]]
    image = tree["images"][tree["textures"][material["pbrMetallicRoughness"]["baseColorTexture"]["index"]]["source"]]
    assert view_bytes(data, image["bufferView"]) == files.png() and files.png(shade=1) in data
    assert tree["extensionsUsed"] == ["EXT_mesh_gpu_instancing"]
    check_settled(source, tmp_path)


def test_generated_primitives_keep_look_and_normals(opened, tmp_path):
    plain = Mesh.of(*BRICK).primitives[0]
    normals = np.tile(np.float32([0, 3, 0]), (8, 1))
    painted = Primitive(plain.positions, plain.triangles, "Gold", (1, 0.5, 0.25, 1), {"NORMAL": normals})
    mesh = Mesh((painted, plain))
    source = part("chip", Node("A", mesh), Node("B", mesh, "steel"), node("Mount_Chip", translation_m=(0, 1, 0)))
    first, second = opened(write_glb(source)).mesh_nodes
    assert first.mesh is second.mesh and (first.material, second.material) == ("abs", "steel")
    one = first.mesh.primitives[0]
    assert (one.look_name, one.colour, one.attributes["NORMAL"][0].tolist()) == ("Gold", (1, 0.5, 0.25, 1), [0, 1, 0])
    check_settled(source, tmp_path)


def test_generated_instances_are_saved(opened):
    instances = np.array([np.eye(4), np.diag([-2.0, 1, 1, 1])])
    source = part("track", Node("Twins", replace(Mesh.of(*BRICK), instances=instances)))
    assert volume(opened(write_glb(source))) == approx(90)


def test_declarations_survive_the_loss_of_the_root_and_follow_edits_made_there(opened):
    source = part("chip", node("Board", BRICK, "copper"), node("Case", BRICK), skill_slots=SLOTS, open4wd_source={})
    tree, binary = through_blender(editable_glb(source))
    tree["scenes"][0]["extras"]["materials"][0]["material"] = "steel"
    tree["nodes"][1]["name"] = "Renamed"
    back = opened(pack_glb(tree, binary))
    assert back.extras == {"type": "chip", "material": "abs", "skill_slots": SLOTS}
    assert [each.material for each in derive(back).manifest.proxies] == ["steel", "abs"]
    assert [note.values["name"] for note in back.notes if note.code == "material-entry-unused"] == ["Case"]


def test_a_property_that_the_list_overrules_is_named(opened):
    tree, binary = through_blender(editable_glb(part("chip", node("Board", BRICK, "copper"))))
    tree["nodes"][0]["extras"] = {"material": "steel"}
    back = opened(pack_glb(tree, binary))
    assert back.nodes[0].material == "copper"
    assert [note.node for note in back.notes if note.code == "material-overruled"] == ["Board"]


def test_an_export_declares_all_on_the_scene_once_and_drops_stale_game_data(opened):
    gltf = Gltf().with_brick(extras={"material": "steel", "mine": 1})
    stale = {"open4wd_version": 1, "auto_mass_g": 99, "physics_manifest": {}}
    gltf.tree["scenes"][0]["extras"] = {"type": "motor", "torque_ratio": 40, "open4wd_editor": {"v": 1}, **stale}
    source = opened(gltf)
    assert "other-version" in [note.code for note in source.notes]
    tree = unpack_glb(editable_glb(source))[0]
    listed = [{"mesh_node": source.mesh_nodes[0].name, "material": "steel"}]
    declared = {"type": "motor", "torque_ratio": 40, "open4wd_editor": {"v": 1}, "material": "abs", "materials": listed}
    assert tree["scenes"][0]["extras"] == tree["extras"] == declared
    assert tree["nodes"][0]["extras"] == {"mine": 1}


def test_an_export_with_materials_on_its_nodes_and_none_on_its_scene_still_opens(opened):
    """The layout of release 0.1, before and after a trip through Blender."""
    source = part("chip", node("Board", BRICK, "copper"), node("Case", BRICK))
    tree, binary = unpack_glb(editable_glb(source))
    for entry, listed in zip(tree["nodes"], tree["scenes"][0]["extras"].pop("materials"), strict=False):
        entry["extras"] = {"material": listed["material"]}
    for data in (pack_glb(tree, binary), pack_glb(*through_blender(pack_glb(tree, binary)))):
        assert derive(opened(data)).digest == derive(source).digest


@pytest.mark.parametrize("write", [write_glb, editable_glb])
def test_stale_copies_neither_override_nor_come_back(opened, write):
    exported = opened(editable_glb(part("chip", node("Board", BRICK, "copper"), skill_slots=SLOTS)))
    edited = replace(exported, extras={"type": "motor", "material": "pe"}).with_nodes(
        replace(exported.nodes[0], material=None)
    )
    for data in (write(edited), pack_glb(*through_blender(write(edited)))):
        back = opened(data)
        assert back.extras == {"type": "motor", "material": "pe"}
        assert derive(back).manifest.proxies[0].material == "pe"


def test_export_names_a_bullets_material_on_its_node_alone():
    bullet = node("Dart", BRICK, "steel", parent="Gun")
    source = part("weapon", node("Gun", BRICK), bullet, weapon_mechanism="launch", weapon_main_mesh_node="Gun")
    tree = unpack_glb(editable_glb(source))[0]
    assert tree["extras"]["materials"] == [{"mesh_node": "Gun", "material": "abs"}]
    assert tree["nodes"][1]["extras"] == {"material": "steel"}


def test_a_tracks_entity_keeps_its_material(opened):
    entity = node("Crate", extras={"entity_type": "decoration", "material": "wood"})
    source = part("track", entity, node("Lid", BRICK, parent="Crate"), node("Ground", BRICK), material="asphalt")
    for write in (write_glb, editable_glb):
        assert [each.material for each in opened(write(source)).mesh_nodes] == ["wood", "asphalt"]
    listed = unpack_glb(editable_glb(source))[0]["scenes"][0]["extras"]["materials"]
    assert listed == [{"mesh_node": "Ground", "material": "asphalt"}]


@pytest.mark.parametrize(
    ("code", "told"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "cannot be written")]
)
@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_failed_write_leaves_the_old_file_whole(put, monkeypatch, code, told, step):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    path = put(b"old")
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(FileError, match=told):
        write_safely(path, b"new")
    assert path.read_bytes() == b"old" and list(path.parent.iterdir()) == [path]


def test_writing_keeps_links_and_modes(put, tmp_path):
    path, link = put(b"old"), tmp_path / "link.glb"
    path.chmod(0o640)
    link_or_skip(link, path)
    write_safely(link, b"new")
    assert link.is_symlink() and path.read_bytes() == b"new"
    assert path.stat().st_mode & 0o777 == (0o666 if os.name == "nt" else 0o640)  # Windows has only "read-only"


def test_writing_names_a_bad_target(tmp_path):
    for target, told in ((tmp_path, "folder or a device"), (tmp_path / "no" / "a.glb", "does not exist")):
        with pytest.raises(FileError, match=told):
            write_safely(target, b"new")


def test_json_files_as_people_save_them(put, no_code_page):
    for data in ('{\r\n"名稱": "許功蓋"}'.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "big5")):
        assert read_typed_file(put(data, "a.json")).document == {"名稱": "許功蓋"}
    with pytest.raises(FileError, match="line 2"):
        read_typed_file(put('{"a": 1,\n"b" 2}', "a.json"))
