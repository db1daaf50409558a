"""Race This Wheel and Race This Body: chooses what the open part is raced against."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from bake.loading.builtins import CAR_IDS, builtin_id, builtin_variant, ids_of, is_builtin
from bake.loading.sizes import game_scale, standard_size_m
from bake.part.result import PartResult
from bake.support.errors import FileError
from bake.vehicle.part_cache import PartCache
from editor.present.i18n import tr
from editor.present.units import GRAMS, MM
from editor.present.words.part_race import reasons
from editor.present.words.references import short_name
from editor.present.words.vehicle import variant_label
from editor.ui.race_options import RaceOptions
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.forms import DIALOG_MARGINS, FieldRows
from editor.ui.widgets.layout import GAP_PX, Card, arrange
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label
from editor.ui.worker import Worker
from editor.workspaces.part.racing.race_plans import Entrant, entrant_of, race_plan
from sim.study.request import StudyRequest

STARTS = 12
LEAST_RESCALING = 0.001
FROM_FILE = "file:"


def _size_warning(part: PartResult) -> str:
    factor = game_scale(part.source)
    if part.manifest is None or abs(factor - 1) < LEAST_RESCALING:
        return ""
    text = tr(
        "This races the part at its own size. The game rescales it to {size}, where it weighs {mass}. "
        "Use the Game's Size to race that."
    )
    mass_g = part.manifest.geometry.mass_grams * factor**3
    return text.format(size=MM(standard_size_m(part.source.type)), mass=GRAMS(mass_g))


class RaceDialog(QDialog):
    """Chooses the rival, and shows how the two parts differ before any run is spent on them."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._parts = PartCache()
        self._kind = ""
        self._own: Entrant | None = None
        self._rival: Entrant | None = None
        self._versions: Mapping[str, PartResult] = {}
        self._files: list[str] = []
        self._chosen = ""  # by the user; until then, the rival is the chosen car's own part
        self.worker = Worker(self)
        self.rival = Picker(tr("Against"))
        self.options = RaceOptions(session, STARTS)
        self.reasons = Label(wrap=True)
        self.reasons.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.reasons.setMinimumHeight(9 * self.fontMetrics().lineSpacing())
        self.size_warning = Label(tone="warning", wrap=True)
        form = FieldRows(self.rival, self.options.car, self.options.track, self.options.starts, gap_px=GAP_PX)
        buttons, self.race_button = dialogs.confirm_buttons(self, tr("Race"))
        card = Card(tr("From that part to this one"), self.reasons)
        contents = form.as_widget(), self.size_warning, card, self.options.duration, buttons
        arrange(QVBoxLayout(self), *contents, stretching=card, margins=DIALOG_MARGINS)
        self.setMinimumWidth(600)
        self.rival.picked.connect(self._choose)
        self.options.car.picked.connect(self._show_rival)

    def ask(self, name: str, part: PartResult, versions: Mapping[str, PartResult]) -> None:
        """Opens the dialog for a wheel or a body. `versions` are its earlier states, by their labels."""
        self._kind = part.source.type or ""
        self.setWindowTitle(tr("Race This Body") if self._kind == "body" else tr("Race This Wheel"))
        self._own = entrant_of(name, part)
        self._versions = versions
        self.size_warning.show_text(_size_warning(part))
        self.options.refresh()
        self.options.show_duration(cars=2)
        self._show_rival()
        self.open()

    def accept(self) -> None:
        if self._own and self._rival:
            plan = race_plan(self.options, self._kind, self._rival, [self._own])
            super().accept()
            self._session.run_study(StudyRequest(plan))

    def _choose(self, key: str) -> None:
        if key != FROM_FILE:
            self._chosen = key
        elif path := dialogs.ask_model_path(self, tr("Open")):
            self._chosen = str(path)
            self._files.append(self._chosen)
        self._show_rival()

    def _show_rival(self) -> None:
        stock = tr("Stock {name} ({character})")
        labels = {key: stock.format(name=short_name(key), character=variant_label(key)) for key in ids_of(self._kind)}
        labels |= {label: label for label in self._versions}
        labels |= {path: short_name(path) for path in self._files}
        car = self.options.car.currentData()
        cars_own = builtin_id(self._kind, builtin_variant(car) if car in CAR_IDS else 1)
        key = self._chosen if self._chosen in labels else cars_own
        self.rival.renew({**labels, FROM_FILE: tr("From File…")})
        self.rival.show_choice(key)
        self.worker.cancel()
        self._rival = None
        self.race_button.setEnabled(False)
        if self._own is None:
            self._refuse(tr("This part has errors, so it cannot race. Fix them under Findings first."))
        elif key in self._versions:
            self._take(key, key, self._versions[key])
        else:
            self.reasons.setText("")
            self.worker.submit(partial(self._parts.part, key, self._kind), partial(self._take, key, short_name(key)))

    def _take(self, key: str, name: str, baked: PartResult | FileError) -> None:
        if isinstance(baked, FileError):
            self._refuse(baked.describe(tr))
        elif baked.source.type != self._kind:
            self._refuse(tr("{name} is another type of part. Choose one of the same type.").format(name=name))
        elif (rival := entrant_of(name, baked)) is None:
            self._refuse(tr("{name} has errors, so it cannot race. Choose another.").format(name=name))
        elif self._own:
            self._rival = rival._replace(part=key) if is_builtin(key) else rival
            self.reasons.tell("\n".join(reasons(rival.manifest, self._own.manifest)))
            self.race_button.setEnabled(True)
            self.race_button.setDefault(True)

    def _refuse(self, text: str) -> None:
        self.reasons.tell(text, "error")
