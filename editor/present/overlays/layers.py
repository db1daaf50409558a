"""The layers of the physics view: their names, their keys and what they show."""

from dataclasses import dataclass

from editor.present.i18n import phrase


@dataclass(frozen=True)
class ViewLayer:
    """`button` is the short name on the toolbar; a layer without one is only in the menus."""

    name: str
    key: str
    tip: str
    button: str = ""
    is_default: bool = False


LAYERS = {
    "mesh": ViewLayer(
        phrase("Mesh"), "M", phrase("The model, each node in the colour of its role"), phrase("Mesh"), is_default=True
    ),
    "colliders": ViewLayer(
        phrase("Colliders"),
        "C",
        phrase("The cylinders and hulls that the game collides with, as they are baked"),
        phrase("Colliders"),
        is_default=True,
    ),
    "pieces": ViewLayer(
        phrase("The Game's Convex Pieces"),
        "Shift+G",
        phrase("The pieces that pre-flight cuts, with their count and both errors for each node"),
    ),
    "xray": ViewLayer(phrase("X-Ray"), "X", phrase("See through every node"), phrase("X-Ray")),
    "section": ViewLayer(
        phrase("Section Plane"), "S", phrase("Cut the model open along a movable plane"), phrase("Section")
    ),
    "mounts": ViewLayer(
        phrase("Hinge Axis and Mounts"),
        "A",
        phrase("Where the part is attached, and the axis that a wheel turns about"),
        phrase("Mounts"),
        is_default=True,
    ),
    "centre": ViewLayer(
        phrase("Centre of Mass"),
        "O",
        phrase("The point at which the model balances"),
        phrase("Mass Centre"),
        is_default=True,
    ),
    "inertia": ViewLayer(
        phrase("Box of Equal Inertia"),
        "I",
        phrase("The solid box of the same mass that would be just as hard to turn about every axis"),
    ),
    "edges": ViewLayer(
        phrase("Open Edges"), "B", phrase("The borders of holes, which make a node's mass an estimate"), is_default=True
    ),
    "silhouettes": ViewLayer(
        phrase("Silhouettes"),
        "D",
        phrase("The area that the air meets from each of six sides, with an arrow at each centre of pressure"),
        phrase("Drag"),
    ),
    "colours": ViewLayer(
        phrase("Model Colours"),
        "K",
        phrase("The model's own colours and textures in place of the colours of the roles"),
        phrase("Look"),
    ),
    "sweep": ViewLayer(
        phrase("Swept Volume"), "Shift+W", phrase("All the space that a weapon's moving parts pass through")
    ),
    "labels": ViewLayer(
        phrase("Labels and Legend"), "L", phrase("Names, roles and the key to the colours"), is_default=True
    ),
}
DEFAULT_LAYERS = frozenset(key for key, layer in LAYERS.items() if layer.is_default)
