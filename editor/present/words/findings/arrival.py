"""A model's axle and size"""

from editor.present.i18n import phrase

MESSAGES = {
    "axle-found": phrase("The axle was found along {axis}."),
    "axle-found/tilted": phrase("The axle was found {tilt_deg} from {axis}. The model stays as it is."),
    "axle-not-found": phrase(
        "No axle was found, so the wheel turns about X. If the file holds more than the wheel, pick its objects in "
        "Import Settings or with --only. Otherwise choose the axle there or with --axle."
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
    "wrong-unit/m": phrase(
        "The model is {size_m} across. Its unit is probably metres (m), which makes it {likely_size_m}: use --unit "
        "m. Or use --fit {fit} for the standard size."
    ),
    "wrong-unit/cm": phrase(
        "The model is {size_m} across. Its unit is probably centimetres (cm), which makes it {likely_size_m}: use "
        "--unit cm. Or use --fit {fit} for the standard size."
    ),
    "wrong-unit/mm": phrase(
        "The model is {size_m} across. Its unit is probably millimetres (mm), which makes it {likely_size_m}: use "
        "--unit mm. Or use --fit {fit} for the standard size."
    ),
    "wrong-unit/in": phrase(
        "The model is {size_m} across. Its unit is probably inches (in), which makes it {likely_size_m}: use --unit"
        " in. Or use --fit {fit} for the standard size."
    ),
    "wrong-unit/fit": phrase(
        "The model is {size_m} across, and a part of this type is about {standard_m}. Scale it to that size: use "
        "--fit {fit}."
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
    "off-axle": "From 0.05 mm, for a node that the axle passes through. A bolt beside it is left alone.",
}
