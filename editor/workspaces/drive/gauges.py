"""The followed car's figures."""

from editor.present.figures.figure import Figure
from editor.present.i18n import tr
from editor.present.units import GRAMS, MPS, NEWTONS, NO_VALUE, PERCENT
from editor.present.words.drive import CELSIUS, DISTANCE, SECONDS, STANDSTILL_LABELS, WATTS
from editor.present.words.vehicle import slot_label
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.layout import Card
from editor.ui.widgets.text import ElidedLabel, Label
from editor.workspaces.drive.race_tables import CarStanding
from editor.workspaces.drive.recording import readings
from sim.drive.frame import CarFrame
from sim.drive.setup import Car


class Gauges(Card):
    def __init__(self) -> None:
        self.name = ElidedLabel(tone="muted")
        self.speed = Label(NO_VALUE, "headline")
        self.figures = FigureTable()
        self.broken = Label(tone="error", wrap=True)
        self.speed.setAccessibleName(tr("Speed"))
        super().__init__(tr("Car {number}").format(number=1), self.speed, self.figures, self.broken)
        self.header.setStretch(0, 0)
        self.header.addWidget(self.name, 1)

    def show_car(self, number: int, car: Car, frame: CarFrame, racer: CarStanding) -> None:
        state = frame.state
        now = readings(car, frame)
        lap_s = state.lap_times_s[-1] if racer.standstill == "finished" else racer.this_lap_s
        self.title.setText(tr("Car {number}").format(number=number + 1))
        self.name.setText(racer.name)
        self.speed.setText(tr(STANDSTILL_LABELS[racer.standstill]) if racer.standstill else MPS(now["speed_mps"], 2))
        if state.penalty_frame and not state.is_retired:
            self.speed.setText(tr("Off course"))
        wear_tip = tr("The fatigue of the most worn tire, which breaks at 100%. Sliding wears far more than rolling.")
        self.figures.show_figures(
            [
                Figure(tr("This lap"), SECONDS(lap_s, 2)),
                Figure(tr("Distance"), DISTANCE(state.distance_m, 1)),
                Figure(tr("Put back"), str(state.respawns), tr("Leaving the road or falling costs 1.6 s each time.")),
                Figure(tr("Mass"), GRAMS(state.mass_kg(car) * 1000, 1)),
                Figure(tr("Power"), WATTS(now["power_w"]), tr("It falls as the battery drains.")),
                Figure(tr("Drag"), NEWTONS(now["drag_n"], 4)),
                Figure(tr("Downforce"), NEWTONS(now["downforce_n"], 4), tr("Negative for a body that lifts.")),
                Figure(tr("Tire wear"), PERCENT(now["tire_wear_share"], 2), wear_tip),
                Figure(tr("Motor"), CELSIUS(now["motor_c"], 1), tr("A part breaks above its thermal limit.")),
                Figure(tr("Battery"), PERCENT(now["battery_share"], 2), tr("The charge that is left.")),
            ]
        )
        names = tr(", ").join(slot_label(car[index].slot) for index in sorted(state.broken))
        lines = [tr("Broken: {parts}").format(parts=names)] if names else []
        if racer.standstill in ("stuck", "flipped"):
            lines.append(tr("It cannot go on. Put Back (U) returns it to the track."))
        self.broken.show_text("\n".join(lines))
