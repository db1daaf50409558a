"""The guard on every output: none replaces a file of another kind, or an input that would lose anything by it."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bake.files.disk import AnyPath, check_writable
from bake.files.sharing import when_free
from bake.formats.common.document import own_extras
from bake.formats.gltf import container
from bake.loading.declarations import VERSION_KEY
from bake.loading.load import read_model
from bake.loading.references import is_vehicle
from bake.model.source import Source
from bake.support.errors import FileError, phrase
from editor.files.assets import followed_model, gltf_tree, link_record

_HEAD_BYTES = 1 << 16
_ANOTHER_NAME = phrase("Choose another name for the output")
_MOVE_AWAY = phrase("Choose another name for the output, or move that file away")


@dataclass(frozen=True)
class FileKind:
    """A file is known by the `signature` that it begins with or, if it has none, by its suffix."""

    name: str
    suffixes: tuple[str, ...] = ()
    signature: bytes | None = None


BAKED = FileKind("a baked asset", (".glb",))
EDITABLE = FileKind("an editable GLB", (".glb",))
UPLOAD = FileKind("an export for the game", (".glb",))
MODEL = FileKind("a model from another program")
PICTURE = FileKind("a PNG picture", (".png",), rb"\x89PNG")
ADD_ON = FileKind("the Blender add-on", (".zip",), rb"PK\x03\x04.{0,40}open4wd")
DRIVE_STATE = FileKind("a saved drive", (), rb"O4WDSAVE")
PAGE = FileKind("a web page", (".html", ".htm"), rb"(?i:<!doctype html|<html)")
JUNIT = FileKind("a JUnit report", (".xml",), rb"(<\?xml[^>]*>\s*)?<testsuite")
STUDY = FileKind("a study", (), rb'.*"open4wd-study"')
PROFILE = FileKind("an aero profile", (), rb'\{(?!.*"(chassis|plan)").*"(drag|lift|max_weight_multiplier)"\s*:')
CATALOGUE = FileKind("a catalogue", (), rb'\[\s*(\]|.*"sha256")')
TABLE = FileKind("a CSV table", (".csv",), rb"\xef\xbb\xbf([^,\n<{\[#]+,){8}")  # as `csv_bytes` begins ours
_OTHER = FileKind("a file of another kind", (), rb"PK\x03\x04|[<{\[]")
_SIGNED = (PICTURE, ADD_ON, DRIVE_STATE, PAGE, JUNIT, CATALOGUE, STUDY, PROFILE, TABLE, _OTHER)
# An earlier release did not mark its exports for the game, so the two kinds of export count as one.
_ALSO_REPLACES = {EDITABLE: (UPLOAD,), UPLOAD: (EDITABLE,)}
_REPLACES_IN_PLACE = {BAKED: (BAKED, EDITABLE, MODEL), EDITABLE: (EDITABLE, MODEL), STUDY: (STUDY,)}
_WHY_KEPT: dict[FileKind | None, str] = {
    BAKED: phrase("It is a baked asset, and the output is another kind of file"),
    MODEL: phrase("It is a model that the editor did not write"),
    **dict.fromkeys((EDITABLE, UPLOAD), phrase("It is an export, and the output is another kind of file")),
}


@dataclass(frozen=True)
class Output:
    """An output is a file that is about to be written. `source` is the input that it is made from."""

    path: Path
    kind: FileKind
    source: str | None = None

    @property
    def is_in_place(self) -> bool:
        return self.source is not None and file_identity(self.path) == file_identity(self.source)


def calibration_outputs(profile: Path, page: Path | None) -> list[Output]:
    from sim.calibration.running import study_paths

    studies = (Output(path, STUDY) for path in study_paths(profile))
    return [Output(profile, PROFILE), *studies, *([Output(page, PAGE)] if page else [])]


def file_identity(path: AnyPath) -> object:
    """Returns a value that all names of one file share. As on Windows, letter case does not tell new files apart."""
    with suppress(OSError, ValueError):
        if (status := Path(path).stat()).st_ino:  # some network drives number no files
            return status.st_dev, status.st_ino
    return os.path.realpath(str(path).replace("\0", "")).casefold()


def _followed_identity(path: AnyPath) -> object:
    model = followed_model(path)
    return file_identity(model) if model else link_record(path).get("path")


def glb_kind(path: Path) -> FileKind:
    tree = gltf_tree(path)
    extras = own_extras(tree)
    if VERSION_KEY in extras:
        return BAKED
    scenes = tree.get("scenes")
    on_scene = isinstance(scenes, list) and any(
        "materials" in own_extras(each) for each in scenes if isinstance(each, dict)
    )
    if not (("materials" in extras and on_scene) or "car_name" in extras):  # as a part and a vehicle are exported
        return MODEL
    is_marked = str(tree["asset"].get("generator")).endswith("for the game")
    return UPLOAD if is_marked or path.stem.lower().endswith("-game") else EDITABLE


def _kind_by_contents(path: Path) -> FileKind | None:
    with when_free(lambda: path.open("rb")) as file:
        head = file.read(_HEAD_BYTES)
    if head.startswith(container.MAGIC):
        return glb_kind(path)
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")  # as PowerShell or Notepad may save it
    for kind in _SIGNED:
        if kind.signature and any(re.match(kind.signature, each, re.DOTALL) for each in (head, text)):
            return kind
    return None


def _files_used_by(reference: str, *, with_neighbours: bool) -> Iterator[AnyPath]:
    """Yields an input and the files that it uses. One that cannot be read is passed over: the command says why."""
    yield reference
    with suppress(FileError):
        if is_vehicle(reference):
            from bake.vehicle.file import read_loadout

            for part in set(read_loadout(reference).references.values()):
                yield from () if is_vehicle(part) else _files_used_by(part, with_neighbours=with_neighbours)
        elif with_neighbours and reference.lower().endswith((".glb", ".gltf", ".obj", ".dae", ".ply")):
            yield from read_model(reference).files


def _check_replacement(output: Output, found: FileKind | None) -> None:
    path, kind = output.path, output.kind
    if found is None and path.suffix.lower() in kind.suffixes:
        return
    allowed = _REPLACES_IN_PLACE[kind] if output.is_in_place else (kind, *_ALSO_REPLACES.get(kind, ()))
    if found not in allowed:
        raise FileError(path, _WHY_KEPT.get(found, phrase("It is another kind of file than the output")), _MOVE_AWAY)
    if link := link_record(path):
        # Only baking a linked part writes a link, so any other that is found here is somebody's work.
        own = _followed_identity(output.source) if kind is BAKED and output.source else None
        is_same_model = own == _followed_identity(path)
        if not is_same_model and (link.get("edits") or output.is_in_place):
            raise FileError(path, phrase("It would lose its link to a model, and its stored edits"), _MOVE_AWAY)


def guard_outputs(outputs: Sequence[Output], inputs: Iterable[str] = (), *, makes_folders: bool = False) -> None:
    """Raises `FileError` if writing `outputs` would fail or lose something. Call it before the long work.

    `inputs` are references, and stand for a vehicle's parts and a model's neighbours too.
    """
    written: dict[object, Output] = {}
    found: dict[Output, FileKind | None] = {}
    for output in outputs:
        if (first := written.setdefault(file_identity(output.path), output)) is not output:
            cause = phrase("It is named twice: {other} is the same file")
            raise FileError(output.path, cause, phrase("Give each output a file of its own"), other=first.path)
        if not makes_folders or os.path.lexists(output.path):
            check_writable(output.path)
            if output.path.exists() and output.path.stat().st_size:
                found[output] = _kind_by_contents(output.path)
    # Finding a model's neighbours means reading it twice, so that is done only for what may be a texture or a buffer.
    with_neighbours = any(kind in (PICTURE, None) for kind in found.values())
    used = [file for each in inputs for file in _files_used_by(each, with_neighbours=with_neighbours)]
    used += [model for each in found if each.source and (model := followed_model(each.source))]
    for hit in filter(None, (written.get(file_identity(file)) for file in used)):
        if hit.path.exists() and not (hit.is_in_place and hit.kind in _REPLACES_IN_PLACE):
            raise FileError(hit.path, phrase("It is the source, or a file that the source uses"), _ANOTHER_NAME)
    for output, kind in found.items():
        _check_replacement(output, kind)


def guard_nodes(output: Output, as_read: Source, to_write: Source) -> None:
    """Raises `FileError` if a model that is written over itself would lose a mesh."""
    kept = {node.name for node in to_write.mesh_nodes}
    if output.is_in_place and (lost := [node.name for node in as_read.mesh_nodes if node.name not in kept]):
        cause = phrase("It is the source, and would lose {nodes:.200}")
        raise FileError(output.path, cause, _ANOTHER_NAME, nodes=", ".join(lost))
