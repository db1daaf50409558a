"""Skinned meshes against glTF's formula: the sum of weight × joint × inverse bind matrix × vertex."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx
from scipy.spatial.transform import Rotation

import bake
from bake.geometry.transform import Transform
from bake.loading.writing import write_glb
from tests.model_files import BRICK, Gltf, bounds, volume
from tests.shapes import unpack_glb


def skinned(binds, weights=(1, 0, 0, 0), armature=None, bone=None, **node):
    gltf = Gltf(type="tire", material="rubber")
    top = gltf.node("Armature", **armature or {})
    joints = [gltf.node("Still", parent=top), gltf.node("Bone", parent=top, **bone or {})]
    primitive = gltf.primitive()
    primitive["attributes"]["JOINTS_0"] = gltf.accessor([[0, 1, 0, 0]] * 8, "u1")
    primitive["attributes"]["WEIGHTS_0"] = gltf.accessor(np.broadcast_to(weights, (8, 4)))
    matrices = gltf.accessor([each.T.ravel() for each in binds])
    skin = gltf.add("skins", {"joints": joints, "inverseBindMatrices": matrices})
    gltf.node("Wheel", primitive, parent=top, skin=skin, **node)
    return gltf


def scaling(factor):
    return np.diag([factor, factor, factor, 1.0])


@pytest.mark.parametrize("scale", [0.01, 2])
def test_the_armatures_scale_and_the_nodes_own_place_do_not_count(opened, scale):
    source = opened(skinned([scaling(1 / scale)] * 2, armature={"scale": [scale] * 3}, translation=[7, 0, 0]))
    assert volume(source) == approx(30, rel=1e-5) and bounds(source) == approx(
        np.array([(1, 2, 3), (3, 5, 8)]), rel=1e-5
    )


def test_a_bind_matrix_may_undo_quantisation_and_mirror(opened):
    source = opened(skinned([np.diag([-1e-3, 1e-3, 2e-3, 1])] * 2))
    assert volume(source) == approx(60e-9, rel=1e-5)


def test_vertices_blend_between_joints(opened):
    turn = Rotation.from_rotvec([0.3, -0.2, 0.4])
    shares = np.linspace(0, 1, 8)[:, None]
    weights = np.hstack([1 - shares, shares, np.zeros((8, 2))])
    bone = {"rotation": turn.as_quat().tolist(), "translation": [0, 1, 0]}
    source = opened(skinned([np.eye(4)] * 2, weights, bone=bone))
    expected = (1 - shares) * BRICK[0] + shares * (turn.apply(BRICK[0]) + np.array([0, 1, 0]))
    assert source.node("Wheel").mesh.placed_arrays(source.world_matrix("Wheel"))[0] == approx(expected, abs=1e-5)


def test_a_saved_skin_shows_what_was_measured_after_scaling_and_moving(opened):
    source = opened(skinned([scaling(0.5)] * 2, armature={"scale": [2] * 3}), unit="mm")
    wheel = source.node("Wheel")
    source = source.with_nodes(replace(wheel, transform=Transform((0.01, 0, 0), scale=wheel.transform.scale)))
    saved = write_glb(source)
    again = opened(saved)
    assert len(unpack_glb(saved)[0]["skins"]) == 1 and volume(again) == approx(30e-9, rel=1e-5)
    assert bake.derive(again).digest == bake.derive(source).digest and write_glb(again) == saved


def test_a_baked_asset_stays_as_it_was_measured(opened):
    gltf = skinned([scaling(0.5)] * 2)
    gltf.tree["extras"]["physics_manifest"] = {}
    assert volume(opened(gltf)) == approx(30)


def test_a_joint_that_is_not_there_is_refused(refusal):
    gltf = skinned([np.eye(4)] * 2, (0.5, 0.5, 0, 0))
    gltf.tree["skins"][0]["joints"].pop()
    assert "JOINTS_0" in refusal(gltf)
