"""Bake and Export for the Game, as asked for in Blender's sidebar."""

from collections.abc import Iterable
from pathlib import Path

from bake.assets.saving import baked_glb
from bake.files.disk import write_safely
from bake.game.export import export_for_game
from bake.game.preflight import preflight_export
from bake.model.findings import Finding
from bake.model.source import Source
from bake.part.derive import derive_part
from blender.wire import Message
from editor.blender.wording import finding_text
from editor.files.outputs import BAKED, UPLOAD, Output, guard_outputs
from editor.present import units
from editor.present.figures.game import arrival_figures
from editor.present.i18n import tr


def remark(severity: str, text: str) -> Message:
    return {"kind": "remark", "severity": severity, "text": text}


def _outcome(summary: str, findings: Iterable[Finding]) -> Message:
    """Makes the remark after a save, which says again what the file lacks and which paths were taken out of it."""
    told = [each for each in findings if each.code in ("left-out", "game-paths-removed")]
    lacks_hidden = any(each.values.get("variant") == "live-hidden" for each in told)
    return remark("warning" if lacks_hidden else "info", " · ".join([summary, *map(finding_text, told)]))


def save_baked(source: Source, path: Path) -> Message:
    """Writes a baked asset unless the part has errors, and says which. Raises `FileError`."""
    guard_outputs([Output(path, BAKED)])
    result = derive_part(source)
    errors = [finding for finding in result.findings if finding.severity == "error"]
    if errors or result.manifest is None:
        return remark("error", tr("Nothing was saved. {problem}").format(problem=finding_text(errors[0])))
    write_safely(path, baked_glb(result))
    mass = units.GRAMS(result.manifest.geometry.mass_grams)
    return _outcome(tr("Saved {name} as a baked asset").format(name=path.name) + f" · {mass}", result.findings)


def save_for_game(source: Source, path: Path) -> Message:
    """Writes even a file that would be refused, and says what the game would do with it. Raises `FileError`."""
    guard_outputs([Output(path, UPLOAD)])
    result = derive_part(source)
    exported = export_for_game(result.source)
    flight = preflight_export(result, exported)
    write_safely(path, exported.data)
    if errors := [finding for finding in flight.findings if finding.severity == "error"]:
        text = tr("Exported {name}, but the game would refuse it. {problem}")
        return remark("error", text.format(name=path.name, problem=finding_text(errors[0])))
    figures = [f"{each.name}: {each.value}" for each in arrival_figures(flight)]
    return _outcome(" · ".join([tr("Exported {name}").format(name=path.name), *figures]), flight.findings)


SAVERS = {"baked": save_baked, "game": save_for_game}
