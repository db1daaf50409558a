"""Tracks"""

from editor.present.i18n import phrase

MESSAGES = {
    "declaration-missing/track": phrase("{field} is required. Add it to the track's extras."),
    "declaration-unknown": phrase("{field} is unknown to the game, and has no effect. The nearest key is {nearest}."),
    "declaration-invalid/object": phrase("{field} is {found}. It must be a JSON object."),
    "declaration-invalid/any-list": phrase("{field} is {found}. It must be a list."),
    "declaration-invalid/any-direction": phrase("{field} is {found}. It must be three numbers that are not all 0."),
    "wind-speed-n": phrase("{field} is not accepted: wind is a speed. Set weather.wind_speed_mps, from 0 to 30 m/s."),
    "restitution-modifier": phrase("{field} is not accepted: weather never changes restitution. Remove it."),
    "patch-in-normal-weather": phrase(
        "Normal weather has no patches, but {field} sets {keys}. Remove them, or choose rain or snow."
    ),
    "nothing-exposed": phrase(
        "No level ground is open to the sky, so no patch will ever appear. Check the direction of gravity."
    ),
    "route-missing": phrase(
        "The track has no route. Add the extra track, with its type and a route through two or more empties."
    ),
    "route-node/missing": phrase("{field} is {found}, but the scene has no node of that name."),
    "route-node/mesh": phrase("{field} is {found}, which is a mesh. A route point must be an empty."),
    "route-length/open": phrase("An open track needs exactly 2 route points, and this one has {count}."),
    "route-length/fixed": phrase("A fixed track needs 2 or more route points, and this one has {count}."),
    "open-track-loops": phrase("An open track cannot loop. Set {field} to linear, or make the track fixed."),
    "start-too-narrow": phrase("The start, {node}, is {width_m} wide. Each car needs {slot_m}, so none fits."),
    "marker-distorted": phrase("{node} is sheared or flattened, so it points nowhere. Apply its parents' scale."),
    "magnet-without-strength": phrase(
        "{node} is a magnet floor that attracts nothing. Give it the extra magnet_source_strength_n, up to 10."
    ),
    "magnet-ignored": phrase("{node} has a magnet strength but is made of {material}. Only magnet_floor attracts."),
    "track-material-missing": phrase("The track has no material. Set the extra material, for example to asphalt."),
    "track-material-unknown/root": phrase("The track's material {found} is not one of the game's. Choose another."),
    "track-material-unknown/node": phrase("The material {found} of {node} is not one of the game's. Choose another."),
    "track-node-out-of-reach": phrase("{node} lies more than 1,000 km from the origin. Check its transform and unit."),
    "track-without-solids": phrase("The track has nothing to drive on. Add a mesh that is neither fluid nor scenery."),
    "track-too-large": phrase("The track measures {size} m, and the limit is 500 × 100 × 500 m. Check its unit."),
    "track-too-many-triangles": phrase(
        "The track has {count} collider triangles, and the limit is {limit}. Simplify it, or mark scenery visual_only."
    ),
}
