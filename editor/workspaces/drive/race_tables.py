"""The standings and the lap times."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal

from bake.track.manifest import FRAMES_PER_SECOND
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import tr
from editor.present.units import NO_VALUE
from editor.present.words.drive import SECONDS, STANDSTILL_LABELS
from editor.present.words.vehicle import car_label
from editor.ui.widgets.icons import symbol_icon
from editor.ui.widgets.layout import Card
from editor.ui.widgets.table import Row, Table
from editor.workspaces.drive.lineup import Lineup
from editor.workspaces.drive.recording import Recording
from sim.drive.frame import Frame
from sim.drive.setup import MOST_CARS
from sim.drive.standstill import Standstill, standstill

LAP_COLUMN_PX = 84
SYMBOLS: dict[Standstill | None, str] = {"retired": "⊘", "stuck": "▲", "flipped": "▲"}


class CarStanding(NamedTuple):
    name: str
    slot: int  # at the start, from 1 on the left
    lap_times_s: Sequence[float]
    this_lap_s: float
    standstill: Standstill | None


def racers_of(lineup: Lineup, recording: Recording, frame: Frame) -> list[CarStanding]:
    track = lineup.setup.course.manifest
    return [
        CarStanding(
            car_label(look.name),
            recording.start_slot(number),
            car.state.lap_times_s,
            frame.number / FRAMES_PER_SECOND - car.state.lap_started_s,
            standstill(track, car.state, recording.last_moments(frame.number, number)),
        )
        for number, (look, car) in enumerate(zip(lineup.looks, frame.cars, strict=True))
    ]


def _standing(number: int, racer: CarStanding) -> Row:
    best = SECONDS(min(racer.lap_times_s)) if racer.lap_times_s else NO_VALUE
    if racer.standstill and racer.standstill != "finished":
        best = tr(STANDSTILL_LABELS[racer.standstill])
    follow_tip = tr("Select a car to follow it.")
    slot_tip = tr("Start slots count from the left. Where there are lanes, the outer ones are longer.")
    return Row(
        (f"{number + 1} {racer.name}", str(racer.slot), str(len(racer.lap_times_s)), best),
        number,
        symbol_icon(SYMBOLS.get(racer.standstill, "●"), SERIES_COLOURS[number]),
        f"{racer.name}\n{follow_tip}\n{slot_tip}",
    )


class Standings(Card):
    car_picked = Signal(int)

    def __init__(self) -> None:
        headers = tr("Car"), tr("Slot"), tr("Laps"), tr("Best lap")
        self.table = Table(tr("Cars"), headers, right=(1, 2, 3), shows_all_rows=True)
        super().__init__("", self.table)
        self.table.header().setMinimumSectionSize(0)
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.table.keys_selected.connect(lambda keys: self.car_picked.emit(keys[0]) if keys else None)

    def show_racers(self, racers: Sequence[CarStanding], followed: int) -> None:
        self.table.show_rows([_standing(number, racer) for number, racer in enumerate(racers)])
        self.table.select_keys([followed])


def _lap_cell(racer: CarStanding, lap: int) -> str:
    done = len(racer.lap_times_s)
    if lap < done:
        return SECONDS(racer.lap_times_s[lap])
    if lap > done:
        return ""
    return tr(STANDSTILL_LABELS[racer.standstill]) if racer.standstill else f"({SECONDS(racer.this_lap_s, 1)})"


class LapTimes(Table):
    """Gives each car a column. The lap under way shows its time so far, in brackets."""

    def __init__(self) -> None:
        headers = tr("Lap"), *[""] * (MOST_CARS + 1)
        super().__init__(tr("Lap times"), headers, right=range(MOST_CARS + 1), stretch=MOST_CARS + 1)
        self.header().setMinimumSectionSize(LAP_COLUMN_PX)

    def show_racers(self, racers: Sequence[CarStanding]) -> None:
        for number in range(MOST_CARS):
            self.setColumnHidden(number + 1, number >= len(racers))
        for column, racer in enumerate(racers, 1):
            header = tr("{number} {name}, slot {slot}").format(number=column, name=racer.name, slot=racer.slot)
            self.headerItem().setText(column, header)
        laps = max(len(racer.lap_times_s) for racer in racers) + 1
        self.show_rows([Row((str(lap + 1), *(_lap_cell(racer, lap) for racer in racers))) for lap in range(laps)])
