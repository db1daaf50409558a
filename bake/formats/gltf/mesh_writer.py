"""Adds a source's meshes to the document that is being written, reusing whatever no edit has touched."""

from typing import Any

import numpy as np

from bake.files.json_text import Json, copy_json
from bake.formats.common.document import INSTANCING, GltfDocument, MeshOrigin, PrimitiveOrigin
from bake.formats.gltf import extensions
from bake.formats.gltf.accessors import COMPONENTS, INDEX_TARGET, VERTEX_TARGET, Array, add_accessor
from bake.formats.gltf.looks import is_repainted, material_of, plain_material
from bake.formats.gltf.references import conventional_references, references
from bake.geometry.transform import Transform, decompose
from bake.geometry.types import Floats
from bake.model.source import Mesh, Primitive, Source

_LARGEST_SHORT_INDEX = 0xFFFE  # the one above restarts a strip
_UNIT_LENGTH_TOLERANCE = 1e-4


class MeshWriter:
    """Adds meshes to `output`, which began as a copy of `original` and so already holds its entries."""

    def __init__(self, output: GltfDocument, original: GltfDocument) -> None:
        self._output = output
        self._original = original
        self._adopted: dict[tuple[GltfDocument, str, int], int] = {}
        self._meshes: dict[tuple[Any, ...], int | None] = {}
        self._materials: dict[tuple[Any, ...], int] = {}

    def output_index(self, document: GltfDocument, table: str, index: int) -> int:
        """Finds an entry of `document` in the output. One from another file is copied in, with all that it uses."""
        if document is self._original:
            return index
        key = (document, table, index)
        if key not in self._adopted:
            self._adopted[key] = self._output.add(table, {})  # taken first, since materials can refer to each other
            if table == "bufferViews":
                self._output.views.append(document.views[index])
            self._output.tree[table][self._adopted[key]] = self.copy(document, table, document.table(table)[index])
        return self._adopted[key]

    def copy(self, document: GltfDocument, table: str, entry: Json) -> Json:
        """Copies `entry`, or a part of one, with its indices pointing into the output."""
        entry = copy_json(entry)
        if document is self._original:
            return entry
        _drop_file_bound_extensions(entry, table, document.tree)
        for holder, key, target in references(table, entry, document.tree):
            holder[key] = self.output_index(document, target, holder[key])
        required = document.tree.get("extensionsRequired", ())
        quantized = table == "meshes" and extensions.QUANTIZATION in document.tree.get("extensionsUsed", ())
        for name in (*extensions.names_in(entry), *[extensions.QUANTIZATION] * quantized):
            extensions.declare(self._output.tree, name, name in required)
        return entry

    def mesh(self, mesh: Mesh, name: str) -> int | None:
        """Adds `mesh` if need be, and returns its index, or None if it has nothing to draw."""
        origin = mesh.origin if isinstance(mesh.origin, MeshOrigin) else None
        if origin and _is_as_read(mesh):
            return self.output_index(origin.document, "meshes", origin.index)
        key = (origin and (origin.document, origin.index), *mesh.primitives)
        if key not in self._meshes:
            primitives = [self._primitive(primitive) for primitive in mesh.primitives if len(primitive.triangles)]
            entry: Json = {"name": name, "primitives": []}
            if origin:
                read = origin.document.table("meshes")[origin.index]
                entry = self.copy(origin.document, "meshes", {**read, "primitives": list(origin.skipped)})
                entry.pop("weights", None)
            entry["primitives"] = primitives + entry["primitives"]
            for primitive in entry["primitives"]:
                primitive.pop("targets", None)  # all primitives of a mesh need the same ones
            self._meshes[key] = self._output.add("meshes", entry) if entry["primitives"] else None
        return self._meshes[key]

    def instancing(self, mesh: Mesh) -> Json | None:
        """Makes the instancing extension for a node that shows `mesh`."""
        origin = mesh.origin
        if mesh.instances is None:
            return None
        if isinstance(origin, MeshOrigin) and mesh.instances is origin.instances:
            node = self.copy(origin.document, "nodes", {"extensions": {INSTANCING: origin.instancing}})
            return dict(node["extensions"][INSTANCING])
        extensions.declare(self._output.tree, INSTANCING, required=False)
        return {"attributes": _add_poses(self._output, mesh.instances)}

    def _primitive(self, primitive: Primitive) -> Json:
        origin = primitive.origin if isinstance(primitive.origin, PrimitiveOrigin) else None
        if origin is None:
            entry = self._geometry(primitive)
            if primitive.look_name is not None or primitive.colour is not None:
                entry["material"] = self._material(primitive)
            return entry
        untouched = _untouched_origin(primitive) is not None and not origin.is_morphed  # its targets are dropped
        # Extensions on a primitive speak of its vertices, but for the choice of looks.
        kept = {key: value for key, value in origin.entry.items() if untouched or key in ("material", "extras")}
        if not untouched and (variants := origin.entry.get("extensions", {}).get("KHR_materials_variants")):
            kept["extensions"] = {"KHR_materials_variants": variants}
        kept.pop("targets", None)
        entry = dict(self.copy(origin.document, "meshes", {"primitives": [kept]})["primitives"][0])
        if is_repainted(primitive):
            entry["material"] = self._repainted_material(primitive, origin)
        if untouched:
            return entry
        entry = {**self._geometry(primitive), **entry}
        if "material" in entry and "TEXCOORD_0" not in entry["attributes"]:
            material = self._output.table("materials")[entry["material"]]
            if any(table == "textures" for _, _, table in references("materials", material, self._output.tree)):
                entry["material"] = self._material(primitive)  # a texture without UVs is not valid
        return entry

    def _geometry(self, primitive: Primitive) -> Json:
        positions = np.asarray(primitive.positions, "<f4")
        attributes = {"POSITION": add_accessor(self._output, positions, VERTEX_TARGET, with_bounds=True)}
        for name, values in primitive.attributes.items():
            if len(values) == len(positions) and np.isfinite(values).all():
                attributes[name] = add_accessor(self._output, _storable_values(name, values), VERTEX_TARGET)
        corners = primitive.triangles.astype("<u2" if len(positions) <= _LARGEST_SHORT_INDEX else "<u4")
        return {"attributes": attributes, "indices": add_accessor(self._output, corners.reshape(-1, 1), INDEX_TARGET)}

    def _repainted_material(self, primitive: Primitive, origin: PrimitiveOrigin) -> int:
        """Copies the primitive's material in the new colour, since other meshes may share the old one."""
        material = material_of(primitive)
        if material is None:
            return self._material(primitive)
        key = (origin.document, origin.entry["material"], primitive.colour)
        if key not in self._materials:
            painted = self.copy(origin.document, "materials", material)
            painted.setdefault("pbrMetallicRoughness", {})["baseColorFactor"] = list(primitive.colour or ())
            self._materials[key] = self._output.add("materials", painted)
        return self._materials[key]

    def _material(self, primitive: Primitive) -> int:
        key = (primitive.look_name, primitive.colour)
        if key not in self._materials:
            self._materials[key] = self._output.add("materials", plain_material(*key))
        return self._materials[key]


def keeps_morph_weights(source: Source) -> bool:
    """Tells whether the saved file has default morph weights that move a mesh. An edited one is saved as it shows."""
    meshes = {node.mesh for node in source.mesh_nodes if node.mesh}
    return any(_is_as_read(mesh) and any(each.is_morphed for each in mesh.origin.primitives) for mesh in meshes)


def _is_as_read(mesh: Mesh) -> bool:
    return (
        isinstance(mesh.origin, MeshOrigin)
        and tuple(map(_untouched_origin, mesh.primitives)) == mesh.origin.primitives
        and not any(map(is_repainted, mesh.primitives))
    )


def _untouched_origin(primitive: Primitive) -> PrimitiveOrigin | None:
    origin = primitive.origin
    untouched = (
        isinstance(origin, PrimitiveOrigin)
        and primitive.positions is origin.positions
        and primitive.triangles is origin.triangles
        and primitive.attributes.keys() == origin.attributes.keys()
        and all(values is origin.attributes[name] for name, values in primitive.attributes.items())
    )
    return origin if untouched else None


def _drop_file_bound_extensions(value: Any, table: str, tree: Json) -> None:
    """Drops each extension that points at its file's nodes, or at a part of its own at the root, as a light does."""
    if type(value) is dict and type(value.get("extensions")) is dict:
        at_root = tree["extensions"] if type(tree.get("extensions")) is dict else {}
        for name, extension in list(value["extensions"].items()):
            targets = [each[2] for each in conventional_references(table, {"extensions": {name: extension}}, tree)]
            if name in at_root or "nodes" in targets:
                del value["extensions"][name]
        if not value["extensions"]:
            del value["extensions"]
    for key, item in value.items() if type(value) is dict else enumerate(value):
        if key != "extras" and type(item) in (dict, list):
            _drop_file_bound_extensions(item, table, tree)


def _storable_values(name: str, values: Array) -> Array:
    values = values.reshape(len(values), -1)
    if values.dtype not in COMPONENTS.values() or values.dtype == np.uint32:
        values = values.astype("<u2" if name.startswith("JOINTS_") else "<f4")
    if name in ("NORMAL", "TANGENT") and values.shape[1] >= 3:
        x, y, z = values[:, :3].astype(np.float64).T
        lengths = np.sqrt(x * x + y * y + z * z)
        if np.abs(lengths - 1).max() > _UNIT_LENGTH_TOLERANCE:
            values = values.astype("<f4")
            values[:, :3] = np.stack([x, y, z], axis=1) / np.where(lengths > 0, lengths, 1)[:, None]
            values[lengths == 0, 1] = 1
    return values


def _add_poses(output: GltfDocument, instances: Floats) -> dict[str, int]:
    poses = [decompose(matrix) or Transform(scale=(0.0, 0.0, 0.0)) for matrix in instances]
    return {
        "TRANSLATION": add_accessor(output, np.array([pose.translation_m for pose in poses], "<f4"), None),
        "ROTATION": add_accessor(output, np.array([pose.rotation for pose in poses], "<f4"), None),
        "SCALE": add_accessor(output, np.array([pose.scale for pose in poses], "<f4"), None),
    }
