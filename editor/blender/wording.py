"""Findings in Blender's sidebar, where advice about a command's options or the import dialog would be of no use.

An axis that a finding names is Blender's, since the author will turn an object about it.
"""

from dataclasses import replace

from bake.loading.framing import UNITS_M
from bake.model.findings import Finding
from editor.present import words
from editor.present.i18n import phrase

_WRONG_UNIT = phrase(
    "The model is {size_m} across. Change Unit sets the scene's Unit Scale to make it {likely_size_m}."
)
REWORDED = {
    "type-missing": phrase("Choose the Part Type above."),
    "type-unknown": phrase("“{type}” is not a part type. Choose one above."),
    "no-mesh": phrase("The part has no visible mesh. Add one, or choose another collection."),
    "material-missing": phrase("{node} has no material, so it counts as {material}. Choose one above."),
    "axle-not-found": phrase(
        "No axle was found, so the wheel turns about X. Hide what is not part of the wheel, or press Add Mounts and "
        "turn the empty."
    ),
    "wrong-unit/fit": phrase(
        "The model is {size_m} across. Change Unit sets the scene's Unit Scale to make it the usual {standard_m}."
    ),
    **{f"wrong-unit/{unit}": _WRONG_UNIT for unit in UNITS_M},
}
_BLENDERS_AXES = {"X": "X", "Y": "Z", "Z": "Y"}


def finding_text(finding: Finding) -> str:
    if axis := _BLENDERS_AXES.get(str(finding.values.get("axis"))):
        finding = replace(finding, values={**finding.values, "axis": axis})
    return words.message(finding, REWORDED)
