"""What loading leaves out or has to guess"""

from editor.present.i18n import phrase

MESSAGES = {
    "left-out/hidden": phrase(
        "Left out, as the file hides them: {names}. To keep one, tick it in Import Settings (or name it with --only)."
    ),
    "left-out/cutter": phrase(
        "Left out, as Boolean cutters without a material: {names}. "
        "To keep one, tick it in Import Settings (or name it with --only)."
    ),
    "left-out/helper": phrase(
        "Left out, as a game engine's collision helpers: {names}. "
        "To keep one, tick it in Import Settings (or name it with --only)."
    ),
    "left-out/brep": phrase(
        "Left out, as only a COLLADA file's meshes are read, not its B-rep solids or physics hulls: {names}. "
        "Export the model as a mesh, or as STEP."
    ),
    "unit-ambiguous": phrase(
        "Two units are plausible. The model is {size_m} in {unit}, which was taken, and {other_size_m} "
        "in {other_unit}. Choose the other in Import Settings (or with --unit {other_unit})."
    ),
    "encoding/legacy": phrase(
        "The file is not Unicode, and was read as {encoding}. "
        "If a name looks wrong, choose another in Import Settings (or with --encoding)."
    ),
    "encoding/unreadable": phrase(
        "Some names cannot be read as {encoding}. Choose the file's encoding in Import Settings (or with --encoding)."
    ),
}

DETAILS = {"unit-ambiguous": "With `--unit auto`, and in the window."}
