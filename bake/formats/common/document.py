"""An author's glTF as raw JSON, and the links from a source back into it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from bake.files.json_text import Json
from bake.geometry.types import Floats, Indices, Singles
from bake.model.source import Source

INSTANCING = "EXT_mesh_gpu_instancing"
WRAPPED_KEY = "open4wd_original_extras"


@dataclass(eq=False)
class GltfDocument:
    """This is a self-contained, uncompressed glTF. `views` holds the bytes of each buffer view, images among them.

    Only the reader that builds a document changes it. The writer works on a copy.
    """

    tree: Json
    views: list[bytes | memoryview] = field(default_factory=list, repr=False)
    longest_texture_edge_px: int = 0

    def table(self, name: str) -> list[Json]:
        entries: list[Json] = self.tree.get(name, [])
        return entries

    def add(self, table: str, entry: Json) -> int:
        self.tree.setdefault(table, []).append(entry)
        return len(self.tree[table]) - 1

    def add_view(self, data: bytes | memoryview, **fields: object) -> int:
        self.views.append(data)
        return self.add("bufferViews", fields)

    @property
    def scene(self) -> Json:
        return self.tree["scenes"][self.tree.get("scene", 0)] if self.table("scenes") else {}


def document_of(source: Source) -> GltfDocument:
    """Returns the glTF that `source` was read from, or an empty one."""
    return source.document if isinstance(source.document, GltfDocument) else GltfDocument({})


@dataclass(frozen=True, eq=False)
class NodeOrigin:
    """This links a node to its entry in its file. `keeps_mesh` marks a mesh of only points and lines."""

    document: GltfDocument
    index: int
    name: str
    keeps_mesh: bool = False

    @property
    def entry(self) -> Json:
        return self.document.table("nodes")[self.index]


@dataclass(frozen=True, eq=False)
class PrimitiveOrigin:
    """This links a primitive to its entry in its file. By its arrays as read, the writer tells whether it was edited.

    With `is_morphed`, default morph weights have moved `positions` from where the entry has them.
    """

    document: GltfDocument
    entry: Json
    positions: Singles | None = None
    triangles: Indices | None = None
    attributes: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    is_morphed: bool = False


@dataclass(frozen=True, eq=False)
class MeshOrigin:
    """This links a mesh to its entry. `skipped` are its points and lines; `instances` came from `instancing`.

    `node_weights` are the morph weights that its node gave in place of the mesh's own.
    """

    document: GltfDocument
    index: int
    primitives: tuple[PrimitiveOrigin, ...]
    skipped: tuple[Json, ...]
    instances: Floats | None = None
    instancing: Json | None = None
    node_weights: tuple[float, ...] = ()


def own_extras(entry: Json) -> Json:
    """Returns the entry's extras as an object. Any other value is put under `WRAPPED_KEY`."""
    extras = entry.get("extras")
    if extras is None:
        return {}
    return extras if isinstance(extras, dict) else {WRAPPED_KEY: extras}


def is_saved_part(tree: Json) -> bool:
    """Tells whether the editor saved this file, baked or with its link. Such a file opens whole, whatever it hides."""
    return not own_extras(tree).keys().isdisjoint(("physics_manifest", "open4wd_source"))


def with_extras(earlier: Json, extras: Mapping[str, Any]) -> Json:
    """Returns the `extras` field, if any, for an entry that was `earlier`. An empty or odd one stays as it was."""
    if isinstance(earlier.get("extras"), dict):
        return {"extras": dict(extras)}
    if extras:
        return {"extras": {**own_extras(earlier), **extras}}
    return {"extras": earlier["extras"]} if "extras" in earlier else {}
