"""Which match is previewed, and the descriptors of the patches that are live."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from bake.track.manifest import FRAMES_PER_SECOND
from editor.present.figures.figure import Figure
from editor.present.i18n import tr
from editor.present.units import METRES
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.layout import Card, row
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label
from sim.weather import DEFAULT_MATCH_ID, LAST_ROUND, WeatherPatch, WeatherState


def _row(patch: WeatherPatch) -> Row:
    point = ", ".join(METRES.number(each, 2) for each in patch.point_m)
    life = "–".join(f"{frame / FRAMES_PER_SECOND:.0f}" for frame in (patch.born_frame, patch.expires_frame))
    tip = tr(
        "Patch {id} at {point}, radius {radius}. Born on frame {born}, gone on frame {expires}. "
        "Friction × {friction:g}, rolling resistance × {rolling:g}."
    ).format(
        id=patch.id,
        point=METRES.vector(patch.point_m),
        radius=METRES(patch.radius_m),
        born=patch.born_frame,
        expires=patch.expires_frame,
        friction=patch.friction_modifier,
        rolling=patch.rolling_modifier,
    )
    return Row((str(patch.id), point, life), patch.id, tip=tip)


class ScheduleCard(Card):
    match_changed = Signal()

    def __init__(self) -> None:
        self.match_id = QLineEdit(DEFAULT_MATCH_ID)
        self.match_id.setAccessibleName(tr("Match id"))
        self.round = NumberField(tr("Round"), 0, LAST_ROUND, 1, 0)
        self.round.setFixedWidth(44)
        self.figures = FigureTable()
        self.table = Table(
            tr("Active patches"), (tr("Id"), tr("Point (m)"), tr("Life (s)")), right=(0, 1, 2), stretch=1
        )
        self.table.setMinimumHeight(90)
        self.table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        match = row(Label(tr("Match id")), self.match_id, Label(tr("Round")), self.round)
        super().__init__(tr("Schedule"), match, self.figures, self.table)
        self.body.setStretchFactor(self.table, 1)
        self.count = Label(tone="muted")
        self.header.addWidget(self.count)
        self._active: tuple[WeatherPatch, ...] | None = None
        self.match_id.textEdited.connect(self.match_changed)
        self.round.valueChanged.connect(self.match_changed)

    def show_state(self, state: WeatherState) -> None:
        seed_tip = tr("From the match id, the round and the track's digest. Any edit of the track moves the patches.")
        ordinal_tip = tr("How many cells have been drawn. One that is empty or too steep fails, and uses up its id.")
        self.figures.show_figures(
            [
                Figure(tr("Seed"), str(state.seed), seed_tip),
                Figure(tr("Spawn ordinal"), str(state.spawn_ordinal), ordinal_tip),
            ]
        )
        if state.active != self._active:
            self._active = state.active
            self.count.setText(tr("{count} active").format(count=len(state.active)))
            self.table.show_rows([_row(patch) for patch in state.active])
