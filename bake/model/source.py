"""A model and its author's declarations, immutable and already in the part's frame (metres, +Y up, nose −Z).

A source is exactly what saving writes: loading the saved file gives the same vertices, transforms and order. An edit
is `dataclasses.replace`, and shares every array that it does not change. Arrays are never written to.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.geometry.transform import Transform, apply, determinant, multiply
from bake.geometry.types import Floats, Indices, Singles
from bake.model.findings import Finding


@dataclass(frozen=True, eq=False)
class Primitive:
    """A primitive holds the triangles of one look, in their node's frame.

    `attributes` are the other per-vertex glTF attributes (NORMAL, TEXCOORD_0…), one row for each position. `origin`
    is the reader's link to the file, through which saving keeps the look, its textures and any extras.
    """

    positions: Singles
    triangles: Indices
    look_name: str | None = None
    colour: tuple[float, float, float, float] | None = None  # linear RGBA, as glTF's baseColorFactor
    attributes: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    origin: Any = None


@dataclass(frozen=True, eq=False)
class Mesh:
    """Meshes compare by identity, so they key the caches. `instances` (k, 4, 4) apply before the node's matrix."""

    primitives: tuple[Primitive, ...]
    instances: Floats | None = None
    origin: Any = None

    @staticmethod
    def of(vertices: Floats | Singles, triangles: NDArray[np.integer[Any]]) -> "Mesh":
        return Mesh((Primitive(np.asarray(vertices, np.float32), np.asarray(triangles, np.int32)),))

    @property
    def triangle_count(self) -> int:
        copies = 1 if self.instances is None else len(self.instances)
        return copies * sum(len(primitive.triangles) for primitive in self.primitives)

    def placed_arrays(self, matrix: Floats) -> tuple[Floats, Indices]:
        """Joins all primitives and instances, unwelded, and applies `matrix`. A mirror keeps the outside out."""
        if self.instances is not None:
            return _repeat_instances(*Mesh(self.primitives).placed_arrays(np.eye(4)), matrix, self.instances)
        vertices, triangles, count = [np.empty((0, 3))], [np.empty((0, 3), np.int32)], 0
        order = -1 if determinant(matrix) < 0 else 1
        for primitive in self.primitives:
            vertices.append(apply(matrix, primitive.positions))
            triangles.append(primitive.triangles[:, ::order] + np.int32(count))
            count += len(primitive.positions)
        return np.concatenate(vertices), np.concatenate(triangles)


def _repeat_instances(
    vertices: Floats, triangles: Indices, matrix: Floats, instances: Floats
) -> tuple[Floats, Indices]:
    """Places all instances at once, since a file may hold a million."""
    columns = [sum(matrix[:3, k] * instances[:, k, column, None] for k in range(4)) for column in range(4)]
    x, y, z, origin = np.array(columns)
    placed = x[:, None] * vertices[:, :1] + y[:, None] * vertices[:, 1:2] + z[:, None] * vertices[:, 2:]
    placed += origin[:, None]
    mirrored = (np.cross(x, y) * z).sum(axis=1) < 0
    copies = np.where(mirrored[:, None, None], triangles[:, ::-1], triangles)
    copies += np.arange(len(instances), dtype=np.int32)[:, None, None] * np.int32(len(vertices))
    return placed.reshape(-1, 3), copies.reshape(-1, 3)


@dataclass(frozen=True)
class Node:
    """A node holds a mesh or, without one, is an empty.

    `material` is the id that this node was given, by any route; None leaves it to the part's `material`. `sheared`
    is a file's 16 matrix entries, row by row, where no `Transform` can stand for them; it then wins over `transform`.
    """

    name: str
    mesh: Mesh | None = None
    material: str | None = None
    transform: Transform = field(default_factory=Transform)
    parent: str | None = None
    extras: Mapping[str, Any] = field(default_factory=dict, hash=False)
    in_scene: bool = True
    sheared: tuple[float, ...] | None = None
    origin: Any = field(default=None, compare=False, repr=False)

    def local_matrix(self) -> Floats:
        return self.transform.matrix() if self.sheared is None else np.array(self.sheared).reshape(4, 4)


@dataclass(frozen=True, eq=False)
class Source:
    """A node's place in `nodes` is its glTF index, and names are unique.

    `extras` are the part-level extras without `materials[]` (which is on the nodes) and without anything that baking
    derives. `notes` are what reading the file found. `document` is the reader's record of all else in the file.
    `unit_m` is the unit that the file was read in; None once the option `fit` has sized the model.
    `looks` has what each look's name was taken for, or None if nothing. It is empty where those names do not count.
    """

    nodes: tuple[Node, ...]
    extras: Mapping[str, Any] = field(default_factory=dict)
    notes: tuple[Finding, ...] = ()
    path: Path | None = None
    document: Any = field(default=None, repr=False)
    unit_m: float | None = 1.0
    looks: Mapping[str, str | None] = field(default_factory=dict)

    @property
    def type(self) -> str | None:
        declared = self.extras.get("type")
        return declared if isinstance(declared, str) else None

    @cached_property
    def index_of(self) -> Mapping[str, int]:
        return {node.name: index for index, node in enumerate(self.nodes)}

    @cached_property
    def mesh_nodes(self) -> tuple[Node, ...]:
        """These nodes become proxies, in this order."""
        return tuple(node for node in self.nodes if node.in_scene and node.mesh is not None)

    @property
    def triangle_count(self) -> int:
        return sum(node.mesh.triangle_count for node in self.mesh_nodes if node.mesh)

    @cached_property
    def empties(self) -> tuple[Node, ...]:
        return tuple(node for node in self.nodes if node.in_scene and node.mesh is None)

    def node(self, name: str) -> Node:
        return self.nodes[self.index_of[name]]

    def world_matrix(self, name: str) -> Floats:
        """Returns the (4, 4) matrix from the node's frame to the part's."""
        node, known = self.node(name), self._parent_matrices
        if node.parent is None:
            return node.local_matrix()
        if node.parent not in known:
            known[node.parent] = self.world_matrix(node.parent)
        return multiply(known[node.parent], node.local_matrix())

    @cached_property
    def _parent_matrices(self) -> dict[str, Floats]:
        """The matrices are filled in as they are asked for, so that a deep hierarchy is walked once."""
        return {}

    def with_nodes(self, *changed: Node) -> "Source":
        """Each node takes the place of its namesake, or is added at the end."""
        by_name = {node.name: node for node in (*self.nodes, *changed)}
        return replace(self, nodes=tuple(by_name.values()))

    def with_extras(self, **changed: object) -> "Source":
        return replace(self, extras={**self.extras, **changed})
