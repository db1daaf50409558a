"""A wheel whose nodes or mount are not where its axle is."""

import numpy as np
import pytest

from bake.editing.edit import EditError
from bake.editing.edits.placing import MoveNodes
from bake.editing.edits.wheels import CentreOnAxle
from bake.editing.fixes import fixes_for_node, offers
from bake.geometry.transform import Transform
from bake.geometry.trig import turn_about
from editor.present.words.fixes import offer_label
from tests.results import baked, codes, finding, proxies, roles
from tests.shapes import MM, box, disc, moved, node, ring, tire


@pytest.mark.parametrize(("sides", "offset_mm"), [(48, 1.75), (15, 0.1), (6, 3)])
def test_a_hub_off_the_axle_is_reported_and_centred(sides, offset_mm):
    shift = np.array([0, 0.6, -0.8]) * offset_mm * MM
    hub = node("Hub", ring(3 * MM, 8 * MM, -5 * MM, 5 * MM, sides), translation_m=tuple(shift))
    turn = Transform((0.1, 0, 0.02), turn_about((1, 2, 3), 40)).matrix()
    result = baked(MoveNodes.by(["Tire", "Hub", "Mount_Tire"], turn).apply(tire(hub)))
    warning = finding(result, "off-axle")
    assert (warning.node, warning.fixes) == ("Hub", ("centre-on-axle",))
    assert warning.values["offset_m"] == pytest.approx(offset_mm * MM, abs=1e-7)
    (offer,) = offers(result, "centre-on-axle", "Hub")
    assert offer_label(offer).startswith(f"Move Hub {offset_mm}")
    assert proxies(offer.result)["Hub"].centroid_m == pytest.approx((0.1, 0, 0.02), abs=1e-7)
    assert offer.result.manifest.geometry.mass_grams == result.manifest.geometry.mass_grams
    assert (codes(offer.result), roles(offer.result)["Hub"]) == ([], "enclosed")
    assert CentreOnAxle("Hub").apply(offer.result.source) is offer.result.source


def test_bolts_and_square_nodes_are_not_off_the_axle():
    bolt = node("Bolt", moved(disc(MM, -MM, MM), (0, 7 * MM, 0)))
    key = node("Key", box((-MM, -MM, -MM), (MM, 3 * MM, 3 * MM)))
    result = baked(tire(bolt, key))
    assert codes(result) == []
    assert "centre-on-axle" in fixes_for_node(result, "Bolt")
    assert "centre-on-axle" not in fixes_for_node(result, "Key") + fixes_for_node(result, "Tire")
    with pytest.raises(EditError, match="Key is not round"):
        CentreOnAxle("Key").apply(result.source)


def test_a_wheel_that_is_tilted_from_its_mount_says_so_and_the_mount_follows():
    turn = Transform(rotation=turn_about((0, 1, 1), 30)).matrix()
    result = baked(MoveNodes.by(["Tire", "Hub"], turn).apply(tire()))
    assert finding(result, "axle-mismatch").values["tilt_deg"] == 30
    (offer,) = offers(result, "turn-mount")
    assert (roles(offer.result), codes(offer.result)) == ({"Tire": "rim", "Hub": "enclosed"}, [])
