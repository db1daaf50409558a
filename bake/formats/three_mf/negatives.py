"""Subtracts a slicer's negative volumes from the parts of their object."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from bake.files.limits import Refusal
from bake.geometry.solid import solid_of
from bake.model.source import Mesh
from bake.support.errors import phrase

_SLIVER_SHARE = 1e-6  # of the part's size: what single precision leaves where two faces were meant to meet


class Negatives:
    """`open_names` gathers the volumes that had holes, which are covered before subtracting."""

    def __init__(self, volumes: Sequence[tuple[str, Mesh]]) -> None:
        self.open_names: list[str] = []
        self._volumes = deque(self._manifold(*each) for each in volumes)
        self._union: Any = None

    def drop_first(self) -> None:
        """From now on, the first of the remaining volumes cuts nothing."""
        self._volumes.popleft()
        self._union = None

    def cut_from(self, name: str, mesh: Mesh) -> Mesh:
        """Returns what is left of `mesh`, in its first look. It has no primitives if nothing is."""
        from manifold3d import Manifold, OpType

        if not self._volumes:
            return mesh
        if self._union is None:
            self._union = Manifold.batch_boolean(list(self._volumes), OpType.Add)
        points = np.concatenate([each.positions for each in mesh.primitives])
        low, high = np.reshape(self._union.bounding_box(), (2, 3))
        if (points.min(axis=0) >= high).any() or (points.max(axis=0) <= low).any():
            return mesh
        rest = (self._manifold(name, mesh) - self._union).simplify(_SLIVER_SHARE * float(np.ptp(points, axis=0).max()))
        if rest.is_empty():
            return Mesh(())
        result = rest.to_mesh64()
        positions = np.array(result.vert_properties[:, :3], np.float32)
        return Mesh((replace(mesh.primitives[0], positions=positions, triangles=np.array(result.tri_verts, np.int32)),))

    def _manifold(self, name: str, mesh: Mesh) -> Any:
        import manifold3d

        solid = solid_of(*mesh.placed_arrays(np.eye(4)))
        if solid is None:
            return manifold3d.Manifold()
        if len(solid.open_edges):
            self.open_names.append(name)
        vertices = np.ascontiguousarray(solid.closed.columns.T)
        closed = manifold3d.Mesh64(vertices, np.ascontiguousarray(solid.closed.triangles, np.uint64))
        with suppress(manifold3d.ManifoldError):
            return manifold3d.Manifold(closed)
        cause = phrase("Its negative volumes cannot be subtracted, as “{name:.100}” is not a sound solid")
        raise Refusal(cause, phrase("Repair it in the slicer, and save the project again"), name=name)
