import math
from dataclasses import replace
from itertools import pairwise

import pytest

from bake.editing import wheel_search
from bake.editing.wheel_search import WheelSearch, design_wheel_like, trade_off_front
from bake.editing.wheel_space import Brief, allowed_materials
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import WheelDesign, default_design, design_of
from bake.part.derive import derive_part
from bake.part.wheel_figures import wheel_figures
from bake.support import progress

START = WheelDesign(segments=32, crown_mm=0)
OWN = wheel_figures(derive_part(wheel_source(START)).manifest)
BRIEF = Brief("axle_inertia_kg_m2", (32, 32), (9, 12), OWN.durability, 1.2, 150, 1.0)


def test_the_best_design_keeps_the_limits_and_is_near_the_least_that_its_rubber_can_have(monkeypatch):
    monkeypatch.setattr(wheel_search, "STAGES", [(1.0, 3)])
    search = WheelSearch(wheel_source(START), BRIEF)
    shares = []
    with progress.report_to(lambda _, share: shares.append(share)):
        search.run()
    assert shares == sorted(shares) and shares[-1] == 1
    front = trade_off_front(search.candidates(), BRIEF)
    for less, more in pairwise(each.figures for each in front):
        assert less.durability < more.durability and less.axle_inertia_kg_m2 <= more.axle_inertia_kg_m2
    best = next(each for each in front if each.figures.durability >= OWN.durability)
    assert wheel_figures(derive_part(search.source_of(best)).manifest) == best.figures
    assert (best.figures.collider_count, best.figures.material.id, best.design.diameter_mm) == (1, "rubber", 32)
    # The wear capacity fixes the rubber's volume, and the narrowest ring holds that volume nearest to the axle.
    volume_m3 = OWN.durability / 25e6
    inner_squared_m2 = 0.016**2 - volume_m3 / (math.pi * 0.009)
    least_kg_m2 = 1100 * volume_m3 * (0.016**2 + inner_squared_m2) / 2
    assert 0.95 * least_kg_m2 < best.figures.axle_inertia_kg_m2 < 1.1 * least_kg_m2 < OWN.axle_inertia_kg_m2


def test_a_hub_that_sticks_out_is_no_candidate_while_inner_parts_must_be_enclosed():
    source = wheel_source(START)
    hub = source.node("Hub")
    source = source.with_nodes(replace(hub, transform=replace(hub.transform, translation_m=(0.005, 0, 0))))
    strict, loose = (WheelSearch(source, replace(BRIEF, keeps_enclosed=keeps)) for keeps in (True, False))
    for search in (strict, loose):
        search._cost(search.space.first_guesses()[0], 1)
    assert (len(strict.candidates()), len(loose.candidates())) == (0, 1)


def test_grip_limits_a_tire_from_below_and_a_roller_from_above():
    def outer(design, **changes):
        return [each.id for each in allowed_materials(design, design.layer_keys[0], replace(BRIEF, **changes))]

    assert outer(START, friction=1.0) == ["rubber", "hard_rubber"]
    assert outer(START, friction=0, changes_materials=False) == ["rubber"]
    assert outer(default_design("roller"), friction=0.42, least_thermal_limit_c=100) == ["pe", "pc"]


def test_a_wheel_without_a_design_gets_one_of_its_size():
    design = design_of(design_wheel_like("tire", replace(OWN, radius_m=0.006, width_m=0.004)))
    assert (design.diameter_mm, design.width_mm) == pytest.approx((12, 4))
