"""What a course is built from: a list of pieces, the room that each value has, and its stored form."""

import math
from dataclasses import dataclass, replace
from typing import Any, Literal

from bake.model.materials import MATERIALS
from bake.model.source import Source
from bake.support.records import RecordError, from_record, to_record
from bake.support.typed_values import meant_whole_number
from bake.track.manifest import START_SLOT_WIDTH_M

COURSE_KEY = "open4wd_course"  # in the track's extras
COURSE_FORMATS = (1, 2)  # 2 adds `undivided_width_m`
MOST_PIECES = 100
LANES = (2, 8)
UNDIVIDED_WIDTHS_M = (LANES[0] * START_SLOT_WIDTH_M, 100.0)
GAME_ROAD_WIDTH_M = 4.5  # the game's roads are 4 to 5 m wide
WALL_HEIGHTS_MM = (10.0, 200.0)
TIGHTEST_INSIDE_M = 0.3
# Past 45° the test drive takes a surface for a wall, and these keep a slope on a bank under that.
STEEPEST_BANK_DEG = 35.0
MOST_RISE_PER_M = 0.35
BANKING_SHARE = 0.4  # of its bend, over which a bank builds up; it dies away over as much

PieceKind = Literal["straight", "curve", "bank", "slope", "jump"]
# In the order in which they are typed, which is also that in which each depends on those before it.
PIECE_FIELDS: dict[PieceKind, tuple[str, ...]] = {
    "straight": ("length_m",),
    "curve": ("turn_deg", "radius_m", "rise_m"),
    "bank": ("turn_deg", "radius_m", "bank_deg", "rise_m"),
    "slope": ("length_m", "rise_m"),
    "jump": ("length_m", "rise_m", "gap_m"),
}
ROAD_MATERIALS = tuple(key for key, each in MATERIALS.items() if not each.is_fluid and key != "magnet_floor")


@dataclass(frozen=True)
class CoursePiece:
    """Every piece begins and ends level, so any may follow any other. A positive `turn_deg` is to the left.

    A jump is a ramp of `length_m` to a lip `rise_m` high, and then `gap_m` without road.
    """

    kind: PieceKind
    length_m: float = 0.0
    turn_deg: float = 0.0
    radius_m: float = 0.0
    bank_deg: float = 0.0
    rise_m: float = 0.0
    gap_m: float = 0.0

    @property
    def is_bend(self) -> bool:
        return self.kind in ("curve", "bank")

    @property
    def run_m(self) -> float:
        """The run is the length of the centre line, seen from above. A jump's is that of its ramp."""
        return math.radians(abs(self.turn_deg)) * self.radius_m if self.is_bend else self.length_m

    def limits(self, name: str, width_m: float) -> tuple[float, float]:
        if name == "rise_m":
            inside_m = self.run_m * (1 - width_m / 2 / self.radius_m) if self.is_bend else self.run_m
            most_m = math.floor(round(inside_m * MOST_RISE_PER_M * 100, 6)) / 100
            return (0.0 if self.kind == "jump" else -most_m), most_m
        if name == "bank_deg" and width_m > round(LANES[1] * START_SLOT_WIDTH_M, 2):
            # A wide road's inner edge drops far as the bank builds up, and may be no steeper than a slope.
            drop_m = BANKING_SHARE * self.limits("rise_m", width_m)[1]
            return 0.0, min(STEEPEST_BANK_DEG, math.floor(math.degrees(drop_m / (width_m / 2))))
        return {
            "length_m": (0.2, 5.0 if self.kind == "jump" else 150.0),
            "turn_deg": (-360.0, 360.0),
            "radius_m": (round(width_m / 2 + TIGHTEST_INSIDE_M, 2), 75.0),
            "bank_deg": (0.0, STEEPEST_BANK_DEG),
            "gap_m": (0.0, 3.0),
        }[name]

    def with_value(self, name: str, value: float) -> "CoursePiece":
        change: dict[str, Any] = {name: float(value)}
        return replace(self, **change)

    def within_limits(self, width_m: float) -> "CoursePiece":
        """Returns the piece with each value that it uses inside its limits, and the others 0."""
        piece = CoursePiece(self.kind)
        for name in PIECE_FIELDS[self.kind]:
            lowest, highest = piece.limits(name, width_m)
            piece = piece.with_value(name, min(max(getattr(self, name), lowest), highest) + 0.0)
        return piece


NEW_PIECES: dict[PieceKind, CoursePiece] = {
    "straight": CoursePiece("straight", length_m=2.0),
    "curve": CoursePiece("curve", turn_deg=90.0, radius_m=1.5),
    "bank": CoursePiece("bank", turn_deg=180.0, radius_m=2.0, bank_deg=15.0),
    "slope": CoursePiece("slope", length_m=2.5, rise_m=0.3),
    "jump": CoursePiece("jump", length_m=0.6, rise_m=0.05, gap_m=0.2),
}


@dataclass(frozen=True)
class CourseDesign:
    """With `is_loop`, whatever bends and straight it takes lead from the last piece back to the start.

    With `undivided_width_m`, all cars share one road of that width, as in the game, and `lanes` is not used.
    """

    pieces: tuple[CoursePiece, ...] = (
        CoursePiece("straight", length_m=3.0),
        NEW_PIECES["bank"],
        CoursePiece("straight", length_m=4.0),
    )
    is_loop: bool = True
    lanes: int = 4
    wall_height_mm: float = 50.0
    material: str = "asphalt"
    undivided_width_m: float | None = None

    @property
    def width_m(self) -> float:
        return self.undivided_width_m or round(self.lanes * START_SLOT_WIDTH_M, 2)

    @property
    def is_undivided(self) -> bool:
        return self.undivided_width_m is not None

    @property
    def is_open_field(self) -> bool:
        """Tells whether the course is one undivided straight, which needs only a start and a finish."""
        return self.is_undivided and not self.is_loop and [piece.kind for piece in self.pieces] == ["straight"]

    def within_limits(self) -> "CourseDesign":
        design = replace(
            self,
            lanes=min(max(self.lanes, LANES[0]), LANES[1]),
            wall_height_mm=min(max(self.wall_height_mm, WALL_HEIGHTS_MM[0]), WALL_HEIGHTS_MM[1]),
        )
        if self.undivided_width_m is not None:
            width_m = min(max(self.undivided_width_m, UNDIVIDED_WIDTHS_M[0]), UNDIVIDED_WIDTHS_M[1])
            design = replace(design, undivided_width_m=width_m)
        return replace(design, pieces=tuple(piece.within_limits(design.width_m) for piece in self.pieces))


def course_to_json(design: CourseDesign) -> dict[str, Any]:
    pieces = [{name: getattr(piece, name) for name in ("kind", *PIECE_FIELDS[piece.kind])} for piece in design.pieces]
    # A road of lanes stays in the first format, which every release can edit.
    return {"format": COURSE_FORMATS[design.is_undivided], **to_record(design), "pieces": pieces}


def course_from_json(stored: object) -> CourseDesign:
    """Raises `RecordError`."""
    if not isinstance(stored, dict) or meant_whole_number(stored.get("format")) not in COURSE_FORMATS:
        raise RecordError("format")
    design = from_record(CourseDesign, {key: value for key, value in stored.items() if key != "format"})
    if not 1 <= len(design.pieces) <= MOST_PIECES:
        raise RecordError("pieces")
    if design.material not in ROAD_MATERIALS:
        raise RecordError("material")
    return design.within_limits()


def course_of(source: Source) -> CourseDesign | None:
    """Returns the stored design, or None if there is none that can be read."""
    try:
        return course_from_json(source.extras.get(COURSE_KEY))
    except RecordError:
        return None
