"""Tells a baked asset, which Save may replace, from an author's export. Loads no Qt."""

from bake.formats.declarations import VERSION_KEY
from bake.formats.document import Document
from bake.loading import ModelFile
from bake.manifest import MANIFEST_VERSION


def is_baked_asset(model: ModelFile) -> bool:
    """Of this editor's version: one of any other may hold what saving here would drop."""
    document = model.reading.source.document
    extras = document.tree.get("extras") if isinstance(document, Document) else None
    return isinstance(extras, dict) and extras.get(VERSION_KEY) == MANIFEST_VERSION
