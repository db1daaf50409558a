"""A part or a vehicle taken apart into the nodes that the physics view draws."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.topology import Topology
from bake.geometry.transform import determinant, invert
from bake.geometry.types import Floats
from bake.model.manifest import Proxy
from bake.model.source import Mesh
from bake.part.node_shape import NodeShape, WeldedSurface
from bake.part.result import Enclosure, PartResult, Role
from bake.vehicle.assembly import Assembly
from viewport.shape import Shape

Subject = PartResult | Assembly
QUICK_NODES = 100
QUICK_NEW_TRIANGLES = 8_000
QUICK_TRIANGLES = 60_000

# A mesh keeps the shape of its first surface, and the way back to its own frame: moving a node costs one matrix.
_shapes: WeakKeyDictionary[Mesh, tuple[Shape, Floats]] = WeakKeyDictionary()
_latest: WeakKeyDictionary[Topology, Shape] = WeakKeyDictionary()  # a stroke moves only a few of its vertices


@dataclass(frozen=True, eq=False)
class NodeMesh:
    """A mesh node is picked by `pick`, which is its name in a part, and its part's slot in a vehicle.

    `part_matrix` takes the part's frame to the scene's, and `shape_matrix` the shape's. A node without volume has
    neither a proxy nor an enclosure row.
    """

    name: str
    pick: str
    surface: WeldedSurface
    proxy: Proxy | None
    enclosure: Enclosure | None
    part_matrix: Floats
    shape: Shape
    shape_matrix: Floats

    @property
    def role(self) -> Role | None:
        return self.enclosure.shown_role if self.enclosure else None

    @property
    def sticks_out(self) -> bool:
        return self.role in ("grazing", "protruding")


def parts_of(subject: Subject) -> list[tuple[PartResult, Floats, str | None]]:
    """Lists each part with its matrix and its slot."""
    if isinstance(subject, PartResult):
        return [(subject, np.eye(4), None)]
    return [(part.result, part.matrix, part.slot) for part in subject.parts]


def _shape(result: PartResult, name: str, measured: NodeShape) -> tuple[Shape, Floats]:
    mesh = result.source.node(name).mesh
    world = result.source.world_matrix(name)
    if mesh is not None and (known := _shapes.get(mesh)):
        return known[0], world @ known[1]
    surface, topology = measured.surface, measured.solid.stored_topology
    make = _latest[topology].renew if topology in _latest else Shape.of
    shape = _latest[topology] = make(surface.vertices_m, surface.triangles)
    if mesh is not None and 0 < abs(determinant(world)) < np.inf:
        _shapes[mesh] = shape, invert(world)
    return shape, np.eye(4)


def meshes_of(subject: Subject) -> list[Mesh]:
    return [node.mesh for result, _, _ in parts_of(subject) for node in result.source.mesh_nodes if node.mesh]


def is_quick(subject: Subject) -> bool:
    """Says whether the subject's picture can be made on the window's thread without a hitch."""
    meshes = meshes_of(subject)
    new = sum(mesh.triangle_count for mesh in set(meshes) if mesh not in _shapes)
    total = sum(mesh.triangle_count for mesh in meshes)
    return len(meshes) <= QUICK_NODES and new <= QUICK_NEW_TRIANGLES and total <= QUICK_TRIANGLES


def node_meshes_of(subject: Subject) -> list[NodeMesh]:
    nodes = []
    for result, matrix, slot in parts_of(subject):
        proxies = {proxy.node_name: proxy for proxy in result.manifest.proxies} if result.manifest else {}
        rows = {row.node_name: row for row in result.enclosure}
        for (name, surface), measured in zip(result.surfaces.items(), result.layout.shapes, strict=True):
            if measured:
                shape, to_part = _shape(result, name, measured)
                proxy = proxies.get(name)
                row = rows.get(name)
                nodes.append(NodeMesh(name, slot or name, surface, proxy, row, matrix, shape, matrix @ to_part))
    return nodes
