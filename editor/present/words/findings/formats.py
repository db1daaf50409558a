"""CAD and slicer files, and the names of materials"""

from editor.present.i18n import phrase

MESSAGES = {
    "left-out/surface": phrase(
        "Left out, as they are surfaces and not solids: {names}. "
        "To keep one, tick it in Import Settings (or name it with --only)."
    ),
    "meshed-coarsely": phrase(
        "The mass of {names} may be over 1% off, as no finer mesh could be made. "
        "Export these parts as a fine STL instead."
    ),
    "left-out/slicer": phrase("Left out, as modifiers and supports are not part of the model: {names}."),
    "left-out/cut-away": phrase("Negative volumes leave nothing of {names}."),
    "negative-volume": phrase("Negative volumes were subtracted from the parts listed before them: {names}."),
    "negative-volume-open": phrase(
        "Holes in {names} were covered before the negative volumes were subtracted, so the mass is an estimate."
    ),
    "body-off-centre/aside": phrase(
        "The body lies {sideways_m} to the side of its mounts and {lengthways_m} ahead or behind, as on a print plate. "
        "It would sit that far off the car."
    ),
    "body-off-centre/afloat": phrase(
        "The body lies {height_m} above or below its place on the mounts, {sideways_m} to the side and "
        "{lengthways_m} ahead or behind. It would sit that far off the car."
    ),
    "material-unmatched": phrase(
        "No material of the game goes by these names, so their nodes weigh as {material}: {names}."
    ),
    "material-matched": phrase("Material names were matched by their spelling: {names}."),
    "material-matched/own": phrase("Material names were mapped as you chose: {names}."),
    "textures-left-out": phrase("A COLLADA file's textures are left out. The physics is not affected."),
}
