"""The goal and the limits of a search for a better wheel."""

import math
from typing import cast

from bake.editing.wheel_space import RACE_GOAL, RACE_GRIP, RACE_WEAR_J, Brief, Goal
from bake.generators.wheel_design import THINNEST_WALL_MM, WheelDesign
from bake.part.wheel_figures import WheelFigures
from editor.present.i18n import tr
from editor.present.words.part_race import durability_words
from editor.ui.widgets.actions import check_box
from editor.ui.widgets.forms import FieldRows
from editor.ui.widgets.layout import GAP_PX, Card, row
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label, tooltip

NARROWEST_SHARE = 0.75  # of the present width
USUAL_THINNEST_MM = 1.0


class BriefForm(Card):
    def __init__(self) -> None:
        super().__init__(tr("Goal and limits"))
        self._figures: WheelFigures | None = None
        goals = {"axle_inertia_kg_m2": tr("Least axle inertia"), "mass_g": tr("Least mass")}
        self.goal = Picker(tr("Goal"), {RACE_GOAL: tr("Finish three laps soonest"), **goals})
        self.goal.picked.connect(self._suggest_tread)
        self._form = FieldRows(self.goal, gap_px=GAP_PX)
        self.diameter = self._add_range(tr("Diameter"), "diameter_mm")
        self.width_range = self._add_range(tr("Width"), "width_mm")
        self.durability = NumberField("", 0.01, 1e6, 5, 2)
        self.friction = NumberField("", 0, 2, 0.05, 2)
        self.thermal_limit = NumberField(tr("Thermal limit, at least"), 0, 5000, 10, 0, "°C")
        self.thinnest = NumberField(tr("Thinnest wall or spoke"), THINNEST_WALL_MM, 6, 0.1, 2, "mm")
        self.thinnest.setToolTip(tooltip(tr("The game puts no load on them, so only this keeps them from vanishing.")))
        for field in (self.durability, self.friction, self.thermal_limit, self.thinnest):
            self._form.add(field)
        self.changes_materials = check_box(tr("Try other materials"), checked=True)
        self.keeps_enclosed = check_box(tr("Inner parts stay enclosed"), checked=True)
        self.body.addLayout(self._form)
        self.body.addWidget(self.changes_materials)
        self.body.addWidget(self.keeps_enclosed)

    def _add_range(self, label: str, name: str) -> tuple[NumberField, NumberField]:
        limits = WheelDesign().limits(name)
        low = NumberField(tr("{name}, from").format(name=label), *limits, 0.5, 2, "mm")
        high = NumberField(tr("{name}, to").format(name=label), *limits, 0.5, 2, "mm")
        dash = Label("–")
        dash.setFixedWidth(dash.sizeHint().width())
        self._form.add(row(low, dash, high), name=label)
        return low, high

    def _rename(self, field: NumberField, text: str) -> None:
        field.setAccessibleName(text)
        cast(Label, self._form.labelForField(field)).setText(text)

    def show_wheel(self, design: WheelDesign, figures: WheelFigures) -> None:
        """Sets limits that ask for a wheel like this one."""
        name, unit = durability_words(figures)
        self._rename(self.durability, tr("{name}, at least").format(name=name))
        self._rename(self.friction, tr("Grip, at least") if design.kind == "tire" else tr("Grip, at most"))
        self.durability.unit = unit.symbol
        self.durability.setSuffix(f" {unit.symbol}")
        self._figures = figures
        self._suggest_tread()
        self.thinnest.show_value(min(USUAL_THINNEST_MM, design.wall_mm, design.ring_mm if design.rings else math.inf))
        for field in self.diameter:
            field.show_value(design.diameter_mm)
        self.width_range[0].show_value(NARROWEST_SHARE * design.width_mm)
        self.width_range[1].show_value(design.width_mm)

    def _suggest_tread(self) -> None:
        """A racing tire needs what the race takes, however much or little this one has."""
        if (figures := self._figures) is None:
            return
        is_racing_tire = self.goal.currentData() == RACE_GOAL and figures.wear_capacity_j is not None
        self.durability.show_value(RACE_WEAR_J if is_racing_tire else math.floor(figures.durability * 100) / 100)
        self.friction.show_value(RACE_GRIP if is_racing_tire else figures.material.friction)
        self.thermal_limit.show_value(0 if is_racing_tire else figures.thermal_limit_c or 0)

    def brief(self) -> Brief:
        return Brief(
            goal=cast(Goal, self.goal.currentData()),
            diameter_mm=_span(self.diameter),
            width_mm=_span(self.width_range),
            least_durability=self.durability.value(),
            friction=self.friction.value(),
            least_thermal_limit_c=self.thermal_limit.value(),
            thinnest_mm=self.thinnest.value(),
            changes_materials=self.changes_materials.isChecked(),
            keeps_enclosed=self.keeps_enclosed.isChecked(),
        )


def _span(fields: tuple[NumberField, NumberField]) -> tuple[float, float]:
    low, high = sorted(field.value() for field in fields)
    return low, high
