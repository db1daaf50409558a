"""CAD, slicer and Blender files"""

from editor.i18n import phrase

MESSAGES = {
    "left-out/blender": phrase("Left out, as they are hidden, not rendered or Boolean cutters: {names}."),
    "left-out/slicer": phrase("Left out, as modifiers and supports are not part of the model: {names}."),
    "left-out/cut-away": phrase("Negative volumes leave nothing of {names}."),
    "negative-volume": phrase("Negative volumes were subtracted from the parts of their object: {names}."),
    "negative-volume-open": phrase(
        "Holes in {names} were covered before the negative volumes were subtracted, so the mass is an estimate."
    ),
    "textures-left-out": phrase("A COLLADA file's textures are left out. The physics is not affected."),
}
