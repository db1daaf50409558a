import os
import struct
import subprocess
import sys

import numpy as np
import pytest

from bake import FileError, load
from bake.loading.writing import write_glb
from tests import model_files as files
from tests.bombs import bombs
from tests.file_system import link_or_skip
from tests.model_files import BRICK, Gltf, changed, codes, group_object, mesh_object, model_xml, three_mf

VALID = files.valid_files()


def chain(length):
    gltf = Gltf().with_brick()
    for index in range(1, length):
        gltf.node(f"N{index}", parent=index - 1)
    return gltf


@pytest.mark.parametrize("name", VALID)
def test_truncated_and_empty_files(refusal, name):
    cut = VALID[name].index(b"f 1") + 3 if name.endswith(".obj") else len(VALID[name]) * 2 // 3
    assert "empty" in refusal(b"", name)
    assert refusal(b"<html>Not found</html>", name)
    assert "cut short" in refusal(VALID[name][:cut], name)


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        ("nodes.0.children", [0], "cycle"),
        ("nodes.0.mesh", 5, "nodes[0] is out of range"),
        ("nodes.0.mesh", -1, "out of range"),
        ("nodes.0.mesh", True, "malformed"),
        ("nodes.0.translation", [0, 0], "translation"),
        ("nodes.0.scale", [1, float("nan"), 1], "NaN"),
        ("nodes.0.scale", [1, 1e300, 1], "infinity"),
        ("nodes", {"a": 1}, "nodes is missing or malformed"),
        ("scene", 3, "out of range"),
        ("accessors.0.count", 4, "meshes[0] is out of range"),
        ("accessors.0.count", 9, "accessors[0] is out of range"),
        ("accessors.0.byteOffset", 4, "out of range"),
        ("accessors.0.type", "VEC2", "malformed"),
        ("accessors.1.componentType", 5124, "malformed"),
        ("bufferViews.1.byteOffset", 9999, "bufferViews[1] is out of range"),
        ("bufferViews.0.byteStride", 4, "out of range"),
        ("asset.version", "1.0", "glTF 2.0"),
        ("extras", {"type": 5}, "type must be text"),
        ("extras", {"materials": {"Brick": "abs"}}, "materials must be a list"),
        ("extras", {"materials": [{"mesh_node": "Brick", "material": 3}]}, "materials[0].material must be text"),
        ("extras", {"type": "motor", "torque_ratio": "50"}, "torque_ratio must be a number"),
        ("extras", {"type": "motor", "torque_ratio": True}, "torque_ratio must be a number"),
        ("extras", {"type": "weapon", "passive": "no"}, "passive must be true or false"),
        ("extras", {"type": "chip", "skill_slots": ["boost"]}, "skill_slots[0] must be an object"),
        ("nodes.0.extras", {"material": ["abs"]}, "Brick.material must be text"),
    ],
)
def test_damaged_gltf_names_the_place(refusal, path, value, told):
    assert told in refusal(changed(path, value))


def test_keys_of_another_type_are_the_authors_own(opened):
    assert opened(changed("extras", {"type": "tire", "track": 3})).extras["track"] == 3


def test_longer_cycle_and_second_parent(refusal):
    gltf = chain(3)
    gltf.tree["nodes"][2]["children"] = [0]
    assert "cycle" in refusal(gltf)
    gltf.tree["nodes"][2]["children"], gltf.tree["nodes"][0]["children"] = [], [1, 2]
    assert "two parents" in refusal(gltf)


def test_scales_that_multiply_to_infinity(refusal):
    gltf = chain(20)
    for entry in gltf.tree["nodes"]:
        entry["scale"] = [1e30] * 3
    assert "infinity" in refusal(gltf)


def test_nan_in_every_format(refusal):
    shape = (np.where(BRICK[0] == 8, np.nan, BRICK[0]), BRICK[1])
    gltf = Gltf().with_brick()
    gltf.binary = struct.pack("<f", np.inf) + gltf.binary[4:]
    bad = {"glb": gltf, "stl": files.binary_stl(shape), "obj": files.obj(*shape), "ply": files.ply(*shape)}
    for suffix, contents in {
        **bad,
        "STL": files.text_stl(shape=shape),
        "3mf": three_mf(model_xml(mesh_object(shape=shape))),
    }.items():
        assert "NaN" in refusal(contents, f"a.{suffix}")


@pytest.mark.parametrize("shift", [1, -20])
def test_index_out_of_range_in_every_format(refusal, shift):
    shape = (BRICK[0], BRICK[1] + shift)
    bad = {"obj": files.obj(*shape), "ply": files.ply(*shape), "3mf": three_mf(model_xml(mesh_object(shape=shape)))}
    for suffix, contents in bad.items():
        assert "out of range" in refusal(contents, f"a.{suffix}")


def test_word_in_place_of_a_number_is_quoted(refusal):
    assert "“wide”" in refusal(files.text_stl().replace("1.000000e+00", "wide"), "a.stl")


@pytest.mark.parametrize(
    ("model", "told"),
    [
        (model_xml(group_object(1, 'objectid="1"')), "cycle"),
        (model_xml(items=['objectid="9"']), "out of range"),
        (model_xml(attributes='unit="cubit"'), "unit"),
        (model_xml(attributes='requiredextensions="b"'), "beamlattice"),
        (model_xml().replace("<model", '<!DOCTYPE m [<!ENTITY a "b">]><model'), "document type"),
        (model_xml().replace(' y="2.0"', "", 1), "malformed"),
        (
            model_xml(
                mesh_object(0) + "".join(group_object(k + 1, f'objectid="{k}"') for k in range(300)), ['objectid="300"']
            ),
            "256",
        ),
    ],
    ids=["cycle", "no such object", "unit", "extension", "doctype", "coordinate", "depth"],
)
def test_damaged_3mf(refusal, model, told):
    assert told in refusal(three_mf(model), "a.3mf")


def test_nesting_limit(opened, refusal):
    assert len(opened(chain(256)).nodes) == 256
    assert "256 levels" in refusal(chain(257))
    for depth in (300, 100_000):
        assert "256 levels" in refusal('{"asset": {}, "extras": ' + "[" * depth + "]" * depth + "}", "a.gltf")


def test_what_is_not_a_model(tmp_path, refusal):
    (tmp_path / "folder.glb").mkdir()
    for name, told in {"folder.glb": "folder", "lost.glb": "no such file", "nul\0.glb": "no such file"}.items():
        with pytest.raises(FileError, match=told):
            load(tmp_path / name)
    assert ".stl" in refusal(b"Kaydara", "wheel.fbx")
    assert "git lfs pull" in refusal("version https://git-lfs.example/spec/v1\n")


@pytest.mark.parametrize("way", ["parent", "encoded", "absolute", "file URL", "URL", "link", "linked folder"])
def test_nothing_outside_the_folder_is_opened(tmp_path, put, opened, refusal, monkeypatch, way):
    gltf, secret = Gltf().with_brick(), files.png(shade=17)
    monkeypatch.setattr("socket.socket", None)
    (tmp_path / "inside").mkdir()

    def reference(path):
        if way == "link":
            link_or_skip(tmp_path / "inside" / path.name, path)
        if way == "linked folder":
            link_or_skip(tmp_path / "inside" / path.stem, tmp_path)
        relative = {"parent": "../", "encoded": "%2e%2e%2f", "link": "", "linked folder": f"{path.stem}/"}
        others = {"absolute": str(path), "file URL": path.as_uri(), "URL": f"https://model.invalid/{path.name}"}
        return others.get(way) or relative[way] + path.name

    assert "outside its folder" in refusal(gltf.text(reference(put(gltf.binary, "data.bin"))), "inside/a.gltf")
    gltf.node("Painted", gltf.textured({"uri": reference(put(secret, "secret.png"))}))
    source = opened(gltf, "inside/a.glb")
    assert source.notes[0].values["variant"] == "elsewhere" and secret not in write_glb(source)


def test_a_neighbour_that_is_no_image_is_not_packed_in(put, opened):
    gltf = Gltf()
    gltf.node("Painted", gltf.textured({"uri": put("my private notes", "notes.txt").name}))
    source = opened(gltf)
    assert codes(source.notes) == ["texture-missing"] and b"private" not in write_glb(source)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_does_not_hang(tmp_path, refusal):
    os.mkfifo(tmp_path / "a.bin")
    assert "missing" in refusal(Gltf().with_brick().text("a.bin"), "a.gltf")


CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
from editor.cli.main import main
print(*(main(["inspect", path]) for path in sys.argv[1:]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_bombs_are_refused_under_a_memory_cap(put):
    cases = {**bombs(), "large.stl": (b"", "80 MiB")}
    paths = [put(data, name) for name, (data, _) in cases.items()]
    os.truncate(paths[-1], 80 * 2**20 + 1)
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run([sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True, env=environment)
    assert done.stdout.split() == ["2"] * len(cases), done.stderr
    for (name, (_, told)), line in zip(cases.items(), done.stderr.splitlines(), strict=True):
        assert name in line and told in line


def test_exactly_the_limit_of_triangles_opens(opened):
    gltf = Gltf()
    many = gltf.add("accessors", {"componentType": 5126, "type": "VEC3", "count": 250_000})
    source = opened(gltf.with_brick(extensions={"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": many}}}))
    assert source.nodes[0].mesh.triangle_count == 3_000_000
