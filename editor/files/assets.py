"""What a model file says that it is, and which model it follows."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from bake.files.disk import AnyPath, read_bytes
from bake.files.limits import Refusal
from bake.formats.common.document import GltfDocument, own_extras
from bake.formats.gltf import container
from bake.loading.builtins import is_builtin
from bake.loading.declarations import VERSION_KEY
from bake.loading.load import ModelFile, root_extras
from bake.model.manifest import MANIFEST_VERSION
from bake.support.errors import FileError

LINK_KEY = "open4wd_source"


def is_baked_asset(model: ModelFile) -> bool:
    """Says whether a model is a baked asset of this version. Any other may hold what saving here would drop."""
    document = model.reading.source.document
    extras = document.tree.get("extras") if isinstance(document, GltfDocument) else None
    return isinstance(extras, dict) and extras.get(VERSION_KEY) == MANIFEST_VERSION


def root_type(reference: str) -> object:
    """Reads the type in a glTF file's root extras, which is quick. Any other file gives None."""
    if not (is_builtin(reference) or reference.lower().endswith((".glb", ".gltf"))):
        return None
    try:
        return root_extras(reference).get("type")
    except FileError:
        return None


def gltf_tree(path: AnyPath) -> dict[str, Any]:
    with suppress(FileError, Refusal):
        if str(path).lower().endswith((".glb", ".gltf")):
            return container.unpack(read_bytes(path))[0]
    return {}


def link_record(path: AnyPath) -> dict[str, Any]:
    """Returns the link that a file stores, unchecked, so that even a damaged or later one is seen."""
    link = own_extras(gltf_tree(path)).get(LINK_KEY)
    return link if isinstance(link, dict) else {}


def followed_model(path: AnyPath) -> Path | None:
    """Finds the model that a saved part is linked to. One on a network share is never looked for."""
    stored = link_record(path).get("path")
    is_local = isinstance(stored, str) and not PureWindowsPath(stored).anchor.startswith("\\\\")
    return Path(path).parent / str(stored) if is_local else None
