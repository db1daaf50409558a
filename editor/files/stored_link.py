"""A link as a saved part holds it, in its root extras."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any

from bake.editing.nodes import Append
from bake.editing.stored import edits_from_json, edits_to_json
from bake.files.disk import relative_path
from bake.geometry.transform import Transform
from bake.loading.load import MODEL_SUFFIXES, ImportOptions
from bake.model.source import Source
from bake.support.errors import FileError, phrase
from bake.support.records import RecordError, from_record, to_record
from editor.files.link import LINK_KEY, SourceLink

FORMAT = 2


@dataclass(frozen=True)
class _Record:
    format: int
    path: str
    sha256: str
    options: Mapping[str, Any]
    fitted_edge: float | None
    default_poses: Mapping[str, Transform]
    edits: tuple[Any, ...]


def with_link(source: Source, link: SourceLink, folder: Path) -> Source:
    """For a file in `folder`. On Windows no relative path leads to another drive, so that path is stored whole."""
    path = relative_path(link.path, folder)
    edits = tuple(edits_to_json(link.edits, folder))
    record = _Record(
        FORMAT, path, link.fingerprint, link.options.to_json(), link.fitted_edge, link.default_poses, edits
    )
    return source.with_extras(**{LINK_KEY: to_record(record)})


def link_of(extras: Mapping[str, Any], file: Path, *, may_reach_network: bool = False) -> SourceLink | None:
    """The link that `file` was saved with. Raises `FileError` for one that cannot be used.

    Windows signs in to any server that a path names, so only the editor's own autosave may name one.
    """
    if (stored := extras.get(LINK_KEY)) is None:
        return None
    if isinstance(stored, dict) and type(stored.get("format")) is int and stored["format"] > FORMAT:
        cause = phrase("Its link to a source model was written by a later version of the editor")
        raise FileError(file, cause, phrase("Update the editor to keep the link; saving here drops it"))
    try:
        record = from_record(_Record, stored)
        edits = edits_from_json(list(record.edits), file.parent, may_reach_network=may_reach_network)
        if record.format not in (1, FORMAT):
            raise RecordError("format")
        if record.fitted_edge is not None and record.fitted_edge <= 0:
            raise RecordError("fitted_edge")
        is_allowed = may_reach_network or _is_local(record.path)
        if not is_allowed or "\0" in record.path or not record.path.lower().endswith(MODEL_SUFFIXES):
            raise RecordError("path")
    except RecordError as error:
        cause = phrase("Its link to a source model is damaged at “{field}”, and is not followed")
        raise FileError(file, cause, phrase("Open the source model itself to follow it"), field=error) from error
    path = Path(os.path.normpath(file.parent / record.path))
    stored_options = record.options
    if record.format == 1:
        stored_options = _as_in_version_1(record.path, stored_options)
        edits = tuple(
            replace(each, options=_as_in_version_1(each.path, each.options)) if isinstance(each, Append) else each
            for each in edits
        )
    options = ImportOptions.from_json(stored_options)
    return SourceLink(path, record.sha256, options, record.fitted_edge, record.default_poses, edits)


def _is_local(path: str) -> bool:
    """Relative, or from a drive letter."""
    return "://" not in path and re.fullmatch(r"|[A-Za-z]:\\", PureWindowsPath(path).anchor) is not None


def _as_in_version_1(path: str, options: Mapping[str, Any]) -> Mapping[str, Any]:
    """A 3MF was then Y-up unless the options said otherwise, and had a node for each object, not for each part."""
    return {"up": "y", **options, "by_object": True} if path.lower().endswith(".3mf") else options
