"""Parts"""

from editor.present.i18n import phrase

MESSAGES = {
    "type-missing": phrase(
        "The part has no type. Choose one in the editor (or pass --type), or add a custom property “type”: {types}."
    ),
    "type-unknown": phrase("“{type}” is not a part type. Choose one in the editor (or pass --type): {types}."),
    "part-too-large": phrase("The part measures {size_m}; no edge may be over {limit_m}. Check its unit."),
    "part-too-small": phrase(
        "The part measures {size_m}; no edge may be under {limit_m}. Check its unit and thickness."
    ),
    "no-mesh": phrase("The model has no triangles in its scene. Export it with at least one mesh."),
    "too-many-nodes": phrase("The part has {count} mesh nodes; the game takes {limit}. Join those of one material."),
    "nodes-not-compared": phrase("With over {limit} nodes, overlaps are not looked for, and all faces cool in air."),
    "too-many-triangles": phrase("The part has {count} triangles; the game takes {limit}. Reduce the mesh."),
    "too-many-vertices": phrase("The part has {count} vertices; the game takes {limit}. Reduce the mesh."),
    "node-sheared": phrase("{node} has a transform that shears or flattens it. Apply the transform in your modeller."),
    "not-finite": phrase("{node} has a position that is infinite, far too large or not a number. Export it again."),
    "empty-mirrored": phrase("The empty {node} is mirrored. Remove the negative scale from it and from its parents."),
    "no-volume": phrase("{node} has no volume: it is a sheet or a line. Give it a thickness, or delete it."),
    "body-heavy": phrase(
        "The body weighs {mass_g}, where a stock body weighs 11 to 17 g. "
        "Make it a thin shell of a light material (--shell 0.8)."
    ),
    "open-mesh": phrase("{node} is not closed (open edges: {count}), so its volume and mass are estimates."),
    "open-mesh/hull": phrase(
        "{node} is not closed (open edges: {count}), and its surfaces lie inside each other. "
        "It is weighed as its whole convex hull, so it is probably too heavy."
    ),
    "winding-repaired": phrase("{node} had faces turned the wrong way ({count}). They are counted as if corrected."),
    "double-sided": phrase("{node} has every face twice, once for each side. Each is counted once."),
    "faces-repeated": phrase("{node} has some faces stored again (triangles: {count}). Each face is counted once."),
    "loose-sheet": phrase(
        "{node} has a loose sheet of {area_m2} (triangles: {count}). It encloses nothing, so it has no mass."
    ),
    "degenerate-triangles": phrase(
        "{node} has triangles with almost no area ({count}). The game takes a part with up to 5% of them."
    ),
    "overlap": phrase("{node} overlaps {other} by about {volume_m3}, so about {mass_g} is counted twice."),
    "overlap/shells": phrase("The shells of {node} overlap by about {volume_m3}, so about {mass_g} is counted twice."),
    "material-missing": phrase("{node} has no material, so it counts as {material}. Choose one (or pass --material)."),
    "material-unknown": phrase(
        "{node} is made of “{material}”, which the game does not have. Choose another material."
    ),
    "material-unknown/part": phrase(
        "The part's material is “{material}”, which the game does not have. Choose another."
    ),
    "material-forbidden": phrase("{node} is made of {material}, which this type of part may not use. Choose another."),
    "material-forbidden/part": phrase("The part's material is {material}, which its type may not use. Choose another."),
    "magnet-source": phrase("{node} has {field}, but a part may not be a magnet. Remove it."),
    "magnet-source/part": phrase("The part has {field}, but a part may not be a magnet. Remove it."),
    "density-ratio": phrase("{node} is {ratio} times as dense as {other}; the limit within one part is {limit}."),
    "only-fluid": phrase("The part is made only of fluid, so it starts broken. Add a solid node."),
    "fluid-exposed": phrase(
        "The fluid {node} is within {limit_m} of the part's bounding box, where other cars pass through it."
    ),
    "mount-added/template": phrase("Missing mounts were added from the template: {mounts}."),
    "mount-added/centre": phrase("{mounts} was missing, and was added at the centre of the part."),
    "mount-added/wheel": phrase("{mounts} was missing, and was added at the centre, with the axle along {axis}."),
    "mount-missing": phrase("{node} must be an empty in the scene. Rename the node that has its name."),
    "mount-not-rigid": phrase("The mount {node} is scaled. Set its scale, and that of its parents, to 1."),
    "mount-unknown": phrase("{node} is not a mount that a chassis has, so nothing attaches to it. Check its spelling."),
    "mount-needs-chip": phrase("{node} needs Mount_Chip as well, because a chip controls the weapon."),
    "mount-outside": phrase("{node} is {distance_m} outside the chassis. Keep it within {limit_m}."),
    "mount-tilted": phrase("The axle of {node} is {tilt_deg} from level. Keep it within {limit_deg}."),
    "mount-below-floor": phrase("{node} is {distance_m} below the chassis, so its roller may scrape the track."),
    "mounts-close": phrase("{node} and {other} are {distance_m} apart. Keep them at least {limit_m} apart."),
    "chassis-too-light": phrase("The chassis weighs {mass_g}; it must weigh at least {limit_g}."),
    "chassis-inertia": phrase("The chassis's least principal inertia is {inertia_kg_m2}; it needs {limit_kg_m2}."),
    "chassis-origin": phrase("The origin is {distance_m} outside the chassis; the limit is {limit_m}. Move the mesh."),
    "axle-mismatch": phrase(
        "Nothing is round about the axle, but {node} is round about {axis}. Turn {mount} to match."
    ),
    "axle-off-centre": phrase("{node} is round, but {offset_m} off the axle, so it collides as a hull and wobbles."),
    "grazing": phrase("{node} grazes {rim} by {overshoot_m}, so it keeps its collider. Tuck it in to carry mass only."),
    "grazing/flush": phrase("{node} is flush with {rim}, so it keeps its collider. Tuck it in to carry mass only."),
    "declaration-missing": phrase("{field} is required for this part. Set it in the editor, or as a custom property."),
    "declaration-invalid/range": phrase("{field} is {found}. It must be a number from {low} to {high}."),
    "declaration-invalid/positive": phrase("{field} is {found}. It must be a number above 0."),
    "declaration-invalid/integer": phrase("{field} is {found}. It must be a whole number from {low} to {high}."),
    "declaration-invalid/boolean": phrase("{field} is {found}. It must be true or false."),
    "declaration-invalid/choice": phrase("{field} is {found}. It must be one of: {choices}."),
    "declaration-invalid/list": phrase("{field} is {found}. It must be a list of objects."),
    "declaration-invalid/direction": phrase("{field} is {found}. It must be a vector of length 1, such as [0, 1, 0]."),
    "declaration-invalid/milliwatts": phrase("{field} is {found}. It must be a whole number of milliwatts."),
    "declaration-invalid/mesh": phrase("{field} is {found}. It must name a mesh node: {choices}."),
    "declaration-invalid/empty": phrase("{field} is {found}. It must name an empty, such as Pivot_1."),
    "declaration-invalid/mesh-or-chain": phrase("Set {field} or a chain, but not both."),
    "declaration-invalid/chain": phrase(
        "{field} is {found}. It must list sibling mesh nodes named Chain_Segment_1, _2 and so on, without gaps."
    ),
    "declaration-invalid/mechanism": phrase("{field} is only for the mechanism “{mechanism}”. Remove it."),
    "battery-output": phrase(
        "configured_output_w is {output} W, but a battery of {volume_m3} gives at most {limit} W."
    ),
    "chip-slots": phrase("skill_slots lists {count} skills, but a chip of {volume_m3} has room for {limit}."),
    "chip-skill-repeated": phrase("skill_slots lists {skill} more than once."),
    "chip-allocation": phrase("The allocation_pct shares in skill_slots add up to {total}; the limit is 100."),
    "weapon-axis-inferred": phrase("There is no Axis empty, so the weapon acts along {node}, towards ({direction})."),
    "weapon-limit/actuators": phrase("The weapon has {count} actuators; the limit is {limit}."),
    "weapon-limit/moving": phrase("The weapon has {count} rotors and chain segments; the limit is {limit}."),
    "weapon-limit/bullets": phrase("The launcher has {count} bullets; the limit is {limit}."),
    "weapon-node-reused": phrase("{node} has two jobs. An actuator needs a node that is not the base or another's."),
    "weapon-no-bullets": phrase("The launcher {node} has no bullets. Make each bullet a child of it."),
    "bullet-material": phrase("The bullet {node} needs a material of its own."),
}
DETAILS = {
    "too-many-triangles": "The limit is 100,000, after welding.",
    "too-many-vertices": "The limit is 100,000, after welding.",
    "overlap": "A warning from 0.5 % of the part's mass, and a note below that.",
    "loose-sheet": "A warning if the sheet is curved, as it might be meant as a solid. See [Solids](baking.md#solids).",
    "too-many-nodes": "The limit is 32.",
    "nodes-not-compared": "The limit is 256 mesh nodes.",
    "part-too-large": "The limit is 1 m.",
    "part-too-small": "The limit is 1 mm.",
    "degenerate-triangles": "Areas under min(0.01 mm², 2 × 10⁻⁶ × diagonal²). They stay in every sum.",
    "material-missing": "The figures use `abs`.",
    "material-unknown": "The figures use `abs`.",
    "material-forbidden": "An environment material, or a fluid outside a weapon.",
    "magnet-source": "The material `magnet_floor`, or the extra `magnet_source_strength_n`.",
    "density-ratio": "The limit is 50.",
    "fluid-exposed": "The margin is 0.5 mm.",
    "grazing": "It sticks out by at most 0.5 mm.",
    "chassis-too-light": "The limit is 1 g.",
    "chassis-inertia": "The limit is 1 g·mm².",
    "chassis-origin": "The limit is 1 mm outside its box.",
    "mount-outside": "A warning over 10 mm outside the chassis's box, an error over 30 mm.",
    "mounts-close": "A warning under 10 mm, an error under 3 mm.",
    "mount-tilted": "For a tire's axle: a warning over 30°, an error over 60°.",
    "battery-output": "The limit is 80 W per cm³.",
    "weapon-limit": "The limits are 8 actuators, 16 moving nodes and 8 bullets.",
}
