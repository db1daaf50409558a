"""The file for the game holds the solid that was measured: plain signed tetrahedra give the editor's mass."""

import io

import numpy as np
import pytest
import trimesh

from bake import derive, load
from bake.game.export import export_for_game
from bake.game.preflight import preflight_export
from bake.model.source import Mesh, Node, Primitive
from tests.faulty_meshes import BLOCK, FAULTS, HOLLOW, TUBE, VOID
from tests.results import baked
from tests.shapes import ball, inside_out, joined, moved, node, part, unpack_glb


def cracked(shape):
    corners = shape[0][shape[1]]
    corners = corners + 1e-4 * (corners.mean(axis=1, keepdims=True) - corners)
    return corners.reshape(-1, 3), np.arange(shape[1].size).reshape(-1, 3)


SHAPES = {name: faulty for name, (faulty, _) in FAULTS.items()} | {
    "inside out": inside_out(HOLLOW),
    "one shell inside out": joined(BLOCK, inside_out(moved(VOID, (0.03, 0, 0)))),
    "flipped faces": (TUBE[0], np.vstack([TUBE[1][:30, ::-1], TUBE[1][30:]])),
    "holes": (ball(0.01)[0], np.delete(ball(0.01)[1], np.s_[100:400:3], axis=0)),
    "no end faces": (TUBE[0], TUBE[1][np.ptp(TUBE[0][TUBE[1], 0], axis=1) > 0]),
    "cracks": cracked(TUBE),
    "beyond its hull": joined(*((vertices, triangles[1:]) for vertices, triangles in (ball(0.016), ball(0.015)))),
}


@pytest.fixture(autouse=True)
def without_pieces(monkeypatch):
    """Mass does not depend on the convex pieces, whose search would take nearly all the time."""
    monkeypatch.setattr("bake.game.part_rules.cover_of", lambda result: None)


def scene_of(data):
    return trimesh.load_scene(io.BytesIO(data), file_type="glb", process=False)


@pytest.mark.parametrize("name", SHAPES)
def test_signed_tetrahedra_about_any_point_give_the_editors_volume(name):
    result = baked(part("body", node("Piece", SHAPES[name], "abs", scale=(-1, 1, 1))))
    exported = export_for_game(result.source)
    mesh, shown = scene_of(exported.data).to_mesh(), result.manifest.geometry
    assert (mesh.volume, *mesh.center_mass) == pytest.approx((shown.volume_m3, *shown.centroid_m), 1e-5, 1e-8)
    assert np.linalg.det(mesh.triangles + np.array([0.3, -0.2, 0.5])).sum() / 6 == pytest.approx(
        shown.volume_m3, rel=1e-5
    )
    flight = preflight_export(result, exported)
    assert flight.arrival.mass_grams / flight.arrival.scale**3 == pytest.approx(shown.mass_grams, rel=1e-4)


@pytest.mark.parametrize("name", ["drift-body.obj", "pmndrs-chassis.glb", "race-car.gltf", "vehicle-truck-red.glb"])
def test_the_same_holds_for_other_peoples_open_models(corpus, name):
    result = derive(load(corpus / "vehicles" / name, type="body", material="abs", fit=130))
    exported, shown = export_for_game(result.source), result.manifest.geometry
    assert scene_of(exported.data).to_mesh().volume == pytest.approx(shown.volume_m3, rel=1e-4)
    assert preflight_export(result, exported).arrival.mass_grams == pytest.approx(shown.mass_grams, rel=1e-4)


@pytest.mark.parametrize("triangles", [[(0, 1, 2)], [(0, 1, 2), (0, 2, 3)], [(0, 1, 2), (2, 1, 0)]])
def test_a_flat_node_away_from_the_origin_spans_no_volume(triangles):
    corners = np.array([(0, 0.03, 0), (0.02, 0.03, 0), (0.02, 0.03, 0.02), (0, 0.03, 0.02)])
    result = baked(part("body", node("Block", BLOCK, "abs"), node("Decal", (corners, np.array(triangles)), "abs")))
    exported = export_for_game(result.source)
    about_origin = np.linalg.det(scene_of(exported.data).to_mesh().triangles).sum() / 6
    assert about_origin == pytest.approx(result.manifest.geometry.volume_m3, rel=1e-5)
    assert "game-mass-differs" not in {each.code for each in preflight_export(result, exported).findings}


def test_a_mended_mesh_keeps_its_colour_and_its_uvs_and_shades_outwards():
    vertices, triangles = inside_out(ball(0.01))
    attributes = {"NORMAL": np.float32(-100 * vertices), "TEXCOORD_0": np.float32(50 * vertices[:, :2] + 0.5)}
    painted = Primitive(np.float32(vertices), np.int32(triangles[:-40]), "Paint", (1, 0, 0, 1), attributes)
    data = export_for_game(part("chip", Node("Ball", Mesh((painted,)), "abs"))).data
    (mesh,) = scene_of(data).geometry.values()
    assert mesh.visual.material.name == "Paint" and mesh.volume > 0
    assert ((mesh.vertex_normals * mesh.vertices).sum(axis=1) > 0).all()
    assert mesh.visual.uv[:100, 0] == pytest.approx(50 * mesh.vertices[:100, 0] + 0.5, abs=1e-6)


def test_what_closes_cracks_cannot_be_seen():
    tree = unpack_glb(export_for_game(part("chip", node("Tube", cracked(TUBE), "abs"))).data)[0]
    look = tree["materials"][tree["meshes"][0]["primitives"][-1]["material"]]
    assert (look["alphaMode"], look["pbrMetallicRoughness"]["baseColorFactor"][3]) == ("BLEND", 0)
