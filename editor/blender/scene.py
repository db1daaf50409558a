"""Blender's scene as a source: metres and +Y up, with the declarations read as those of a glTF export are."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from bake.files import limits
from bake.files.disk import refusals_of
from bake.formats.blend.scene import Y_UP, resize_matrix, scene_reading, textured_meshes
from bake.formats.common.neighbours import Neighbours
from bake.geometry.arrays import compact_mesh
from bake.geometry.transform import multiply
from bake.geometry.types import Floats
from bake.loading.load import ImportOptions, ModelFile, apply_options
from bake.model.findings import Finding
from bake.model.source import Mesh, Node, Primitive, Source
from blender.wire import Message


def in_blenders_axes(matrix: Floats) -> Floats:
    return multiply(multiply(Y_UP.T, matrix), Y_UP)


def _mesh(sent: Message) -> Mesh | None:
    """Makes a mesh with a primitive for each material, as the glTF exporter does, or None without a triangle."""
    positions = sent["vertices"][:, [0, 2, 1]] * np.array([1, 1, -1], np.float32)
    primitives = []
    for slot, look in enumerate(sent["looks"]):
        is_own = sent["slots"] == slot
        triangles = sent["triangles"] if is_own.all() else sent["triangles"].compress(is_own, axis=0)
        if len(triangles):
            used, triangles = compact_mesh(triangles, len(positions))
            primitives.append(Primitive(positions.take(used, axis=0), triangles, look))
    return Mesh(tuple(primitives)) if primitives else None


def _reword_for_link(note: Finding) -> Finding:
    """Rewords a note on what is left out, which comes back by a change in Blender and not by an option."""
    if note.code != "left-out":
        return note
    return replace(note, values={**note.values, "variant": f"live-{note.values['variant']}"})


@dataclass(frozen=True, eq=False)
class BlenderScene:
    """A `scene` message, with the meshes that earlier ones brought. A mesh that stays keeps the baker's caches."""

    serial: int = 0
    title: str = ""
    language: str = "en"
    unit_m: float = 1.0
    properties: str = "{}"
    objects: tuple[Message, ...] = ()
    meshes: Mapping[str, Mesh | None] = field(default_factory=dict)
    sent: Mapping[str, Message] = field(default_factory=dict)  # each mesh's fields, since a message has only new ones

    def with_message(self, message: Message) -> "BlenderScene":
        names = [each["name"] for each in message["objects"] if each["has_mesh"]]
        sent = {name: self.sent.get(name, {}) | message["meshes"].get(name, {}) for name in names}
        return BlenderScene(
            message["serial"],
            message["title"],
            message["language"],
            message["unit_m"],
            message["properties"],
            tuple(message["objects"]),
            {name: _mesh(sent[name]) if name in message["meshes"] else self.meshes[name] for name in names},
            sent,
        )

    @cached_property
    def source(self) -> Source:
        """Converts the scene. Raises `FileError` for one that could not be read as a file either."""
        return self._source(Source(tuple(Node(name, mesh) for name, mesh in self.meshes.items())))

    def textured_source(self, model: Message) -> Source:
        """Returns the same part, with the meshes of a `model` message."""
        with refusals_of(self.title):
            return self._source(textured_meshes(model, Neighbours(Path(self.title), 0)))

    def blender_points(self, points_m: Any) -> Any:
        """Takes points (..., 3) from the part's frame to Blender's."""
        return (np.asarray(points_m, float) @ Y_UP[:3, :3] / self.unit_m).astype(np.float32)

    def blender_matrix(self, source: Source, name: str) -> Floats:
        """Returns the world matrix that an object needs in Blender to be where `source` has its node."""
        has_mesh = source.node(name).mesh is not None
        return in_blenders_axes(resize_matrix(source.world_matrix(name), 1 / self.unit_m, has_mesh))

    def _source(self, meshes: Source) -> Source:
        with refusals_of(self.title):
            limits.check_triangles(sum(node.mesh.triangle_count for node in meshes.nodes if node.mesh))
            reading = scene_reading(self.objects, self.properties, meshes, self.unit_m)
        source = apply_options(ModelFile(Path(self.title), (), reading), ImportOptions())
        return replace(source, unit_m=self.unit_m, notes=tuple(map(_reword_for_link, source.notes)))
