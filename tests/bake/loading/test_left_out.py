"""What is no part of the model: hidden nodes, and game engines' collision helpers."""

import pytest

from bake import load
from bake.loading.writing import editable_glb
from tests.model_files import Gltf, names
from tests.shapes import MM, disc, node, part, saved

WHEEL = disc(13 * MM, 0, 10 * MM)
HULL = disc(0.5, 0, 0.5)


def with_helper(folder, name, part_type=None):
    return saved(part(part_type, node("Wheel", WHEEL), node(name, HULL)), folder / "a.glb")


def left_out(source):
    return [(n.severity, n.values["variant"], n.values["names"]) for n in source.notes if n.code == "left-out"]


@pytest.mark.parametrize(
    "name", ["Hull-colonly", "a_ConvColOnly.001", "Wheel-col", "Wheel-convcol", "UCX_Wheel_00", "UBX_a", "a_collision"]
)
def test_a_collision_helper_is_left_out_before_the_size_is_judged(tmp_path, name):
    path = with_helper(tmp_path, name)
    source = load(path, type="tire", unit="auto")
    assert (names(source), source.unit_m) == (["Wheel"], 1)
    assert left_out(source) == [("warning", "helper", name)]
    both = load(path, only=["Wheel", name])
    assert (names(both), left_out(both)) == (["Wheel", name], [])


@pytest.mark.parametrize("name", ["Hub-col", "Wheel-collar", "Wheel-colour", "Protocol", "CUSP_1"])
def test_a_mesh_that_an_engine_would_show_stays(tmp_path, name):
    assert names(load(with_helper(tmp_path, name))) == ["Wheel", name]


def test_a_name_makes_no_helper_in_a_file_with_a_type_or_with_nothing_else(tmp_path):
    assert names(load(with_helper(tmp_path, "UCX_Wheel", "tire"))) == ["Wheel", "UCX_Wheel"]
    assert names(load(saved(part(None, node("UCX_Wheel", WHEEL)), tmp_path / "b.glb"))) == ["UCX_Wheel"]


def test_a_hidden_node_is_left_out_until_it_is_brought_back_for_good(opened):
    gltf = Gltf(type="chip").with_brick()
    gltf.use("KHR_node_visibility", required=True)
    gltf.with_brick("Spare", parent=gltf.node("Group", extensions={"KHR_node_visibility": {"visible": False}}))
    source = opened(gltf.glb())
    assert (names(source), left_out(source)) == (["Brick"], [("warning", "hidden", "Spare")])
    assert names(opened(gltf.glb(), only="Group")) == ["Spare"]
    assert names(opened(editable_glb(opened(gltf.glb(), only=["Brick", "Spare"])))) == ["Brick", "Spare"]
    gltf.tree["extras"]["physics_manifest"] = {}
    assert names(opened(gltf.glb())) == ["Brick", "Spare"]
