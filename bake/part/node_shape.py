"""A node's geometry in the part's frame, which does not depend on its material."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from bake.geometry import hull, rolling
from bake.geometry.arrays import length, normals_of, transform_columns
from bake.geometry.moments import Moments
from bake.geometry.overlap import RayMesh
from bake.geometry.rays import to_ray_frame
from bake.geometry.silhouette import facing_bits
from bake.geometry.solid import Solid
from bake.geometry.topology import turn_over
from bake.geometry.transform import determinant
from bake.geometry.types import Floats, Indices, Vec3
from bake.model import canonical
from bake.model.manifest import CONTACT_FACES, Cylinder, Mount
from bake.support.memo import Memo

FLOAT32_NOISE = 1e-7  # of a coordinate; a sheet can seem to be this thick
MOST_MARKS = 400  # of a node's points, that one finding shows


@dataclass(frozen=True, eq=False)
class WeldedSurface:
    """Holds a mesh node welded, in the part's frame. The same object comes back until the node changes."""

    vertices_m: Floats
    triangles: Indices
    open_edges: Indices  # (n, 2)


@dataclass(frozen=True)
class Collider:
    """Holds a node's hull and cylinder, rounded as in the manifest, before enclosure is decided."""

    points_m: tuple[Vec3, ...]
    cylinder: Cylinder | None = None


@dataclass(frozen=True, eq=False)
class NodeShape:
    """Holds a solid in the part's frame. `hull` is None for a node without volume.

    `closed_columns` and `closed_triangles` start with those of `surface`, and go on with the lids of its holes.
    `facing` has each triangle's `facing_bits`. `projected_m2[axis]` is the area of the faces that look
    against that axis and of those that look along it, as seen from there.
    """

    solid: Solid
    matrix: Floats
    surface: WeldedSurface
    closed_columns: Floats
    closed_triangles: Indices
    across: Indices
    low_m: Floats
    high_m: Floats
    areas_m2: Floats
    area_m2: float
    facing: NDArray[np.uint8]
    projected_m2: Floats
    moments: Moments
    hull: Collider | None
    _rolling: Memo[Collider] = field(default_factory=lambda: Memo(2))

    @property
    def columns(self) -> Floats:
        return self.closed_columns[:, : self.solid.vertex_count]

    @property
    def is_open(self) -> bool:
        return bool(len(self.solid.open_edges))

    def reachable_triangles(self) -> Indices:
        """Returns the triangles that air can reach: all but the walls of sealed cavities."""
        if self.is_open or not self.solid.cavities.any():
            return self.surface.triangles
        in_cavity = self.solid.cavities[self.solid.closed.shells[: len(self.across)]]
        return self.surface.triangles.compress(~in_cavity, axis=0)

    def body(self) -> RayMesh:
        return RayMesh(to_ray_frame(self.closed_columns), self.closed_triangles, self.low_m, self.high_m)

    def contact_areas_m2(self) -> dict[str, float]:
        """Returns the projected area of the faces that look each way, up to that side of the bounding box."""
        x, y, z = (self.high_m - self.low_m).tolist()
        sides = (y * z, x * z, x * y)
        projected = self.projected_m2.tolist()
        return {
            face: canonical.quantity(min(projected[axis][sense > 0], sides[axis]))
            for face, (axis, sense) in CONTACT_FACES.items()
        }

    def thermal_contact_area_m2(self) -> float:
        """Returns the area projected on the two shortest axes of the bounding box."""
        size = np.rint((self.high_m - self.low_m) / hull.GRID_M)
        longest = int(size.argmax())
        return canonical.quantity(
            min(self.projected_m2[longest].max(), np.delete(self.high_m - self.low_m, longest).prod())
        )

    def collider(self, hinge: Mount | None) -> Collider:
        """Returns the hull or, about a wheel's `hinge`, a cylinder if the node is round and its corners if not."""
        assert self.hull is not None
        return self.hull if hinge is None else self._rolling.get(hinge, lambda: self._rolling_collider(hinge))

    def _rolling_collider(self, hinge: Mount) -> Collider:
        assert self.hull is not None
        axle = hinge.matrix()
        seen = rolling.seen_along(axle, self.columns)
        radius_m = rolling.round_radius(seen)
        if radius_m is None:
            corners = rolling.corner_points(self.columns, seen)
            return self.hull if corners is None else Collider(_as_tuples(corners))
        near = seen[0].min()
        far = seen[0].max()
        centre_m = canonical.position(axle[:3, 3] + axle[:3, 0] * (near + far) / 2, canonical.MICROMETRE_DECIMALS)
        half_height_m = canonical.micrometres((far - near) / 2)
        cylinder = Cylinder(canonical.micrometres(radius_m), half_height_m, centre_m, canonical.vector(axle[:3, 0]))
        return Collider(self.hull.points_m, cylinder)


def _as_tuples(columns: Floats) -> tuple[Vec3, ...]:
    return tuple((x, y, z) for x, y, z in columns.T.tolist())


def _measure_faces(corners: Floats) -> tuple[Floats, NDArray[np.uint8], Floats, Floats]:
    """Returns the triangles' areas and facings, and the sums of their normals, with and without the signs."""
    normals = normals_of(corners)
    return length(normals) / 2, facing_bits(normals), normals.sum(axis=1), np.abs(normals).sum(axis=1)


def place(solid: Solid, matrix: Floats) -> NodeShape:
    closed_columns = transform_columns(matrix, solid.closed.columns)
    closed_triangles = solid.closed.triangles
    across = solid.across
    if determinant(matrix) < 0:
        closed_triangles, across = turn_over(closed_triangles, across, np.ones(len(closed_triangles), bool))
    columns = closed_columns[:, : solid.vertex_count]
    triangles = closed_triangles[: len(across)]
    measured = solid.stored_topology.memo.map(_measure_faces, closed_columns, triangles)
    areas, facings, signed, unsigned = zip(*measured, strict=True)
    areas_m2 = np.concatenate(areas)
    area_m2 = float(areas_m2.sum())
    moments = solid.moments.transform_by(matrix)
    noise_m = FLOAT32_NOISE * np.abs(solid.columns).max() * np.abs(matrix[:3, :3]).max()
    points = hull.support_points(columns) if moments.volume > area_m2 * noise_m / 2 else None
    return NodeShape(
        solid=solid,
        matrix=matrix,
        surface=WeldedSurface(np.ascontiguousarray(columns.T), triangles, solid.open_edges),
        closed_columns=closed_columns,
        closed_triangles=closed_triangles,
        across=across,
        low_m=columns.min(axis=1),
        high_m=columns.max(axis=1),
        areas_m2=areas_m2,
        area_m2=area_m2,
        facing=np.concatenate(facings),
        projected_m2=np.column_stack([sum(unsigned) - sum(signed), sum(unsigned) + sum(signed)]) / 4,
        moments=moments,
        hull=None if points is None else Collider(_as_tuples(points)),
    )
