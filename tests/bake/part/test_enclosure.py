import pytest

from bake.geometry.trig import turn_about
from bake.part import figures
from tests.results import baked, finding, proxies, report, roles
from tests.shapes import MM, box, disc, node, part, ring, spoke, tire

UM = 1e-6


def wheel(*nodes):
    return baked(part("tire", *nodes, node("Mount_Tire")))


def test_an_enclosed_hub_carries_mass_heat_and_wear_but_no_collider():
    result = baked(tire(node("Hub", ring(3 * MM, 11 * MM, -5 * MM, 5 * MM), "steel")))
    tread, hub = result.manifest.proxies
    assert (hub.contact, hub.shape, tread.contact) == ("none", None, None)
    assert result.manifest.geometry.mass_grams == pytest.approx(tread.mass_grams + hub.mass_grams)
    assert (tread.wear_capacity_j, hub.wear_capacity_j) == pytest.approx(
        (tread.volume_m3 * 25e6, hub.volume_m3 * 400e6)
    )
    assert (figures.colliders(result.manifest), figures.magnet_targets(result.manifest)) == ((tread,), ())
    row = report(result, "Hub")
    assert (row.role, row.rim, row.axial_overshoot_m) == ("enclosed", "Tire", -0.001)
    assert row.radial_overshoot_m == pytest.approx(-5 * MM, abs=UM)


@pytest.mark.parametrize(
    ("beyond", "role"),
    [(-1, "enclosed"), (9, "enclosed"), (10, "enclosed"), (11, "grazing"), (500, "grazing"), (501, "protruding")],
)
def test_roles_change_just_past_ten_micrometres_and_half_a_millimetre(beyond, role):
    result = baked(
        tire(
            node("Radial", spoke(16 * MM + beyond * UM)),
            node("Axial", spoke(11 * MM, 6 * MM + beyond * UM)),
            node(
                "Round", disc(4 * MM, -MM * 6, 6 * MM + 2 * (beyond // 2) * UM + 2 * UM * (beyond % 2) * (beyond != 9))
            ),
        )
    )
    assert roles(result) == {"Tire": "rim", "Radial": role, "Axial": role, "Round": role}
    assert report(result, "Radial").radial_overshoot_m == pytest.approx(beyond * UM, abs=1e-12)
    assert report(result, "Axial").axial_overshoot_m == pytest.approx(beyond * UM, abs=1e-12)
    assert (proxies(result)["Round"].shape is None) == (role == "enclosed")


def test_a_grazing_node_is_marked_and_offered_a_tuck():
    result = baked(tire(node("Spoke", spoke(16.04 * MM), "steel")))
    warning = finding(result, "grazing")
    assert (warning.node, warning.fixes, warning.values["overshoot_m"]) == ("Spoke", ("tuck-in",), 40e-6)
    assert warning.points_m[:, 1] == pytest.approx([16.04 * MM] * 2)
    assert [proxy.node_name for proxy in figures.magnet_targets(result.manifest)] == ["Spoke"]


def test_a_node_whose_centroid_is_outside_every_rim_is_exposed():
    result = baked(tire(node("Cap", box((5 * MM, 0, 0), (9 * MM, 3 * MM, 4 * MM)))))
    assert (report(result, "Cap").role, report(result, "Cap").rim) == ("exposed", None)


def test_equal_radii_never_enclose_and_the_wider_or_earlier_is_the_rim():
    tread, band = ring(12 * MM, 16 * MM, -6 * MM, 6 * MM), ring(15 * MM, 16 * MM, -MM, MM)
    result = wheel(node("Band", band), node("First", tread), node("Second", tread))
    assert roles(result) == {"Band": "grazing", "First": "rim", "Second": "grazing"}
    assert all(proxy.shape for proxy in result.manifest.proxies)


def test_of_several_rims_the_lowest_index_is_named():
    wide, tall = node("Wide", disc(11 * MM, -9 * MM, 9 * MM)), node("Tall", disc(16 * MM, -6 * MM, 6 * MM))
    pin = node("Pin", spoke(9 * MM))
    assert report(wheel(pin, wide, tall), "Pin").rim == "Wide"
    assert report(wheel(tall, pin, wide), "Pin").rim == "Tall"


def test_a_round_node_is_named_only_with_a_rim_of_larger_radius():
    same, larger = node("Same", disc(11 * MM, -9 * MM, 9 * MM)), node("Larger", disc(16 * MM, -6 * MM, 6 * MM))
    assert report(wheel(same, larger, node("Hub", disc(11 * MM, -MM, MM))), "Hub").rim == "Larger"


def test_a_node_that_lost_its_shape_encloses_nothing():
    result = wheel(*(node(f"Disc{size}", disc(size * MM, -size * MM / 3, size * MM / 3)) for size in (9, 4, 16)))
    assert [(row.role, row.rim) for row in result.enclosure] == [("enclosed", "Disc16")] * 2 + [("rim", None)]


def test_two_rims_side_by_side_do_not_add_up_and_the_least_overshoot_is_named():
    left, right = node("Left", disc(16 * MM, -6 * MM, MM)), node("Right", disc(16 * MM, -2 * MM, 7 * MM))
    row = report(wheel(left, right, node("Spoke", spoke(10 * MM, 3 * MM))), "Spoke")
    assert (row.role, row.rim, row.axial_overshoot_m) == ("protruding", "Right", 0.001)


def test_enclosure_holds_about_a_tilted_axle():
    pose = {"translation_m": (0.1, 0.2, -0.3), "rotation": turn_about((3, 1, 2), 40)}
    shapes = {"Race": ring(5 * MM, 16 * MM, -4 * MM, 4 * MM), "Sleeve": ring(MM, 2 * MM, -4 * MM, 4 * MM)}
    shapes |= {"In": spoke(16.007 * MM), "Out": spoke(16.013 * MM)}
    result = baked(part("roller", *(node(*each, **pose) for each in shapes.items()), node("Mount_Roller", **pose)))
    assert roles(result) == {"Race": "rim", "Sleeve": "enclosed", "In": "enclosed", "Out": "grazing"}
    assert all(proxy.wear_capacity_j is None for proxy in result.manifest.proxies)


@pytest.mark.parametrize("part_type", ["chassis", "body", "motor", "battery", "chip", "weapon"])
def test_no_other_type_has_a_shape_or_a_mass_only_node(part_type):
    result = baked(tire().with_extras(type=part_type))
    assert [(each.shape, each.contact, each.wear_capacity_j) for each in result.manifest.proxies] == [(None,) * 3] * 2


def test_axle_inertia_and_imbalance_are_about_the_mount():
    manifest = baked(
        part("tire", node("Disc", disc(0.016, 0, 0.01, 720)), node("Mount_Tire", translation_m=(1, 0.003, 0.004)))
    ).manifest
    mass_kg = manifest.geometry.mass_grams / 1000
    assert figures.imbalance_m(manifest) == pytest.approx(0.005)
    assert figures.axle_inertia_kg_m2(manifest) == pytest.approx(mass_kg * (0.016**2 / 2 + 0.005**2), rel=1e-4)
