"""Vehicles"""

from editor.present.i18n import phrase

MESSAGES = {
    "slot-empty": phrase("{slot}: the slot is empty, and every car needs this part."),
    "slot-type": phrase("{slot}: the slot takes a part of type {wanted}, and this one has type {found}."),
    "slot-unknown": phrase("The loadout's key {key} names no slot, so it is ignored. The nearest is {nearest}."),
    "slot-mount-missing/chassis": phrase("{slot}: the chassis has no {mount}. Add that mount, or empty the slot."),
    "slot-mount-missing/part": phrase("{slot}: the part has no usable mount that matches {mount}."),
    "part-unreadable": phrase("{slot}: {error}"),
    "part-has-errors": phrase("{slot}: the part has errors ({codes}). Open it to see them."),
    "part-has-warnings": phrase("{slot}: the part has warnings ({codes}). Open it to see them."),
    "body-misfit": phrase("The body's {mount} misses the chassis's by {gap_m}. The front mount places the body."),
    "weapon-needs-chip": phrase("A weapon needs a chip, even when it is passive."),
    "weapon-needs-chip/skill": phrase("A weapon needs a chip with a weapon skill, and this chip has none."),
    "weapon-skill-unused": phrase("The chip gives {allocation}% to a weapon, and none is fitted."),
    "split-invalid": phrase("The passive weight split is {value}. It must be a whole number from 0 to 100."),
    "split-without-passive-weapon": phrase("A passive weight split is set, and the car has no passive weapon."),
    "vehicle-mass/under": phrase("The car weighs {mass_g}, and must weigh at least {limit_g}."),
    "vehicle-mass/over": phrase("The car weighs {mass_g}, and may weigh at most {limit_g}."),
    "mass-ratio": phrase(
        "The heaviest part ({heavy_slot}, {heavy_g}) is over {limit} times the lightest ({slot}, {light_g})."
    ),
    "vehicle-size/length": phrase("The car is {extent_m} long: {excess_m} over the limit of {limit_m}."),
    "vehicle-size/width": phrase("The car is {extent_m} wide: {excess_m} over the limit of {limit_m}."),
    "vehicle-size/height": phrase("The car is {extent_m} high: {excess_m} over the limit of {limit_m}."),
    "ground-clearance": phrase("{slot}: {name} clears the ground by {height_m}, and needs {limit_m}."),
    "wheel-interference": phrase("{wheel_slot}: cuts {depth_m} into {name} ({slot}) as it turns, at {place_m}."),
    "wheel-interference/several": phrase(
        "{wheel_slot}: cuts {depth_m} into {name} ({slot}) as it turns, at {place_m}. The deepest of {count} places."
    ),
    "below-tires": phrase("{slot}: {name} reaches {depth_m} below the tires, at {place_m}."),
    "below-tires/several": phrase(
        "{slot}: {name} reaches {depth_m} below the tires, at {place_m}. The deepest of {count} places."
    ),
}
DETAILS = {
    "vehicle-mass": "The limits are 50 g and 500 g.",
    "mass-ratio": "The limit is 300.",
    "vehicle-size": "The limits are 250 mm long, 130 mm wide and 100 mm high.",
    "ground-clearance": "Every collider but a tire's needs 1 mm, in whole µm. Cylinders and hulls are judged as baked.",
    "wheel-interference": "The game allows it. See [Interference](vehicles.md#interference).",
    "below-tires": "Judged on the meshes, so it also finds a node that has no collider.",
    "body-misfit": "A rear body mount may miss by 0.5 mm.",
    "slot-unknown": "For keys under `tires` and `rollers`.",
}
