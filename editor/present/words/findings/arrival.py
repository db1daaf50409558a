"""A model's axle, nose and size"""

from editor.present.i18n import phrase

MESSAGES = {
    "axle-found": phrase("The axle was found along {axis}."),
    "axle-found/tilted": phrase("The axle was found {tilt_deg} from {axis}. The model stays as it is."),
    "axle-not-found": phrase(
        "No axle was found, so the wheel turns about X. If the file holds more than the wheel, pick its objects in "
        "Import Settings (or with --only). Otherwise choose the axle there (or with --axle)."
    ),
    "axle-mismatch/tilted": phrase(
        "Nothing is round about the axle, but the wheel has an axis {tilt_deg} from it. Turn {mount} to match."
    ),
    "not-round": phrase(
        "The axle is right, but no node is round to within {tolerance_m}, so the wheel collides as a hull and will "
        "bump. For a rolling cylinder, give the tread more sides or more lugs."
    ),
    "off-axle": phrase("{node} is round, but sits {offset_m} off the axle, so the wheel is out of balance."),
    "mount-added/axle": phrase("{mounts} was missing, and was added on the axle."),
    "mount-added/no-axle": phrase("{mounts} was missing, and was added at the centre of the part."),
    "nose-found": phrase("The nose was found along the file's {nose}, with {up} up."),
    "nose-found/unsure": phrase(
        "The two ends look much alike. The nose was taken to be along the file's {nose}, with {up} up. If that is "
        "wrong, turn it round in Import Settings (or with --nose)."
    ),
    "not-facing-forward/sideways": phrase(
        "The model is wider than it is long, and seems to lie sideways. "
        "Turn its nose to −Z in Import Settings (or use --nose auto)."
    ),
    "not-facing-forward/on-end": phrase(
        "The model is taller than it is long, and seems to stand on end. "
        "Turn its nose to −Z in Import Settings (or use --nose auto)."
    ),
    "not-facing-forward/on-side": phrase(
        "The model seems to lie on its side. Turn its roof to +Y in Import Settings (or use --nose auto)."
    ),
    "backdrop": phrase(
        "These seem to be a ground plane or a backdrop, and count towards the size and the mass: {names}. "
        "Untick them in Import Settings (or name the car's own nodes with --only)."
    ),
    "left-out/backdrop": phrase(
        "Left out, as a ground plane or a backdrop: {names}. "
        "To keep one, tick it in Import Settings (or name it with --only)."
    ),
    "wrong-unit/m": phrase(
        "The model is {size_m} across. Its unit is probably metres (m), which makes it {likely_size_m} "
        "(use --unit m, or --fit {fit} for the standard size)."
    ),
    "wrong-unit/cm": phrase(
        "The model is {size_m} across. Its unit is probably centimetres (cm), which makes it {likely_size_m} "
        "(use --unit cm, or --fit {fit} for the standard size)."
    ),
    "wrong-unit/mm": phrase(
        "The model is {size_m} across. Its unit is probably millimetres (mm), which makes it {likely_size_m} "
        "(use --unit mm, or --fit {fit} for the standard size)."
    ),
    "wrong-unit/in": phrase(
        "The model is {size_m} across. Its unit is probably inches (in), which makes it {likely_size_m} "
        "(use --unit in, or --fit {fit} for the standard size)."
    ),
    "wrong-unit/fit": phrase(
        "The model is {size_m} across, and a part of this type is about {standard_m}. Scale it to that size "
        "(use --fit {fit})."
    ),
    "unit-found/own": phrase("The file's default unit gives a plausible size, {size_m}, and was kept."),
    "unit-found/other": phrase(
        "The model would be {as_read_m} across, so it was read in {unit}, which makes it {size_m}."
    ),
    "unit-found/fit": phrase(
        "The model would be {as_read_m} across, and no unit gives a plausible size. It was scaled to the standard "
        "{size_m}."
    ),
    "part-rescaled": phrase(
        "{slot}: the model would be {as_read_m} across, so it was scaled to {size_m}. For another size, save it "
        "from the Part workspace."
    ),
}

DETAILS = {
    "unit-found": "With `--unit auto`, and in the window.",
    "wrong-unit": "The longest edge is outside the plausible range for the type. Nothing is rescaled.",
    "axle-found": "For a tire or roller with no mount and no `--axle`.",
    "nose-found": "With `--nose auto`, and in the window.",
    "not-facing-forward": "For a body or chassis, from 1.25 times. One that faces backwards is not noticed.",
    "off-axle": "From 0.05 mm, for a node that the axle passes through. A bolt beside it is left alone.",
}
