"""Small tracks for tests."""

import numpy as np

from tests.shapes import box, node, part

PATCH = {
    "spawn_rate_per_min": 30,
    "lifetime_ms": 60000,
    "radius_m": 0.75,
    "friction_modifier": 0.65,
    "rolling_modifier": 1.5,
}
RAIN = {"type": "rain", "temperature": 15, "patch": PATCH}
ROUTE = {"type": "open", "route": [{"name": f"RoutePoint_{number}", "width_m": 1.5} for number in (1, 2)]}
GROUND = box((-4, -0.1, -4), (4, 0, 4))


def track(*nodes, ground=GROUND, **extras):
    """8 × 8 m of asphalt in the rain, with the given nodes on it. None leaves a declaration or the ground out."""
    points = (node(f"RoutePoint_{number}", translation_m=(2, 0, z)) for number, z in ((1, 3), (2, -3)))
    floor = [] if ground is None else [node("Ground", ground)]
    return part("track", *floor, *nodes, *points, **{"material": "asphalt", "track": ROUTE, "weather": RAIN, **extras})


def hills(triangle_count, side_m=100.0, height_m=3.0):
    """An open, upward-facing sheet of about this many triangles, with slopes on both sides of 45°."""
    count = int((triangle_count / 2) ** 0.5) + 1
    x, z = np.meshgrid(*[np.linspace(0, 1, count)] * 2)
    y = height_m * (np.sin(37 * x + 1) * np.cos(23 * z) + 0.3 * np.sin(61 * z + 9 * x))
    corner = np.arange(count * count).reshape(count, count)[:-1, :-1].ravel()
    triangles = np.column_stack([corner, corner + count, corner + 1, corner + 1, corner + count, corner + count + 1])
    return np.column_stack([(x * side_m).ravel(), y.ravel(), (z * side_m * 0.8).ravel()]), triangles.reshape(-1, 3)
