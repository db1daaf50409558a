"""Words for edits and for the fixes that findings offer."""

from bake.editing import declarations, meshes, nodes, placing, reducing, repairs, wheel
from bake.editing.edit import Edit, NodesEdit, Steps
from bake.editing.fixes import Offer
from editor import units
from editor.i18n import phrase, tr

MOST_NAMES = 3

FIX_LABELS = {
    "tuck-in": phrase("Tuck In"),
    "turn-mount": phrase("Turn Mount"),
    "centre-mount": phrase("Centre Mount"),
    "close-holes": phrase("Close Holes"),
    "thicken": phrase("Thicken"),
    "reduce": phrase("Reduce Triangles"),
    "change-unit": phrase("Change Unit"),
    "split-by-material": phrase("Split by Material"),
    "delete-node": phrase("Delete Node"),
}

_OFFERS = {
    "tuck-in/move": phrase("Move {node} {by_m} into {rim}"),
    "tuck-in/shrink": phrase("Shrink {node} into {rim}, by at most {by_m}"),
    "tuck-in/centre": phrase("Centre {node} on the axle, inside {rim}"),
    "turn-mount": phrase("Turn the hinge to the {axis} axis"),
    "centre-mount/axis": phrase("Move the mount {by_m} onto the wheel's axis"),
    "centre-mount/middle": phrase("Move the mount {by_m} to the middle of the part"),
    "close-holes": phrase("Close the holes of {node}, making it solid"),
    "thicken": phrase("Thicken {node} into a shell of {thickness_m}"),
    "reduce": phrase("Reduce the model to {triangles} triangles"),
    "change-unit": phrase("Read the file in {unit}, making the part {longest_m} long"),
    "split-by-material": phrase("Split {node} into a node for each material"),
    "delete-node": phrase("Delete {node}"),
}

_EDITS: dict[type[Edit], str] = {
    declarations.SetMaterial: phrase("Set the material of {nodes}"),
    declarations.Declare: phrase("Set {values}"),
    declarations.SetType: phrase("Change the part's type"),
    placing.MoveNodes: phrase("Transform {nodes}"),
    placing.TuckIn: phrase("Tuck in {nodes}"),
    placing.SetTransform: phrase("Transform {node}"),
    placing.PlaceHinge: phrase("Place {node}"),
    placing.SetRollerTilt: phrase("Tilt {node}"),
    placing.ChangeUnit: phrase("Change the unit to {unit}"),
    nodes.Rename: phrase("Rename {node} to {name}"),
    nodes.Duplicate: phrase("Duplicate {nodes}"),
    nodes.Delete: phrase("Delete {nodes}"),
    nodes.SetBullets: phrase("Set the bullets of {launcher}"),
    nodes.AddEmpty: phrase("Add {name}"),
    nodes.Append: phrase("Append {path}"),
    meshes.Join: phrase("Join {nodes}"),
    meshes.Split: phrase("Split {node}"),
    repairs.CloseHoles: phrase("Close the holes of {node}"),
    repairs.Thicken: phrase("Thicken {node}"),
    reducing.Reduce: phrase("Reduce triangles"),
    wheel.Redesign: phrase("Change the wheel's design"),
}
_SHAPES = {"cylinder": phrase("Add a cylinder"), "ring": phrase("Add a ring"), "box": phrase("Add a box")}


def edit_label(edit: Edit) -> str:
    """For the undo menu, and for naming an edit that could not be applied again."""
    if isinstance(edit, Steps):
        return edit_label(edit.edits[0]) if edit.edits else ""
    if isinstance(edit, nodes.AddShape):
        return tr(_SHAPES[edit.shape])
    values = dict(vars(edit))
    if isinstance(edit, NodesEdit):
        few = len(edit.nodes) <= MOST_NAMES
        values["nodes"] = ", ".join(edit.nodes) if few else tr("{count} nodes").format(count=len(edit.nodes))
    elif isinstance(edit, declarations.Declare):
        values["values"] = ", ".join(list(edit.values)[:MOST_NAMES])
    elif isinstance(edit, nodes.Append):
        values["path"] = edit.path.replace("\\", "/").rpartition("/")[2]
    return tr(_EDITS[type(edit)]).format_map(values)


def offer_label(offer: Offer) -> str:
    variant = offer.values.get("variant")
    template = _OFFERS[f"{offer.fix}/{variant}" if variant else offer.fix]
    return tr(template).format_map({name: units.show(name, value) for name, value in offer.values.items()})


def offer_effect(offer: Offer) -> str:
    before_g, after_g = offer.mass_before_g, offer.mass_after_g
    if after_g is None:
        return tr("The part still has no mass")
    if before_g is None:
        return tr("Mass becomes {after}").format(after=units.GRAMS(after_g))
    if abs(after_g - before_g) <= 1e-6 * before_g:
        return tr("Mass stays {after}").format(after=units.GRAMS(after_g))
    before, after = units.GRAMS.apart(before_g, after_g)
    return tr("Mass {before} → {after} ({change})").format(
        before=before, after=after, change=units.GRAMS.change(before_g, after_g)
    )
