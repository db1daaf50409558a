"""Slips in modelling"""

from editor.present.i18n import phrase

MESSAGES = {
    "no-faces": phrase(
        "{node} has no faces, so it adds no mass. If a modifier such as Screw makes them, "
        "export with Apply Modifiers ticked."
    ),
    "no-faces/objects": phrase(
        "These objects have no faces, so they add no mass: {names}. If a modifier such as Screw makes them, "
        "export with Apply Modifiers ticked."
    ),
    "boolean-cutter": phrase(
        "{node} looks like the Boolean cutter of {other}, and adds {mass_g}. Leave it out of the export."
    ),
    "several-wheels": phrase(
        "The model holds more than one wheel, as a print plate does. Pick one in Import Settings. "
        "If they are one node, use Split by Shell and delete the others."
    ),
    "several-materials": phrase(
        "{node} has several materials ({names}), but a node weighs as one. Split it by material."
    ),
    "several-materials/painted": phrase(
        "{node} is one solid painted with several materials ({names}), and weighs as {material} throughout. "
        "Model each material as a closed solid of its own."
    ),
}
DETAILS = {
    "no-faces": "A mesh of only points and lines, or an empty without children that is no mount, pivot, bone, camera "
    "or light. An empty that is still called Empty is left alone.",
    "boolean-cutter": "A node with Cutter or Boolean in its name, except in a weapon; or a primitive with Blender's "
    "default name and no material that passes right through another node. Give a real part a name or a material.",
}
