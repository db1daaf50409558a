import json
import re
import subprocess

import numpy as np
import pytest
import trimesh

from bake.support.blender import blender_environment, find_blender
from bake.vehicle.part_cache import load_vehicle
from tests.loadouts import body, loadout_file
from tests.shapes import saved

LIST_OBJECTS = """
import json, sys, bpy, numpy
numpy.bool = bool  # which the importer of Blender 3.4 still uses
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
print("PLACES", json.dumps({each.name: list(each.matrix_world.translation) for each in bpy.data.objects}))
"""


@pytest.fixture
def cutting_car(tmp_path):
    saved(body((-35, 22, -60), (35, 26, 60)), tmp_path / "slab.glb")
    return loadout_file(tmp_path / "my.vehicle.json", body="slab.glb")


def test_inspect_warns_of_interference(cli, cutting_car):
    status, output, _ = cli("inspect", cutting_car, "--json")
    found = json.loads(output)
    assert status == 0 and [each["code"] for each in found["findings"]] == ["wheel-interference"]
    (cut,) = found["vehicle"]["interference"]
    assert (cut["slot"], cut["node"], cut["against"][:4], cut["pointM"][1]) == ("body", "Shell", "tire", 0.022)
    assert cut["depthM"] == pytest.approx(0.002, abs=5e-5)


def test_the_report_draws_interference(cli, cutting_car, tmp_path):
    assert cli("report", cutting_car, "-o", tmp_path / "car.html")[0] == 0
    page = (tmp_path / "car.html").read_text(encoding="utf-8")
    assert "Cuts 2.0 mm" in page and re.search("<figcaption>[^<]*into Shell", page)


def test_a_vehicle_is_exported_with_every_part_in_its_place(cli, cutting_car, tmp_path):
    status, output, _ = cli("export", cutting_car, "-o", tmp_path / "car.glb", "--json")
    assert status == 0 and json.loads(output)["output"] == str(tmp_path / "car.glb")
    scene = trimesh.load(tmp_path / "car.glb")
    for part in load_vehicle(cutting_car).parts:
        group = part.slot.replace(":", "_")
        nodes = [scene.graph[name] for name in scene.graph.nodes_geometry if name.lower().startswith(group.lower())]
        points = [trimesh.transform_points(scene.geometry[mesh].vertices, matrix) for matrix, mesh in nodes]
        assert trimesh.PointCloud(np.concatenate(points)).bounds == pytest.approx(part.bounds_m(), abs=2e-6)
    assert scene.graph["Tire_FL"][0][:3, 0] == pytest.approx((-1, 0, 0))


def test_an_export_never_replaces_a_part_and_needs_a_chassis(cli, cutting_car, tmp_path):
    before = (tmp_path / "slab.glb").read_bytes()
    status, _, error = cli("export", cutting_car, "-o", tmp_path / "slab.glb")
    assert status == 2 and "a file that the source uses" in error and (tmp_path / "slab.glb").read_bytes() == before
    status, _, error = cli("export", loadout_file(cutting_car, chassis="gone.glb"), "-o", tmp_path / "car.glb")
    assert status == 2 and "chassis" in error and not (tmp_path / "car.glb").exists()
    assert cli("export", "builtin:car-01", "-o", tmp_path / "car.glb", "--for", "game")[0] == 2
    assert cli("export", loadout_file(cutting_car, motor="gone.glb"), "-o", tmp_path / "car.glb")[0] == 1


@pytest.mark.skipif(find_blender() is None, reason="Blender is not installed")
def test_blender_opens_an_exported_vehicle(cli, tmp_path):
    cli("export", "builtin:car-03", "-o", tmp_path / "car.glb")
    command = [find_blender(), "--background", "--python-expr", LIST_OBJECTS, "--", tmp_path / "car.glb"]
    printed = subprocess.run(command, env=blender_environment(), capture_output=True, text=True, check=True).stdout
    places = json.loads(printed.partition("PLACES")[2].splitlines()[0])
    assert places["Tire_FL"] == places["Mount_Tire_FL"] == pytest.approx((-0.025, 0.048, 0.008), abs=1e-6)
    assert {"Body.Wing", "Tire_RR.Hub", "Weapon.Dart_3"} <= places.keys()
