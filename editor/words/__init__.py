"""Findings and the game's terms as words, for the window and the command line alike. Loads no Qt."""

from bake.model.findings import Finding
from bake.support.errors import FileError
from editor import units
from editor.i18n import tr
from editor.words import files, part, track, vehicle

TEMPLATES = {**files.TEMPLATES, **part.TEMPLATES, **track.TEMPLATES, **vehicle.TEMPLATES}


def _shown(name: str, value: object) -> str:
    if isinstance(value, FileError):
        return value.describe(tr)
    if name.endswith("slot") and isinstance(value, str) and value in vehicle.SLOT_LABELS:
        return vehicle.slot_label(value)
    return units.show(name, value)


def message(finding: Finding) -> str:
    """Plain text. A `variant` value picks the template `code/variant`, for a code that has several causes."""
    variant = finding.values.get("variant")
    template = TEMPLATES[f"{finding.code}/{variant}" if variant else finding.code]
    values = {name: _shown(name, value) for name, value in finding.values.items()}
    return tr(template).format_map({"node": finding.node, **values})


def finding_json(finding: Finding) -> dict[str, str | None]:
    return {"severity": finding.severity, "code": finding.code, "node": finding.node, "message": message(finding)}
