"""`open4wd new track`: a course from a list of pieces, as a baked asset that the course builder can open again."""

import argparse
from dataclasses import replace
from typing import Any

from bake.files.disk import read_bytes
from bake.files.text import to_utf8
from bake.generators.course import course_source, rebuild_course
from bake.generators.course_design import (
    COURSE_KEY,
    LANES,
    ROAD_MATERIALS,
    UNDIVIDED_WIDTHS_M,
    WALL_HEIGHTS_MM,
    CourseDesign,
    course_from_json,
    course_of,
    course_to_json,
)
from bake.generators.course_line import CourseLine
from bake.generators.course_text import CourseTextError, parse_pieces, piece_text
from bake.loading.builtins import is_builtin
from bake.loading.load import load
from bake.model.materials import material_id
from bake.model.source import Source
from bake.track.derive import derive_track
from bake.track.result import TrackResult
from bake.track.weather import WEATHER_TYPES, declared_weather, with_weather
from editor.cli import values
from editor.cli.output import UsageError, print_line
from editor.cli.track_summary import print_summary, summary_json
from editor.present.words.records import record_fault

LONGEST_LIST_BYTES = 100_000
PIECES_HELP = (
    "with commas between them, in metres and degrees: straight LENGTH; curve TURN RADIUS RISE; "
    "bank TURN RADIUS BANK RISE; slope LENGTH RISE; jump LENGTH RISE GAP. A positive turn is to the left. "
    "A value may be named, as in radius=2, or left out (default: an oval)"
)
_NAMES = ("pieces", "lanes", "road_width", "wall_height", "weather", "loop")
FLAGS = {name: "--" + name.replace("_", "-") for name in _NAMES} | {"origin": "--from"}


def add_track_options(parser: argparse.ArgumentParser) -> None:
    usual = CourseDesign()
    add = parser.add_argument_group("a track").add_argument
    add("--pieces", nargs="+", action="extend", metavar="LIST", help=PIECES_HELP)
    add("--from", dest="origin", metavar="FILE", help="a text file of pieces, or a course such as builtin:course-01")
    add("--lanes", type=values.integer, metavar="N", help=f"{LANES[0]} to {LANES[1]} (default: {usual.lanes})")
    add("--road-width", type=values.number("m"), metavar="M", help="one road, without lanes; the game's are 4 to 5 m")
    add("--wall-height", type=values.number("mm"), metavar="MM", help=f"default: {usual.wall_height_mm:g}")
    add("--weather", type=str.lower, choices=WEATHER_TYPES, help="default: normal")
    add("--loop", action=argparse.BooleanOptionalAction, help="lead from the last piece back to the start (default)")


def _is_course(origin: str) -> bool:
    return is_builtin(origin) or origin.lower().endswith((".glb", ".gltf"))


def _with_options(design: CourseDesign, arguments: argparse.Namespace) -> CourseDesign:
    if arguments.lanes is not None and arguments.road_width is not None:
        raise UsageError("--road-width makes a road without lanes. Give either it or --lanes.")
    ranges = {
        "--lanes": (arguments.lanes, LANES),
        "--road-width": (arguments.road_width, UNDIVIDED_WIDTHS_M),
        "--wall-height": (arguments.wall_height, WALL_HEIGHTS_MM),
    }
    for flag, (value, (lowest, highest)) in ranges.items():
        if value is not None and not lowest <= value <= highest:
            raise UsageError(f"{flag} {value:g} does not fit. Give {lowest:g} to {highest:g}.")
    material = design.material if arguments.material is None else material_id(arguments.material)
    if material not in ROAD_MATERIALS:
        raise UsageError(f"a road cannot be made of {arguments.material!r}. Choose from: {', '.join(ROAD_MATERIALS)}.")
    return replace(
        design,
        is_loop=design.is_loop if arguments.loop is None else arguments.loop,
        lanes=arguments.lanes or design.lanes,
        undivided_width_m=None if arguments.lanes else arguments.road_width or design.undivided_width_m,
        wall_height_mm=arguments.wall_height or design.wall_height_mm,
        material=material,
    ).within_limits()


def _with_pieces(design: CourseDesign, arguments: argparse.Namespace) -> CourseDesign:
    text = " ".join(arguments.pieces or ())
    place = ""
    if arguments.origin and not _is_course(arguments.origin):
        if text:
            raise UsageError("give the pieces either with --pieces or in the file, not both.")
        place = f"{arguments.origin}: "
        data = read_bytes(arguments.origin)
        if len(data) > LONGEST_LIST_BYTES:
            raise UsageError(f"{place}it is too long for a list of pieces. Give a text file with one on each line.")
        text = to_utf8(data).decode()
    elif not text:
        return design
    try:
        return replace(design, pieces=parse_pieces(text, design.width_m))
    except CourseTextError as error:
        raise UsageError(f"{place}{error}") from None


def _source(arguments: argparse.Namespace) -> tuple[Source, CourseDesign]:
    earlier = load(arguments.origin) if arguments.origin and _is_course(arguments.origin) else None
    design = course_of(earlier) if earlier else CourseDesign()
    if design is None and earlier and COURSE_KEY in earlier.extras:
        fault = record_fault(course_from_json, earlier.extras[COURSE_KEY])
        raise UsageError(f"{arguments.origin}: its course is damaged. {fault} Correct {COURSE_KEY} in its extras.")
    if design is None:
        raise UsageError(f"{arguments.origin} holds no list of pieces. Give a built course, such as builtin:course-01.")
    design = _with_pieces(_with_options(design, arguments), arguments)
    source = rebuild_course(earlier, design) if earlier else course_source(design)
    if arguments.weather:
        source = with_weather(source, declared_weather(source).with_type(arguments.weather))
    return source, design


def make_track(arguments: argparse.Namespace) -> tuple[TrackResult, dict[str, Any]]:
    """Builds and describes the track, and returns it with its JSON."""
    source, design = _source(arguments)
    result = derive_track(source)
    print_line("Pieces")
    for piece in design.pieces:
        print_line(f"  {piece_text(piece)}")
    for piece in CourseLine.of(design).closing:
        print_line(f"  {piece_text(piece)}  # added, to close the loop")
    print_summary(result)
    return result, {**summary_json(result), "design": course_to_json(design)}
