"""Findings and the game's terms as words, for the window and the command line alike."""

from collections.abc import Iterable, Mapping
from functools import cache

from bake.assets.differences import Difference
from bake.model.findings import Finding
from bake.support.discovery import modules_in
from bake.support.errors import FileError
from bake.support.printable import printable_line
from editor.present import units
from editor.present.i18n import tr
from editor.present.words import vehicle
from editor.present.words.differences import difference_row


@cache
def _messages() -> dict[str, str]:
    return {
        key: text for module in modules_in("editor.present.words.findings") for key, text in module.MESSAGES.items()
    }


def _value_text(name: str, value: object) -> str:
    if isinstance(value, FileError):
        return value.describe(tr)
    if name.endswith("slot") and isinstance(value, str) and value in vehicle.SLOT_LABELS:
        return vehicle.slot_label(value)
    return units.show(name, value)


def message(finding: Finding, reworded: Mapping[str, str] | None = None) -> str:
    """Words a finding as plain text. A `variant` value picks the template `code/variant`, first from `reworded`."""
    variant = finding.values.get("variant")
    key = f"{finding.code}/{variant}" if variant else finding.code
    template = reworded[key] if reworded and key in reworded else _messages()[key]
    values = {name: _value_text(name, value) for name, value in finding.values.items()}
    if isinstance(difference := finding.values.get("difference"), Difference):
        row = difference_row(difference)
        values |= {
            "figure": " · ".join(filter(None, (row.where, row.figure))),
            "stored": row.before,
            "rebuilt": row.after,
        }
    return printable_line(tr(template).format_map({"node": finding.node, **values}))


def finding_json(finding: Finding) -> dict[str, str | None]:
    return {"severity": finding.severity, "code": finding.code, "node": finding.node, "message": message(finding)}


def findings_json(findings: Iterable[Finding]) -> list[dict[str, str | None]]:
    return list(map(finding_json, findings))
