"""What loading leaves out or has to guess"""

from editor.i18n import phrase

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
}
