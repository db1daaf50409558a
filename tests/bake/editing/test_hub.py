"""Make a Hub, Flip Outer Face and Use the Game's Size."""

from dataclasses import replace

import numpy as np
import pytest

from bake.editing.edit import EditError
from bake.editing.edits.wheels import FlipOuterFace, MakeHub
from bake.editing.fixes import offers
from bake.game.export import export_for_game
from bake.game.preflight import preflight_export
from bake.generators.shapes import revolve
from bake.geometry.transform import Transform, apply
from bake.geometry.trig import turn_about
from bake.model.mounts import with_default_mounts
from bake.model.source import Mesh, Node
from bake.part.derive import derive_part
from tests.results import codes, roles
from tests.shapes import MM, disc, joined, node, part, ring

# A web 2 mm thick out to a radius of 10 mm, and then a tire 12 mm wide.
STEPPED = [(-1, 2), (1, 2), (1, 10), (6, 10), (6, 16), (-6, 16), (-6, 10), (-1, 10)]
WITH_BOSS = [(-1, 2), (9, 2), (9, 4), (1, 4), *STEPPED[2:]]


def turned(profile):
    made = revolve(profile, 48)
    return made.vertices * MM, made.triangles


def wheel(shape, **pose):
    return with_default_mounts(part("tire", node("Wheel", shape, "rubber", **pose)))


def volumes(result):
    return [proxy.volume_m3 for proxy in result.manifest.proxies]


@pytest.mark.parametrize("profile", [STEPPED, WITH_BOSS])
@pytest.mark.parametrize("scale", [(1, 1, 1), (-1, 1, 1)])
def test_the_hub_starts_just_outside_the_step_and_is_enclosed(profile, scale):
    before = derive_part(wheel(turned(profile), scale=scale))
    (offer,) = offers(before, "make-hub")
    after = offer.result
    assert 10 < offer.edit.share * 16 < 10.5
    assert roles(after) == {"Wheel": "rim", "Hub": "enclosed"}
    assert [proxy.material for proxy in after.manifest.proxies] == ["rubber", "aluminum"]
    assert sum(volumes(after)) == pytest.approx(sum(volumes(before)), rel=1e-6)
    assert volumes(after)[0] / MM**3 == pytest.approx(np.pi * 12 * 16**2 * (1 - offer.edit.share**2), rel=0.01)
    assert not {"open-mesh", "overlap"} & set(codes(after))
    assert after.manifest.proxies[0].shape == before.manifest.proxies[0].shape


def test_an_open_wheel_keeps_its_volume_and_its_texture():
    vertices, triangles = turned(STEPPED)
    (primitive,) = Mesh.of(vertices, np.delete(triangles, [200, 400, 700], axis=0)).primitives
    mesh = Mesh((replace(primitive, look_name="Paint", attributes={"TEXCOORD_0": primitive.positions[:, 1:] * 30}),))
    before = derive_part(part("tire", Node("Wheel", mesh, "rubber")))
    after = offers(before, "make-hub")[0].result
    assert roles(after) == {"Wheel": "rim", "Hub": "enclosed"}
    assert sum(volumes(after)) == pytest.approx(sum(volumes(before)), rel=0.005)
    (hub,) = after.source.node("Hub").mesh.primitives
    inner = np.hypot(*hub.positions[:, 1:].T) < 10.01 * MM
    assert hub.look_name == "Paint"
    assert hub.attributes["TEXCOORD_0"][inner] == pytest.approx(hub.positions[inner, 1:] * 30, abs=1e-6)


def test_a_hub_that_is_a_shell_of_its_own_is_split_off_first():
    shells = joined(ring(12 * MM, 16 * MM, -6 * MM, 6 * MM), disc(12.5 * MM, -5 * MM, 5 * MM))
    split, cut = offers(derive_part(wheel(shells)), "make-hub")
    assert isinstance(cut.edit, MakeHub)
    materials = {each.material: each.contact for each in split.result.manifest.proxies}
    assert materials == {"rubber": None, "aluminum": "none"}
    assert "overlap" not in codes(split.result)


def test_the_edge_of_the_paint_is_offered_before_the_step():
    vertices, triangles = turned([(-6, 2), (6, 2), (6, 8), (6, 16), (-6, 16), (-6, 8)])
    is_inner = np.hypot(*vertices[:, 1:].T)[triangles].max(axis=1) < 8.1 * MM
    looks = tuple(Mesh.of(vertices, triangles[each]).primitives[0] for each in (is_inner, ~is_inner))
    found = offers(derive_part(part("tire", Node("Wheel", Mesh(looks), "rubber"))), "make-hub")
    assert [offer.edit.share for offer in found] == [0.51, 0.7]


@pytest.mark.parametrize("share", [0.1, 1.0, -1.0])
def test_a_radius_that_parts_nothing_is_refused(share):
    with pytest.raises(EditError, match="nothing on one side"):
        MakeHub("Wheel", share).apply(wheel(turned(STEPPED)))


def test_a_flipped_wheel_is_exported_with_its_other_face_outwards():
    source = wheel(turned(WITH_BOSS))
    boss_m = np.array([[9 * MM, 0, 0]])
    tips = [apply(export_for_game(each).to_file, boss_m)[0, 0] for each in (source, FlipOuterFace().apply(source))]
    assert tips == pytest.approx([7.5 * MM, -7.5 * MM])


def test_at_the_games_size_even_a_tilted_wheel_arrives_as_it_reads():
    tilt = Transform(rotation=turn_about((0, 1, 1), 50))
    source = wheel(turned(np.multiply(STEPPED, 2)), rotation=tilt.rotation)
    source = source.with_nodes(replace(source.node("Mount_Tire"), transform=tilt))
    (offer,) = offers(derive_part(source), "game-size")
    flight = preflight_export(offer.result)
    assert "game-rescaled" not in [finding.code for finding in flight.findings]
    assert flight.arrival.mass_grams == pytest.approx(offer.result.manifest.geometry.mass_grams)
    assert offers(offer.result, "game-size") == []
