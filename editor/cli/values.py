"""Types for numeric options. Each refuses with a line that says what to type."""

import argparse
import math
from collections.abc import Callable

from bake.geometry.types import Vec3, vec3

LARGEST = 1_000_000


def _number(text: str) -> float:
    """Parses a number. Returns NaN for anything but a finite number within `LARGEST`."""
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        return math.nan
    return value if abs(value) <= LARGEST else math.nan


def vector(text: str) -> Vec3:
    numbers = [_number(each) for each in text.strip().strip("()[]").split(",")]
    if len(numbers) != 3 or any(map(math.isnan, numbers)):
        raise argparse.ArgumentTypeError(f"{text!r} is not three numbers within ±{LARGEST:,}, such as 0,0,-6")
    return vec3(numbers)


def positive_number(text: str) -> float:
    if not (value := _number(text)) > 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and up to {LARGEST:,}")
    return value


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if lowest <= (value := int(text)) <= highest:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest:,}")

    return parse
