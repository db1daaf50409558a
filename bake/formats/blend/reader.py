"""Reads a Blender file with the add-on's own reader, in an installed Blender that runs none of the file's scripts."""

from dataclasses import replace
from os.path import normpath
from pathlib import Path

import blender
from bake.files import limits
from bake.files.disk import relative_path
from bake.files.limits import Refusal
from bake.formats.blend.blocks import BlendFile, Library, version_text
from bake.formats.blend.scene import scene_reading, textured_meshes
from bake.formats.common.converter import run_converter, work_folder
from bake.formats.common.names import MOST_NOTES
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.reading import FileContents
from bake.model.findings import Finding
from bake.support.blender import blender_environment, find_blender, meeting_place
from bake.support.errors import phrase
from blender import wire

_SCRIPT = Path(blender.__file__).resolve().with_name("converter.py")
_OPTIONS = ("--background", "--factory-startup", "--disable-autoexec", "--python-exit-code", "1")
_WRITE_VERSION = "import bpy, pathlib; pathlib.Path({!a}).write_text('%d%02d' % bpy.app.version[:2])"
# Objects, their data, collections, what modifiers use, and fonts.
_SHAPES = {"OB", "ME", "CU", "MB", "GR", "NT", "TE", "VF"}
_LOOKS = {"MA", "IM"}
_TOOLS = {"BR", "PL", "WS"}  # brushes, palettes and workspaces, which no object uses
_INSTALL = phrase(
    "Install Blender {version} or newer, or set OPEN4WD_BLENDER to its program, or export a GLB from the file"
)


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    file = BlendFile(data)
    folder = neighbours.model.resolve().parent
    unreachable = _unreachable_libraries(file, folder, neighbours, set())
    scene, notes = _convert_file(file, neighbours.model.resolve(), unreachable)
    limits.check_triangles(scene["models"][0]["triangles"])
    for image in scene["images"]:
        neighbours.read(relative_path(image, folder), is_texture=True)  # so that it is watched
    lost = [*map(Path, scene["dropped_images"]), *(_path(each, folder) for each in unreachable if each.kinds & _LOOKS)]
    notes += [_texture_note(path, folder) for path in lost[:MOST_NOTES]]
    shown, others = (textured_meshes(model, neighbours) for model in scene["models"])
    reading = scene_reading(scene["objects"], scene["properties"], shown.with_nodes(*others.nodes))
    source = replace(reading.source, notes=(*reading.source.notes, *notes))
    return replace(reading, source=source, unit_m=scene["unit_m"], up="z", is_upright=True)


def _path(library: Library, folder: Path) -> Path:
    return folder / library.path.removeprefix("//").replace("\\", "/")


def _unreachable_libraries(file: BlendFile, folder: Path, neighbours: Neighbours, seen: set[bytes]) -> list[Library]:
    """Lists the libraries that are missing or outside the model's folder. Refuses a model that needs one."""
    unreachable = []
    for library in file.libraries:
        path = _path(library, folder)
        data = neighbours.read(relative_path(path, neighbours.model.resolve().parent))
        needed = []
        if data is None:
            unreachable.append(library)
            needed = [library] if library.kinds & _SHAPES else []
        elif library.kinds and data not in seen:
            seen.add(data)  # Blender opens a library as it stands, and would follow all that the model uses of it
            inner = _unreachable_libraries(BlendFile(data), path.parent, neighbours, seen)
            needed = [each for each in inner if each.kinds - _TOOLS]
        if needed:
            cause = phrase("It links objects from {library}, which is missing or outside its folder")
            remedy = phrase("In Blender, choose Object ▸ Relations ▸ Make Local ▸ All")
            raise Refusal(cause, remedy, library=needed[0].path.removeprefix("//"))
    return unreachable


def _copy_without(file: BlendFile, unreachable: list[Library], folder: Path, copy: Path) -> Path:
    """Writes a copy in which these libraries lead nowhere, so that Blender keeps only the names of their items."""
    data = bytearray(file.data)
    for number, library in enumerate(file.libraries):
        path = copy.with_name(f"missing {number}") if library in unreachable else _path(library, folder)
        room = library.place.stop - library.place.start
        data[library.place] = str(path).encode(errors="surrogateescape")[: room - 1].ljust(room, b"\0")
    copy.write_bytes(data)
    return copy


def _convert_file(file: BlendFile, model: Path, unreachable: list[Library]) -> tuple[wire.Message, list[Finding]]:
    version = version_text(file.version)
    program = find_blender()
    if program is None:
        cause = phrase("Reading a .blend file needs Blender, which was not found")
        raise Refusal(cause, _INSTALL, version=version_text(max(file.version, 304)))
    with work_folder(meeting_place(program)) as folder:
        opened = _copy_without(file, unreachable, model.parent, folder / "copy.blend") if unreachable else model
        output, said = folder / "scene", folder / "version"
        script = ("--python", _SCRIPT, "--", model.parent, output, str(limits.MAX_TRIANGLES))
        command = (program, *_OPTIONS, "--python-expr", _WRITE_VERSION.format(str(said)), opened, *script)
        status, log = run_converter(command, folder, phrase("Waiting for Blender"), blender_environment())
        has_failed = status or not output.exists()
        found = int(said.read_text() or file.version) if said.exists() else file.version
        values = {"version": version, "found": version_text(found)}
        if found < (file.version if has_failed else file.least_version):
            cause = phrase("It was saved by Blender {version}, and the Blender that was found is {found}")
            raise Refusal(cause, _INSTALL, **values)
        if has_failed:
            errors = [line.strip() for line in log.splitlines() if "error" in line.lower() and "--python" not in line]
            errors = [line for line in errors if "script failed" not in line]
            cause = phrase("{program} could not export it ({reason:.300})")
            remedy = phrase("Check that Blender opens it, or export a GLB from it")
            raise Refusal(cause, remedy, program=program, reason=errors[-1] if errors else str(status))
        limits.check_unpacked_bytes(output.stat().st_size)
        notes = [Finding("warning", "newer-blender", values=values)] if found < file.version else []
        return wire.decode(output.read_bytes()), notes


def _texture_note(image: Path, folder: Path) -> Finding:
    where = {} if Path(normpath(image)).is_relative_to(folder) else {"variant": "elsewhere"}
    return Finding("warning", "texture-missing", values={"file": image.name, **where})
