"""What a study can vary, and how its values are read from typed text."""

import re
import unicodedata
from dataclasses import asdict

from bake.model.findings import quote_value
from bake.model.materials import PART_TYPES
from bake.support.errors import phrase
from bake.support.keys import nearest_key
from bake.vehicle.slots import ROLLER_SLOTS, TIRE_SLOTS
from sim.aero import GAME_PROFILE
from sim.aero_profile import LARGEST_COEFFICIENT
from sim.drive.errors import DriveError

Value = float | str

COEFFICIENTS = tuple(asdict(GAME_PROFILE))
PARTS = (*PART_TYPES, *TIRE_SLOTS, *ROLLER_SLOTS)  # a type stands for every slot of that type
FILES = ("profile", *PARTS)  # their values are references
NAMES = (*COEFFICIENTS, "enclosure", *FILES)
_SWITCH_WORDS = dict.fromkeys(("on", "true", "yes", "1"), "on") | dict.fromkeys(("off", "false", "no", "0"), "off")


def unknown_name(text: str) -> DriveError:
    template = phrase("A study cannot vary {found}. The nearest name is {nearest}.")
    return DriveError(template, found=quote_value(text), nearest=nearest_key(text, NAMES))


def setting_name(text: str) -> str:
    """Returns the name in `NAMES` that `text` spells, in any letter case."""
    by_spelling = {name.lower(): name for name in NAMES}
    spelling = text.strip().lower().replace("-", "_")
    if spelling not in by_spelling:
        raise unknown_name(text)
    return by_spelling[spelling]


def is_valid(name: str, value: object) -> bool:
    if name in COEFFICIENTS:
        return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= LARGEST_COEFFICIENT
    if name == "enclosure":
        return value in ("on", "off")
    return name in FILES and isinstance(value, str) and bool(value)


def _coefficient(name: str, text: str) -> float:
    try:
        value = float(unicodedata.normalize("NFKC", text))  # a Chinese keyboard may type full-width digits
    except ValueError:
        value = -1.0
    if not is_valid(name, value):
        template = phrase("{found} is not a value for {name}. Give numbers from 0 to {most:,}, with commas between.")
        raise DriveError(template, found=quote_value(text), name=name, most=LARGEST_COEFFICIENT)
    return value + 0.0


def _value(name: str, text: str) -> Value:
    if name in COEFFICIENTS:
        return _coefficient(name, text)
    if name != "enclosure":
        return text
    if text.lower() not in _SWITCH_WORDS:
        raise DriveError(phrase("{found} is not a value for enclosure. Give on, off or both."), found=quote_value(text))
    return _SWITCH_WORDS[text.lower()]


def parse_values(name: str, text: str) -> tuple[Value, ...]:
    """Reads a list with commas between its values. A file's name may hold any other punctuation."""
    if name in COEFFICIENTS and re.search("[;；]", text) and "." not in text:
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)  # in "0,6;1,2" the commas are decimal
    separators = "," if name in FILES else r"[,;，、；\s]"
    pieces = [piece.strip() for piece in re.split(separators, text)]
    values = tuple(_value(name, piece) for piece in pieces if piece)
    if not values:
        raise DriveError(phrase("There are no values for {name}. Give some, with commas between."), name=name)
    return values
