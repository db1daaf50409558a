"""Flat things drawn over the picture, in logical pixels. `painting` gives them to Qt, `encoding` to a browser."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from viewport.overlays import Colour

TEXT_PX = 12
Measure = Callable[[str, bool], float]  # the width of a text, bold or not


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def touches(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom


@dataclass(frozen=True)
class Box:
    """A click on a box reports its `pick`."""

    rect: Rect
    fill: Colour
    opacity: float = 1.0
    border: Colour | None = None
    radius: float = 5.0
    border_width: float = 1.0
    pick: Hashable | None = None


@dataclass(frozen=True)
class Text:
    """`y` is the middle of the line, and `x` its start unless it is `centred`."""

    x: float
    y: float
    text: str
    colour: Colour
    bold: bool = False
    centred: bool = False


@dataclass(frozen=True)
class InkLine:
    """Draws a line through points or, with a width of 0, the polygon that they enclose."""

    points: Sequence[Sequence[float]]
    colour: Colour
    width: float = 1.0
    opacity: float = 1.0


Ink = Box | Text | InkLine


def disc(
    x: float, y: float, radius: float, fill: Colour, border: Colour | None = None, pick: Hashable | None = None
) -> Box:
    return Box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), fill, 1.0, border, radius, pick=pick)
