"""`open4wd weather`: the scheduler's state after a number of frames."""

import argparse
from functools import partial

from bake.model.findings import has_error
from bake.track.derive import load_track
from bake.track.manifest import Weather
from editor.cli import values
from editor.cli.model_options import add_model_options, load_model
from editor.cli.output import conclude, print_figures, print_line, print_table
from editor.present.figures.track import weather_figures
from editor.present.units import METRES
from sim.weather import LAST_ROUND, WeatherState, run_to, weather_seed
from sim.weather_state import save_state

MOST_FRAMES = 100_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="TRACK", help="a track, such as builtin:track-02")
    add("--match", required=True, metavar="ID", help="the match id: any text")
    add("--round", required=True, type=values.whole_number(0, LAST_ROUND), metavar="N", help="the round's index")
    add("--frames", required=True, type=values.whole_number(0, MOST_FRAMES), metavar="N", help="60 make a second")
    add_model_options(parser)


def _print_state(weather: Weather, digest: str, state: WeatherState) -> None:
    print_figures(weather_figures(weather))
    print_line(f"Scheduler after {state.frames:,} frames")
    print_table(
        [
            ("Track digest", digest),
            ("Seed", str(state.seed)),
            ("Accumulator × 1000", str(state.accumulator_x1000)),
            ("Spawn ordinal", str(state.spawn_ordinal)),
        ]
    )
    print_line(f"Active patches: {len(state.active)}")
    if state.active:
        rows = [
            (str(each.id), METRES.vector(each.point_m), str(each.born_frame), str(each.expires_frame))
            for each in state.active
        ]
        print_table([("Id", "Point", "Born", "Expires"), *rows], right=range(4))


def run(arguments: argparse.Namespace) -> int:
    result = load_track(arguments.source, partial(load_model, arguments))
    document: dict[str, object] = {"trackDigest": result.digest}
    # With an error the manifest stands on defaults, and its schedule is one that no race would have.
    if result.manifest and result.digest and not has_error(result.findings):
        seed = weather_seed(arguments.match, arguments.round, result.digest)
        state = run_to(result.manifest.weather, WeatherState(seed), arguments.frames)
        document |= save_state(state)
        _print_state(result.manifest.weather, result.digest, state)
    return conclude(result.findings, document)
