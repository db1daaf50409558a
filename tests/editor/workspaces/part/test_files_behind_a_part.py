"""Caches, thumbnails and watchers follow every file that a part was baked from, also one that was not there yet."""

import json

import pytest

from bake.editing.edits.nodes import Append
from bake.files.stamps import have_changed
from bake.loading.builtins import CAR_IDS
from bake.loading.own_names import names_path, write_own_names
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache
from bake.vehicle.slots import TIRE_SLOTS
from editor.workspaces.drive.lineup import STRAIGHT, LineupBuilder, LineupChoice
from editor.workspaces.vehicle.thumbnails import Thumbnails
from sim.aero import GAME_PROFILE
from tests import shapes
from tests.author import Author, wait_until
from tests.bake.loading.test_material_names import wheel
from tests.loadouts import write_loadout
from tests.shapes import MM

TETRAHEDRON = (
    "mtllib a.mtl\no Hub\nusemtl x\nv 0 0 0\nv 20 0 0\nv 0 20 0\nv 0 0 20\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
)


@pytest.fixture
def painted(tmp_path):
    gltf = wheel()
    gltf.tree["scenes"][0]["extras"] = {"type": "tire", "material": "pc"}
    (tmp_path / "painted.glb").write_bytes(gltf.glb())
    return tmp_path / "painted.glb"


def hub_material(result):
    return next(proxy.material for proxy in result.manifest.proxies if proxy.node_name == "Hub")


def test_the_cache_follows_the_names_file_as_it_comes_and_goes(painted):
    cache = PartCache()
    first = cache.part(str(painted), "tire")
    assert hub_material(first) == "pc" and cache.part(str(painted), "tire") is first
    write_own_names({"White Paint": "steel"})
    assert hub_material(cache.part(str(painted), "tire")) == "steel"
    names_path().unlink()
    assert hub_material(cache.part(str(painted), "tire")) == "pc"


def test_a_buffer_that_is_missing_is_among_the_files_to_watch(tmp_path):
    gltf = wheel()
    gltf.glb()
    tree = {**gltf.tree, "buffers": [{"uri": "late.bin", "byteLength": 4}]}
    (tmp_path / "a.gltf").write_text(json.dumps(tree))
    cache, loadout = PartCache(), read_loadout(CAR_IDS[0]).with_part(["body"], str(tmp_path / "a.gltf"))
    cache.assemble(loadout)
    assert tmp_path / "late.bin" in cache.files_of(loadout)


def test_a_line_up_knows_when_its_car_needs_baking_again(painted, tmp_path):
    path = tmp_path / "car.vehicle.json"
    write_loadout(read_loadout(CAR_IDS[0]).with_part(TIRE_SLOTS, str(painted)), path)
    builder = LineupBuilder()
    for _ in range(2):  # the second time, from the cache
        builder.line_up(LineupChoice(str(path), None, STRAIGHT, 1, GAME_PROFILE))
    assert not have_changed(builder.stamps)
    write_own_names({"White Paint": "steel"})
    assert have_changed(builder.stamps)


def test_a_thumbnail_is_drawn_again_when_a_library_arrives(window, tmp_path):
    (tmp_path / "a.obj").write_text(TETRAHEDRON)
    thumbnails, key = Thumbnails(PartCache(), window), (str(tmp_path / "a.obj"), "body")

    def picture():
        thumbnails.want({key: None})
        wait_until(lambda: not thumbnails.worker.is_busy)
        return thumbnails.icon(key).pixmap(84, 54).toImage()

    before = picture()
    (tmp_path / "a.mtl").write_text("newmtl x\nKd 1 0 0\n")
    assert picture() != before
    thumbnails.worker.shut_down()


def test_the_car_and_the_open_part_follow_the_names_file(window, painted, blank_thumbnails):
    vehicle = window.show_workspace("vehicle")
    wait_until(lambda: vehicle.assembler.car and not vehicle.is_busy())
    slot = next(each for each in vehicle.document.value.references if each.startswith("tire"))
    vehicle.filler.put_part([slot], str(painted))
    wait_until(lambda: names_path() in vehicle.assembler.watcher.paths)
    write_own_names({"White Paint": "steel"})
    wait_until(lambda: hub_material(window.session.vehicle.baked[slot]) == "steel")
    author = Author(window, painted)
    write_own_names({"White Paint": "titanium"})
    author.wait(lambda: author.proxy("Hub").material == "titanium")
    assert not author.workspace.is_modified()


def test_the_open_part_follows_a_late_library_and_an_appended_file(window, tmp_path):
    (tmp_path / "a.obj").write_text(TETRAHEDRON)
    author = Author(window, tmp_path / "a.obj")
    author.confirm_import()
    (tmp_path / "a.mtl").write_text("newmtl x\nKd 1 0 0\n")
    author.wait(lambda: author.document.source.node("Hub").mesh.primitives[0].colour == (1, 0, 0, 1))

    def write_cap(height_mm):
        cap = shapes.node("Cap", shapes.box((0, 0, 0), (MM, MM, height_mm * MM)))
        return shapes.saved(shapes.part("body", cap), tmp_path / "cap.glb")

    author.document.perform(Append(str(write_cap(1))))
    author.wait()
    write_cap(3)
    author.wait(lambda: author.proxy("Cap").volume_m3 == pytest.approx(3 * MM**3, abs=1e-12))
