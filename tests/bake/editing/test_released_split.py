"""The first release split by material face by face, and what it stored must still give the part that it gave."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bake.editing.edit import replay
from bake.editing.fixes import offers
from bake.editing.stored import edits_from_json, edits_to_json
from bake.model.source import Mesh, Node
from bake.part.derive import derive_part
from tests.shapes import MM, box, joined, part

SAMPLES = Path(__file__).parents[2] / "samples"
BLOCK = box((0, 0, 0), (10 * MM, 20 * MM, 30 * MM))
# Name, material and triangles of each node, as that release made them. It knew "Steel.001", but not "Chrome".
RELEASED = [
    ("Wheel", "rubber", 4),
    ("Wheel_steel", "steel", 4),
    ("Wheel_Chrome", "aluminum", 2),
    ("Wheel_Paint", None, 2),
]


def painted(vertices, triangles):
    looks = {"Rubber": (0, 4), "Steel.001": (4, 6), "Chrome": (6, 8), "steel": (8, 10), "Paint": (10, None)}
    (whole,) = Mesh.of(vertices, triangles).primitives
    primitives = (replace(whole, triangles=whole.triangles[a:b], look_name=name) for name, (a, b) in looks.items())
    return part("body", Node("Wheel", Mesh(tuple(primitives)), "rubber"))


def stored(name):
    return json.loads((SAMPLES / name).read_bytes())


@pytest.mark.parametrize("has_second_solid", [False, True])
def test_a_released_split_of_a_painted_solid_replays_as_it_did(has_second_solid, tmp_path):
    shape = joined(BLOCK, box((-9 * MM,) * 3, (-MM,) * 3)) if has_second_solid else BLOCK
    edits = edits_from_json(stored("edits-1-split-material.json"), tmp_path)
    source, skipped = replay(painted(*shape), edits)
    expected = [*RELEASED[:3], ("Wheel_Paint", None, 2 + 12 * has_second_solid)]
    assert skipped == []
    assert [(each.name, each.material, each.mesh.triangle_count) for each in source.nodes] == expected
    assert edits_to_json(edits, tmp_path) == stored("edits-1-split-material.json")


def test_a_new_split_is_stored_under_another_rule_and_keeps_solids_whole(tmp_path):
    result = derive_part(painted(*joined(BLOCK, box((-9 * MM,) * 3, (-MM,) * 3))))
    (offer,) = offers(result, "split-by-material", "Wheel")
    assert edits_to_json([offer.edit], tmp_path) == stored("edits-split-solid-material.json")
    assert [each.mesh.triangle_count for each in offer.result.source.mesh_nodes] == [12, 12]
