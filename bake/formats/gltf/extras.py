"""Reads and replaces the `extras` of a glTF entry, which may be any JSON value."""

from collections.abc import Mapping
from typing import Any

from bake.files.json_text import Json

WRAPPED_KEY = "open4wd_original_extras"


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
