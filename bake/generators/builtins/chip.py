"""The builtin chips. A chip's volume decides how many skills it holds, so each nearly fills its box."""

from bake.generators import shapes
from bake.generators.builtins.colours import BLACK, BLUE, GOLD, GREY, OLIVE, ORANGE, RED, YELLOW
from bake.generators.builtins.part_builder import block, chamfered_box, pair, part, prism, rod
from bake.generators.shapes import ClosedMesh, whole_outline
from bake.loading.builtins import CONTROL, HEAVY, SPEED
from bake.model.source import Node, Source

WIDTH, LENGTH = 30, 20
PIN_REACH, RELIEF = 0.6, 0.4
_STYLES = {
    SPEED: (6, BLUE, ORANGE, {"boost": 50, "brake": 20, "weapon": 30}),
    HEAVY: (6, OLIVE, YELLOW, {"slam": 40, "stabilize": 20, "weapon": 40}),
    CONTROL: (11.2, GREY, RED, {"stabilize": 30, "swerve_left": 20, "swerve_right": 20, "weapon": 30}),
}
_EMBLEMS = {
    SPEED: whole_outline(((0, -3.6), (4, 1), (4, 3.4), (0, -0.6))),  # a chevron
    HEAVY: whole_outline(((0, -3.6), (3.4, -2.6), (3, 1.2), (0, 3.8))),  # a shield
    CONTROL: whole_outline(((0, -4), (1.1, -1.1), (4, 0), (1.1, 1.1), (0, 4))),  # a compass star
}


def _package(variant: int, height: float, colour: int, accent: int, skills: int) -> ClosedMesh:
    """Makes a die under its emblem, tracks that run out to the pins, and a lamp for each skill."""
    top = height / 2 - RELIEF
    case = chamfered_box(WIDTH - 2 * PIN_REACH, height - RELIEF, LENGTH, 0.5).move(y=-RELIEF / 2).paint(colour)
    die = prism(shapes.rounded_rectangle(12, 11, 1.2, 2), (top - 1, top + RELIEF / 2)).move(z=-1.5).paint(BLACK)
    emblem = prism(_EMBLEMS[variant], (top - 1, top + RELIEF)).move(z=-1.5).paint(accent)
    tracks = [block((5, 13.2), (top - 1, top + 0.1), (z - 0.3, z + 0.3)) for z in (-5, -2.5, 0, 2.5)]
    lamps = [rod(1, (top - 1, top + RELIEF), "y", 10).move(x=4 * k - 2 * (skills - 1), z=7) for k in range(skills)]
    details = [pair(shapes.together(tracks)).paint(GOLD), shapes.together(lamps).paint(accent)]
    return shapes.union([case, die, emblem, *details])


def source(variant: int) -> Source:
    height, colour, accent, skills = _STYLES[variant]
    side = (WIDTH / 2 - PIN_REACH, WIDTH / 2)
    pins = [block(side, (-height / 2, height / 2 - 1.4), (2.5 * k - 0.6, 2.5 * k + 0.6)) for k in range(-3, 4)]
    pieces = {
        "Package": ("glass_fiber", _package(variant, height, colour, accent, len(skills))),
        "Pins": ("copper", pair(shapes.together(pins)).paint(GOLD)),
    }
    slots = [{"skill": skill, "allocation_pct": share} for skill, share in skills.items()]
    return part("chip", pieces, [Node("Mount_Chip")], skill_slots=slots)
