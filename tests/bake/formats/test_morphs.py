"""A glTF mesh is measured with its default morph weights, and no way of saving it loses or doubles them."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

import bake
from bake.assets.saving import baked_glb
from bake.formats.gltf import container
from bake.game.export import export_for_game
from bake.loading.writing import editable_glb
from bake.model.manifest import AS_SHOWN_REVISION, FIRST_REVISION
from tests.model_files import BRICK, Gltf, draco_gltf, volume

SHAPE = (BRICK[0] / 256, BRICK[1])
PLAIN_M3 = 30 / 256**3
WIDER = SHAPE[0] * [1, 0, 0]


def morphing(mesh_weights=None, **node):
    gltf = Gltf(type="chip", material="abs")
    targets = [{"POSITION": gltf.accessor(WIDER)}, {"POSITION": gltf.accessor(SHAPE[0] * [0, 1, 0])}]
    gltf.node("Board", gltf.primitive(SHAPE, targets=targets), **node)
    gltf.tree["meshes"][0] |= {"weights": mesh_weights} if mesh_weights else {}
    return gltf


@pytest.mark.parametrize(
    ("gltf", "factor"),
    [(morphing([1, 0.5]), 3), (morphing([1, 1], weights=[-0.5, 0]), 0.5), (morphing([1, 1], weights=[0, 0]), 1)],
)
def test_weights_count_once_however_the_part_is_saved(opened, gltf, factor):
    source = opened(gltf.glb())
    result = bake.derive(source)
    assert result.manifest.geometry.volume_m3 == approx(factor * PLAIN_M3)
    assert result.manifest.baker_revision == (FIRST_REVISION if factor == 1 else AS_SHOWN_REVISION)
    data = baked_glb(result)
    assert b'"targets"' in data and baked_glb(bake.derive(opened(data))) == data
    for saved in (data, editable_glb(source), export_for_game(source).data):
        assert volume(opened(saved)) == approx(factor * PLAIN_M3)
    assert b'"weights"' not in export_for_game(source).data


def test_a_painted_mesh_is_saved_as_it_shows_and_admitted(opened, put):
    source = opened(morphing([1, 0]).glb())
    board = source.node("Board")
    painted = replace(board.mesh, primitives=(replace(board.mesh.primitives[0], colour=(1, 0, 0, 1)),))
    admission = bake.verify(put(baked_glb(bake.derive(source.with_nodes(replace(board, mesh=painted)))), "b.glb"))
    assert (admission.status, volume(admission.result.source)) == ("admitted", approx(2 * PLAIN_M3))


def test_nodes_that_share_a_mesh_have_their_own_weights(opened):
    gltf = morphing([1, 0])
    gltf.node("Other", mesh=0, weights=[2, 0])
    assert volume(opened(editable_glb(opened(gltf.glb())))) == approx(5 * PLAIN_M3)


def test_a_sparse_target_on_a_draco_mesh(opened):
    gltf = draco_gltf(preserve_order=True)
    rows = np.flatnonzero(BRICK[0][:, 0] == BRICK[0][:, 0].max()).astype("u1")
    shifts = np.tile(np.float32([np.ptp(BRICK[0][:, 0]), 0, 0]), (len(rows), 1))
    sparse = {"count": len(rows), "values": {"bufferView": gltf.view(shifts.tobytes())}}
    sparse["indices"] = {"bufferView": gltf.view(rows.tobytes()), "componentType": 5121}
    target = gltf.add("accessors", {"componentType": 5126, "count": 8, "type": "VEC3", "sparse": sparse})
    gltf.tree["meshes"][0]["primitives"][0]["targets"] = [{"POSITION": target}]
    gltf.tree["meshes"][0]["weights"] = [0.5]
    assert volume(opened(editable_glb(opened(gltf.glb())))) == approx(45, rel=1e-4)


def test_a_skin_moves_the_morphed_mesh(opened):
    gltf = morphing([1, 0], skin=0)
    gltf.add("skins", {"joints": [gltf.node("Bone", scale=[1, 3, 1])]})
    attributes = gltf.tree["meshes"][0]["primitives"][0]["attributes"]
    attributes |= {"JOINTS_0": gltf.accessor(np.zeros((8, 4)), "u1"), "WEIGHTS_0": gltf.accessor([[1, 0, 0, 0]] * 8)}
    assert volume(opened(baked_glb(bake.derive(opened(gltf.glb()))))) == approx(6 * PLAIN_M3)


def test_an_asset_that_was_baked_without_its_weights_is_stale(opened, put):
    tree, binary = container.unpack(baked_glb(bake.derive(opened(morphing().glb()))))
    tree["meshes"][0]["weights"] = [1, 0]
    assert bake.verify(put(container.pack(tree, [binary]), "old.glb")).status == "stale"
