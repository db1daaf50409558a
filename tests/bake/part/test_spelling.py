"""Misspelt declarations in a GLB's extras."""

import json

import pytest

import bake
from bake.formats.gltf import container
from bake.loading.builtins import builtin_path


def changed(tmp_path, builtin, change):
    data = builtin_path(f"builtin:{builtin}").read_bytes()
    tree = container.unpack(data)[0]
    change(tree)
    text = json.dumps(tree).encode()
    text += b" " * (-len(text) % 4)
    chunks = len(text).to_bytes(4, "little") + b"JSON" + text + data[20 + int.from_bytes(data[12:16], "little") :]
    (path := tmp_path / "part.glb").write_bytes(data[:8] + (12 + len(chunks)).to_bytes(4, "little") + chunks)
    return bake.load(path)


def slips(tmp_path, builtin, change):
    findings = bake.derive(changed(tmp_path, builtin, change)).findings
    return [(each.values["field"], each.values["nearest"]) for each in findings if each.code == "declaration-unknown"]


def rename(holder, old, new):
    holder[new] = holder.pop(old)


def test_a_scene_property_from_blender(tmp_path):
    def change(tree):
        del tree["extras"]["torque_ratio"]
        tree["scenes"][0]["extras"] = {"Torque Ratio": 40, "author": "Lin", "material_id": 3, "Type": "spare"}

    assert slips(tmp_path, "motor-01", change) == [("Torque Ratio", "torque_ratio")]


def test_text_properties_from_blender_mean_what_they_spell(tmp_path):
    def change(tree):
        del tree["extras"]["torque_ratio"], tree["extras"]["type"]
        tree["scenes"][0]["extras"] = {"torque_ratio": "40", "type": "Ｍｏｔｏｒ"}

    extras = changed(tmp_path, "motor-01", change).extras
    assert (extras["type"], extras["torque_ratio"]) == ("motor", 40)


@pytest.mark.parametrize(
    ("builtin", "change", "expected"),
    [
        ("tire-01", lambda tree: rename(tree["extras"]["materials"][0], "material", "materal"), "materials[0].materal"),
        ("tire-01", lambda tree: tree["nodes"][0].update(name="N", extras={"Material": "steel"}), "N: Material"),
        ("track-01", lambda tree: tree["extras"].update(physics={"gravity_strength": 3}), "physics.gravity_strength"),
        ("track-01", lambda tree: rename(tree["extras"], "weather", "wether"), "wether"),
    ],
)
def test_a_key_at_any_depth(tmp_path, builtin, change, expected):
    assert [field for field, _ in slips(tmp_path, builtin, change)] == [expected]
