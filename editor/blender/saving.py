"""Bake and Export for the Game, as asked for in Blender's sidebar."""

from pathlib import Path

from bake.assets.saving import baked_glb
from bake.formats.common.files import write_safely
from bake.game.export import export_for_game
from bake.game.preflight import preflight_export
from bake.model.source import Source
from bake.part.derive import derive_part
from blender.wire import Message
from editor import units
from editor.blender.wording import finding_text
from editor.figures.game import arrival_figures
from editor.i18n import tr


def remark(severity: str, text: str) -> Message:
    return {"kind": "remark", "severity": severity, "text": text}


def save_baked(source: Source, path: Path) -> Message:
    """Raises `FileError`."""
    result = derive_part(source)
    errors = [finding for finding in result.findings if finding.severity == "error"]
    if errors or result.manifest is None:
        return remark("error", tr("Nothing was saved. {problem}").format(problem=finding_text(errors[0])))
    write_safely(path, baked_glb(result))
    mass = units.GRAMS(result.manifest.geometry.mass_grams)
    return remark("info", tr("Saved {name} as a baked asset").format(name=path.name) + f" · {mass}")


def save_for_game(source: Source, path: Path) -> Message:
    """Always writes, and says what the game would do with the file. Raises `FileError`."""
    result = derive_part(source)
    exported = export_for_game(result.source)
    flight = preflight_export(result, exported)
    write_safely(path, exported.data)
    if errors := [finding for finding in flight.findings if finding.severity == "error"]:
        text = tr("Exported {name}, but the game would refuse it. {problem}")
        return remark("error", text.format(name=path.name, problem=finding_text(errors[0])))
    figures = [f"{each.name}: {each.value}" for each in arrival_figures(flight)]
    return remark("info", " · ".join([tr("Exported {name}").format(name=path.name), *figures]))


SAVERS = {"baked": save_baked, "game": save_for_game}
