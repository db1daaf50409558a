"""A real Blender, linked to the real window. Each test is a whole errand, because starting either is slow."""

import math
import os

import numpy as np
import pytest
from PIL import Image

import bake
from bake.editing.edits.declarations import SetMaterial
from bake.editing.edits.nodes import Rename
from bake.editing.edits.painting import SetColour
from bake.editing.edits.placing import SetTransform
from bake.game.preflight import preflight_export
from bake.loading.load import ImportOptions, apply_options, read_model
from bake.model.materials import MATERIALS
from bake.part.result import roles_of
from bake.support.blender import BLENDER_VARIABLE
from editor.present.colours import ROLE_COLOURS
from editor.present.figures.part import aero_figures, part_figures
from editor.present.words.terms import ROLE_LABELS
from editor.ui.documents.format import Destination
from editor.ui.documents.glb import encode_glb
from tests.blender.driver import wait_until
from tests.shapes import unpack_glb
from viewport.overlays import rgb

pytestmark = pytest.mark.slow
STEEL_G_PER_MM3 = MATERIALS["steel"].density_g_per_cm3 / 1000


def sent_meshes(editor):
    meshes = [each["meshes"] for each in editor.messages if each["kind"] == "scene"]
    editor.messages.clear()
    return [(name, *fields) for each in meshes for name, fields in each.items()]


def assert_same_physics(result, other):
    assert roles_of(result) == roles_of(other)
    theirs = {proxy.node_name: proxy for proxy in other.manifest.proxies}
    for proxy in result.manifest.proxies:
        twin = theirs[proxy.node_name]
        assert proxy.material == twin.material
        assert proxy.mass_grams == pytest.approx(twin.mass_grams, rel=1e-5)
        assert proxy.centroid_m == pytest.approx(twin.centroid_m, abs=1e-8)
        largest = np.abs(twin.inertia_kg_m2).max()
        np.testing.assert_allclose(proxy.inertia_kg_m2, twin.inertia_kg_m2, atol=1e-5 * largest)
    for name, mount in result.manifest.mounts.items():
        np.testing.assert_allclose(mount.matrix(), other.manifest.mounts[name].matrix(), atol=1e-6)


def test_live_figures_equal_those_of_blenders_own_export(blender, editor, tmp_path):
    blender.do("""
        lump = add("Lump", box(2, 3, 5), "copper", (1, -7, 3))
        lump.parent = objects()["Hub"]
        lump.rotation_euler = (0.3, 0.5, 0.9)
        lump.scale = (1, -0.7, 1.2)
        lump.modifiers.new("Bevel", "BEVEL").width = 0.4
        objects()["Hub"].rotation_euler.x = 0.4
        objects()["Spoke"].open4wd.material = "titanium"
        objects()["Mount_Tire"].rotation_euler.x = 0.7
        add("Sketch", box(90, 90, 90)).hide_set(True)
    """)
    live = editor.result()
    assert roles_of(live) == {"Hub": "enclosed", "Lump": "enclosed", "Spoke": "grazing", "Tire": "rim"}
    assert blender("roles()") == {name: ROLE_LABELS[role] for name, role in roles_of(live).items()}

    blender(f"objects()['Bore'].hide_set(True); export_gltf({str(tmp_path / 'own.glb')!r})")
    exported = bake.derive(bake.load(tmp_path / "own.glb", unit="mm"))
    assert_same_physics(live, exported)
    balance = [[each.name, each.value] for each in part_figures(exported)[0].figures]
    assert blender("link.report['groups'][0]['rows'][1:]") == balance


def left_out(source):
    return {note.values["variant"]: note.values["names"] for note in source.notes if note.code == "left-out"}


def test_the_import_and_the_live_link_weigh_every_kind_of_object_alike(blender, editor, tmp_path):
    path = tmp_path / "all.blend"
    blender.do(f"every_kind(); bpy.ops.wm.save_as_mainfile(filepath={str(path)!r}, copy=True)")
    live = editor.result()
    proxies = {each.node_name: each for each in live.manifest.proxies}
    volumes_mm3 = {name: each.volume_m3 * 1e9 for name, each in proxies.items()}
    assert volumes_mm3.pop("Ball") == pytest.approx(4 / 3 * math.pi * 1.724**3, rel=0.05)  # where the field is 0.6
    assert volumes_mm3.pop("Text") > 5
    assert volumes_mm3 == pytest.approx(
        {"Twins": 12, "Hub": 4, "Pin": 4, "Drilled": 16, "Plate": 4, "Bolt": 1, "Keyed": 6, "Rod": 2.25}
        | {f"Around {name}": 16 for name in ("Hub", "Pin", "Punch", "Wire")}
        | {"Weight": 2, "Weight.001": 2, "Cap": 2, "Cap.001": 2, "Skin": 5, "Child": 7},
        rel=1e-3,
    )
    assert [proxies[name].material for name in ("Weight", "Cap.001", "Bolt")] == ["copper", "pc", "steel"]
    assert [live.source.node(name).parent for name in ("Cap", "Weight", "Weight.001")] == ["Weight", "Left", "Inner"]
    assert live.manifest.mounts["Mount_Chip"].position_m == pytest.approx((0.001, 0.003, -0.002))
    named = left_out(live.source)
    assert named["live-cutter"] == "Drill, Punch, Wire"
    assert {"Draft", "Ghost", "Guide", "Shelved", "Spare", "Unrendered"} <= set(named["live-hidden"].split(", "))
    assert blender("any('Spare' in each['text'] for each in link.report['findings'])")
    assert blender("objects()['Rig'].data.pose_position") == "POSE"

    if not blender.has_window and BLENDER_VARIABLE not in os.environ:
        return  # the installed Blender may be too old for the package's files
    model = read_model(path)
    imported = bake.derive(apply_options(model, ImportOptions()))
    assert [each.node_name for each in imported.manifest.proxies] == list(proxies)
    assert_same_physics(imported, live)
    assert left_out(imported.source)["cutter"] == named["live-cutter"]
    back = bake.derive(apply_options(model, ImportOptions(only=("Ghost", "Punch", "Shelved", "Spare")))).manifest
    assert [each.volume_m3 * 1e9 for each in back.proxies] == pytest.approx([512, 4, 27, 20], rel=1e-4)
    assert back.proxies[2].centroid_m == pytest.approx((0, 0, -0.13), abs=1e-7)
    assert back.proxies[3].material == "steel"


def test_each_kind_of_change_is_followed_and_only_changed_meshes_are_sent(blender, editor):
    blender.do("objects()['Spoke'].location.x = 9")
    assert roles_of(editor.result())["Spoke"] == "exposed"
    assert sent_meshes(editor) == []

    blender.do("objects()['Hub'].location.x = 12")  # round and on the axle, but it cannot reach the ground
    assert blender("roles()['Hub']") == ROLE_LABELS["exposed"]

    blender.do("""
        activate("Spoke")
        bpy.ops.object.mode_set(mode="EDIT")
        edited = bmesh.from_edit_mesh(objects()["Spoke"].data)
        for vertex in edited.verts:
            vertex.co.z += vertex.co.z > 0
        bmesh.update_edit_mesh(objects()["Spoke"].data)
    """)
    assert editor.mass_g("Spoke") == pytest.approx(3 * 2 * 5 * STEEL_G_PER_MM3)
    assert sent_meshes(editor) == [("Spoke", "vertices")]

    blender.do("bpy.ops.object.mode_set(mode='OBJECT'); objects()['Bore'].scale = (1, 1.25, 1.25)")
    ring_mm3 = 24 * math.sin(2 * math.pi / 48) * (16**2 - 15**2) * 12
    assert editor.mass_g("Tire") == pytest.approx(ring_mm3 * MATERIALS["rubber"].density_g_per_cm3 / 1000, rel=1e-4)
    assert [each[0] for each in sent_meshes(editor)] == ["Tire"]

    blender.do("""
        bpy.data.materials["aluminum"].name = "copper"
        listed = {"Bore": "pe", "Spoke": "steel"}  # as an imported export has them
        bpy.context.scene["materials"] = [{"mesh_node": name, "material": each} for name, each in listed.items()]
        objects()["Bore"].open4wd.material = "wood"
    """)
    materials = {each.node_name: each.material for each in editor.result().manifest.proxies}
    assert materials == {"Bore": "wood", "Hub": "copper", "Spoke": "steel", "Tire": "rubber"}

    blender.do("""
        inner = bpy.data.collections.new("Inner")
        bpy.context.scene.collection.children.link(inner)
        inner.objects.link(objects()["Spoke"])
        bpy.context.scene.open4wd.collection = inner
        bpy.context.scene.unit_settings.scale_length = 0.002
    """)
    assert list(editor.result().surfaces) == ["Spoke"]
    assert editor.mass_g("Spoke") == pytest.approx(6 * 4 * 10 * STEEL_G_PER_MM3)


def test_an_object_at_scale_1_reads_100_percent_and_takes_a_typed_scale(blender, editor):
    editor.result()
    editor.workspace.document.select(["Hub"])
    fields = editor.workspace.panels.selection_card.transform.fields["scale"]
    assert [each.value() for each in fields] == [100] * 3
    fields[0].setValue(50)
    blender.wait("abs(objects()['Hub'].scale.x - 0.5) < 1e-6")


def test_objects_that_swap_names_keep_their_meshes(blender, editor):
    blender.do("""
        hub = objects()["Hub"]
        hub.name = "Spare"
        objects()["Spoke"].name = "Hub"
        hub.name = "Spoke"
    """)
    assert editor.mass_g("Hub") == pytest.approx(3 * 2 * 4 * STEEL_G_PER_MM3)


def test_a_sculpted_mesh_is_followed_and_multires_keeps_its_figures(blender, editor):
    blender.do("activate('Spoke'); bpy.ops.object.mode_set(mode='SCULPT')")
    # As a brush does: the original mesh changes, and nothing is evaluated again.
    blender.do("""
        vertices = objects()["Spoke"].data.vertices
        vertices.foreach_set("co", [2 * each for vertex in vertices for each in vertex.co])
        objects()["Spoke"].update_tag(refresh={"OBJECT"})
    """)
    assert editor.mass_g("Spoke") == pytest.approx(6 * 4 * 8 * STEEL_G_PER_MM3)

    blender.do("""
        bpy.ops.object.mode_set(mode="OBJECT")
        objects()["Spoke"].modifiers.new("Levels", "MULTIRES")
        bpy.ops.object.multires_subdivide(modifier="Levels")
    """)
    rounded_g = editor.mass_g("Spoke")
    blender.do("bpy.ops.object.mode_set(mode='SCULPT')")
    assert editor.mass_g("Spoke") == rounded_g < 6 * 4 * 8 * STEEL_G_PER_MM3


def test_a_fix_changes_the_object_as_one_undo_step(blender, editor):
    assert ["tuck-in", "Tuck In"] in blender("link.report['findings'][0]['fixes']")
    blender.do("bpy.ops.open4wd.show_finding(index=0)")
    wait_until(lambda: editor.document.selection == ("Spoke",))

    blender("bpy.ops.open4wd.fix(fix='tuck-in', node='Spoke')")
    blender.wait(f"roles()['Spoke'] == {ROLE_LABELS['enclosed']!r}")
    assert blender("objects()['Spoke'].location") == pytest.approx([4.5, 0.5, 8], abs=1e-4)
    assert blender("link.remark[1]").startswith("Move Spoke 0.040 mm")
    blender.do("bpy.ops.ed.undo()")
    assert blender("link.remark[1]") == ""
    assert blender("objects()['Spoke'].location") == pytest.approx([4.54, 0.5, 8])
    assert roles_of(editor.result())["Spoke"] == "grazing"

    blender.do("objects()['Hub'].location = (0.5, 0.3, -0.2); objects()['Spoke'].parent = objects()['Hub']")
    spoke = blender("matrix_of('Spoke')")
    blender.wait("('centre-on-axle', 'Centre on Axle') in map(tuple, link.report['node_fixes']['Hub'])")
    blender("bpy.ops.open4wd.fix(fix='centre-on-axle', node='Hub')")
    blender.wait("abs(objects()['Hub'].location.y) < 0.01")
    assert blender("objects()['Hub'].location") == pytest.approx([0.5, 0, 0], abs=2e-3)
    np.testing.assert_allclose(blender("matrix_of('Spoke')"), spoke, atol=1e-5)

    # Too long, and turned: no object transform can squeeze it along the axle.
    blender.do("add('Bar', box(16, 1, 1), 'steel', (0, -8, 0)).rotation_euler.y = 0.4")
    blender("bpy.ops.open4wd.fix(fix='tuck-in', node='Bar')")
    blender.wait(f"roles()['Bar'] == {ROLE_LABELS['enclosed']!r}")

    blender.do("bpy.data.objects.remove(objects()['Mount_Tire'])")
    assert blender("link.report['part_fixes']") == [["add-mounts", "Add Mounts"]]
    before = editor.result()
    blender("bpy.ops.open4wd.fix(fix='add-mounts')")
    blender.wait("link.report['part_fixes'] == []")
    assert_same_physics(editor.result(), before)


def test_a_wheel_of_the_wrong_size_is_explained_in_blenders_terms_and_mended(blender, editor):
    blender.do("""
        clear()
        bpy.context.scene.unit_settings.scale_length = 1
        bpy.context.scene.unit_settings.length_unit = "METERS"
        add("Tire", disc(0.3, 0.3)).rotation_euler.z = math.pi / 2
    """)
    texts = blender("[each['text'] for each in link.report['findings']]")
    assert "The axle was found along Y." in texts
    assert [text for text in texts if "--" in text] == []
    editor.result()
    view = editor.workspace.panels.physics.view
    wait_until(lambda: view.camera.distance_m > 0.6)

    blender("bpy.ops.open4wd.fix(fix='change-unit')")
    blender.wait("link.remark[1] == 'Unit Scale is now 0.0533333, which makes the part 32.00 mm long.'")
    assert blender("bpy.context.scene.unit_settings.length_unit") == "MILLIMETERS"
    wait_until(lambda: view.camera.distance_m < 0.3)
    assert preflight_export(editor.result()).arrival.scale == 1


def test_a_body_is_centred_on_its_mounts(blender):
    blender.do("""
        clear()
        bpy.context.scene.open4wd.part_type = "body"
        add("Shell", box(60, 120, 25), "abs").location.z = 12.5
    """)
    blender("bpy.ops.open4wd.fix(fix='add-mounts')")
    blender.wait("link.report['part_fixes'] == []")
    blender.do("objects()['Shell'].location.xy = (150, 200)")
    assert blender("link.report['findings'][0]['fixes']") == [["centre-body", "Centre on Mounts"]]
    blender("bpy.ops.open4wd.fix(fix='centre-body')")
    blender.wait("link.remark[1]")
    assert blender("objects()['Shell'].location.xy") == pytest.approx([0, 0], abs=1e-3)


def test_a_large_bodys_estimated_aero_gives_way_to_the_exact_one_after_a_pause(blender, editor):
    def centres_of_the_report():
        (rows,) = (each["rows"] for each in blender("link.report['groups']") if each["key"] == "aero")
        return [row[1] for row in rows[1:12:2]]

    blender.do("""
        clear()
        bpy.context.scene.open4wd.part_type = "body"
        add("Shell", torus(40, 12, 150, 70), "abs").scale.z = 0.4
    """)
    blender.wait("link.report['groups'][0]['rows'][0][1] != 'Checking…'")
    before = centres_of_the_report()
    blender.do("objects()['Shell'].rotation_euler.x = 0.05")
    blender.wait("link.report['groups'][0]['rows'][0][1] != 'Checking…'")
    exact = [centre.value for _, centre in aero_figures(editor.result().manifest.aero).rows()]
    assert centres_of_the_report() == exact != before


def test_the_blend_file_keeps_what_the_sidebar_set_and_saving_asks_about_hidden_objects(blender, editor, tmp_path):
    path = repr(str(tmp_path / "輪子.blend"))
    blender.do(f"""
        bpy.context.scene.open4wd.part_type = "roller"
        objects()["Hub"].open4wd.material = "titanium"
        bpy.ops.wm.save_as_mainfile(filepath={path})
    """)
    if blender.has_window:  # opening the file closes the question
        blender.do("objects()['Hub'].hide_set(True)")
        assert blender("bpy.ops.open4wd.export_for_game('INVOKE_DEFAULT')") == ["CANCELLED"]
    blender.do("clear()")
    blender(f"bpy.ops.wm.open_mainfile(filepath={path})")
    blender.wait("is_settled() and 'Hub' in roles()")
    assert editor.result().source.type == "roller"
    assert editor.result().source.node("Hub").material == "titanium"
    assert editor.document.title == "輪子.blend"


def test_the_windows_selection_and_edits_reach_blender(blender, editor):
    editor.document.select(["Hub"])
    blender.wait("[each.name for each in bpy.context.selected_objects] == ['Hub']")

    editor.document.perform(SetMaterial(("Hub",), "steel"))
    blender.wait("objects()['Hub'].get('material') == 'steel' and is_settled()")
    editor.result()
    editor.document.perform(SetTransform("Spoke", (0.001, 0.002, 0.009)))
    blender.wait("objects()['Spoke'].location.x < 2 and is_settled()")
    assert blender("objects()['Spoke'].location") == pytest.approx([1, -9, 2])
    editor.result()
    assert not editor.workspace.is_modified()
    assert not editor.workspace.undo_stack.canUndo()

    for edit in (Rename("Hub", "Boss"), SetColour(("Hub",), "aluminum", 0xFF0000)):
        editor.workspace.panels.notice.hide()
        editor.document.perform(edit)
        wait_until(lambda: "live from Blender" in editor.workspace.panels.notice.text())
        assert "Hub" in editor.result().surfaces
        assert not editor.workspace.undo_stack.canUndo()

    editor.workspace.open("builtin:roller-01")
    wait_until(lambda: editor.link.session.live_part.notice.text())
    blender.do("objects()['Spoke'].location.x = 30")
    assert blender("roles()['Spoke']") == ROLE_LABELS["exposed"]
    assert editor.document.source.type == "roller"
    editor.link.session.live_part.notice.buttons[0].click()
    assert roles_of(editor.result())["Spoke"] == "exposed"


def test_saving_keeps_uvs_and_textures_and_the_live_figures(blender, editor, tmp_path):
    blender.do("""
        rubber = bpy.data.materials["Rubber"]
        rubber.use_nodes = True
        texture = rubber.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = bpy.data.images.new("Tread", 8, 8)
        rubber.node_tree.links.new(texture.outputs[0], rubber.node_tree.nodes["Principled BSDF"].inputs[0])

        spoke = objects()["Spoke"]
        spoke.shape_key_add()
        taller = spoke.shape_key_add()
        taller.value = 0.5
        for point in taller.data:
            point.co.z *= 2

        weights = bpy.data.collections.new("Weights")
        for scale in (1, -1):
            weight = add("Weight", box(1, 2, 1), "copper", (0, 8 * scale, 0))
            weight.scale.y = scale
            bpy.context.scene.collection.objects.unlink(weight)
            weights.objects.link(weight)
        holder = add("Weights", location=(1, 0, 1))
        holder.instance_type = "COLLECTION"
        holder.instance_collection = weights

        wire = bpy.data.objects.new("Wire", bpy.data.curves.new("Wire", "CURVE"))
        wire.data.dimensions = "3D"
        wire.data.splines.new("POLY").points.add(1)
        wire.data.splines[0].points[1].co = (3, 0, 0, 1)
        wire.data.bevel_depth = 0.5
        wire.data.use_fill_caps = True
        wire.location.z = -9
        bpy.context.scene.collection.objects.link(wire)

        bpy.context.scene.open4wd.material = "pc"
        activate("Hub")
        bpy.ops.object.mode_set(mode="EDIT")
    """)
    live = editor.result()
    assert editor.mass_g("Spoke") == pytest.approx(3 * 2 * 6 * STEEL_G_PER_MM3)
    assert editor.mass_g("Weight") + editor.mass_g("Weight.001") == pytest.approx(
        4 * MATERIALS["copper"].density_g_per_cm3 / 1000
    )
    assert editor.mass_g("Wire") == pytest.approx(0.75 * 3 * MATERIALS["pc"].density_g_per_cm3 / 1000, rel=1e-3)
    state = "bpy.context.mode, len(bpy.data.objects), len(bpy.data.meshes), len(bpy.data.scenes)"
    before = blender(state)

    blender(f"bpy.ops.open4wd.bake(filepath={str(tmp_path / '輪子')!r})")
    blender.wait("'輪子.glb' in link.saving_remark[1]")
    assert blender(state) == before
    editor.document.export(
        Destination(tmp_path / "window.glb", lambda draft, _: encode_glb(draft.source, may_bake=True))
    )
    for path in (tmp_path / "輪子.glb", tmp_path / "window.glb"):
        assert_same_physics(bake.derive(bake.load(path)), live)
        tree, _ = unpack_glb(path.read_bytes())
        tire = next(node for node in tree["nodes"] if node["name"] == "Tire")
        assert "TEXCOORD_0" in tree["meshes"][tire["mesh"]]["primitives"][0]["attributes"]
        assert len(tree["images"]) == 1

    blender(f"bpy.ops.open4wd.export_for_game(filepath={str(tmp_path / 'game.glb')!r})")
    blender.wait("'game.glb' in link.saving_remark[1]")
    assert blender("link.saving_remark[0]") == "info"
    uploaded = bake.derive(bake.load(tmp_path / "game.glb")).manifest.geometry
    assert uploaded.mass_grams == pytest.approx(live.manifest.geometry.mass_grams, rel=1e-5)
    assert len(unpack_glb((tmp_path / "game.glb").read_bytes())[0]["images"]) == 1

    blender.do("bpy.context.scene.open4wd.part_type = 'UNSET'")
    blender(f"bpy.ops.open4wd.bake(filepath={str(tmp_path / 'untyped.glb')!r})")
    blender.wait("link.saving_remark[1].startswith('Nothing was saved')")
    assert not (tmp_path / "untyped.glb").exists()


def test_the_viewport_is_tinted_by_role(blender, tmp_path):
    if not blender.has_window:
        pytest.skip("the bpy package draws nothing")

    def share_of(role):
        """Of the viewport's pixels, those of this role's hue."""
        blender(f"bpy.ops.screen.screenshot_area(filepath={str(tmp_path / 'view.png')!r})")
        hue, saturation, _ = np.moveaxis(np.array(Image.open(tmp_path / "view.png").convert("HSV"), int), 2, 0)
        wanted = Image.new("RGB", (1, 1), ROLE_COLOURS[role]).convert("HSV").getpixel((0, 0))[0]
        return np.mean((abs(hue - wanted) < 6) & (saturation > 70))

    blender.do("draw_every_report(True); look_at_origin(60); objects()['Hub'].scale = (1, 2, 2)")
    assert blender("link.report['nodes']['Hub']['colour']") == pytest.approx(rgb(ROLE_COLOURS["enclosed"]))
    assert share_of("enclosed") > 0.02
    assert share_of("protruding") < 0.001
    blender.do("objects()['Hub'].location.x = 3")
    assert share_of("enclosed") < 0.001
    assert (tinted := share_of("protruding")) > 0.02
    blender.do("objects()['Hub'].data.flip_normals(); objects()['Hub'].data.update()")
    assert share_of("protruding") == pytest.approx(tinted, rel=0.1)


def test_the_sidebar_gives_the_games_verdict(blender):
    blender.wait("link.report['groups'][0]['rows'][0] == ['In the game', 'Accepted']")
    blender.do("objects()['Hub'].location.x = 8")
    blender.wait("link.report['groups'][0]['rows'][0] == ['In the game', 'Refused']")
    assert blender("[link.report['findings'][0][key] for key in ('severity', 'node')]") == ["error", "Hub"]


def test_words_follow_blenders_language_and_not_the_editors(blender, editor):
    if not blender.has_window:
        pytest.skip("the bpy package has no languages")
    try:
        blender("""
            view = bpy.context.preferences.view
            view.language = "zh_HANT" if bpy.app.version >= (4, 0) else "zh_TW"
            view.use_translate_interface = True
        """)
        blender.wait("roles()['Hub'] == '被外圈包覆，只計質量'")
        assert blender("bpy.app.translations.pgettext_iface('Start Link', 'Operator')") == "開始連線"
        assert part_figures(editor.result())[0].title == "Mass and balance"
    finally:
        blender("view.language = 'en_US'")


def test_a_bad_declaration_or_vertex_is_reported_and_the_link_goes_on(blender, editor):
    blender("objects()['Hub']['material'] = 7")
    blender.wait("'Hub.material must be text' in link.report['findings'][0]['text']")
    blender("del objects()['Hub']['material']; objects()['Hub'].data.vertices[0].co.x = math.nan")
    blender.wait("'Hub holds NaN' in link.report['findings'][0]['text']")
    blender.do("clear()")
    assert blender("roles()") == {}
    blender.do("add('Shell', box(60, 120, 25), 'abs'); bpy.context.scene.open4wd.part_type = 'body'")
    captions = sorted(blender("[each['text'] for each in link.report['points'] if each['text']]"))
    assert captions == ["15.00 cm²"] * 2 + ["30.00 cm²"] * 2 + ["72.00 cm²"] * 2


def test_blender_carries_on_and_reconnects_when_the_editor_restarts(blender, editor, tmp_path):
    blender(f"bpy.ops.open4wd.bake(filepath={str(tmp_path / 'cut off.glb')!r}); link.disconnect()")
    assert "Save again" in blender("link.saving_remark[1]")
    blender.wait()

    editor.close()
    blender.wait("not link.is_linked")
    blender("objects()['Spoke'].location.x = 0")
    editor.__init__()
    blender.wait()
    assert roles_of(editor.result())["Spoke"] == "enclosed"
    assert blender("link.editor_process is None")

    blender("link.stop()")
    wait_until(lambda: editor.link.session is None)
    assert "Spoke" in editor.document.source.index_of


@pytest.mark.parametrize(("step", "advice"), [(-1, "Install Blender Add-on"), (1, "Update the editor")])
def test_a_mismatch_says_which_side_to_update(running_blender, editor, step, advice):
    running_blender(f"import sys; wire = sys.modules[module].wire; wire.VERSION += {step}; link.start()")
    try:
        running_blender.wait("not link.is_started")
        assert advice in running_blender("link.remark[1]")
        assert editor.link.session is None
    finally:
        running_blender(f"wire.VERSION -= {step}")
