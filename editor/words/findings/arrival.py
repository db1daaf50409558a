"""A model's axle and size"""

from editor.i18n import phrase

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
    "off-axle": phrase("{node} is round, but sits {offset_m} off the axle, so the wheel is out of balance."),
    "mount-added/axle": phrase("{mounts} was missing, and was added on the axle."),
    "mount-added/no-axle": phrase("{mounts} was missing, and was added at the centre of the part."),
}

DETAILS = {
    "axle-found": "For a tire or roller with no mount and no `--axle`.",
    "off-axle": "From 0.05 mm, for a node that the axle passes through. A bolt beside it is left alone.",
}
