"""The units and words of the test drive."""

from editor.present.i18n import phrase, tr
from editor.present.units import Unit
from sim.aero import AeroProfile

SECONDS = Unit("s", 1, 3, most_decimals=3)
MILLISECONDS = Unit("ms", 1, 2, most_decimals=2)
DISTANCE = Unit("m", 1, 1, digits=1, most_decimals=2)
CELSIUS = Unit("°C", 1, 1, most_decimals=1)
WATTS = Unit("W", 1, 0, digits=1, most_decimals=1)

STANDSTILL_LABELS = {
    "retired": phrase("Retired"),
    "finished": phrase("Finished"),
    "flipped": phrase("Flipped"),
    "stuck": phrase("Stuck"),
    "unpowered": phrase("No power"),
}


def changed_profile_text(profile: AeroProfile) -> str:
    text = tr("Not the game's coefficients: drag {drag:g}, lift {lift:g}, force limit {max_weight_multiplier:g}.")
    return text.format(**vars(profile))
