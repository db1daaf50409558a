"""Reads a Blender file as an installed Blender exports it, with the file's own scripts disabled."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from bake.formats.common import limits
from bake.formats.common.converter import run_converter, work_folder
from bake.formats.common.files import Neighbours, relative_path
from bake.formats.common.limits import DOWNLOAD_AGAIN, Refusal
from bake.formats.common.names import MOST_NOTES, listed
from bake.formats.common.reading import Reading
from bake.formats.gltf import reader as gltf
from bake.model.findings import Finding
from bake.support.blender import blender_environment, find_blender
from bake.support.errors import phrase
from resources import FOLDER

_STARTS = (b"BLENDER", b"\x1f\x8b", b"\x28\xb5\x2f\xfd")  # plain, gzip and Zstandard
_OPTIONS = ("--background", "--factory-startup", "--disable-autoexec", "--python-exit-code", "1")


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> Reading:
    if not data.startswith(_STARTS):
        raise Refusal(phrase("It is not a Blender file"), DOWNLOAD_AGAIN)
    model = neighbours.model.resolve()
    glb, report = _exported(model)
    for library in report["libraries"]:
        if neighbours.read(relative_path(library, model.parent)) is None:
            cause = phrase("It links objects from {library}, which is missing or outside its folder")
            raise Refusal(cause, phrase("In Blender, choose Object ▸ Relations ▸ Make Local ▸ All"), library=library)
    for image in report["images"]:
        neighbours.read(relative_path(image, model.parent), is_texture=True)  # so that it is watched
    notes = [_texture_note(Path(image), model.parent) for image in report["dropped_images"][:MOST_NOTES]]
    if report["left_out"]:
        notes.append(Finding("info", "left-out", values={"variant": "blender", "names": listed(report["left_out"])}))
    reading = gltf.read(glb, neighbours, None)
    source = replace(reading.source, notes=(*reading.source.notes, *notes))
    unit_m = float(f"{report['unit_m']:.6g}")  # Blender keeps it in single precision
    return replace(reading, source=source, unit_m=unit_m, up="z", is_upright=True)


def _exported(model: Path) -> tuple[bytes, dict[str, Any]]:
    blender = find_blender()
    if blender is None:
        remedy = phrase("Install Blender, or set OPEN4WD_BLENDER to its program, or export a GLB from it")
        raise Refusal(phrase("Reading a .blend file needs Blender, which was not found"), remedy)
    with work_folder() as folder:
        glb_path = folder / "model.glb"
        report_path = folder / "report.json"
        script = ("--python", FOLDER / "blend_to_glb.py", "--", glb_path, report_path)
        command = (blender, *_OPTIONS, model, *script)
        status, log = run_converter(command, folder, phrase("Waiting for Blender"), blender_environment())
        if status or not report_path.exists():
            errors = [line.strip() for line in log.splitlines() if "error" in line.lower() and "--python" not in line]
            errors = [line for line in errors if "script failed" not in line]
            cause = phrase("{program} could not export it ({reason:.300})")
            remedy = phrase("If a newer Blender saved it, set OPEN4WD_BLENDER to that one; or export a GLB from it")
            raise Refusal(cause, remedy, program=blender, reason=errors[-1] if errors else str(status))
        limits.check_unpacked_bytes(glb_path.stat().st_size)
        return glb_path.read_bytes(), json.loads(report_path.read_bytes())


def _texture_note(image: Path, folder: Path) -> Finding:
    where = {} if image.is_relative_to(folder) else {"variant": "elsewhere"}
    return Finding("warning", "texture-missing", values={"file": image.name, **where})
