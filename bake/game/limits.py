"""The game's published numbers for an upload. Those that baking also uses are in `bake.model.limits`."""

from bake.files.limits import MIB
from bake.loading.sizes import STANDARD_SIZE_M

ASSET_VERSION = 1
MOST_FILE_BYTES = 80 * MIB
MOST_TRIANGLES = 3_000_000
MOST_JSON_BYTES = 16 * MIB
MOST_JSON_ENTRIES = 250_000
MOST_JSON_LEVELS = 64
MOST_EXTRAS_LEVELS = 8
FORBIDDEN_TEXTS = ("<script", "javascript:")

IMAGE_TYPES = ("image/png", "image/jpeg", "image/ktx2")
LONGEST_IMAGE_EDGE_PX = 8192
KEPT_IMAGE_EDGE_PX = 4096


PIECE_BUDGETS = {"chassis": 10, "body": 12, "weapon": 15}  # any other type has one piece
ROOM_PIECE_LIMITS = (30, 40, 50)  # a room's host may choose one for a whole car
MOST_PIECE_POINTS = 98
TYPES_WITH_ONE_HULL = ("motor", "battery", "chip")
TYPES_WITH_THIN_RODS = ("chassis", "body")
THIN_ROD_M = 5.001e-3
LOW_BUMP_M = 6e-3
COVERAGE_SHARE_OF_DIAGONAL = 0.03
COVERAGE_RANGE_M = (1e-3, 5e-3)
PROBE_RADIUS_M = 2.5e-3


def part_scale(part_type: str | None, longest_edge_m: float) -> float:
    """Returns the factor by which the game rescales an unmarked part."""
    if part_type not in STANDARD_SIZE_M or not longest_edge_m > 0:
        return 1.0
    return STANDARD_SIZE_M[part_type] / longest_edge_m


def coverage_tolerance_m(diagonal_m: float) -> float:
    """Returns how far the colliders and the look of a part may be apart."""
    least_m, most_m = COVERAGE_RANGE_M
    return min(max(COVERAGE_SHARE_OF_DIAGONAL * diagonal_m, least_m), most_m)
