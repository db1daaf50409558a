"""The figures of the current state, the crosswind verdict, and the list of what it is compared with."""

import math
from collections.abc import Iterator
from dataclasses import astuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from editor.present.figures.figure import Figure
from editor.present.i18n import phrase, tr
from editor.present.units import FACTOR, MPS, PERCENT
from editor.present.words.aero import FORCE, MILLINEWTON_METRES, VERDICTS, crosswind_reason
from editor.ui.widgets.actions import ActionButton
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.icons import symbol_icon
from editor.ui.widgets.layout import Card, CardColumn, row
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.aero.analysis import Analysis, TrialFigures
from sim.aero_lab import drag_size_n

_AXLE_TIP = phrase("What the axle presses on the ground with, and its share of the weight. Below zero it lifts off.")
_FORCES = (
    (phrase("Drag"), phrase("The drag of all axes together, and its share of the weight.")),
    (phrase("Downforce"), phrase("Lift factor × horizontal drag, and its share of the weight. Negative is lift.")),
    (phrase("Front axle"), _AXLE_TIP),
    (phrase("Rear axle"), _AXLE_TIP),
)


def _forces_n(reading: TrialFigures) -> tuple[float, ...]:
    return drag_size_n(reading.forces), reading.forces.downforce_n, *(reading.axle_loads_n or ())


def _force_figures(now: TrialFigures) -> Iterator[Figure]:
    for index, ((name, tip), force_n) in enumerate(zip(_FORCES, _forces_n(now), strict=False)):
        is_lifting_off = index >= 2 and force_n < 0
        value = f"{FORCE(force_n)} · {PERCENT(force_n / now.trial.weight_n)}"
        yield Figure(tr(name), value, tr(tip), tone="error" if is_lifting_off else "")


def _other_figures(now: TrialFigures) -> Iterator[Figure]:
    trial = now.trial
    forces = now.forces
    tip = tr("About the centre of mass. Positive turns the nose left.")
    yield Figure(tr("Yaw moment"), MILLINEWTON_METRES(forces.torque_nm[1]), tip)
    tip = tr("Downforce for each newton of horizontal drag. It is baked from the body's shape.")
    if trial.what_if_lift_factor is None:
        yield Figure(tr("Lift factor"), FACTOR(trial.body.lift_factor), tip)
    else:
        value = tr("{factor} (what-if)").format(factor=FACTOR(trial.body.lift_factor))
        yield Figure(tr("Lift factor"), value, tip, tone="warning")
    tip = tr("The most that all aero forces may add up to. Past it, they are all scaled down alike.")
    if forces.force_scale < 1:
        value = tr("{force}, scaling by {scale}").format(force=FORCE(trial.cap_n), scale=FACTOR(forces.force_scale, 2))
    elif now.cap_speed_mps is None:
        value = tr("{force}, never reached").format(force=FORCE(trial.cap_n))
    else:
        value = tr("{force} at {speed}").format(force=FORCE(trial.cap_n), speed=MPS(now.cap_speed_mps, 1))
    yield Figure(tr("Force limit"), value, tip, tone="warning" if forces.force_scale < 1 else "")


def _describe_reading(reading: TrialFigures) -> str:
    trial = reading.trial
    drag_n, downforce_n, *_ = _forces_n(reading)
    text = tr(
        "{name} at {speed}: drag {drag}, downforce {downforce}. Coefficients {coefficients}; lift factor {factor}."
    )
    return text.format(
        name=reading.comparison.name,
        speed=MPS(trial.speed_mps, 1),
        drag=FORCE(drag_n),
        downforce=FORCE(downforce_n),
        coefficients=", ".join(f"{each:.4g}" for each in astuple(trial.profile)),
        factor=FACTOR(trial.body.lift_factor),
    )


def _compared_row(reading: TrialFigures, is_current: bool) -> Row:
    """Keys the row by its `AeroRival`. The subject in the view has no key."""
    shown = reading.comparison
    shares = (PERCENT(force_n / reading.trial.weight_n) for force_n in _forces_n(reading)[:2])
    icon = symbol_icon("◆" if shown.conditions else "●", shown.colour)
    return Row((shown.name, *shares), None if is_current else shown, icon, _describe_reading(reading))


class Readout(CardColumn):
    def __init__(self, pin: QAction, overlay: QMenu, remove: QAction) -> None:
        self.forces = FigureTable()
        self.airspeed = Label(tone="muted")
        forces = Card(tr("Forces"), self.forces)
        forces.header.addWidget(self.airspeed)
        self.verdict = Label(wrap=True)
        self.reason = Label(tone="muted", wrap=True)
        crosswind = Card("", self.verdict, self.reason)
        crosswind.setAccessibleName(tr("Crosswind"))
        self.compared = Table(tr("Compare"), (tr("Compare"), tr("Drag"), tr("Downforce")), right=(1, 2))
        self.compared.setMinimumHeight(70)
        self.compared.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.pin_button = ActionButton(pin)
        self.remove_button = ActionButton(remove)
        overlay_button = QPushButton(overlay.title())
        overlay_button.setMenu(overlay)
        overlay_button.setToolTip(tooltip(tr("Adds another body or car to the plots, under the same conditions")))
        compare = Card("", self.compared, row(self.pin_button, overlay_button, self.remove_button))
        compare.body.setStretchFactor(self.compared, 1)
        compare.setAccessibleName(tr("Compare"))
        super().__init__(forces, crosswind, compare)
        self.body.setStretchFactor(compare, 100)

    def show_analysis(self, analysis: Analysis) -> None:
        now = analysis.current
        self.airspeed.setText(tr("Airflow {speed}").format(speed=MPS(math.hypot(*now.trial.airflow_mps), 1)))
        self.forces.show_figures([*_force_figures(now), *_other_figures(now)])
        self.verdict.setText(tr(VERDICTS[analysis.crosswind.verdict]))
        self.reason.setText(crosswind_reason(analysis.crosswind))
        self.compared.show_rows([_compared_row(each, each is now) for each in analysis.readings])
