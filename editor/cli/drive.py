"""`open4wd drive`: a test drive without the window."""

import argparse
import time
from typing import TYPE_CHECKING, Any

from bake.files.disk import read_bytes, write_safely
from bake.geometry.mass import MassProperties
from bake.loading.references import is_vehicle
from bake.model.findings import has_error
from bake.support import progress
from bake.support.errors import FileError, phrase
from bake.track.derive import load_track
from bake.vehicle.part_cache import load_vehicle
from editor.cli import values
from editor.cli.output import UsageError, conclude, print_line, print_table
from editor.cli.output_options import add_output
from editor.files.outputs import DRIVE_STATE
from editor.present.units import GRAMS, MPS, PERCENT
from editor.present.words.drive import CELSIUS, DISTANCE, MILLISECONDS, SECONDS, changed_profile_text
from sim.aero import GAME_PROFILE
from sim.aero_profile import read_profile
from sim.drive.course import Course, straight
from sim.drive.errors import DriveError, StateError, require_engine
from sim.drive.setup import MOST_CARS, Setup, car_of
from sim.drive.standstill import WATCHED_FRAMES, Moment, standstill
from sim.weather import DEFAULT_MATCH_ID, LAST_ROUND

if TYPE_CHECKING:
    from sim.drive.world import World

MOST_FRAMES = 10_000_000
STANDSTILLS = {
    "flipped": "flipped: it has been upside down for the last 2 s",
    "stuck": "stuck: it has not moved for the last 2 s, though its motor runs",
    "unpowered": "standing without power",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    frames = values.whole_number(0, MOST_FRAMES)
    add("vehicle", metavar="VEHICLE", help="a .vehicle.json file, or builtin:car-01 to -03")
    add("--track", metavar="T", help="a track, such as builtin:track-02 (default: a flat, walled straight)")
    add("--cars", type=values.whole_number(1, MOST_CARS), default=1, metavar="N", help="how many start (default: 1)")
    add("--frames", type=frames, default=600, metavar="N", help="60 make a second (default: 600)")
    add("--match", default=DEFAULT_MATCH_ID, metavar="ID", help="seeds the weather (default: %(default)s)")
    add("--round", type=values.whole_number(0, LAST_ROUND), default=0, metavar="N", help="of that match (default: 0)")
    add("--profile", metavar="FILE", help="an aero profile (default: the game's 0.6, 1 and 2)")
    add("--wind", type=values.vector, metavar="X,Y,Z", help="in m/s, in place of the track's; as in --wind=-3,0,0")
    add("--all-colliders", action="store_true", help="give the mass-only proxies colliders too")
    add(
        "--restore-every", type=values.whole_number(1, MOST_FRAMES), metavar="N", help="save and restore every N frames"
    )
    add("--load-state", metavar="FILE", help="go on from a state saved with the same vehicle, track and options")
    add_output(parser, "--save-state", kind=DRIVE_STATE, metavar="FILE", help="save the state after the last frame")


def _car_json(world: "World", number: int, moments: list[Moment], masses: dict[str, MassProperties]) -> dict[str, Any]:
    state = world.state.cars[number]
    parts = world.setup.cars[number]
    rows = zip(parts, state.fatigue, state.temperatures_c, state.break_frames, strict=True)
    return {
        "distanceM": state.distance_m,
        "topSpeedMps": state.top_speed_mps,
        "lapTimesS": state.lap_times_s,
        "respawns": state.respawns,
        "standstill": standstill(world.track, state, moments),
        "batteryShare": state.battery_share(parts),
        "parts": [
            {"slot": part.slot, "fatigue": fatigue, "temperatureC": temperature_c, "breakFrame": frame}
            for part, fatigue, temperature_c, frame in rows
        ],
        "bodies": [
            {
                "slot": slot,
                "massKg": mass.mass_kg,
                "centerOfMassM": mass.centroid_m.tolist(),
                "inertiaKgM2": mass.inertia_kg_m2.tolist(),
            }
            for slot, mass in masses.items()
        ],
    }


def _restore_world(setup: Setup, arguments: argparse.Namespace) -> "World":
    from sim.drive.retired import setup_of_state
    from sim.drive.saved_state import Archive
    from sim.drive.world import World

    state = read_bytes(arguments.load_state)
    try:
        world = World(setup_of_state(setup, arguments.track, state))
        Archive(world).restore(state)
    except StateError as error:
        cause = phrase("The saved state is refused, because {reason}")
        remedy = phrase("Save it again with the same vehicle, track and options")
        raise FileError(arguments.load_state, cause, remedy, reason=error) from None
    return world


def _drive(setup: Setup, arguments: argparse.Namespace) -> dict[str, Any]:
    from sim.drive.comparison import step_times
    from sim.drive.readback import body_masses, frame_hash, moment_of
    from sim.drive.saved_state import Archive
    from sim.drive.world import World

    world = World(setup) if arguments.load_state is None else _restore_world(setup, arguments)
    archive = Archive(world)
    if arguments.wind is not None:
        world.state.wind_mps = arguments.wind
    colliders = world.collider_count
    masses = [body_masses(world, number) for number in range(len(setup.cars))]
    hashes = []
    steps_s = []
    moments: list[list[Moment]] = [[] for _ in setup.cars]
    started_s = time.perf_counter()
    for done in range(1, arguments.frames + 1):
        world.step()
        steps_s.append(world.step_s)
        if arguments.restore_every and done % arguments.restore_every == 0:
            archive.restore(archive.save())
        hashes.append(frame_hash(world))
        if done > arguments.frames - WATCHED_FRAMES:
            for number, car_moments in enumerate(moments):
                car_moments.append(moment_of(world, number))
        progress.report(phrase("Driving"), done / arguments.frames)
    wall_s = time.perf_counter() - started_s
    step = step_times(steps_s)
    if arguments.save_state is not None:
        write_safely(arguments.save_state, archive.save())
    cars = [_car_json(world, number, moments[number], masses[number]) for number in range(len(setup.cars))]
    times = {"stepMs": {"p50": step.p50_ms, "p95": step.p95_ms}, "wallSeconds": wall_s}
    return {"frameHashes": hashes, "colliders": colliders, **times, "cars": cars}


def _car_row(number: int, car: dict[str, Any]) -> tuple[str, ...]:
    laps_s = car["lapTimesS"]
    parts = car["parts"]
    return (
        str(number),
        DISTANCE(car["distanceM"]),
        MPS(car["topSpeedMps"]),
        str(len(laps_s)),
        SECONDS(min(laps_s)) if laps_s else "—",
        PERCENT(max((part["fatigue"] for part in parts if part["slot"].startswith("tire")), default=0.0)),
        CELSIUS(max(part["temperatureC"] for part in parts)),
        PERCENT(car["batteryShare"]),
        str(car["respawns"]),
    )


def _print_drive(document: dict[str, Any]) -> None:
    cars = document["cars"]
    hashes = document["frameHashes"]
    step = document["stepMs"]
    print_line("Cars")
    headings = ("Car", "Distance", "Top speed", "Laps", "Best lap", "Tire wear", "Hottest", "Battery", "Put back")
    print_table([headings, *(_car_row(number, car) for number, car in enumerate(cars, 1))], right=range(len(headings)))
    for number, car in enumerate(cars, 1):
        if car["standstill"] in STANDSTILLS:
            print_line(f"  Car {number} is {STANDSTILLS[car['standstill']]}")
        for part in car["parts"]:
            if part["breakFrame"] is not None:
                print_line(f"  Car {number}: {part['slot']} broke at frame {part['breakFrame']}")
    print_line("Run")
    print_table(
        [
            ("Frames", f"{len(hashes):,} in {SECONDS(document['wallSeconds'])}"),
            ("Each car", f"{GRAMS(1000 * sum(body['massKg'] for body in cars[0]['bodies']))}"),
            ("Colliders", str(document["colliders"])),
            ("Engine time a frame", f"P50 {MILLISECONDS(step['p50'])}, P95 {MILLISECONDS(step['p95'])}"),
            ("Last frame's hash", hashes[-1] if hashes else "—"),
        ]
    )


def _run(arguments: argparse.Namespace) -> int:
    require_engine()
    profile, profile_findings = read_profile(arguments.profile)
    assembly = load_vehicle(arguments.vehicle)
    track = None if arguments.track is None else load_track(arguments.track)
    findings = (*assembly.findings, *(track.findings if track else ()), *profile_findings)
    if has_error(findings):
        print_line("Not driven: fix the errors first.")
        return conclude(findings, {}, lists_notes=False)
    cars = (car_of(assembly),) * arguments.cars
    course = Course.of(track) if track else straight()
    setup = Setup(cars, course, profile, arguments.match, arguments.all_colliders, round_index=arguments.round)
    _print_drive(document := _drive(setup, arguments))
    if profile != GAME_PROFILE:
        print_line(changed_profile_text(profile))
    return conclude(findings, document, lists_notes=False)


def run(arguments: argparse.Namespace) -> int:
    if not is_vehicle(arguments.vehicle):
        remedy = phrase("Give a .vehicle.json file, or a stock car such as builtin:car-01")
        raise FileError(arguments.vehicle, phrase("It is not a vehicle, so it cannot be driven"), remedy)
    try:
        return _run(arguments)
    except DriveError as error:
        raise UsageError(f"{arguments.track or arguments.vehicle}: {error}") from None
