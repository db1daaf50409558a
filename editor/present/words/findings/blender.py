"""Blender files and the live link"""

from editor.present.i18n import phrase

MESSAGES = {
    "left-out/outside": phrase(
        "Left out, as they are outside the collection chosen in Blender's Open4WD sidebar: {names}. "
        "To keep one, tick it in Import Settings (or name it with --only)."
    ),
    "left-out/live-hidden": phrase(
        "Left out, as they are hidden or disabled in renders: {names}. To keep one, show it in Blender."
    ),
    "left-out/live-cutter": phrase(
        "Left out, as Boolean cutters: {names}. To keep one, give it a material in Blender's Open4WD sidebar."
    ),
    "left-out/live-helper": phrase(
        "Left out, as a game engine's collision helpers: {names}. To keep them, choose the Part Type in Blender."
    ),
    "newer-blender": phrase(
        "Blender {version} saved this file, and Blender {found} read it, which may lack some of its modifiers or "
        "nodes. Install the newer one, or set OPEN4WD_BLENDER to it."
    ),
}
