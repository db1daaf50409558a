"""Generated cars of several families, nose to −Z and about one unit long, each with random proportions."""

import numpy as np

from tests.shapes import box, disc, joined, moved

# A family has its height, width, axles and wheel radius, and then stations from nose to tail. A station is its place,
# and its shares of the height and the width.
FAMILIES = {
    "sedan": (0.31, 0.40, (0.18, 0.78), 0.07, "0 .45 .8, .06 .55 .95, .28 .65 1, .44 1 1, .68 1 1, .84 .7 1, 1 .66 .9"),
    "hatchback": (0.37, 0.43, (0.19, 0.83), 0.08, "0 .42 .8, .05 .52 .95, .24 .64 1, .44 1 1, .88 .97 1, 1 .6 .92"),
    "sports": (0.26, 0.44, (0.22, 0.8), 0.075, "0 .3 .7, .08 .5 .95, .27 .66 1, .45 1 1, .6 1 1, .9 .76 1, 1 .74 .9"),
    "coupe": (0.28, 0.41, (0.19, 0.78), 0.075, "0 .45 .8, .07 .58 .97, .4 .7 1, .54 1 1, .7 .98 1, 1 .62 .88"),
    "pickup": (0.35, 0.37, (0.17, 0.77), 0.075, "0 .55 .92, .04 .64 1, .24 .68 1, .34 1 1, .57 1 1, .59 .68 1, 1 .7 1"),
    "van": (0.42, 0.39, (0.17, 0.79), 0.068, "0 .42 .88, .04 .5 1, .13 .58 1, .28 1 1, .98 1 1, 1 .6 1"),
    "box lorry": (0.47, 0.35, (0.15, 0.74), 0.068, "0 .45 .9, .05 .76 .9, .25 .76 .9, .26 1 1, 1 1 1"),
    "flatbed": (0.40, 0.36, (0.15, 0.75), 0.07, "0 .58 .95, .06 1 1, .27 1 1, .28 .48 1, 1 .48 1"),
    "formula": (0.21, 0.28, (0.2, 0.86), 0.07, "0 .25 .12, .3 .6 .25, .42 .6 1, .55 1 1, .75 .7 .7, .95 .45 .2"),
    "mini 4wd": (0.27, 0.42, (0.2, 0.8), 0.095, "0 .2 .45, .12 .4 .7, .35 .55 .7, .55 .9 1, .7 .9 1, .95 .65 .7"),
}  # fmt: skip
WINGED = ("formula", "mini 4wd")


def car(family, seed, *, has_wheels=True, is_open=False, stations=40):
    """Returns the shapes by name. An open car has no floor; one without wheels still has its arches."""
    random = np.random.default_rng(seed)
    height, width, axles, radius, text = FAMILIES[family]
    height, width, radius = np.array([height, width, radius]) * random.uniform(0.85, 1.3, 3)
    axles = axles + random.uniform(-0.03, 0.03, 2)
    places, tops, sides = np.array([station.split() for station in text.split(",")], float).T
    places[1:-1] = np.sort(places[1:-1] + random.uniform(-0.025, 0.025, len(places) - 2))
    z = np.linspace(0, places[-1], stations)
    top = np.interp(z, places, tops + random.uniform(-0.04, 0.04, len(tops))) * height
    half = np.interp(z, places, sides + random.uniform(-0.04, 0.04, len(sides))) * width / 2
    sill = np.full(stations, radius * (0.4 if family in WINGED else 0.8))
    arch = np.sqrt(np.maximum((1.1 * radius) ** 2 - (z[:, None] - axles) ** 2, 0)).max(axis=1)
    edge = np.minimum(np.where((arch > 0) & (family not in WINGED), radius + arch, sill), 0.9 * top)
    belt = np.clip(0.62 * height, edge, 0.95 * top)
    roof = half * random.uniform(0.3 if family in WINGED else 0.7, 0.6 if family in WINGED else 1)
    deck = np.where((z > 0.62) & (z < 0.98) & (family == "pickup"), 0.6 * top, top)
    right = [(half * 0.6, sill), (half * 0.6, edge), (half, edge), (half, belt), (roof, top), (roof * 0.9, deck)]
    right = right[2:] if is_open else right
    outline = right + [(-x, y) for x, y in reversed(right)]
    vertices = np.array([np.column_stack([x, y, z]) for x, y in outline]).reshape(-1, 3)
    grid = np.arange(len(vertices)).reshape(len(outline), stations)
    rings = grid if is_open else np.vstack([grid, grid[:1]])
    a, b, c, d = rings[:-1, :-1], rings[1:, :-1], rings[1:, 1:], rings[:-1, 1:]
    triangles = [np.stack(corners, axis=-1).reshape(-1, 3) for corners in ((a, b, c), (a, c, d))]
    for end in (grid[::-1, 0], grid[:, -1]):
        for k in range(len(right) - 1):
            triangles.append([(end[k], end[k + 1], end[-k - 2]), (end[k], end[-k - 2], end[-k - 1])])
    shapes = {"Body": (vertices, np.concatenate(triangles))}
    if family in WINGED:
        rear = box((-0.15, 0.92 * height, 0.88), (0.15, height, 1))
        shapes["Wings"] = joined(rear, box((-0.19, 0.02, 0), (0.19, 0.035, 0.09)))
    if has_wheels:
        track = width / 2 + (0.03 if family in WINGED else -0.025)
        for number, (x, along) in enumerate((x, along) for along in axles for x in (-track, track)):
            shapes[f"Round{number}"] = moved(disc(radius, -0.03, 0.03, 16), (x, radius, along))
    return shapes
