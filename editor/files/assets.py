"""What a model file says that it is."""

from bake.formats.common.document import GltfDocument
from bake.loading.builtins import is_builtin
from bake.loading.declarations import VERSION_KEY
from bake.loading.load import ModelFile, root_extras
from bake.model.manifest import MANIFEST_VERSION
from bake.support.errors import FileError


def is_baked_asset(model: ModelFile) -> bool:
    """Of this editor's version: one of any other may hold what saving here would drop."""
    document = model.reading.source.document
    extras = document.tree.get("extras") if isinstance(document, GltfDocument) else None
    return isinstance(extras, dict) and extras.get(VERSION_KEY) == MANIFEST_VERSION


def root_type(reference: str) -> object:
    """The type in a glTF file's root extras, which is quick to read. None for any other file."""
    if not (is_builtin(reference) or reference.lower().endswith((".glb", ".gltf"))):
        return None
    try:
        return root_extras(reference).get("type")
    except FileError:
        return None
