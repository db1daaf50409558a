"""What loading leaves out or has to guess"""

from editor.present.i18n import phrase

MESSAGES = {
    "left-out/hidden": phrase(
        "Left out, as the file hides them: {names}. To keep one, tick it in the import settings or name it with --only."
    ),
    "left-out/cutter": phrase(
        "Left out, as Boolean cutters without a material: {names}. "
        "To keep one, tick it in the import settings or name it with --only."
    ),
    "left-out/helper": phrase(
        "Left out, as a game engine's collision helpers: {names}. "
        "To keep one, tick it in the import settings or name it with --only."
    ),
    "left-out/brep": phrase(
        "Left out, as only a COLLADA file's meshes are read, not its B-rep solids or physics hulls: {names}. "
        "Export the model as a mesh, or as STEP."
    ),
    "unit-ambiguous": phrase(
        "Two units are plausible. The model is {size_m} with --unit {unit}, which was taken, and {other_size_m} "
        "with --unit {other_unit}. The import settings have the same choice."
    ),
    "encoding/legacy": phrase(
        "The file is not Unicode, and was read as {encoding}. "
        "If a name looks wrong, choose another with --encoding, or in the import settings."
    ),
    "encoding/unreadable": phrase(
        "Some names cannot be read as {encoding}. Give the file's encoding with --encoding, or in the import settings."
    ),
}

DETAILS = {"unit-ambiguous": "With `--unit auto`, and in the window."}
