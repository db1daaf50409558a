"""The four plots: forces and axle loads against speed, and force and yaw moment against wind angle."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from bake.geometry.types import Floats
from editor.present.i18n import tr
from editor.present.units import MPS, Unit
from editor.present.words.aero import FORCE, MILLINEWTON_METRES
from editor.ui import theme
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.plot import Plot, Series
from editor.ui.widgets.text import tooltip
from editor.workspaces.aero.analysis import Analysis, TrialFigures

LEGEND_SHARE = 0.25  # of the curves' height, kept free above them
_CIRCLE = np.exp(1j * np.radians(np.arange(0, 361, 5)))
_WEB = np.concatenate([_CIRCLE, [np.nan], _CIRCLE / 2, [np.nan, -1, 1, np.nan, -1j, 1j]])


class SpeedPlot(Plot):
    """Draws a solid and a dashed line for each reading, with a mark at the present speed."""

    def __init__(self, solid: str, dashed: str, in_newtons: str) -> None:
        super().__init__(tr("Speed (m/s)"), in_newtons)
        self._names = (solid, dashed)
        self._in_newtons = in_newtons
        self.item.legend.setColumnCount(2)
        self.item.legend.setOffset((4, 1))
        self.item.legend.setZValue(-200)  # its backing must not dim the curves
        self.item.getAxis("right").setGrid(False)
        for side in ("left", "right"):
            self.item.getAxis(side).setStyle(maxTickLevel=1, hideOverlappingLabels=True)

    def show_pairs(
        self, readings: Sequence[TrialFigures], pairs_n: Sequence[tuple[Floats, Floats]], as_share: bool
    ) -> None:
        """Draws the forces. The right axis gives the other unit, as long as one scale suits every reading."""
        percent_per_newton = [100 / each.trial.weight_n for each in readings]
        series = [
            Series(
                name if reading is readings[0] else "",
                reading.sweep.speed_mps,
                force_n * (percent if as_share else 1),
                reading.comparison.colour,
                dashed=bool(index),
            )
            for reading, pair_n, percent in zip(readings, pairs_n, percent_per_newton, strict=True)
            for index, (name, force_n) in enumerate(zip(self._names, pair_n, strict=True))
        ]
        self.show_series(series)
        left, right = (self._in_newtons, tr("% of weight"))[:: -1 if as_share else 1]
        if self.item.getAxis("left").labelText != left or not self.item.getAxis("right").labelText:
            self.set_axis_labels(left=left, right=right)
        self.item.showAxis("right", len(set(percent_per_newton)) == 1)
        self.item.getAxis("right").setScale(1 / percent_per_newton[0] if as_share else percent_per_newton[0])
        self.item.setXRange(0, readings[0].sweep.speed_mps[-1], padding=0.01)
        heights = np.nan_to_num([each.y for each in series])
        low = float(heights.min())
        high = float(heights.max())
        self.item.setYRange(low, high + LEGEND_SHARE * ((high - low) or 1), padding=0.05)


class PolarPlot(Plot):
    """Plots from above with the nose up. The angle is where the air comes from; the outer ring is the largest."""

    def __init__(self, title: str, tip: str) -> None:
        super().__init__("", "")
        self.setAccessibleName(title)
        self.setToolTip(tooltip(tip))
        self.setMinimumWidth(130)
        self._title = title
        for side in ("left", "bottom"):
            self.item.hideAxis(side)
        self.item.legend.hide()
        self.item.setAspectLocked(True)
        self.item.setRange(xRange=(-1.1, 1.1), yRange=(-1.6, 1.6), padding=0)
        self._web = self.item.plot(_WEB.real, _WEB.imag, connect="finite", antialias=True)
        self.captions = [pg.TextItem(anchor=(0.5, anchor)) for anchor in (1, 1, 0, 0)]
        for caption, y in zip(self.captions, (1.24, 0.98, -1.0, -1.26), strict=True):
            caption.setPos(0, y)
            self.item.addItem(caption, ignoreBounds=True)

    def show_radii(self, readings: Sequence[TrialFigures], radii: Sequence[Floats], unit: Unit, note: str) -> None:
        """Draws each reading's radii. A negative radius is drawn dashed, at its size."""
        largest = max(float(abs(each).max()) for each in radii)
        series = []
        for reading, radius in zip(readings, radii, strict=True):
            angle = np.radians(reading.polar.angle_deg)
            size = abs(radius) / (largest if largest > 1e-12 else 1)
            for is_dashed in (False, True):
                drawn = np.where(radius < 0 if is_dashed else radius >= 0, size, np.nan)
                series.append(
                    Series("", drawn * np.sin(angle), drawn * np.cos(angle), reading.comparison.colour, is_dashed)
                )
        self.show_series(series)
        colours = theme.colours()
        self._web.setPen(colours.grid)
        ring = tr("Ring: {value}").format(value=unit(largest))
        for index, (caption, text) in enumerate(zip(self.captions, (self._title, tr("Nose"), ring, note), strict=True)):
            caption.setText(text, colours.muted if index else colours.text)


class AeroPlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown_by_speed: object = None
        self._shown_by_angle: object = None
        self.forces = SpeedPlot(tr("Drag"), tr("Downforce"), tr("Force (N)"))
        self.axles = SpeedPlot(tr("Front axle"), tr("Rear axle"), tr("Axle load (N)"))
        self.force_polar = PolarPlot(
            tr("Force by wind angle"), tr("Horizontal force, for air from each direction at the present airspeed.")
        )
        self.moment_polar = PolarPlot(
            tr("Yaw moment by angle"),
            tr("A solid line turns the nose into the wind, and a dashed line turns it away."),
        )
        layout = arrange(QHBoxLayout(self), gap_px=8)
        for plot in (self.forces, self.axles, self.force_polar, self.moment_polar):
            layout.addWidget(plot, 2 if isinstance(plot, SpeedPlot) else 1)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_analysis(self, analysis: Analysis, as_share: bool) -> None:
        readings = analysis.readings
        sweeps = [each.sweep for each in readings]
        polars = [each.polar for each in readings]
        looks = theme.colours(), [each.comparison.colour for each in readings]
        if (by_speed := (sweeps, as_share, looks)) != self._shown_by_speed:
            self._shown_by_speed = by_speed
            self.forces.show_pairs(readings, [(each.drag_n, each.downforce_n) for each in sweeps], as_share)
            self.axles.show_pairs(readings, [(each.front_load_n, each.rear_load_n) for each in sweeps], as_share)
        for plot in (self.forces, self.axles):
            plot.mark(analysis.current.trial.speed_mps)
        if (by_angle := (polars, looks)) != self._shown_by_angle:
            self._shown_by_angle = by_angle
            airspeed = tr("Airflow {speed}").format(speed=MPS(polars[0].airspeed_mps, 1))
            self.force_polar.show_radii(readings, [each.horizontal_force_n for each in polars], FORCE, airspeed)
            moments_nm = [each.turns_into_wind for each in polars]
            self.moment_polar.show_radii(readings, moments_nm, MILLINEWTON_METRES, tr("— into wind   ╌ away"))
