import json
from pathlib import Path

import numpy as np
import pytest

from bake.editing.edit import Edit, NodesEdit, Steps, append_edit, replay
from bake.editing.edits.declarations import Declare, SetMaterial, SetType
from bake.editing.edits.joining import Join, Split
from bake.editing.edits.nodes import AddEmpty, AddShape, Append, Delete, Duplicate, Rename, SetBullets
from bake.editing.edits.placing import ChangeUnit, MoveNodes, PlaceHinge, SetRollerTilt, SetTransform, TuckIn
from bake.editing.edits.reducing import Reduce
from bake.editing.edits.repairs import CloseHoles, Thicken
from bake.editing.stored import edit_kinds, edits_from_json, edits_to_json
from bake.editing.wheel import Redesign
from bake.generators.wheel_design import default_design
from bake.geometry.transform import Transform
from bake.loading.load import load
from bake.loading.writing import write_glb
from bake.part.derive import derive_part
from bake.support.records import RecordError
from editor.present.words.fixes import edit_label
from tests.model_files import HAS_MESHOPTIMIZER
from tests.shapes import MM, lopsided, node, part, ring, tire

SAMPLE = Path(__file__).parents[2] / "samples" / "edits-1.json"
SHIFT = Transform((0.001, 0, 0)).matrix()


def one_of_each(folder):
    return (
        SetMaterial(("Hub",), "steel"),
        SetMaterial(("Hub", "輪"), None),
        Declare({"skill_slots": [{"skill": "boost", "allocation_pct": 40}], "passive": None}),
        SetType("roller", "y"),
        MoveNodes.by(["Hub"], SHIFT),
        TuckIn.by(["Hub"], SHIFT),
        SetTransform("Hub", scale=(1, 2, 1)),
        PlaceHinge("Mount_Tire", (0, 0, 0.001), (0, 1, 0, 0)),
        SetRollerTilt("Mount_Roller_FL", 4),
        ChangeUnit("mm"),
        Rename("Hub", "Core"),
        Duplicate(("Core",)),
        Delete(("Core.001",)),
        SetBullets("Gun", ("Dart",)),
        AddShape("ring", (0.002, 0.01, 0.01)),
        AddEmpty("Axis"),
        Append(str(folder / "parts" / "cap.stl"), {"unit": "mm"}),
        Append("builtin:tire-01"),
        Join(("Tire", "Core")),
        Split("Tire", "shell"),
        CloseHoles("Tire"),
        Thicken("Tire", 0.0005),
        Reduce(),
        Redesign(default_design("roller").with_layer("SealRings", material="pe")),
    )


def subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *subclasses(child))}


def test_the_edits_of_version_1_are_stored_labelled_and_in_the_frozen_sample(tmp_path):
    edits = one_of_each(tmp_path)
    assert edits_from_json(json.loads(json.dumps(edits_to_json([Steps(edits)], tmp_path))), tmp_path) == edits
    assert edits_from_json(json.loads(SAMPLE.read_bytes()), tmp_path) == edits
    assert all(label and "{" not in label for label in map(edit_label, edits))


def test_every_kind_of_edit_is_registered_labelled_and_in_some_frozen_sample(tmp_path):
    """A new kind brings a sample of its own, `edits-NAME.json`."""
    stored = [entry for sample in SAMPLE.parent.glob("edits-*.json") for entry in json.loads(sample.read_bytes())]
    edits = edits_from_json(stored, tmp_path)
    ours = {kind for kind in subclasses(Edit) if kind.__module__.startswith("bake.")}
    assert set(map(type, edits)) == set(edit_kinds().values()) == ours - {Steps, NodesEdit}
    assert edits_from_json(json.loads(json.dumps(edits_to_json(edits, tmp_path))), tmp_path) == edits
    assert all(label and "{" not in label for label in map(edit_label, edits))


def test_two_edits_cannot_share_a_stored_name():
    with pytest.raises(TypeError, match="rename"):
        type("Other", (Edit,), {}, kind="rename")


@pytest.mark.parametrize(
    "stored",
    [
        {},
        [3],
        [{"edit": "explode"}],
        [{"edit": "append", "path": "//share/cap.stl"}],
        [{"edit": ["delete"]}],
        [{"edit": "delete"}],
        [{"edit": "delete", "nodes": "Hub"}],
        [{"edit": "delete", "nodes": ["Hub"], "also": 1}],
        [{"edit": "thicken", "node": "Hub", "thickness_m": float("nan")}],
        [{"edit": "thicken", "node": "Hub", "thickness_m": 10**400}],
        [{"edit": "move", "nodes": ["Hub"], "delta": [[1, 0, 0, 0]]}],
        [{"edit": "split", "node": "Hub", "by": "colour"}],
    ],
)
def test_a_damaged_list_is_refused(stored):
    with pytest.raises(RecordError):
        edits_from_json(stored, Path())


def test_replay_makes_what_it_can_and_names_what_it_cannot():
    edits = [
        SetMaterial(("Hub", "Pin"), "steel"),
        Delete(("Cap",)),
        Rename("Hub", "Core"),
        MoveNodes.by(["Core"], SHIFT),
    ]
    source, skipped = replay(tire(node("Hub", ring(3 * MM, 9 * MM, -MM, MM))), edits)
    assert (source.node("Core").material, source.node("Core").transform.translation_m) == ("steel", (0.001, 0, 0))
    assert [(edit_label(each.edit), str(each.error)) for each in skipped] == [
        ("Set the material of Pin", "The model has no node named Pin."),
        ("Delete Cap", "The model has no node named Cap."),
    ]


def test_a_child_moves_once_when_another_selected_node_is_gone():
    source = part("body", node("A", lopsided()), node("B", lopsided(), parent="A"))
    moved, skipped = replay(source, [MoveNodes.by(["A", "Gone", "B"], SHIFT)])
    assert (len(skipped), moved.world_matrix("B")[0, 3]) == (1, 0.001)


def test_repeated_edits_fold_into_one_with_the_same_result():
    turn = Transform(rotation=(0, 0.6, 0, 0.8)).matrix()
    edits = [
        *(SetMaterial(("Hub",), each) for each in ("steel", "pc")),
        *(MoveNodes.by(["Hub"], each) for each in (SHIFT, turn, SHIFT)),
        *(SetTransform("Tire", scale=(1, 2, 2)), SetTransform("Tire", translation_m=(0, MM, 0))),
        *(Declare({"a": 1, "b": 2}), Declare({"a": None})),
    ]
    short = ()
    for edit in edits:
        short = append_edit(short, edit)
    (whole, _), (folded, _) = replay(tire(), edits), replay(tire(), short)
    assert len(short) == 4
    assert (folded.extras, folded.node("Hub").material) == (whole.extras, "pc")
    assert all(np.allclose(folded.world_matrix(name), whole.world_matrix(name)) for name in whole.index_of)


@pytest.mark.parametrize(
    "name",
    [
        "vehicles/raceFuture.glb",
        "vehicles/truck_green.glb",
        "gltf/GpuInstancesMetadata.gltf",
        "gltf/Node_NegativeScale_01.gltf",
        "cad/multibody.stl",
    ],
)
def test_a_real_model_saves_after_every_kind_of_edit_to_the_digest_that_was_shown(corpus, tmp_path, name):
    source = load(corpus / name, type="body", material="abs", fit=100)
    first = source.mesh_nodes[0].name
    stretch = Transform((0.01, 0, 0), (0.1, 0.2, 0.3, 0.9), (1, 1.5, -1)).matrix()
    edits = [
        Duplicate((first,)),
        MoveNodes.by([first], stretch),
        Append(str(corpus / "vehicles" / "wheelRacing.glb"), {"fit": 30}),
        Thicken(first, 0.5 * MM),
        CloseHoles(first),
        Join((*(each.name for each in source.mesh_nodes), first + ".001")),
        *([Reduce(900)] if HAS_MESHOPTIMIZER else []),
        Rename(first, "Edited"),
    ]
    source, skipped = replay(source, edits)
    assert skipped == []
    (tmp_path / "edited.glb").write_bytes(write_glb(source))
    assert derive_part(load(tmp_path / "edited.glb")).digest == derive_part(source).digest
