"""Reads a GLB's meshes as the game does, through pygltflib: triangle lists over plain float32 positions, or Draco."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.geometry.types import Indices, Singles
from bake.model.findings import Finding
from bake.model.source import Mesh, Primitive

FLOAT = 5126
TRIANGLE_LIST = 4
DRACO = "KHR_draco_mesh_compression"
_INDEX_TYPES = {5121: "<u1", 5123: "<u2", 5125: "<u4"}


class _Unreadable(Exception):
    """Its argument is a variant of the finding `game-geometry`."""


class GameMeshReader:
    """`gltf` is a `pygltflib.GLTF2`. What the game would refuse or pass over is added to `findings`."""

    def __init__(self, gltf: Any, binary: bytes, findings: list[Finding]) -> None:
        self._gltf = gltf
        self._binary = memoryview(binary)
        self._findings = findings
        self._meshes: dict[int, Mesh | None] = {}
        self.is_complete = True

    def triangle_count(self, index: int) -> int:
        """Counts triangles as the accessors declare them, so that the limit is known before anything is decoded."""
        lists = [each for each in self._gltf.meshes[index].primitives if _is_triangle_list(each)]
        counted = [each.attributes.POSITION if each.indices is None else each.indices for each in lists]
        return sum(self._gltf.accessors[accessor].count // 3 for accessor in counted)

    def mesh(self, index: int, node: str) -> Mesh | None:
        if index not in self._meshes:
            self._meshes[index] = self._read(self._gltf.meshes[index].primitives, node)
        return self._meshes[index]

    def view(self, index: int) -> memoryview | None:
        """Returns a buffer view's bytes, or None if it does not lie in the binary chunk."""
        view = self._gltf.bufferViews[index]
        if view.buffer != 0 or self._gltf.buffers[0].uri is not None:
            return None
        start = view.byteOffset or 0
        return self._binary[start : start + view.byteLength]

    def _read(self, entries: list[Any], node: str) -> Mesh | None:
        lists = [each for each in entries if _is_triangle_list(each)]
        if any((each.mode or 0) > TRIANGLE_LIST for each in entries):
            self._findings.append(Finding("warning", "game-strips-ignored", node))
        try:
            primitives = [Primitive(*self._geometry(each)) for each in lists]
        except _Unreadable as fault:
            self._findings.append(Finding("error", "game-geometry", node, {"variant": fault.args[0]}))
            self.is_complete = False
            return None
        drawn = tuple(each for each in primitives if len(each.triangles))
        return Mesh(drawn) if drawn else None

    def _geometry(self, primitive: Any) -> tuple[Singles, Indices]:
        if DRACO in (primitive.extensions or {}):
            positions, corners = self._decode_draco(primitive.extensions[DRACO]["bufferView"])
        else:
            positions = self._values(primitive.attributes.POSITION, {FLOAT: "<f4"}, 3)
            corners = np.arange(len(positions))
            if primitive.indices is not None:
                corners = self._values(primitive.indices, _INDEX_TYPES, 1).ravel()
        if not np.isfinite(positions).all():
            raise _Unreadable("not-finite")
        if len(corners) % 3 or corners.max(initial=0) >= max(len(positions), 1):
            raise _Unreadable("indices")
        return np.ascontiguousarray(positions, np.float32), corners.astype(np.int32).reshape(-1, 3)

    def _decode_draco(self, view: int) -> tuple[NDArray[Any], NDArray[Any]]:
        import DracoPy

        if (stream := self.view(view)) is None:
            raise _Unreadable("outside")
        try:
            mesh = DracoPy.decode(bytes(stream))
            return np.asarray(mesh.points, np.float32), np.asarray(mesh.faces).ravel()
        except Exception as error:  # the decoder's errors share no base
            raise _Unreadable("indices") from error

    def _values(self, index: int, allowed_types: dict[int, str], width: int) -> NDArray[Any]:
        accessor = self._gltf.accessors[index]
        if accessor.sparse is not None or accessor.bufferView is None or accessor.componentType not in allowed_types:
            raise _Unreadable("packed")
        view = self._gltf.bufferViews[accessor.bufferView]
        if any("meshopt" in name for name in view.extensions or ()):
            raise _Unreadable("packed")
        if (data := self.view(accessor.bufferView)) is None:
            raise _Unreadable("outside")
        dtype = np.dtype(allowed_types[accessor.componentType])
        strides = (view.byteStride or dtype.itemsize * width, dtype.itemsize)
        return np.ndarray((accessor.count, width), dtype, data, accessor.byteOffset or 0, strides)


def _is_triangle_list(primitive: Any) -> bool:
    return primitive.mode in (None, TRIANGLE_LIST) and getattr(primitive.attributes, "POSITION", None) is not None
