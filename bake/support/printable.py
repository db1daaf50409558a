"""Text from a file, made safe to show."""

import re

# Control characters and line breaks, then the marks that reorder the text around them. Joiners are part of spelling.
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def printable_line(text: str) -> str:
    """Puts a space for each character that would break the line, steer a terminal or turn later figures around."""
    return _STEERING.sub(" ", text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable_line, text.split("\n")))
