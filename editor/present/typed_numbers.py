"""Numbers as people type them: arithmetic, units and a decimal comma. What could mean two things is refused."""

import ast
import math
import operator
import re

from editor.present.i18n import tr

_MOST_CHARACTERS = 100
# Each family gives its units' sizes in one common unit.
_UNIT_FAMILIES = (
    {"mm": 1, "cm": 10, "m": 1000, "um": 0.001, "μm": 0.001, "in": 25.4, '"': 25.4, "毫米": 1, "公釐": 1, "公分": 10},
    {"g": 1, "mg": 0.001, "kg": 1000, "oz": 28.349523125, "克": 1, "公克": 1},
    {"°": 1, "deg": 1, "rad": math.degrees(1), "度": 1},
    {"m/s": 1, "km/h": 1 / 3.6, "mph": 0.44704},
    {"s": 1, "ms": 0.001, "min": 60, "秒": 1},
)
# A Chinese keyboard types full-width forms. Unicode's own folding would also read 2² as 22.
_PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("−–×x÷。", "--**/.")
_NUMBER = re.compile(r"(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?")
_THOUSANDS = re.compile(r"(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)")
_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


class NumberError(ValueError):
    """The message says why the text was refused, and what to type."""


def read_number(text: str, unit: str = "") -> float:
    """Reads the value of `text` in `unit`. A unit scales the term before it, so `1/2 in` is 12.7 mm."""
    plain = text.casefold().translate(_PLAIN_FORMS).strip()
    if found := _THOUSANDS.search(plain):
        readings = {"whole": found[0].replace(",", ""), "decimal": found[0].replace(",", ".")}
        raise NumberError(tr("“{text}” could be {whole} or {decimal}. Type one of them.").format(text=text, **readings))
    try:
        if len(plain) <= _MOST_CHARACTERS:
            value = _evaluate(ast.parse(_as_arithmetic(plain, unit.casefold()), mode="eval").body)
            if math.isfinite(value):
                return value
    except (SyntaxError, ZeroDivisionError):
        pass
    raise NumberError(tr("“{text}” is not a number. Type one such as 1.5, 1,5 or 360/8.").format(text=text))


def _as_arithmetic(text: str, unit: str) -> str:
    """Rewrites `text` with plain decimal numbers, and a factor in place of each unit."""
    text = _NUMBER.sub(lambda number: f" {float(number[0].replace(',', '.'))!r} ", text)
    if unit:
        sizes = next((family for family in _UNIT_FAMILIES if unit in family), {unit: 1})
        names = "|".join(map(re.escape, sorted(sizes, key=len, reverse=True)))
        any_unit = rf"(?<![a-z])(?:{names})(?![a-z])"
        if re.search(rf"{any_unit}[^-+]*{any_unit}", text):
            raise SyntaxError("a product of two units")
        text = re.sub(any_unit, lambda name: f"*{sizes[name[0]] / sizes[unit]!r} ", text)
    if not re.fullmatch(r"[-+*/()\d.e ]*", text):
        raise SyntaxError("an unknown word")
    return text.strip()


def _evaluate(node: ast.expr) -> float:
    match node:
        case ast.Constant(float(value)):
            return value
        case ast.UnaryOp(ast.UAdd(), operand):
            return _evaluate(operand)
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return float(_OPERATORS[type(sign)](_evaluate(left), _evaluate(right)))
    raise SyntaxError("not arithmetic")
