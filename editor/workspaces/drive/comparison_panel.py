"""The comparison of the two builds: enclosed proxies as mass only, and as colliders."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from editor.present.i18n import tr
from editor.present.units import DEGREES, MPS, NO_VALUE, PERCENT
from editor.present.words.drive import MILLISECONDS
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.layout import arrange, row, vertical_stack
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label, tooltip
from sim.drive.frame import GLANCE_DEG, GLANCE_MPS, BuildComparison

COLUMN_PX = 120


def _speed_text(speed_mps: float) -> str:
    return f"{MPS(speed_mps)} ({PERCENT(speed_mps / GLANCE_MPS)})"


def comparison_rows(comparison: BuildComparison) -> list[Row]:
    lean = comparison.mass_only
    full = comparison.all_colliders

    def cost(name: str, a: float, b: float, show: Callable[[float], str], game: str = "", tip: str = "") -> Row:
        return Row((name, show(a), show(b), f"{a / b:.2f}×" if b else NO_VALUE, game), tip=tip)

    count = "{:.0f}".format
    step_tip = tr("The engine's time for one frame. Half of all frames are under P50.")
    glance_tip = tr("Car 1 coasts into a wall at {angle} and {speed}. A roller should slide along it.").format(
        angle=DEGREES(GLANCE_DEG), speed=MPS(GLANCE_MPS)
    )
    glances = [build.glance for build in (lean, full)]
    angles = [DEGREES(each.angle_deg, 2) if each else NO_VALUE for each in glances]
    speeds = [_speed_text(each.speed_mps) if each else NO_VALUE for each in glances]
    if not any(glances):
        glance_tip = tr("No roller of car 1 is the first to meet the wall.")
    pairs_tip = tr("Pairs of colliders so close that the engine must test them in every step.")
    return [
        cost(tr("Colliders"), lean.colliders, full.colliders, count),
        cost(tr("Collider pairs"), lean.mean_pairs, full.mean_pairs, count, tip=pairs_tip),
        cost(tr("Step time, P50"), lean.step.p50_ms, full.step.p50_ms, MILLISECONDS, "0.52×", step_tip),
        cost(tr("Step time, P95"), lean.step.p95_ms, full.step.p95_ms, MILLISECONDS, "0.51×", step_tip),
        Row((tr("Roller's angle off a wall"), *angles, "", tr("0.2° against 8–22°")), tip=glance_tip),
        Row((tr("Roller's speed off a wall"), *speeds, "", tr("About 100% as mass only")), tip=glance_tip),
    ]


class ComparisonPanel(QWidget):
    asked = Signal(bool)  # whether to bunch eight cars

    def __init__(self) -> None:
        super().__init__()
        self.start_action = action(self, tr("Compare This Start"), partial(self.asked.emit, False), "M")
        self.bunched_action = action(self, tr("Compare Eight Bunched Cars"), partial(self.asked.emit, True), "Shift+M")
        headers = "", tr("Mass only"), tr("All colliders"), tr("Ratio"), tr("The game")
        self.table = Table(tr("Comparison"), headers, right=(1, 2, 3, 4))
        reference = tr("The game's figures are from its own cars and patched engine; its times are for eight cars.")
        self.table.headerItem().setToolTip(4, tooltip(reference))
        self.table.header().setMinimumSectionSize(COLUMN_PX)
        self.status = Label(tone="muted", wrap=True)
        about = tr(
            "A proxy inside a wheel's outer rim keeps its mass but gets no collider. "
            "The comparison runs the same start with and without those colliders."
        )
        buttons = row(ActionButton(self.start_action), ActionButton(self.bunched_action), None)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        layout = arrange(QHBoxLayout(self), margins=(8, 6, 8, 4), gap_px=24)
        layout.addWidget(vertical_stack(Label(about, wrap=True), buttons, self.status), 4)
        layout.addWidget(self.table, 7)

    def clear(self) -> None:
        self.table.show_rows([])
        self.status.setText("")

    def show_progress(self, done_share: float) -> None:
        self.status.setText(tr("Comparing… {share}").format(share=f"{done_share:.0%}"))

    def show_settled(self) -> None:
        """Clears an unfinished comparison, since any other command ends it early."""
        if not self.table.rows:
            self.clear()

    def show_comparison(self, comparison: BuildComparison) -> None:
        self.table.show_rows(comparison_rows(comparison))
        text = tr("Cars: {cars}. Frames timed for each build: {frames}.")
        self.status.setText(text.format(cars=comparison.cars, frames=comparison.frames))
