"""What a study can vary, and how its values are read from typed text."""

import re
import unicodedata
from dataclasses import asdict

from bake.model.findings import quote_value
from bake.model.materials import PART_TYPES
from bake.support.errors import phrase
from bake.support.keys import nearest_key
from bake.track.weather import WEATHER_TYPES, WIND_SPEED_MPS_MAX
from bake.vehicle.slots import ROLLER_SLOTS, TIRE_SLOTS
from sim.aero import GAME_PROFILE
from sim.aero_profile import LARGEST_COEFFICIENT
from sim.drive.errors import DriveError

Value = float | str

COEFFICIENTS = tuple(asdict(GAME_PROFILE))
PARTS = (*PART_TYPES, *TIRE_SLOTS, *ROLLER_SLOTS)  # a type stands for every slot of that type
FILES = ("profile", *PARTS)  # their values are references
NUMBERS = dict.fromkeys(COEFFICIENTS, LARGEST_COEFFICIENT) | {"wind": WIND_SPEED_MPS_MAX}  # with the most of each
KEYWORDS: dict[str, tuple[str, ...]] = {"enclosure": ("on", "off"), "weather": WEATHER_TYPES}
NAMES = (*NUMBERS, *KEYWORDS, *FILES)
_SYNONYMS = dict.fromkeys(("true", "yes", "1"), "on") | dict.fromkeys(("false", "no", "0"), "off") | {"dry": "normal"}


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
    if name in NUMBERS:
        return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= NUMBERS[name]
    if name in KEYWORDS:
        return value in KEYWORDS[name]
    return name in FILES and isinstance(value, str) and bool(value)


def _number(name: str, text: str) -> float:
    try:
        value = float(unicodedata.normalize("NFKC", text))  # a Chinese keyboard may type full-width digits
    except ValueError:
        value = -1.0
    if not is_valid(name, value):
        template = phrase("{found} is not a value for {name}. Give numbers from 0 to {most:,}, with commas between.")
        raise DriveError(template, found=quote_value(text), name=name, most=round(NUMBERS[name]))
    return value + 0.0


def _value(name: str, text: str) -> Value:
    if name in NUMBERS:
        return _number(name, text)
    if name in FILES:
        return text
    word = unicodedata.normalize("NFKC", text).lower()
    if not is_valid(name, word := _SYNONYMS.get(word, word)):
        template = phrase("{found} is not a value for {name}. Choose among {known}.")
        raise DriveError(template, found=quote_value(text), name=name, known=", ".join(KEYWORDS[name]))
    return word


def parse_values(name: str, text: str) -> tuple[Value, ...]:
    """Reads a list with commas between its values. A file's name may hold any other punctuation."""
    if name in NUMBERS and re.search("[;；]", text) and "." not in text:
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)  # in "0,6;1,2" the commas are decimal
    separators = "," if name in FILES else r"[,;，、；\s]"
    pieces = [piece.strip() for piece in re.split(separators, text)]
    values = tuple(_value(name, piece) for piece in pieces if piece)
    if not values:
        raise DriveError(phrase("There are no values for {name}. Give some, with commas between."), name=name)
    return values
