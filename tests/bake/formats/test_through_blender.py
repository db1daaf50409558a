"""Files that a real Blender saves and exports."""

import gzip
import os
import subprocess
import sys
import sysconfig

import pytest
import zstandard
from PIL import Image
from pytest import approx

import bake
from bake.loading.load import ImportOptions, apply_options, read_model
from bake.loading.writing import editable_glb
from bake.support.blender import BLENDER_VARIABLE, blender_environment, find_blender
from tests.model_files import Gltf, bounds, names, volume
from tests.shapes import MM, ring, unpack_glb

needs_blender = pytest.mark.skipif(find_blender() is None, reason="Blender is not installed")

SCENE = """
bpy.context.scene.unit_settings.scale_length = 0.001
bpy.context.scene["type"] = "chip"
def cube(name, location, scale):
    bpy.ops.mesh.primitive_cube_add(size=1, location=location, scale=scale)
    bpy.context.object.name = name
    return bpy.context.object
board = cube("板", (0, 0, 4), (10, 20, 2))
board.data.materials.append(bpy.data.materials.new("Aluminium"))
board.modifiers.new("Hole", "BOOLEAN").object = cube("Punch", (0, 0, 4), (2, 3, 9))
cube("Spare", (50, 0, 0), (1, 1, 1)).hide_set(True)
bpy.ops.object.empty_add(location=(1, 2, 3))
bpy.context.object.name = "Mount_Chip"
bpy.context.object.hide_set(True)
script = bpy.data.texts.new("on_load.py")
script.write("import bpy; open(bpy.data.filepath + '.ran', 'w')")
script.use_module = True
bpy.ops.wm.save_as_mainfile(filepath=folder + "/晶片 1.blend", compress=True)
"""
LIBRARIES = """
def cube(name):
    bpy.ops.mesh.primitive_cube_add(size=0.01)
    bpy.context.object.name = name
    return bpy.context.object
def linked(path, kind):
    with bpy.data.libraries.load(folder + path, link=True) as (there, here):
        setattr(here, kind, getattr(there, kind))
    return getattr(here, kind)[0]
def save(path):
    bpy.ops.wm.save_as_mainfile(filepath=folder + path, compress=True)
    bpy.ops.file.make_paths_relative()
    bpy.ops.wm.save_mainfile(compress=True)
    bpy.ops.wm.read_factory_settings(use_empty=True)
cube("Outside").data.materials.append(bpy.data.materials.new("Copper"))
bpy.data.materials["Copper"]["note"] = "private"
save("/outside.blend")
cube("Inside")
save("/model/inside.blend")
bpy.context.scene.collection.objects.link(linked("/outside.blend", "objects"))
save("/model/shapes.blend")
bpy.context.scene.collection.objects.link(linked("/model/inside.blend", "objects"))
cube("Linked Look").data.materials.append(linked("/outside.blend", "materials"))
own = cube("Own")
own["serial"] = 7
own.scale.y = -1
own.data.color_attributes.active_color = own.data.color_attributes.new("Paint", "BYTE_COLOR", "CORNER")
look = bpy.data.materials.new("Tread")
own.data.materials.append(look)
look.use_nodes = True
texture = look.node_tree.nodes.new("ShaderNodeTexImage")
texture.image = bpy.data.images.load(folder + "/model/tread.png")
look.node_tree.links.new(texture.outputs[0], look.node_tree.nodes["Principled BSDF"].inputs[0])
save("/model/looks.blend")
"""
TRIP = """
bpy.ops.import_scene.gltf(filepath=folder + "/out.glb")
bpy.ops.export_scene.gltf(filepath=folder + "/plain.glb")
bpy.ops.export_scene.gltf(filepath=folder + "/with-properties.glb", export_extras=True)
bpy.data.objects["Hub"].name = "Rim"
bpy.ops.export_scene.gltf(filepath=folder + "/renamed.glb", export_extras=True)
"""


def run_blender(script, folder):
    start = f"import bpy, numpy\nfolder = {str(folder)!r}\nbpy.ops.wm.read_factory_settings(use_empty=True)\n"
    start += "numpy.bool = bool\n"  # Blender 3.4's importer uses this name, which its NumPy has dropped
    (folder / "script.py").write_text(start + script, "utf-8")
    command = [find_blender(), "--background", "--factory-startup", "--python-exit-code", "1", "--python"]
    done = subprocess.run([*command, folder / "script.py"], env=blender_environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@needs_blender
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Blender brings its own Python")
def test_blender_does_not_take_another_python_from_the_path(tmp_path, monkeypatch):
    other_python = tmp_path / "bin" / f"python{sysconfig.get_python_version()}"
    other_python.parent.mkdir()
    other_python.symlink_to(sys.executable)
    monkeypatch.setenv("PATH", str(other_python.parent), prepend=os.pathsep)
    run_blender("import sys; assert not sys.executable.startswith(folder), sys.executable", tmp_path)


@needs_blender
def test_a_blend_file_is_read_as_it_shows_with_its_scripts_disabled(tmp_path):
    run_blender(SCENE, tmp_path)
    model = read_model(tmp_path / "晶片 1.blend")
    source = apply_options(model, ImportOptions())
    assert names(source) == ["板"] and source.node("板").material == "aluminum" and source.type == "chip"
    assert volume(source) == approx((400 - 12) * MM**3, rel=1e-5)
    assert bounds(source)[1] / MM == approx([5, 5, 10], rel=1e-5)
    assert bake.derive(source).manifest.mounts["Mount_Chip"].position_m == approx((1 * MM, 3 * MM, -2 * MM))
    assert [note.values["names"] for note in source.notes if note.code == "left-out"] == ["Punch", "Spare"]
    assert not list(tmp_path.glob("*.ran"))
    for up, corner in (("z", [5, 5, 10]), ("y", [5, 10, 5])):
        turned = apply_options(model, ImportOptions(up=up))
        assert bounds(turned)[1] / MM == approx(corner, rel=1e-5)


@needs_blender
def test_a_blend_file_that_blender_cannot_open_is_refused_with_its_reason(refusal):
    assert "could not export it (Error" in refusal(b"BLENDER-v300", "a.blend")
    assert "saved by Blender 9.1, and the Blender that was found is" in refusal(b"BLENDER17-01v0901", "a.blend")


@pytest.mark.parametrize("packed", [bytes, gzip.compress, zstandard.compress])
@pytest.mark.parametrize(("header", "version"), [(b"BLENDER-v402", "4.2"), (b"BLENDER17-01v0500", "5.0")])
def test_the_version_that_a_file_needs_is_read_from_its_header(refusal, monkeypatch, packed, header, version):
    monkeypatch.setenv(BLENDER_VARIABLE, "nowhere")
    assert f"Install Blender {version} or newer" in refusal(packed(header), "a.blend")


@needs_blender
def test_looks_come_along_and_no_library_outside_the_folder_is_opened(tmp_path):
    (tmp_path / "model").mkdir()
    Image.new("RGB", (4, 4), "red").save(tmp_path / "model" / "tread.png")
    run_blender(LIBRARIES, tmp_path)
    with pytest.raises(bake.FileError, match=r"outside\.blend, which is missing or outside its folder"):
        bake.load(tmp_path / "model" / "shapes.blend")
    source = bake.load(tmp_path / "model" / "looks.blend", type="chip")
    assert names(source) == ["Inside", "Linked Look", "Own"] and source.node("Linked Look").material == "copper"
    assert source.node("Own").extras == {"serial": 7} and source.node("Own").transform.scale == (-1, -1, -1)
    assert {"TEXCOORD_0", "COLOR_0"} <= source.node("Own").mesh.primitives[0].attributes.keys()
    assert [note.values["file"] for note in source.notes if note.code == "texture-missing"] == ["outside.blend"]
    saved = editable_glb(source)
    assert len(unpack_glb(saved)[0]["images"]) == 1 and b"private" not in saved


def test_without_blender_the_message_gives_the_ways_out(refusal, monkeypatch, tmp_path):
    monkeypatch.setenv(BLENDER_VARIABLE, str(tmp_path / "nowhere"))
    assert BLENDER_VARIABLE in refusal(b"BLENDER-v304", "a.blend")
    assert "not a Blender file" in refusal(b"solid", "a.blend")


def test_the_newest_blender_in_the_usual_places_is_found(monkeypatch, tmp_path):
    for version in ("4.2", "4.10", "3.6"):
        program = tmp_path / "Blender Foundation" / f"Blender {version}" / "blender.exe"
        program.parent.mkdir(parents=True)
        program.touch(0o755)
    monkeypatch.delenv(BLENDER_VARIABLE, raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    assert find_blender().parent.name == "Blender 4.10"
    monkeypatch.setenv(BLENDER_VARIABLE, f'"{program.parent}"')
    assert find_blender() == program


@needs_blender
def test_materials_survive_a_trip_with_or_without_custom_properties(opened, tmp_path):
    gltf = Gltf()
    gltf.node("Tire", gltf.primitive(ring(12 * MM, 16 * MM, -6 * MM, 6 * MM)))
    gltf.node("Hub", gltf.primitive(ring(3 * MM, 11 * MM, -5 * MM, 5 * MM), look="White Paint"))
    gltf.node("Nut", gltf.primitive(ring(1 * MM, 2 * MM, -5 * MM, 5 * MM), look="Rubber"))
    source = opened(gltf, type="tire", material="silicone", assign={"Hub": "aluminum", "Nut": "steel"})
    (tmp_path / "out.glb").write_bytes(editable_glb(source))
    run_blender(TRIP, tmp_path)
    mass_g = bake.derive(source).manifest.geometry.mass_grams
    for name, part_type in (("plain", "tire"), ("with-properties", None), ("renamed", None)):
        manifest = bake.derive(bake.load(tmp_path / f"{name}.glb", type=part_type)).manifest
        assert sorted(each.material for each in manifest.proxies) == ["aluminum", "silicone", "steel"], name
        assert manifest.type == "tire" and manifest.geometry.mass_grams == approx(mass_g)
