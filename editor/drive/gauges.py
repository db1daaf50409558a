"""The followed car's figures, the standings and the lap times."""

from PySide6.QtCore import Signal

from bake.track.manifest import FRAMES_PER_SECOND
from editor.colours import SERIES_COLOURS
from editor.drive.lineup import Lineup
from editor.drive.recording import readings
from editor.i18n import tr
from editor.units import GRAMS, MPS, NEWTONS, NO_VALUE, PERCENT
from editor.widgets.figures import Figure, FigureTable
from editor.widgets.icons import symbol_icon
from editor.widgets.layout import Card
from editor.widgets.table import Row, Table
from editor.widgets.text import ElidedLabel, Label
from editor.words.drive import CELSIUS, DISTANCE, SECONDS, WATTS
from editor.words.vehicle import car_label, slot_label
from sim.drive.frame import Frame
from sim.drive.setup import MOST_CARS
from sim.drive.state import CarState

LAP_COLUMN_PX = 84


def _best_lap(state: CarState) -> str:
    return SECONDS(min(state.lap_times_s)) if state.lap_times_s else NO_VALUE


class Gauges(Card):
    def __init__(self) -> None:
        super().__init__(tr("Car {number}").format(number=1))
        self.name = ElidedLabel(tone="muted")
        self.speed = Label(NO_VALUE, "headline")
        self.figures = FigureTable()
        self.broken = Label(tone="error", wrap=True)
        self.speed.setAccessibleName(tr("Speed"))
        self.header.setStretch(0, 0)
        self.header.addWidget(self.name, 1)
        for widget in (self.speed, self.figures, self.broken):
            self.body.addWidget(widget)

    def show_frame(self, lineup: Lineup, frame: Frame, number: int) -> None:
        car = lineup.setup.cars[number]
        state = frame.cars[number].state
        now = readings(car, frame.cars[number])
        lap_s = frame.number / FRAMES_PER_SECOND - state.lap_started_s
        self.title.setText(tr("Car {number}").format(number=number + 1))
        self.name.setText(car_label(lineup.looks[number].name))
        self.speed.setText(tr("Retired") if state.is_retired else MPS(now["speed_mps"], 2))
        wear_tip = tr("The fatigue of the most worn tire, which breaks at 100%. Sliding wears far more than rolling.")
        self.figures.show_figures(
            [
                Figure(tr("This lap"), SECONDS(lap_s, 2)),
                Figure(tr("Distance"), DISTANCE(state.distance_m, 1)),
                Figure(tr("Mass"), GRAMS(state.mass_kg(car) * 1000, 1)),
                Figure(tr("Power"), WATTS(now["power_w"]), tr("It falls as the battery drains.")),
                Figure(tr("Drag"), NEWTONS(now["drag_n"], 4)),
                Figure(tr("Downforce"), NEWTONS(now["downforce_n"], 4), tr("Negative for a body that lifts.")),
                Figure(tr("Tire wear"), PERCENT(now["tire_wear_share"], 2), wear_tip),
                Figure(tr("Motor"), CELSIUS(now["motor_c"], 1), tr("A part breaks above its thermal limit.")),
                Figure(tr("Battery"), PERCENT(now["battery_share"], 2), tr("The charge that is left.")),
            ]
        )
        names = ", ".join(slot_label(car[index].slot) for index in sorted(state.broken))
        self.broken.setText(tr("Broken: {parts}").format(parts=names))
        self.broken.setVisible(bool(names))


class Standings(Card):
    car_picked = Signal(int)

    def __init__(self) -> None:
        self.table = Table(tr("Cars"), (tr("Car"), tr("Laps"), tr("Best lap")), right=(1, 2), fit_rows=True)
        super().__init__("", self.table)
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.table.keys_selected.connect(lambda keys: self.car_picked.emit(keys[0]) if keys else None)

    def show_frame(self, frame: Frame, followed: int) -> None:
        self.table.show_rows(
            [
                Row(
                    (str(number + 1), str(len(car.state.lap_times_s)), _best_lap(car.state)),
                    number,
                    symbol_icon("⊘" if car.state.is_retired else "●", SERIES_COLOURS[number]),
                    tr("Select a car to follow it."),
                )
                for number, car in enumerate(frame.cars)
            ]
        )
        self.table.select_keys([followed])


class LapTimes(Table):
    """A column for each car."""

    def __init__(self) -> None:
        cars = [tr("Car {number}").format(number=number + 1) for number in range(MOST_CARS)]
        super().__init__(tr("Lap times"), (tr("Lap"), *cars, ""), right=range(MOST_CARS + 1), stretch=MOST_CARS + 1)
        self.header().setMinimumSectionSize(LAP_COLUMN_PX)

    def show_frame(self, frame: Frame) -> None:
        times_s = [car.state.lap_times_s for car in frame.cars]
        for number in range(MOST_CARS):
            self.setColumnHidden(number + 1, number >= len(times_s))
        laps = range(max(map(len, times_s)) + 1)  # the last is the one under way
        rows = [[SECONDS(each[lap]) if lap < len(each) else NO_VALUE for each in times_s] for lap in laps]
        self.show_rows([Row((str(lap), *cells)) for lap, cells in enumerate(rows, 1)])
