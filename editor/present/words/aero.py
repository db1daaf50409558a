"""Words for what the aero lab finds."""

from editor.present.i18n import phrase, tr
from editor.present.units import MM, MPS, Unit
from sim.aero_lab import Crosswind

FORCE = Unit("N", 1, 2, most_decimals=5)
MILLINEWTON_METRES = Unit("mN·m", 1e3, 2, most_decimals=4)
NEWTON_SECONDS = Unit("N·s", 1, 4)

VERDICTS = {
    "into": phrase("A crosswind turns the car into the wind."),
    "away": phrase("A crosswind turns the car away from the wind."),
    "neutral": phrase("A crosswind does not turn the car."),
}
_UNBROKEN = str.maketrans({" ": "\N{NO-BREAK SPACE}", "/": "/\N{WORD JOINER}"})
_REASONS = {
    "into": phrase("The side force acts {lever} behind the centre of mass: {moment} in a {wind} wind."),
    "away": phrase("The side force acts {lever} ahead of the centre of mass: {moment} in a {wind} wind."),
    "neutral": phrase("No side force acts ahead of or behind the centre of mass."),
}


def crosswind_reason(found: Crosswind) -> str:
    shown = {"lever": MM(abs(found.lever_m), 1), "moment": MILLINEWTON_METRES(abs(found.moment_nm))}
    shown["wind"] = MPS(found.wind_mps, 1)
    return tr(_REASONS[found.verdict]).format_map({name: text.translate(_UNBROKEN) for name, text in shown.items()})
