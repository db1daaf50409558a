"""The layers of the physics view: their names, their keys and what they show."""

from dataclasses import dataclass

from editor.present.i18n import phrase


@dataclass(frozen=True)
class ViewLayer:
    """`button` is the short name on the toolbar; a layer without one is only in the menus."""

    name: str
    button: str
    key: str
    tip: str
    is_default: bool


LAYERS = {
    "mesh": ViewLayer(
        phrase("Mesh"), phrase("Mesh"), "M", phrase("The model, each node in the colour of its role"), True
    ),
    "colliders": ViewLayer(
        phrase("Colliders"),
        phrase("Colliders"),
        "C",
        phrase("The cylinders and hulls that the game collides with, as they are baked"),
        True,
    ),
    "pieces": ViewLayer(
        phrase("The Game's Convex Pieces"),
        "",
        "Shift+G",
        phrase("The pieces that pre-flight cuts, with their count and both errors for each node"),
        False,
    ),
    "xray": ViewLayer(phrase("X-Ray"), phrase("X-Ray"), "X", phrase("See through every node"), False),
    "section": ViewLayer(
        phrase("Section Plane"), phrase("Section"), "S", phrase("Cut the model open along a movable plane"), False
    ),
    "mounts": ViewLayer(
        phrase("Hinge Axis and Mounts"),
        phrase("Mounts"),
        "A",
        phrase("Where the part is attached, and the axis that a wheel turns about"),
        True,
    ),
    "centre": ViewLayer(
        phrase("Centre of Mass"), phrase("Mass Centre"), "O", phrase("The point at which the model balances"), True
    ),
    "inertia": ViewLayer(
        phrase("Box of Equal Inertia"),
        "",
        "I",
        phrase("The solid box of the same mass that would be just as hard to turn about every axis"),
        False,
    ),
    "edges": ViewLayer(
        phrase("Open Edges"), "", "B", phrase("The borders of holes, which make a node's mass an estimate"), True
    ),
    "silhouettes": ViewLayer(
        phrase("Silhouettes"),
        phrase("Drag"),
        "D",
        phrase("The area that the air meets from each of six sides, with an arrow at each centre of pressure"),
        False,
    ),
    "colours": ViewLayer(
        phrase("Model Colours"),
        phrase("Look"),
        "K",
        phrase("The model's own colours and textures in place of the colours of the roles"),
        False,
    ),
    "sweep": ViewLayer(
        phrase("Swept Volume"), "", "Shift+W", phrase("All the space that a weapon's moving parts pass through"), False
    ),
    "labels": ViewLayer(phrase("Labels and Legend"), "", "L", phrase("Names, roles and the key to the colours"), True),
}
DEFAULT_LAYERS = frozenset(key for key, layer in LAYERS.items() if layer.is_default)
