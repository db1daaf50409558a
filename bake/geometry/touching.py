"""A second reading of solids that share faces, for when some of their faces are flipped or missing."""

from dataclasses import replace

import numpy as np

from bake.geometry.arrays import Integers, length
from bake.geometry.patches import Roles
from bake.geometry.topology import Topology, topology_of
from bake.geometry.types import Floats, Indices, Mask


def _rim_lengths(columns: Floats, topology: Topology, groups: Integers, count: int) -> Floats:
    edges, owners = topology.open_edges()
    return np.bincount(groups[owners], length(columns[:, edges[:, 0]] - columns[:, edges[:, 1]]), count).astype(float)


def _lost_walls(columns: Floats, triangles: Indices, roles: Roles) -> Mask:
    """Marks the spare backs that help to close a fin, which is then a solid with a hole, and they are its walls."""
    fins = roles.apart & roles.kept & ~roles.partitions & ~roles.two_sided
    walls = np.zeros(len(triangles), bool)
    if fins.any() and roles.spare_backs.any():
        both = fins | roles.spare_backs
        joined = topology_of(columns, triangles[both])
        shells, count = joined.shells, int(joined.shells.max()) + 1
        alone = _rim_lengths(columns, topology_of(columns, triangles[fins]), shells[fins[both]], count)
        walls[both] = (_rim_lengths(columns, joined, shells, count) < alone)[shells]
    return walls & ~fins


def mended_roles(columns: Floats, triangles: Indices, roles: Roles) -> Roles | None:
    """Turns the miswound triangles and gives each solid its walls back. Returns None if there is nothing to mend."""
    walls = _lost_walls(columns, triangles, roles)
    if not (walls.any() or roles.miswound.any()):
        return None
    return replace(roles, kept=roles.kept | walls, apart=roles.apart | walls, turned=roles.turned ^ roles.miswound)
