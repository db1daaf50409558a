"""Gives a source link the code page of its names, so that its edits find their nodes on any computer."""

import json
import re
from dataclasses import replace
from pathlib import Path

from bake.editing.edit import Edit
from bake.editing.edits.nodes import Append
from bake.editing.stored import edits_to_json
from bake.files.disk import read_bytes
from bake.loading.load import ImportOptions, ModelFile
from bake.support.errors import FileError

# A link that records none has its names in one of these.
_UNRECORDED = ("utf-8", "big5hkscs", "cp950", "cp932", "gb18030", "gb2312", "cp1252")
_TEXT_SUFFIXES = (".obj", ".stl", ".gltf", ".dae", ".step", ".stp")
_NON_ASCII_RUN = re.compile(r"[^\x00-\x7f]+")


def with_code_pages(
    model: ModelFile, options: ImportOptions, edits: tuple[Edit, ...]
) -> tuple[ImportOptions, tuple[Edit, ...]]:
    """Records the code page of the model and of each appended file, where the link has none yet."""
    stored = json.dumps([options.to_json(), edits_to_json(edits, model.path.parent)], ensure_ascii=False)
    words = set(_NON_ASCII_RUN.findall(stored))
    if not (options.encoding or options.code_page) and (read_as := model.doubtful_encoding):
        readable = None if model.has_unreadable_names else read_as
        options = replace(options, code_page=_code_page_of(model.path, words, read_as) or readable)
    return options, tuple(_append_with_code_page(each, words) if isinstance(each, Append) else each for each in edits)


def _append_with_code_page(edit: Append, words: set[str]) -> Append:
    if edit.options.keys() & {"encoding", "code_page"} or not edit.path.lower().endswith(_TEXT_SUFFIXES):
        return edit
    code_page = _code_page_of(Path(edit.path), words)
    return replace(edit, options={**edit.options, "code_page": code_page}) if code_page else edit


def _code_page_of(path: Path, words: set[str], *preferred: str) -> str | None:
    """Finds the code page in which the file has the most of these words, if it has any."""
    try:
        data = read_bytes(path) if words else b""
    except FileError:  # replaying the edit says so
        return None
    counts = {
        name: len(words.intersection(_NON_ASCII_RUN.findall(data.decode(name, "replace"))))
        for name in (*preferred, *_UNRECORDED)
    }
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None
