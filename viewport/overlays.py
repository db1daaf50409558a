"""What a view can show, as small immutable values that a worker can build.

Lengths are metres in the scene's frame; sizes ending in `_px` are logical pixels. Arrays are never written to: a view
uploads each `Shape` and each array once, and keeps it for as long as some overlay holds the same object.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from bake.geometry.types import Floats, Vec3
from viewport.shape import Shape
from viewport.texture import Texture

Colour = str  # "#rrggbb"
Colours = NDArray[np.floating[Any]]  # (n, 3) or (n, 4): sRGB and opacity, from 0 to 1
Point = Vec3 | Floats
Marker = Literal["dot", "ring", "quartered"]


@dataclass(frozen=True, eq=False)
class LitMesh:
    """Draws lit triangles. `vertex_colours`, `face_colours` and `uvs` follow the arrays that the shape was made from.

    A `texture` is laid on by the `uvs`, and multiplies the colour. It does not go with `face_colours`.

    `glow` is how strongly it shows through whatever hides it, from 0 to 1. `pick` is what a click on it reports; a
    solid without one cannot be clicked. `edges` draws its creases, and `sectioned` lets the section plane cut it.
    A see-through solid that is `one_sided` vanishes from behind.
    """

    shape: Shape
    colour: Colour = "#b8bec8"
    matrix: Floats | None = None
    opacity: float = 1.0
    glow: float = 0.0
    pick: Hashable | None = None
    vertex_colours: Colours | None = None
    face_colours: Colours | None = None
    lit: bool = True
    edges: bool = False
    sectioned: bool = True
    one_sided: bool = False
    texture: Texture | None = None
    uvs: NDArray[np.floating[Any]] | None = None

    @property
    def placement(self) -> Floats:
        return np.eye(4) if self.matrix is None else self.matrix

    @property
    def is_plain(self) -> bool:
        """Says whether the mesh has one colour all over."""
        return self.vertex_colours is None and self.face_colours is None and self.texture is None

    @property
    def is_opaque(self) -> bool:
        colours = self.vertex_colours if self.face_colours is None else self.face_colours
        blends = self.texture is not None and self.texture.alpha == "blend"
        return self.opacity >= 1 and not blends and (colours is None or colours.shape[1] == 3)


@dataclass(frozen=True, eq=False)
class Lines:
    """`segments_m` is (n, 2, 3); `colours` has a row for each segment. `glow` is as for a solid."""

    segments_m: NDArray[np.floating[Any]]
    colour: Colour = "#888888"
    width_px: float = 1.5
    matrix: Floats | None = None
    opacity: float = 1.0
    glow: float = 0.0
    dashed: bool = False
    colours: Colours | None = None
    sectioned: bool = False


@dataclass(frozen=True, eq=False)
class Points:
    """Points are round, and of a fixed size on screen. `points_m` is (n, 3); "quartered" marks a centre of mass."""

    points_m: NDArray[np.floating[Any]]
    colour: Colour = "#888888"
    size_px: float = 8.0
    matrix: Floats | None = None
    opacity: float = 1.0
    glow: float = 1.0
    marker: Marker = "dot"
    colours: Colours | None = None
    pick: Hashable | None = None


@dataclass(frozen=True, eq=False)
class Arrow:
    """An arrow has its tip at `end_m`."""

    start_m: Point
    end_m: Point
    colour: Colour = "#888888"
    width_px: float = 4.0
    glow: float = 0.6


@dataclass(frozen=True, eq=False)
class Callout:
    """Shows plain text in a box, with a leader line to `anchor_m`. `detail` goes on the lines below it.

    Of (n, 3) anchors it takes the first that is in sight and not cut away.
    Boxes never overlap; where there is no room, those of the lowest `priority` are left out. A `beside` label stays
    next to its anchor instead of moving clear of the model; one that is not `boxed` is bare text in its colour.
    """

    anchor_m: Point
    text: str
    colour: Colour = "#888888"
    symbol: str = ""
    detail: str = ""
    priority: int = 0
    pick: Hashable | None = None
    beside: bool = False
    boxed: bool = True


@dataclass(frozen=True)
class LegendRow:
    symbol: str
    colour: Colour
    text: str


@dataclass(frozen=True)
class Legend:
    """Legends stack in the lower left corner. A `ramp` is a colour bar, with `ramp_ends` written below it."""

    rows: tuple[LegendRow, ...] = ()
    title: str = ""
    ramp: tuple[Colour, ...] = ()
    ramp_ends: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class Grid:
    """A grid is level, and its step follows the zoom. `caption` has a `{step}`; `nose` names an arrow along −Z."""

    height_m: float = 0.0
    caption: str = "{step}"
    nose: str = ""


Overlay = LitMesh | Lines | Points | Arrow | Callout | Legend | Grid


@dataclass(frozen=True)
class Section:
    """Cuts away all that lies on the side of the plane that the unit `normal` points to."""

    normal: Vec3
    offset_m: float


@dataclass(frozen=True)
class Style:
    """Holds the colours of everything that is not an overlay."""

    sky: Colour = "#2b303a"
    ground: Colour = "#16191f"
    grid: Colour = "#8792a5"
    text: Colour = "#e8ebf0"
    quiet_text: Colour = "#a5adba"
    panel: Colour = "#1c2027"
    selection: Colour = "#ffffff"


AXIS_COLOURS = ("#e5534b", "#57ab5a", "#4c8ff0")


def rgb(colour: Colour) -> Vec3:
    red, green, blue = bytes.fromhex(colour[1:7])
    return red / 255, green / 255, blue / 255


def hex_colour(channels: Iterable[float]) -> Colour:
    return "#" + bytes(round(255 * min(max(channel, 0), 1)) for channel in channels)[:3].hex()


def polyline(points_m: Floats, closed: bool = False) -> Floats:
    """Returns the segments that join (n, 3) points in order."""
    segments = np.stack([points_m, np.roll(points_m, -1, axis=0)], axis=1)
    return segments if closed else segments[:-1]


def place_points(points_m: NDArray[Any], matrix: Floats | None) -> Floats:
    """Takes points of any array shape through `matrix`, and returns them as (n, 3)."""
    points = np.asarray(points_m, np.float64).reshape(-1, 3)
    return points if matrix is None else points @ matrix[:3, :3].T + matrix[:3, 3]


def extent(overlays: Iterable[Overlay]) -> Floats:
    """Returns (n, 3) points whose hull holds the overlays, near enough to frame them."""
    points = [np.empty((0, 3))]
    for overlay in overlays:
        if isinstance(overlay, LitMesh):
            points.append(place_points(overlay.shape.extremes_m, overlay.matrix))
        elif isinstance(overlay, Lines):
            points.append(place_points(overlay.segments_m, overlay.matrix))
        elif isinstance(overlay, Points):
            points.append(place_points(overlay.points_m, overlay.matrix))
        elif isinstance(overlay, Arrow):
            points.append(np.array([overlay.start_m, overlay.end_m], np.float64))
    joined = np.concatenate(points)
    return joined if np.isfinite(joined).all() else np.asarray(joined[np.isfinite(joined).all(axis=1)])


def rgba_bytes(colours: Colours) -> NDArray[np.uint8]:
    packed = np.full((len(colours), 4), 255, np.uint8)
    packed[:, : colours.shape[1]] = np.clip(colours, 0, 1) * 255 + 0.5
    return packed


def mix_colours(colour: Colour, other: Colour, share: float) -> Colour:
    return hex_colour(a + (b - a) * share for a, b in zip(rgb(colour), rgb(other), strict=True))


def ramp_colours(shares: Floats, ramp: tuple[str, ...]) -> Floats:
    """Returns a row of channels for each share, from 0 to 1, of the way along the ramp."""
    stops = np.linspace(0, 1, len(ramp))
    return np.column_stack([np.interp(shares, stops, channel) for channel in np.array([rgb(each) for each in ramp]).T])
