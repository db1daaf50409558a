"""The followed car's readings against time, with the ghost's dashed behind them."""

from typing import NamedTuple

from PySide6.QtWidgets import QHBoxLayout, QWidget

from bake.track.manifest import FRAMES_PER_SECOND
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import phrase, tr
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.plot import Plot, Series
from editor.ui.widgets.text import Label
from editor.workspaces.drive.recording import Recording

MOST_POINTS = 240
SHORTEST_SPAN_S = 5.0
GHOST_COLOUR = SERIES_COLOURS[-1]


class Chart(NamedTuple):
    """Describes a plot. `curves` names each column of the recording; `least_span` keeps noise from filling it."""

    label: str
    curves: dict[str, str]
    factor: float
    least_span: float
    most: float | None = None


CHARTS = (
    Chart(phrase("Speed (m/s)"), {"speed_mps": ""}, 1, 1.0),
    Chart(phrase("Downforce (mN)"), {"downforce_n": ""}, 1000, 1.0),
    Chart(phrase("Tire wear (%)"), {"tire_wear_share": ""}, 100, 0.5),
    Chart(
        phrase("Temperature (°C)"),
        {"motor_c": phrase("Motor"), "battery_c": phrase("Battery"), "tire_c": phrase("Tire")},
        1,
        10.0,
    ),
    Chart(phrase("Battery (%)"), {"battery_share": ""}, 100, 1.0, 100.05),
)


class DrivePlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plots = [Plot(tr("Time (s)"), tr(chart.label)) for chart in CHARTS]
        note = tr("As in the game, a motor draws full power under any load, so heat and battery follow time alone.")
        self.note = Label(note, "muted")  # for the owner to place
        arrange(QHBoxLayout(self), *self.plots, gap_px=0)
        for plot, chart in zip(self.plots, CHARTS, strict=True):
            plot.item.setLimits(minYRange=chart.least_span, yMax=chart.most or 1e9)
            # Curves climb from the left and end high or low, which leaves the middle of the right edge clear.
            plot.item.legend.anchor(itemPos=(1, 0.5), parentPos=(1, 0.5))

    def show_run(self, run: Recording, ghost: Recording | None, car: int, frame: int) -> None:
        span_s = max(run.frames / FRAMES_PER_SECOND, SHORTEST_SPAN_S)
        for index, (plot, chart) in enumerate(zip(self.plots, CHARTS, strict=True)):
            series = []
            if ghost:
                seconds, values = ghost.series(next(iter(chart.curves)), car, MOST_POINTS, span_s)
                series.append(Series("" if index else tr("Ghost"), seconds, values * chart.factor, GHOST_COLOUR, True))
            for (column, name), colour in zip(chart.curves.items(), SERIES_COLOURS, strict=False):
                seconds, values = run.series(column, car, MOST_POINTS, span_s)
                series.append(Series(name and tr(name), seconds, values * chart.factor, colour))
            plot.show_series(series)
            plot.item.setXRange(0, span_s, padding=0.02)
            plot.mark(frame / FRAMES_PER_SECOND if frame < run.frames - 1 else None)
