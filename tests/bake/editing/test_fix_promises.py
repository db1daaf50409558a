"""What every fix must keep to, and the fixes for overlaps, cutters and too many nodes."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from bake.editing.edit import EditError
from bake.editing.edits.joining import Split
from bake.editing.edits.placing import MoveNodes, SetTransform
from bake.editing.fixes import all_fixes, offers
from bake.editing.fixes.batches import offers_for_nodes
from bake.editing.stored import edits_from_json, edits_to_json
from bake.game.preflight import preflight_export
from bake.geometry.transform import Transform
from bake.geometry.trig import turn_about
from bake.model.source import Mesh, Node
from bake.part.derive import derive_part
from editor.present import units
from editor.present.words.fixes import offer_effect, offer_label
from tests.model_files import needs_meshoptimizer
from tests.results import codes, roles
from tests.shapes import MM, box, bumpy_body, disc, joined, moved, node, part, ring, spoke, tire

TREAD = ring(12 * MM, 16 * MM, -6 * MM, 6 * MM)
HUB = ring(3 * MM, 12 * MM, -6 * MM, 6 * MM)
SHEET = np.array([(0, 0, 0), (5, 0, 0), (5, 0, 3)]) * MM, np.array([(0, 1, 2)])
WITHOUT_A_FINDING = {"make-hub", "flip-outer-face"}
KEEP_VOLUME = {
    "make-hub",
    "flip-outer-face",
    "split-by-material",
    "join-nodes",
    "turn-mount",
    "centre-mount",
    "centre-on-axle",
    "face-forward",
}


def painted(*shapes_and_looks):
    return Mesh(tuple(replace(Mesh.of(*shape).primitives[0], look_name=look) for shape, look in shapes_and_looks))


def cube(edge_mm, at_mm=(0, 0, 0)):
    return moved(box([0, 0, 0], [edge_mm * MM] * 3), np.array(at_mm) * MM)


def striped_wheel():
    """A tread with a few faces painted like its hub, which it does not touch."""
    vertices, triangles = TREAD
    hub = ring(3 * MM, 11 * MM, -5 * MM, 5 * MM)
    mesh = painted(((vertices, triangles[40:]), "rubber"), ((vertices, triangles[:40]), "steel"), (hub, "steel"))
    return part("tire", Node("Wheel", mesh, "rubber"))


def lugs(count, reach_mm):
    turns = (turn_about((1, 0, 0), 360 * each / count) for each in range(count))
    lug = box(np.array([-1, reach_mm - 1, -0.2]) * MM, np.array([1, reach_mm, 0.2]) * MM)
    return [node(f"Lug.{number:03}", lug, "steel", rotation=turn) for number, turn in enumerate(turns)]


@cache
def faulty_parts():
    whole = ["Tire", "Hub"]
    sources = (
        striped_wheel(),
        replace(part("chip", Node("Deck", painted((cube(9), "Paint")))), looks={"Paint": None}),
        tire(node("Spoke", spoke(16.3 * MM))),
        tire(node("Spoke", spoke(16.3 * MM)), node("Decal", SHEET), node("Cup", (HUB[0], HUB[1][4:]))),
        tire(node("Cutter", disc(2 * MM, -9 * MM, 9 * MM), translation_m=(0, 14 * MM, 0))),
        tire(node("Hub", ring(3 * MM, 9 * MM, -4 * MM, 4 * MM), translation_m=(0, 2 * MM, 0))),
        tire(*lugs(36, 11)),
        MoveNodes.by(whole, Transform(rotation=turn_about((0, 0, 1), 90)).matrix()).apply(tire()),
        MoveNodes.by(whole, np.diag([1000, 1000, 1000, 1.0])).apply(tire()),
        SetTransform("Mount_Tire", (0, 2 * MM, 0)).apply(tire()),
        part("body", node("Shell", moved(bumpy_body(200), (0.128, 0, -0.128)))),
        part("body", node("Shell", box((-0.06, 0.02, -0.02), (0.06, 0.022, 0.02)))),
        part("chip", node("Shell", bumpy_body(101_000))),
    )
    return [derive_part(each) for each in sources]


def faults():
    yield from ((result, finding) for result in faulty_parts() for finding in result.findings)
    stub = derive_part(tire(node("Stub", disc(2 * MM, 0, 13 * MM))))
    yield from ((stub, finding) for finding in preflight_export(stub).findings)
    small = derive_part(part("tire", node("Wheel", disc(12 * MM, -4 * MM, 4 * MM))))
    yield from ((small, finding) for finding in preflight_export(small).findings)
    boxes = (node(f"Spike{i}", box((i * 3.75 * MM, 0, 0), ((i + 1) * 3.75 * MM, 5 * MM, 5 * MM))) for i in range(16))
    spikes = derive_part(part("weapon", *boxes, passive=True))
    yield from ((spikes, finding) for finding in preflight_export(spikes).findings)


def geometry(result):
    return result.manifest.geometry


@pytest.mark.parametrize(
    "fix", [pytest.param(fix, marks=needs_meshoptimizer) if fix == "reduce" else fix for fix in all_fixes()]
)
def test_no_fix_changes_the_mass_unless_it_says_so_beforehand(fix, tmp_path, monkeypatch):
    """A new fix needs a part in `faulty_parts` that has its finding."""
    monkeypatch.setattr("bake.loading.shelling.BOX_FACES", 5_000)
    if fix in WITHOUT_A_FINDING:
        result, name = derive_part(part("tire", node("Wheel", disc(20 * MM, -6 * MM, 6 * MM), "rubber"))), None
    else:
        result, name = next((result, finding.node) for result, finding in faults() if fix in finding.fixes)
    found = offers_for_nodes(result, fix, [name] if name else [], 0.5 * MM)
    assert found
    for offer in found:
        source = result.source
        for edit in edits_from_json(json.loads(json.dumps(edits_to_json([offer.edit], tmp_path))), tmp_path):
            source = edit.apply(source)
        before, after = geometry(result), geometry(derive_part(source))
        if after.mass_grams == pytest.approx(before.mass_grams, rel=1e-6):
            assert offer_effect(offer) == f"Mass stays {units.GRAMS(after.mass_grams)}"
        else:
            assert "{} → {}".format(*units.GRAMS.texts_apart(before.mass_grams, after.mass_grams)) in offer_effect(
                offer
            )
        assert fix not in KEEP_VOLUME or after.volume_m3 == pytest.approx(before.volume_m3, rel=1e-6)


def test_a_split_by_material_takes_no_solid_apart():
    after = derive_part(Split("Wheel", "solid-material").apply(striped_wheel()))
    assert [each.material for each in after.manifest.proxies] == ["rubber", "steel"]
    assert not geometry(after).volume_estimated
    vertices, triangles = TREAD
    one_solid = painted(((vertices, triangles[40:]), "rubber"), ((vertices, triangles[:40]), "steel"))
    with pytest.raises(EditError, match="painted on the same solid"):
        Split("Wheel", "solid-material").apply(part("tire", Node("Wheel", one_solid)))


def test_a_hub_that_shares_its_vertices_with_the_tread_is_split_from_it():
    result = derive_part(part("tire", Node("Wheel", painted((TREAD, "rubber"), (HUB, "aluminum")), "rubber")))
    assert "split-by-material" in [fix for each in result.findings for fix in each.fixes]
    (offer,) = offers(result, "split-by-material", "Wheel")
    assert geometry(offer.result).volume_m3 == pytest.approx(geometry(result).volume_m3, rel=1e-6)
    assert roles(offer.result) == {"Wheel": "rim", "Wheel_aluminum": "enclosed"}


def test_an_overlap_is_cut_out_of_the_lighter_node_which_keeps_its_uvs():
    (primitive,) = Mesh.of(*cube(10)).primitives
    mesh = Mesh((replace(primitive, look_name="Red", attributes={"TEXCOORD_0": primitive.positions[:, :2] * 50}),))
    pin = node("Pin", cube(4), "steel", translation_m=(12 * MM, 3 * MM, 7 * MM), scale=(-1, 1, 1))
    first, second = offers(derive_part(part("chip", Node("Deck", mesh, "abs"), pin)), "remove-overlap", "Pin")
    assert [offer_label(first), offer_label(second)] == ["Cut Pin out of Deck", "Cut Deck out of Pin"]
    for offer in (first, second):
        assert geometry(offer.result).volume_m3 / MM**3 == pytest.approx(1000 + 64 - 2 * 4 * 3, rel=1e-5)
        assert not {"overlap", "open-mesh"} & set(codes(offer.result))
    (deck,) = first.result.source.node("Deck").mesh.primitives
    is_on_side = np.isclose(np.abs(deck.positions[deck.triangles] - 5 * MM), 5 * MM).all(axis=1)
    outside = deck.triangles[is_on_side.any(axis=1)]
    assert 12 < len(outside) < len(deck.triangles)
    assert deck.attributes["TEXCOORD_0"][outside] == pytest.approx(deck.positions[outside][..., :2] * 50, abs=1e-6)
    assert deck.look_name == "Red"


def test_shells_are_merged_and_a_cavity_stays():
    vertices, triangles = cube(2, (1, 1, 1))
    shells = joined(cube(10), (vertices, triangles[:, ::-1]), cube(4, (8, 3, 7)))
    (offer,) = offers(derive_part(part("chip", node("Deck", shells))), "remove-overlap", "Deck")
    assert geometry(offer.result).volume_m3 / MM**3 == pytest.approx(1000 - 8 + 64 - 24, rel=1e-5)


@pytest.mark.parametrize(("is_applied", "count"), [(True, 1), (False, 2)])
def test_a_cutter_is_removed_and_its_cut_is_made_if_the_export_lacks_it(is_applied, count):
    bored = ring(3 * MM, 16 * MM, -6 * MM, 6 * MM)
    wheel = node("Wheel", bored if is_applied else disc(16 * MM, -6 * MM, 6 * MM), "rubber")
    result = derive_part(part("tire", wheel, node("Cylinder", disc(3 * MM, -20 * MM, 20 * MM))))
    found = offers(result, "remove-cutter", "Cylinder")
    wanted = derive_part(part("tire", node("Wheel", bored, "rubber")))
    assert len(found) == count
    assert geometry(found[0].result).mass_grams == pytest.approx(geometry(wanted).mass_grams, rel=1e-5)


def test_joining_for_the_node_limit_keeps_enclosed_nodes_apart_from_those_that_collide():
    result = derive_part(tire(*lugs(36, 11), node("Valve", spoke(19 * MM), "steel")))
    (offer,) = offers(result, "join-nodes")
    assert roles(offer.result) == {"Tire": "rim", "Lug.000": "enclosed", "Valve": roles(result)["Valve"]}
    assert not codes(offer.result, "error")


def test_tuck_in_aims_past_a_rim_that_itself_grazes():
    hub = node("Hub", ring(3 * MM, 11 * MM, -6.3 * MM, 6.3 * MM))
    result = derive_part(tire(hub, node("Key", box([5 * MM, 0, 0], [6.35 * MM, 2 * MM, MM]))))
    assert next(row.rim for row in result.enclosure if row.node_name == "Key") == "Hub"
    assert {offer.values["rim"] for offer in offers(result, "tuck-in", "Key")} == {"Tire"}


def test_tuck_in_centres_a_hub_that_is_off_the_axle():
    result = derive_part(tire(node("Hub", HUB, translation_m=(0, 4.3 * MM, 0))))
    assert offers(result, "tuck-in", "Hub")[0].values["variant"] == "centre"


def test_an_open_mesh_is_not_cut():
    result = derive_part(part("chip", node("Deck", cube(10)), node("Cup", (cube(4, (8, 3, 3))[0], cube(4)[1][1:]))))
    with pytest.raises(EditError, match="Cup is not a closed solid"):
        offers(result, "remove-overlap", "Cup")


def test_tuck_in_works_on_a_selection_and_leaves_twin_tires_alone():
    result = derive_part(tire(*lugs(5, 16.2), node("Twin", moved(TREAD, (20 * MM, 0, 0)))))
    (offer,) = offers_for_nodes(result, "tuck-in", list(roles(result)), MM)
    assert offer_label(offer) == "Tuck In: 5 of 7 nodes"
    assert sorted(roles(offer.result).values()) == ["enclosed"] * 5 + ["rim"] * 2
