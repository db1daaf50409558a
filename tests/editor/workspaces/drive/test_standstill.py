"""Why a car has stopped, as the command and the window's tables tell it."""

import json
from dataclasses import replace

import pytest

from editor.cli.main import main
from editor.workspaces.drive.lineup import LineupBuilder, LineupChoice
from editor.workspaces.drive.race_tables import CarStanding, LapTimes, Standings, racers_of
from editor.workspaces.drive.recording import Recording
from sim.aero import GAME_PROFILE
from sim.drive.course import Start
from sim.drive.readback import frame_of, moment_of
from sim.drive.setup import Setup
from sim.drive.standstill import WATCHED_FRAMES, standstill
from sim.drive.world import World
from sim.weather import weather_seed
from tests.cars import course, plain_assembly, plain_car, rolling, run
from tests.shapes import box, node, saved
from tests.tracks import track


def blocked():
    return track(node("Barrier", box((0, 0, 2.7), (4, 0.3, 2.9)), "abs"), weather={"type": "normal"})


def judged(world):
    moments = [moment_of(run(world, 1), 0) for _ in range(WATCHED_FRAMES)]
    return standstill(world.track, world.state.cars[0], moments)


@pytest.mark.parametrize(("powered", "expected"), [(True, None), (False, "unpowered")])
def test_a_car_is_not_stuck_while_it_drives_or_has_no_power(powered, expected):
    assert judged(rolling(plain_car(), powered=powered)) == expected


def test_a_car_on_its_roof_is_flipped():
    assert judged(World(Setup((plain_car(),), starts=(Start((0, 0.04, 0), (0, 0, 1, 0)),)))) == "flipped"


def test_the_command_reports_a_stuck_car(tmp_path, capsys):
    path = saved(blocked(), tmp_path / "blocked.glb")
    assert main(["drive", "builtin:car-01", "--track", str(path), "--frames", "150", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cars"][0]["standstill"] == "stuck"


def test_the_table_reports_a_stuck_car_but_not_when_wound_back(qtbot):
    lineup = LineupBuilder().line_up(LineupChoice(plain_assembly(), None, "straight", 1, GAME_PROFILE))
    lineup = replace(lineup, setup=replace(lineup.setup, course=course(blocked())))
    world = World(lineup.setup)
    recording = Recording(lineup.setup)
    frames = [frame_of(world), *(frame_of(run(world, 1)) for _ in range(150))]
    for frame in frames:
        recording.note(frame, frame.number)
    standings = Standings()
    qtbot.addWidget(standings)
    for frame, expected in ((frames[-1], "Stuck"), (frames[100], "—")):
        standings.show_racers(racers_of(lineup, recording, frame), 0)
        assert standings.table.rows[0].cells[::3] == ("1 Plain", expected)


def test_every_lap_is_shown_and_the_one_under_way_runs(qtbot):
    table = LapTimes()
    qtbot.addWidget(table)
    for laps_s in ([], [6.5], [6.5, 6.25]):
        table.show_racers([CarStanding("Speed", 4, laps_s, 1.5, None), CarStanding("Heavy", 5, [9.0], 3.0, "finished")])
    shown = [[table.topLevelItem(lap).text(column) for column in (1, 2)] for lap in range(3)]
    assert shown == [["6.500 s", "9.000 s"], ["6.250 s", "Finished"], ["(1.5 s)", ""]]
    assert table.headerItem().text(2) == "2 Heavy, slot 5"


def test_the_round_seeds_the_weather_and_names_the_set_up():
    first = Setup((plain_car(),), match_id="cup")
    third = replace(first, round_index=2)
    assert World(third).weather.seed == weather_seed("cup", 2, first.course.digest)
    assert third.digest != first.digest
