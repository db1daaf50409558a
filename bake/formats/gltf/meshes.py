"""A document's meshes and GPU instances as arrays."""

from dataclasses import replace

import numpy as np

from bake.files.json_text import Json
from bake.files.limits import malformed_data, not_finite, out_of_range
from bake.formats.common.document import INSTANCING, GltfDocument, MeshOrigin, PrimitiveOrigin
from bake.formats.gltf import draco
from bake.formats.gltf.accessors import AccessorReader, Array
from bake.formats.gltf.looks import base_colour
from bake.formats.gltf.references import as_count
from bake.geometry.arrays import compact_mesh
from bake.geometry.types import Floats, Indices
from bake.model.source import Mesh, Primitive

Weights = tuple[float, ...]

TRIANGLES = 4
FAN = 6  # strips lie between
_INSTANCE_DEFAULTS = {"TRANSLATION": (0.0, 0.0, 0.0), "ROTATION": (0.0, 0.0, 0.0, 1.0), "SCALE": (1.0, 1.0, 1.0)}


def _count(document: GltfDocument, accessor: int) -> int:
    return as_count(document.table("accessors")[accessor].get("count"), f"accessors[{accessor}].count")


def _mode(primitive: Json, place: str) -> int:
    mode = as_count(primitive.get("mode", TRIANGLES), place)
    if mode > FAN:
        raise malformed_data(place)
    return mode


def _declared_triangles(document: GltfDocument, primitive: Json, place: str) -> int:
    mode = _mode(primitive, place)
    attributes = primitive.get("attributes", {})
    if mode < TRIANGLES or "POSITION" not in attributes:
        return 0
    corners = _count(document, primitive.get("indices", attributes["POSITION"]))
    return corners // 3 if mode == TRIANGLES else max(corners - 2, 0)


def triangle_count(document: GltfDocument, mesh: int, with_streams: bool) -> int:
    """Counts a mesh's triangles without decoding. `with_streams` also asks the header of each Draco stream."""
    place = f"meshes[{mesh}]"
    total = 0
    for primitive in document.table("meshes")[mesh].get("primitives", ()):
        in_stream = (
            draco.counts(document, primitive, place)[0] if with_streams and draco.is_compressed(primitive) else 0
        )
        total += max(_declared_triangles(document, primitive, place), in_stream)
    return total


def _instance_attributes(node: Json) -> dict[str, int]:
    attributes: dict[str, int] = node.get("extensions", {}).get(INSTANCING, {}).get("attributes", {})
    return attributes


def instance_count(document: GltfDocument, node: Json) -> int:
    return max((_count(document, accessor) for accessor in _instance_attributes(node).values()), default=1)


def _weights(node_or_mesh: Json, place: str) -> Weights:
    weights = node_or_mesh.get("weights") or []
    if type(weights) is not list or not all(type(weight) in (int, float) for weight in weights):
        raise malformed_data(f"{place}.weights")
    return tuple(weights)


class MeshReader:
    """Reads each mesh as it shows, with its default morph weights. Nodes that share both get the same `Mesh`."""

    def __init__(self, document: GltfDocument) -> None:
        self._document = document
        self._accessors = AccessorReader(document)
        self._accessors.check_all()
        self._meshes: dict[tuple[int, Weights], Mesh] = {}
        self._finite: set[int] = set()

    def mesh_of(self, node: Json, place: str) -> Mesh:
        """Returns the node's mesh with its instances. It has no primitives if it has no triangles."""
        key = (node["mesh"], _weights(node, place))
        if key not in self._meshes:
            self._meshes[key] = self._read(*key)
        mesh = self._meshes[key]
        if not (mesh.primitives and _instance_attributes(node)):
            return mesh
        instances = self._instances(node, place)
        origin = replace(mesh.origin, instances=instances, instancing=node["extensions"][INSTANCING])
        return Mesh(mesh.primitives, instances, origin)

    def _read(self, index: int, node_weights: Weights) -> Mesh:
        place = f"meshes[{index}]"
        weights = node_weights or _weights(self._document.table("meshes")[index], place)
        primitives = []
        skipped = []
        for entry in self._document.table("meshes")[index].get("primitives", ()):
            if _declared_triangles(self._document, entry, place):
                primitives.append(self._primitive(entry, weights, place))
            else:
                skipped.append(entry)
        origins = tuple(primitive.origin for primitive in primitives)
        origin = MeshOrigin(self._document, index, origins, tuple(skipped), node_weights=node_weights)
        return Mesh(tuple(primitives), origin=origin)

    def _primitive(self, entry: Json, weights: Weights, place: str) -> Primitive:
        accessors = entry["attributes"]
        stored = self._accessors.singles(accessors["POSITION"])
        positions = self._apply_morphs(stored, "POSITION", entry, weights)
        is_morphed = positions is not stored
        if positions.shape[1] != 3:
            raise malformed_data(place)
        if (is_morphed or accessors["POSITION"] not in self._finite) and not np.isfinite(positions).all():
            raise not_finite(place)
        self._finite.add(accessors["POSITION"])
        triangles = _triangles(self._corners(entry, len(positions), place), _mode(entry, place))
        attributes = {name: self._attribute(name, index) for name, index in accessors.items() if name != "POSITION"}
        attributes = {name: values for name, values in attributes.items() if len(values) == len(positions)}
        if is_morphed and "NORMAL" in attributes:
            attributes["NORMAL"] = self._apply_morphs(attributes["NORMAL"], "NORMAL", entry, weights)
        if len(positions) > triangles.size:  # one of many primitives over the same vertices
            used, triangles = compact_mesh(triangles, len(positions))
            self._accessors.count_bytes(sum(values[:1].nbytes for values in attributes.values()) * len(used))
            positions = positions[used]
            attributes = {name: values[used] for name, values in attributes.items()}
        material = self._document.table("materials")[entry["material"]] if "material" in entry else {}
        name = material.get("name")
        origin = PrimitiveOrigin(self._document, entry, positions, triangles, attributes, is_morphed)
        return Primitive(
            positions, triangles, name if isinstance(name, str) else None, base_colour(material), attributes, origin
        )

    def _apply_morphs(self, values: Array, name: str, primitive: Json, weights: Weights) -> Array:
        """Adds its weighted targets to the attribute `name`. The result is the same array if they move nothing."""
        shown = values
        for weight, target in zip(weights, primitive.get("targets", ()), strict=False):
            if weight and name in target:
                shifts = self._accessors.singles(target[name])
                if shifts.shape != values.shape:
                    raise malformed_data("targets")
                self._accessors.count_bytes(shifts.nbytes)
                shown = shown + weight * shifts.astype(np.float64)
        return values if shown is values or np.array_equal(shown, values) else shown.astype(np.float32)

    def _attribute(self, name: str, index: int) -> Array:
        if name.startswith(("JOINTS_", "_")) and not self._accessors.is_normalised(index):
            return self._accessors.raw(index)
        return self._accessors.singles(index)

    def _corners(self, entry: Json, vertex_count: int, place: str) -> Indices:
        if "indices" not in entry:
            return np.arange(vertex_count, dtype=np.int32)
        corners = self._accessors.raw(entry["indices"])
        if corners.shape[1] != 1 or corners.dtype.kind == "f":
            raise malformed_data(place)
        if int(corners.max()) >= vertex_count or (corners.dtype.kind == "i" and corners.min() < 0):
            raise out_of_range(place)
        return corners[:, 0].view(np.int32) if corners.itemsize == 4 else corners[:, 0].astype(np.int32)

    def _instances(self, node: Json, place: str) -> Floats:
        count = instance_count(self._document, node)
        attributes = _instance_attributes(node)
        parts = []
        for name, default in _INSTANCE_DEFAULTS.items():
            shape = (count, len(default))
            values = (
                self._accessors.singles(attributes[name]) if name in attributes else np.broadcast_to(default, shape)
            )
            if values.shape != shape or not count:
                raise malformed_data(place)
            if not np.isfinite(values).all():
                raise not_finite(place)
            parts.append(values)
        return _instance_matrices(*parts)


def _instance_matrices(translations: Array, rotations: Array, scales: Array) -> Floats:
    q = rotations.astype(np.float64).T
    length_squared = q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]
    s = np.divide(2, length_squared, out=np.zeros(len(rotations)), where=length_squared > 0)
    matrices = np.zeros((len(rotations), 4, 4))
    for i, j, k in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
        matrices[:, i, i] = (1 - s * (q[j] * q[j] + q[k] * q[k])) * scales[:, i]
        matrices[:, j, i] = s * (q[i] * q[j] + q[k] * q[3]) * scales[:, i]
        matrices[:, k, i] = s * (q[i] * q[k] - q[j] * q[3]) * scales[:, i]
    matrices[:, :3, 3] = translations
    matrices[:, 3, 3] = 1
    return matrices


def _triangles(corners: Indices, mode: int) -> Indices:
    if mode == TRIANGLES:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    if mode == FAN:
        triangles = np.stack([corners[1:-1], corners[2:], np.full(len(corners) - 2, corners[0])], axis=1)
    else:
        triangles = np.stack([corners[:-2], corners[1:-1], corners[2:]], axis=1)
        triangles[1::2] = triangles[1::2, [0, 2, 1]]
    return triangles
