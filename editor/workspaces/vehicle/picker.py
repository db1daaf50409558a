"""The parts on offer for one slot."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from bake.loading.builtins import ids_of, is_builtin
from bake.loading.references import is_file_reference
from bake.vehicle.assembly import Assembly
from bake.vehicle.rules import is_passive
from bake.vehicle.slots import SLOTS, TIRE_SLOTS, slot_corner, slot_type
from editor.present.i18n import tr
from editor.present.units import PERCENT
from editor.present.words.references import short_name
from editor.present.words.vehicle import builtin_description, slot_label, variant_label
from editor.ui.widgets.actions import ActionButton, check_box
from editor.ui.widgets.layout import Card, row
from editor.ui.widgets.numbers import NumberSlider
from editor.ui.widgets.text import Label, tooltip, without_mnemonics
from editor.workspaces.vehicle import thumbnails
from editor.workspaces.vehicle.thumbnails import Key, Thumbnails

COLUMNS = 3
MOST_FILES = 3


class PartPicker(Card):
    """Offers the three builtins, then the files of this type that were used last."""

    picked = Signal(str)

    def __init__(self, pictures: Thumbnails, *commands: QAction) -> None:
        super().__init__(slot_label(SLOTS[0]))
        self.slot = SLOTS[0]
        self._pictures = pictures
        self._files: dict[str, list[str]] = {}
        self._offers: list[str] = []
        self.all_tires = check_box(tr("All four"), tr("Fit the same tire at all four corners"), checked=True)
        self.both_sides = check_box(
            tr("Both sides"), tr("Fit the same roller on the left and on the right"), checked=True
        )
        self.header.addWidget(self.all_tires)
        self.header.addWidget(self.both_sides)
        grid = QGridLayout()
        grid.setSpacing(2)
        self.tiles = [self._make_tile(index, grid) for index in range(COLUMNS + MOST_FILES)]
        self.body.addLayout(grid)
        tip = tr("How a passive weapon spends its chip share: 100 on less mass, 0 on less damage and heat")
        self.split = NumberSlider(tr("Weight split"), 0, 100, 1, 0, "%", tip=tip)
        self._split_row = row(Label(self.split.name, "muted", tip=tip), self.split)
        self.note = Label(tone="muted", wrap=True)
        for widget in (self._split_row, self.note, row(*map(ActionButton, commands))):
            self.body.addWidget(widget)

    def targets(self, slot: str) -> tuple[str, ...]:
        """Returns the slots that a choice for `slot` goes into, itself first."""
        others: tuple[str, ...] = ()
        if slot in TIRE_SLOTS and self.all_tires.isChecked():
            others = TIRE_SLOTS
        elif slot_type(slot) == "roller" and self.both_sides.isChecked():
            others = tuple(f"roller:{slot_corner(slot)[0]}{side}" for side in "LR")
        return tuple(dict.fromkeys((slot, *others)))

    def offers(self) -> list[Key]:
        return [(reference, slot_type(self.slot)) for reference in self._offers]

    def remember(self, reference: str, part_type: str) -> None:
        files = self._files.setdefault(part_type, [])
        if is_file_reference(reference) and reference not in files:
            files[:] = [reference, *files][:MOST_FILES]

    def show_slot(self, car: Assembly, slot: str) -> None:
        self.slot = slot
        part_type = slot_type(slot)
        mounted = car.loadout.references.get(slot)
        if mounted:
            self.remember(mounted, part_type)
        self._offers = [*ids_of(part_type), *self._files.get(part_type, ())]
        self.title.setText(slot_label(slot))
        self.all_tires.setVisible(part_type == "tire")
        self.both_sides.setVisible(part_type == "roller")
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(self._offers))
        for tile, reference in zip(self.tiles, self._offers, strict=False):
            self._show_tile(tile, reference, part_type)
            tile.setChecked(reference == mounted)
            tile.setEnabled(car.has_mounts_for(slot))
        self._split_row.setVisible(slot == "weapon" and is_passive(car.part(slot)))
        if not self.split.slider.isSliderDown():
            self.split.show_value(car.loadout.split_pct)
        self.note.show_text(_note(car, slot))

    def _make_tile(self, index: int, grid: QGridLayout) -> QToolButton:
        tile = QToolButton()
        tile.hide()  # until there is a car, and so something to offer
        tile.setCheckable(True)
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setIconSize(thumbnails.SIZE)
        tile.setMinimumHeight(thumbnails.SIZE.height() + 2 * tile.fontMetrics().height())
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tile.clicked.connect(partial(self._pick, index))
        grid.addWidget(tile, *divmod(index, COLUMNS))
        grid.setColumnMinimumWidth(index % COLUMNS, thumbnails.SIZE.width())
        grid.setColumnStretch(index % COLUMNS, 1)
        return tile

    def _show_tile(self, tile: QToolButton, reference: str, part_type: str) -> None:
        if is_builtin(reference):
            name = variant_label(reference)
            tip = f"{short_name(reference)}\n{builtin_description(reference)}"
        else:
            name = short_name(reference)
            tip = reference
        shown = tile.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, thumbnails.SIZE.width() + 8)
        tile.setText(without_mnemonics(shown))
        tile.setAccessibleName(name)
        tile.setToolTip(tooltip(tip))
        tile.setIcon(self._pictures.icon((reference, part_type)))

    def _pick(self, index: int) -> None:
        self.tiles[index].toggle()  # back again: the mark follows the car, not the click
        self.picked.emit(self._offers[index])


def _note(car: Assembly, slot: str) -> str:
    part = car.part(slot)
    if not car.has_mounts_for(slot):
        return tr("This chassis has no mount for this slot.")
    if part and is_passive(part):
        text = tr("{mass} less mass, and {intake} less damage and heat.")
        return text.format(mass=PERCENT(1 - part.mass_factor, 1), intake=PERCENT(1 - part.intake_factor, 1))
    return builtin_description(part.reference) if part and is_builtin(part.reference) else ""
