"""Types for numeric options. They read numbers as the window's fields do, and refuse with what to type."""

import argparse
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from bake.geometry.types import Vec3, vec3
from editor.present.typed_numbers import NumberError, read_number

LARGEST = 1_000_000


def number(unit: str = "") -> Callable[[str], float]:
    """Makes a reader of numbers in `unit`. The caller must check the range, in a way that also refuses NaN."""

    def parse(text: str) -> float:
        with suppress(ValueError):
            return float(text)
        try:
            return read_number(text, unit)
        except NumberError as error:
            raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from None

    return parse


def vector(text: str) -> Vec3:
    """Reads three numbers. Commas part them, unless semicolons do, which leaves commas for decimals."""
    plain = unicodedata.normalize("NFKC", text).replace("、", ",").strip().strip("()[]")
    separator = next((each for each in ";," if each in plain), None)
    with suppress(argparse.ArgumentTypeError):
        numbers = [number()(each) for each in plain.split(separator)]
        if len(numbers) == 3 and all(abs(each) <= LARGEST for each in numbers):
            return vec3(numbers)
    hint = ". Write decimals with a point" if plain.count(",") > 2 else ""
    raise argparse.ArgumentTypeError(f"{text!r} is not three numbers within ±{LARGEST:,}, such as 0,0,-6{hint}")


def integer(text: str) -> int:
    """Reads a whole number, in which a comma can only part the thousands."""
    with suppress(ValueError):
        return int(text.replace(",", "") if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", text) else text)
    if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text):
        raise argparse.ArgumentTypeError(f"{text!r} could be thousands or a decimal. Write it without the point")
    with suppress(NumberError):
        if (value := read_number(text)).is_integer():
            return int(value)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        with suppress(argparse.ArgumentTypeError):
            if lowest <= (value := integer(text)) <= highest:
                return value
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest:,}")

    return parse
