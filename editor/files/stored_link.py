"""A link as a saved part holds it, in its root extras."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any

from bake.editing.edits.nodes import Append
from bake.editing.stored import edits_from_json, edits_to_json
from bake.files.disk import relative_path
from bake.files.typed_json import refuse_later_format
from bake.geometry.transform import Transform
from bake.loading.load import MODEL_SUFFIXES, ImportOptions
from bake.model.source import Source
from bake.support.errors import FileError, phrase
from bake.support.records import RecordError, from_record, to_record
from editor.files.assets import LINK_KEY
from editor.files.link import SourceLink

FORMAT = 3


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
    """Stores the link for a file in `folder`. A path to another Windows drive cannot be relative, so it is whole."""
    path = relative_path(link.path, folder)
    edits = tuple(edits_to_json(link.edits, folder))
    # An editor that knows only format 2 would skip these options, and so make another part of the next export.
    version = FORMAT if link.options.nose or link.options.shell else 2
    record = _Record(
        version, path, link.fingerprint, link.options.to_json(), link.fitted_edge, link.default_poses, edits
    )
    return source.with_extras(**{LINK_KEY: to_record(record)})


def link_of(extras: Mapping[str, Any], file: Path, *, may_reach_network: bool = False) -> SourceLink | None:
    """Reads the link that `file` was saved with. Raises `FileError` for one that cannot be used.

    Windows signs in to any server that a path names, so only the editor's own autosave may name one.
    """
    if (stored := extras.get(LINK_KEY)) is None:
        return None
    remedy = phrase("Update the editor to keep its link to a source model; saving here drops it")
    refuse_later_format(file, stored, FORMAT, remedy)
    try:
        record = from_record(_Record, stored)
        edits = edits_from_json(list(record.edits), file.parent, may_reach_network=may_reach_network)
        if record.format not in (1, 2, FORMAT):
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
        stored_options = _migrate_options(record.path, stored_options)
        edits = tuple(
            replace(each, options=_migrate_options(each.path, each.options)) if isinstance(each, Append) else each
            for each in edits
        )
    options = ImportOptions.from_json(stored_options)
    return SourceLink(path, record.sha256, options, record.fitted_edge, record.default_poses, edits)


def _is_local(path: str) -> bool:
    """Says whether a path is relative or starts at a drive letter."""
    return "://" not in path and re.fullmatch(r"|[A-Za-z]:\\", PureWindowsPath(path).anchor) is not None


def _migrate_options(path: str, options: Mapping[str, Any]) -> Mapping[str, Any]:
    """In format 1, a 3MF was Y-up unless the options said otherwise, and had a node for each object, not each part."""
    return {"up": "y", **options, "by_object": True} if path.lower().endswith(".3mf") else options
