"""Blender's scene as a source: metres and +Y up, with the declarations read as those of a glTF export are."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from bake.formats.common import limits
from bake.formats.common.document import Document
from bake.formats.common.files import Neighbours, refusals_of
from bake.formats.common.reading import Reading
from bake.formats.gltf import reader
from bake.geometry.arrays import compacted
from bake.geometry.transform import Transform, decompose, determinant, invert, multiply
from bake.geometry.types import Floats
from bake.loading.load import ImportOptions, ModelFile, apply_options
from bake.model.source import Mesh, Node, Primitive, Source
from blender.wire import Message

Y_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])  # from Blender's axes to the part's


def in_blenders_axes(matrix: Floats) -> Floats:
    return multiply(multiply(Y_UP.T, matrix), Y_UP)


def _mesh(sent: Message) -> Mesh | None:
    """A primitive for each material, as the glTF exporter makes. None without a triangle."""
    positions = sent["vertices"][:, [0, 2, 1]] * np.array([1, 1, -1], np.float32)
    primitives = []
    for slot, look in enumerate(sent["looks"]):
        triangles = sent["triangles"].compress(sent["slots"] == slot, axis=0)
        if len(triangles):
            used, triangles = compacted(triangles, len(positions))
            primitives.append(Primitive(positions.take(used, axis=0), triangles, look))
    return Mesh(tuple(primitives)) if primitives else None


def _resized(matrix: Floats, factor: float, has_mesh: bool) -> Floats:
    """Scales about the origin. An empty only moves, so that a mount stays rigid."""
    resized = matrix.copy()
    resized[:3, 0 if has_mesh else 3 :] *= factor
    return resized


@dataclass(frozen=True, eq=False)
class Scene:
    """A `scene` message, with the meshes that earlier ones brought. A mesh that stays keeps the baker's caches."""

    serial: int = 0
    title: str = ""
    language: str = "en"
    unit_m: float = 1.0
    properties: str = "{}"
    objects: tuple[Message, ...] = ()
    meshes: Mapping[str, Mesh | None] = field(default_factory=dict)

    def updated(self, message: Message) -> "Scene":
        known = {**self.meshes, **{name: _mesh(sent) for name, sent in message["meshes"].items()}}
        return Scene(
            message["serial"],
            message["title"],
            message["language"],
            message["unit_m"],
            message["properties"],
            tuple(message["objects"]),
            {each["name"]: known[each["name"]] for each in message["objects"] if each["has_mesh"]},
        )

    @cached_property
    def source(self) -> Source:
        """Raises `FileError` for a scene that could not be read as a file either."""
        return self._source(self.meshes, Document({"scenes": [{}]}))

    def textured_source(self, glb: bytes, owners: Mapping[str, str]) -> Source:
        """The same part, with the meshes of a `model` message."""
        with refusals_of(self.title):
            exported = reader.read(glb, Neighbours(Path(self.title), len(glb)), None).source
        meshes: dict[str, Mesh] = {}
        for piece in exported.mesh_nodes:
            assert piece.mesh is not None
            earlier = meshes.get(owner := owners[piece.name])
            meshes[owner] = Mesh(earlier.primitives + piece.mesh.primitives) if earlier else piece.mesh
        return self._source(meshes, exported.document)

    def blender_points(self, points_m: Any) -> Any:
        """Points of any array shape, from the part's frame to Blender's."""
        return (np.asarray(points_m, float) @ Y_UP[:3, :3] / self.unit_m).astype(np.float32)

    def blender_matrix(self, source: Source, name: str) -> Floats:
        """The world matrix that an object needs in Blender to be where `source` has its node."""
        has_mesh = source.node(name).mesh is not None
        return in_blenders_axes(_resized(source.world_matrix(name), 1 / self.unit_m, has_mesh))

    def _source(self, meshes: Mapping[str, Mesh | None], document: Document) -> Source:
        with refusals_of(self.title):
            limits.check_nodes(len(self.objects))
            limits.check_triangles(sum(mesh.triangle_count for mesh in meshes.values() if mesh))
            nodes = self._nodes(meshes)
        document.scene.clear()
        document.scene["extras"] = json.loads(self.properties)
        source = Source(nodes, document=document)
        model = ModelFile(Path(self.title), (), Reading(source, 1.0, [node.name for node in nodes]))
        return replace(apply_options(model, ImportOptions()), unit_m=self.unit_m)

    def _nodes(self, meshes: Mapping[str, Mesh | None]) -> tuple[Node, ...]:
        worlds = {}
        for each in self.objects:
            mesh = meshes.get(each["name"])
            positions = [primitive.positions for primitive in mesh.primitives] if mesh else []
            if not all(np.isfinite(numbers).all() for numbers in (each["matrix"], *positions)):
                raise limits.not_finite(each["name"])
            turned = multiply(multiply(Y_UP, np.array(each["matrix"])), Y_UP.T)
            worlds[each["name"]] = _resized(turned, self.unit_m, mesh is not None)
        nodes = []
        for each in self.objects:
            name = each["name"]
            parent = each["parent"] if each["parent"] and determinant(worlds[each["parent"]]) else None
            local = multiply(invert(worlds[parent]), worlds[name]) if parent else worlds[name]
            transform = decompose(local)
            sheared = None if transform else tuple(local.ravel().tolist())
            extras = json.loads(each["properties"])
            nodes.append(Node(name, meshes.get(name), None, transform or Transform(), parent, extras, sheared=sheared))
        return tuple(nodes)
