"""What baking a track gives: the manifest, and the triangles that it pins."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from bake.geometry.types import Floats, Indices
from bake.model.findings import Finding
from bake.model.source import Source
from bake.track.manifest import TrackManifest


@dataclass(frozen=True, eq=False)
class TrackMesh:
    """Holds a mesh node in the world, unwelded and rounded to 1 µm. It is the same object until the node changes."""

    vertices_m: Floats
    triangles: Indices

    @cached_property
    def sha256(self) -> str:
        """Hashes the vertex count, the vertices in whole µm and the triangles, as little-endian integers."""
        digest = hashlib.sha256(len(self.vertices_m).to_bytes(8, "little"))
        digest.update(np.ascontiguousarray(np.rint(self.vertices_m * 1e6), "<i8").data)
        digest.update(np.ascontiguousarray(self.triangles, "<i4").data)
        return digest.hexdigest()

    @cached_property
    def bounds_m(self) -> Floats:
        """Returns the lowest and the highest corner, as (2, 3)."""
        return np.array([(axis.min(), axis.max()) for axis in self.vertices_m.T]).T


@dataclass(frozen=True, eq=False)
class TrackResult:
    """`meshes` holds every mesh node by name, colliding or not. `manifest` is None only if the track has no solid.

    With an error finding the manifest stands on defaults, so that figures still show, and its route may be empty.
    """

    source: Source = field(repr=False)
    manifest: TrackManifest | None
    digest: str | None
    findings: tuple[Finding, ...]
    meshes: Mapping[str, TrackMesh] = field(repr=False)
    enclosure: tuple[()] = ()
