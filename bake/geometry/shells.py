"""Which shells of a closed mesh are cavities, and which are only inside out."""

import numpy as np

from bake.geometry.arrays import (
    Integers,
    corners_of,
    group_sums,
    length,
    normals_of,
    rank_in_run,
    run_starts,
    sort_with_order,
)
from bake.geometry.rays import passes, to_ray_frame
from bake.geometry.types import Floats, Indices

PROBES_PER_SHELL = 24
SLICES_NET_SHARE = 0.1  # of the area round a vertex, that need not cancel


def shell_bounds(columns: Floats, triangles: Indices, shells: Integers) -> tuple[Floats, Floats]:
    """Returns the lowest and the highest corner of each shell, as columns."""
    count = int(shells.max()) + 1
    low, high = np.full((3, count), np.inf), np.full((3, count), -np.inf)
    for axis in range(3):
        values = columns[axis].take(triangles.T)
        np.minimum.at(low[axis], shells, values.min(axis=0))
        np.maximum.at(high[axis], shells, values.max(axis=0))
    return low, high


def _probes(columns: Floats, triangles: Indices, shells: Integers) -> tuple[Floats, Integers]:
    """Picks corners and centres of triangles spread over each shell, and the shell of each."""
    ordered, order = sort_with_order(shells)
    stride = -(-np.bincount(shells) // PROBES_PER_SHELL)
    picked = order[rank_in_run(run_starts(ordered)) % stride[ordered] == 0]
    corners = corners_of(columns, triangles[picked])
    return np.concatenate([corners[:, 0], corners.sum(axis=1) / 3], axis=1), np.tile(shells[picked], 2)


def nesting(columns: Floats, triangles: Indices, shells: Integers, sizes: Floats) -> tuple[Integers, Integers]:
    """Finds the pairs of (inner, outer) shells: no probe of the inner is outside the outer, though it may touch it."""
    count = len(sizes)
    probes, owners = _probes(columns, triangles, shells)
    keys, values = [np.empty(0, np.intp)], [np.empty((2, 0))]
    for found, adds, touches in passes(to_ray_frame(columns), triangles, to_ray_frame(probes)):
        larger = sizes[shells[found.triangles]] > sizes[owners[found.rays]] * (1 + 1e-9)
        keys.append((found.rays * count + shells[found.triangles])[larger])
        values.append(np.array([adds, touches]).compress(larger, axis=1))
    met, meeting = np.unique(np.concatenate(keys), return_inverse=True)
    winding, touching = (np.bincount(meeting, row) for row in np.concatenate(values, axis=1))
    held = met[(winding != 0) | (touching > 0)]
    pairs, probes_held = np.unique(owners[held // count] * count + held % count, return_counts=True)
    inner, outer = np.divmod(pairs, count)
    low, high = shell_bounds(columns, triangles, shells)
    slack = 1e-6 * np.abs(columns).max()
    boxed = ((low[:, inner] >= low[:, outer] - slack) & (high[:, inner] <= high[:, outer] + slack)).all(axis=0)
    whole = boxed & (probes_held == np.bincount(owners)[inner])
    return inner[whole], outer[whole]


def slices_of(columns: Floats, triangles: Indices, shells: Integers, volumes: Floats, signs: Floats) -> Integers:
    """Finds the shells that lie back to back round one vertex, if some seem inside out. They are one solid's slices.

    Cracks are closed in that way, and the slice behind a bore then rightly faces inwards.
    """
    is_wrong = signs * volumes < 0
    if not is_wrong.any():
        return shells[:0]
    round_hub = (triangles == np.bincount(triangles.ravel()).argmax()).any(axis=1)
    normals, slices = normals_of(corners_of(columns, triangles[round_hub])), np.unique(shells[round_hub])
    net = group_sums(shells[round_hub], normals)
    cancels = length(net.sum(axis=1)) < SLICES_NET_SHARE * length(net).sum()
    is_mixed = (volumes[slices] > 0).any() and (is_wrong & (volumes < 0))[slices].any()
    return slices if cancels and is_mixed else slices[:0]


def shell_signs(columns: Floats, triangles: Indices, shells: Integers, volumes: Floats) -> Floats:
    """Returns +1 for each shell that is solid and −1 for each cavity, given their signed `volumes`.

    A cavity lies in solid material and faces inwards, or lies in a shell that is itself inside out: a hollow solid
    that was flipped whole stays hollow.
    """
    signs = np.ones(len(volumes))
    if len(volumes) == 1 or (volumes >= 0).all():
        return signs
    bulky = volumes[shells] != 0
    inner, outer = nesting(columns, triangles[bulky], shells[bulky], np.abs(volumes))
    depth = np.bincount(inner, minlength=len(volumes))
    for level in range(1, depth.max() + 1):
        in_material = np.bincount(inner, signs[outer], len(volumes)) > 0
        in_flipped = np.bincount(inner, (signs[outer] > 0) & (volumes[outer] < 0), len(volumes)) > 0
        signs[(depth == level) & in_material & ((volumes < 0) | in_flipped)] = -1
    return signs
