"""The course builder: a list of pieces, and sliders for the chosen one."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QVBoxLayout, QWidget

from bake.generators.course_design import (
    GAME_ROAD_WIDTH_M,
    LANES,
    MOST_PIECES,
    NEW_PIECES,
    PIECE_FIELDS,
    ROAD_MATERIALS,
    UNDIVIDED_WIDTHS_M,
    WALL_HEIGHTS_MM,
    CourseDesign,
    CoursePiece,
    PieceKind,
)
from editor.present.i18n import tr
from editor.present.words.course import FIELDS, KINDS, piece_summary
from editor.present.words.terms import material_label
from editor.ui.views.scene_view import SceneView
from editor.ui.widgets.actions import ActionButton, action, check_box, submenu
from editor.ui.widgets.layout import GAP_PX, Card, arrange
from editor.ui.widgets.numbers import NumberSlider
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label

# A slider covers the usual values, and grows to take in a longer one that was typed.
SLIDER_ENDS_M = {"length_m": 10.0, "radius_m": 6.0}
UNDIVIDED_SLIDER_ENDS_M = {"length_m": 80.0, "radius_m": 40.0, "undivided_width_m": 10.0}
LIST_HEIGHT_PX = 120


class CoursePanel(QWidget):
    """Edits a course. `previewed` follows every change, and `finished` ends an undo step with its name."""

    previewed = Signal(CourseDesign)
    finished = Signal(str)
    chosen = Signal()  # another piece

    def __init__(self, new_action: QAction) -> None:
        super().__init__()
        self.design: CourseDesign | None = None
        self.number = 0  # of the chosen piece
        self._before_drag: CourseDesign | None = None
        self.sliders: dict[str, NumberSlider] = {}
        self._cards = (self._make_list_card(), self._make_piece_card(), self._make_road_card())
        for form in (self._piece_form, self._road_form):
            form.setVerticalSpacing(3)
        for name, slider in self.sliders.items():
            slider.changed.connect(partial(self._slide, name))
            slider.finished.connect(partial(self._finish, tr("Change {name}").format(name=slider.name)))
        invitation = Label(
            tr("This track was not built from pieces. Start a new course, or choose a stock course above."), wrap=True
        )
        self._invitation = Card("", invitation, ActionButton(new_action, primary=True))
        self._invitation.body.addStretch()
        arrange(QVBoxLayout(self), self._invitation, *self._cards, stretching=self._cards[0], margins=(0, GAP_PX, 0, 0))
        self.show_design(None)

    def _make_list_card(self) -> Card:
        self.table = Table(tr("Pieces"), ("", "", ""), right=(0,), stretch=2)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setMinimumHeight(LIST_HEIGHT_PX)
        self.table.keys_selected.connect(self._choose)
        self.add_actions = {kind: action(self, tr(name), partial(self._add, kind)) for kind, name in KINDS.items()}
        self.add_menu = submenu(self, tr("Add"), self.add_actions.values())
        self.up_action = action(self, tr("Move Piece Up"), partial(self._move, -1), "Alt+Up", short="↑")
        self.down_action = action(self, tr("Move Piece Down"), partial(self._move, 1), "Alt+Down", short="↓")
        self.remove_action = action(self, tr("Remove Piece"), self._remove, "Del", short=tr("Remove"))
        tools = self.up_action, self.down_action, self.remove_action
        for tool in tools:
            tool.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.table.addAction(tool)
        tip = tr("Adds whatever bends and straight it takes to make a loop.")
        self.loop = check_box(tr("Lead back to the start"), tip)
        self.loop.clicked.connect(lambda is_loop: self._change(self.loop.text(), is_loop=is_loop))
        card = Card(tr("Pieces"), self.table, self.loop)
        card.header.addWidget(SceneView.menu_button(self.add_menu))
        card.add_tools(*tools)
        return card

    def _make_piece_card(self) -> Card:
        for name, (text, tip) in FIELDS.items():
            step, decimals, unit = (1.0, 1, "°") if name.endswith("_deg") else (0.01, 2, "m")
            self.sliders[name] = NumberSlider(tr(text), -360, 360, step, decimals, unit, tip=tr(tip))
        self._piece_card = Card(tr("Pieces"))
        self._piece_form = self._piece_card.add_form(*self.sliders.values())
        return self._piece_card

    def _make_road_card(self) -> Card:
        tip = tr("The game's tracks are one road, 4 to 5 m wide.")
        self.undivided = check_box(tr("One road that all cars share"), tip)
        self.undivided.clicked.connect(self._set_undivided)
        tip = tr("A car leaves over a low wall sooner.")
        sliders = {
            "undivided_width_m": NumberSlider(tr("Width"), *UNDIVIDED_WIDTHS_M, 0.01, 2, "m"),
            "lanes": NumberSlider(tr("Lanes"), *LANES, 1, 0, tip=tr("Each takes one car.")),
            "wall_height_mm": NumberSlider(tr("Walls"), *WALL_HEIGHTS_MM, 1, 0, "mm", tip=tip),
        }
        self.sliders |= sliders
        self.material = Picker(tr("Material"), {key: material_label(key) for key in ROAD_MATERIALS})
        label = tr("Change {name}").format(name=tr("Material"))
        self.material.picked.connect(lambda material: self._change(label, material=material))
        card = Card(tr("Road"), self.undivided)
        self._road_form = card.add_form(*sliders.values(), self.material)
        return card

    def show_design(self, design: CourseDesign | None) -> None:
        self.design = design
        self._invitation.setVisible(design is None)
        for card in self._cards:
            card.setVisible(design is not None)
        if design is None:
            return
        pieces = design.pieces
        self.number = min(self.number, len(pieces) - 1)
        rows = [Row((str(k + 1), tr(KINDS[piece.kind]), piece_summary(piece)), k) for k, piece in enumerate(pieces)]
        self.table.show_rows(rows)
        self.table.select_keys([self.number])
        self.add_menu.setEnabled(len(pieces) < MOST_PIECES)
        self.up_action.setEnabled(self.number > 0)
        self.down_action.setEnabled(self.number < len(pieces) - 1)
        self.remove_action.setEnabled(len(pieces) > 1)
        self.loop.setChecked(design.is_loop)
        self.undivided.setChecked(design.is_undivided)
        self._road_form.setRowVisible(self.sliders["lanes"], not design.is_undivided)
        self._road_form.setRowVisible(self.sliders["undivided_width_m"], design.is_undivided)
        self._show_slider("undivided_width_m", design.width_m, *UNDIVIDED_WIDTHS_M)
        self.sliders["lanes"].show_value(design.lanes)
        self.sliders["wall_height_mm"].show_value(design.wall_height_mm)
        self.material.show_choice(design.material)
        self._show_piece(pieces[self.number], design.width_m)

    def _show_piece(self, piece: CoursePiece, width_m: float) -> None:
        self._piece_card.title.setText(f"{self.number + 1} · {tr(KINDS[piece.kind])}")
        for name in FIELDS:
            is_used = name in PIECE_FIELDS[piece.kind]
            self._piece_form.setRowVisible(self.sliders[name], is_used)
            if is_used:
                self._show_slider(name, getattr(piece, name), *piece.limits(name, width_m))

    def _show_slider(self, name: str, value: float, lowest: float, highest: float) -> None:
        slider = self.sliders[name]
        if not slider.slider.isSliderDown():
            ends_m = UNDIVIDED_SLIDER_ENDS_M if self.undivided.isChecked() else SLIDER_ENDS_M
            slider.set_range(lowest, min(highest, max(ends_m.get(name, highest), value)))
            with QSignalBlocker(slider.field):
                slider.field.setMaximum(highest)
            slider.show_value(value)

    def _choose(self, keys: list[int]) -> None:
        if keys:
            self.number = keys[0]
        self.show_design(self.design)
        self.chosen.emit()

    def _start_design(self) -> CourseDesign:
        """Returns the design before the drag, so that what a slider squeezed on its way springs back."""
        self._before_drag = self._before_drag or self.design
        assert self._before_drag is not None
        return self._before_drag

    def _preview(self, **changes: Any) -> None:
        self.previewed.emit(replace(self._start_design(), **changes).within_limits())

    def _finish(self, label: str) -> None:
        self._before_drag = None
        self.finished.emit(label)

    def _change(self, label: str, **changes: Any) -> None:
        self._preview(**changes)
        self._finish(label)

    def _slide(self, name: str, value: float) -> None:
        if name in FIELDS:
            pieces = list(self._start_design().pieces)
            pieces[self.number] = pieces[self.number].with_value(name, value)
            self._preview(pieces=tuple(pieces))
        else:
            self._preview(**{name: round(value) if name == "lanes" else value})

    def _set_undivided(self, is_undivided: bool) -> None:
        self._change(self.undivided.text(), undivided_width_m=GAME_ROAD_WIDTH_M if is_undivided else None)

    def _set_pieces(self, pieces: list[CoursePiece], number: int, label: str) -> None:
        self.number = number
        self._change(label, pieces=tuple(pieces))
        self.show_design(self.design)  # swapping two equal pieces changes only the choice
        self.chosen.emit()
        self.table.scrollTo(self.table.model().index(self.number, 0))

    def _add(self, kind: PieceKind) -> None:
        pieces = list(self._start_design().pieces)
        pieces.insert(self.number + 1, NEW_PIECES[kind])
        self._set_pieces(pieces, self.number + 1, tr("Add Piece"))

    def _move(self, step: int) -> None:
        pieces = list(self._start_design().pieces)
        pieces.insert(self.number + step, pieces.pop(self.number))
        self._set_pieces(pieces, self.number + step, tr("Move Piece"))

    def _remove(self) -> None:
        pieces = list(self._start_design().pieces)
        del pieces[self.number]
        self._set_pieces(pieces, self.number, self.remove_action.text())
