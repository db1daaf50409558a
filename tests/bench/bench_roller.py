"""The angle at which a stock car's roller leaves a wall, with its inner proxies as mass only and as colliders."""

import statistics

from sim.drive.comparison import glance
from sim.drive.frame import GLANCE_MPS
from tests.bench.harness import Row
from tests.cars import stock_car

APPROACHES_DEG = (range(1, 6), range(6, 11), range(11, 16))


def run():
    for approaches in APPROACHES_DEG:
        for build, all_colliders in (("mass only", False), ("all colliders", True)):
            tried = [glance(stock_car(variant), all_colliders, each) for variant in (1, 2, 3) for each in approaches]
            angles_deg, speeds_mps = zip(*filter(None, tried), strict=True)
            kept = statistics.median(speeds_mps) / GLANCE_MPS
            spread = f"{min(angles_deg):.1f} to {max(angles_deg):.1f}°"
            detail = f"median of {len(angles_deg)}, {spread}; it keeps {kept:.0%} of its speed"
            work = f"Into the wall at {approaches[0]} to {approaches[-1]}°, {build}"
            yield Row(work, statistics.median(angles_deg), "° off it", detail)
