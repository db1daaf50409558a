"""Sliders, layers and the cross-section of a designed wheel. Every change goes out as a `Redesign`."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QVBoxLayout, QWidget

from bake.editing.edit import MOST_NAMES
from bake.editing.wheel import Redesign, shaping_of
from bake.files.typed_json import is_later_format
from bake.generators.wheel_design import DESIGN_KEY, SHAPED_FORMAT, WheelDesign, design_from_json, design_of
from bake.generators.wheel_presets import PRESETS, with_preset
from bake.generators.wheel_profile import drag_point
from bake.generators.wheel_section import BakedSection, baked_section
from bake.model.source import Source
from bake.part.result import PartResult
from bake.support.records import RecordError
from editor.present.colours import Tone
from editor.present.i18n import phrase, tr
from editor.present.units import MM
from editor.present.words.fixes import edit_label
from editor.present.words.records import record_fault
from editor.present.words.wheel import CHOICES, FIELDS
from editor.ui.widgets.actions import check_box
from editor.ui.widgets.buttons import small_button
from editor.ui.widgets.forms import FieldRows
from editor.ui.widgets.layout import GAP_PX, Card, CardColumn, arrange, row
from editor.ui.widgets.numbers import NumberSlider
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import ElidedLabel, Label
from editor.workspaces.part.designer.layers import LayerList
from editor.workspaces.part.designer.section import SectionHandle, SectionPlot
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.edit_panel import EditPanel

RING_FIELDS = ("rings", "ring_mm")
PAGES = {
    phrase("Size"): ("diameter_mm", "width_mm", "bore_mm", "wall_mm", "inset_mm"),
    phrase("Tread"): ("tread", "tread_depth_mm", "grooves", "lugs", "crown_mm", "segments"),
    phrase("Spokes"): ("spokes", "spoke_style", "spoke_width_mm"),
}
STEPS_MM = {"diameter_mm": 0.5, "width_mm": 0.5, "bore_mm": 0.1, "wall_mm": 0.1}
FINE_STEP_MM = 0.05
SECTION_HEIGHT_PX = 150
CAPTION_HEIGHT_PX = 24  # as tall as the button that comes and goes beside it


def _is_relevant(design: WheelDesign, name: str) -> bool:
    return {
        "tread_depth_mm": design.tread != "slick",
        "grooves": design.tread == "grooves",
        "lugs": design.tread in ("lugs", "chevrons"),
        "ring_mm": design.rings > 0,
        "spoke_style": design.spokes > 0,
        "spoke_width_mm": design.spokes > 0,
    }.get(name, True)


def _explain_unreadable(stored: object) -> str:
    if is_later_format(stored, SHAPED_FORMAT):
        return tr("A later version of the editor designed this wheel. Update to use its sliders; its meshes are whole.")
    damaged = tr("This wheel's stored design is damaged, so its sliders are gone. Its meshes are whole.")
    return f"{damaged} {record_fault(design_from_json, stored)}"


def _shaping_note(source: Source) -> tuple[str, Tone]:
    try:
        if (shaping := shaping_of(source)) is None:
            return "", ""
        edits = shaping.read_edits() if shaping.failed else ()
    except RecordError:
        return "", ""  # the first change says so
    if failed := [edit_label(edit) for place, edit in enumerate(edits) if place in shaping.failed]:
        text = tr("Left out until the design has room for it again: {edits}")
        return text.format(edits="; ".join(list(dict.fromkeys(failed))[:MOST_NAMES])), "warning"
    return tr("Your shaping is made again on each change. The plot shows the design without it."), "muted"


class WheelDesigner(EditPanel):
    def __init__(self, document: PartDocument, parent: QWidget) -> None:
        super().__init__(document)
        self.setParent(parent)  # it has a tab only for a designed wheel, and would outlive the window
        self.design: WheelDesign | None = None
        self._before_drag: WheelDesign | None = None
        self._baked = BakedSection()
        self.sliders: dict[str, NumberSlider] = {}
        self.pickers: dict[str, Picker] = {}
        self._forms: dict[str, FieldRows] = {}

        section_card = self._make_section_card()
        self.layers = LayerList()
        self.layers.material_picked.connect(self._pick_material)
        layers_card = Card(tr("Layers"), self.layers, self._make_form(RING_FIELDS))
        self.presets = Picker(tr("Start from a preset"))
        self.presets.picked.connect(lambda name: self._take_step(lambda design: with_preset(design, name)))
        layers_card.header.addWidget(self.presets)
        self.pages = QTabWidget(documentMode=True)
        self.pages.tabBar().setDrawBase(False)
        pages = [self._make_form(names) for names in PAGES.values()]
        for title, page in zip(PAGES, pages, strict=True):
            self.pages.addTab(page, tr(title))
        self.column = CardColumn(section_card, layers_card, Card("", self.pages))
        self.column.body.setStretchFactor(section_card, 1)
        self.unreadable = Label(tone="warning", wrap=True)
        self.unreadable.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.unreadable.hide()
        self.shaping = Label(wrap=True)
        self.shaping.setContentsMargins(8, 0, 8, 4)
        arrange(QVBoxLayout(self), self.column, self.unreadable, self.shaping, stretching=self.column)
        # No page shows more rows at once than the first.
        self.pages.setFixedHeight(self.pages.tabBar().sizeHint().height() + pages[0].sizeHint().height() + GAP_PX)

    def _make_section_card(self) -> Card:
        self.section = SectionPlot()
        self.section.setMinimumHeight(SECTION_HEIGHT_PX)
        self.section.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.section.dragged.connect(self._drag_point)
        self.section.released.connect(self._finish)
        self.section.escaped.connect(self._give_up)
        self.section.chosen.connect(self._show_caption)
        self.caption = ElidedLabel(tone="muted")
        self.caption.setMinimumHeight(CAPTION_HEIGHT_PX)
        tip = tr("A dragged point takes the one facing it along, in mirror image.")
        self.both_sides = check_box(tr("Both sides"), tip, checked=True)
        tip = tr("Puts every dragged point back where the sliders have it.")
        self.reset = small_button(tr("Reset"), self._reset_points, tip=tip)
        tip = tr(
            "The upper half of the wheel, cut through the axle. A layer that stays inside the dashed cylinder is "
            "enclosed. Drag a point, or choose one with Page Down and move it with the arrow keys. "
            "Double-click a point to put it back. The mouse wheel zooms."
        )
        card = Card(tr("Cross-section"), self.section, row(self.caption, self.reset), tip=tip)
        card.header.addWidget(self.both_sides)
        card.body.setStretchFactor(self.section, 1)
        return card

    def _make_form(self, names: tuple[str, ...]) -> QWidget:
        label_px = max(self.fontMetrics().horizontalAdvance(tr(label)) for label, _ in FIELDS.values())
        form = FieldRows(label_px=label_px)
        for name in names:
            text, tip = map(tr, FIELDS[name])
            if name in CHOICES:
                picker = self.pickers[name] = Picker(text, {key: tr(choice) for key, choice in CHOICES[name].items()})
                picker.picked.connect(partial(self._pick, name))
                form.add(picker, tip)
            else:
                is_length = name.endswith("_mm")
                step, decimals, unit = (STEPS_MM.get(name, FINE_STEP_MM), 2, "mm") if is_length else (1, 0, "")
                slider = self.sliders[name] = NumberSlider(text, 0, 99, step, decimals, unit)
                slider.changed.connect(partial(self._slide, name))
                slider.finished.connect(self._finish)
                form.add(slider, tip)
            self._forms[name] = form
        return form.as_widget()

    def controls_match(self, result: PartResult) -> bool:
        return design_of(result.source) == self.design

    def set_controls(self, result: PartResult) -> None:
        design = design_of(result.source)
        self.unreadable.setVisible(design is None)
        self.column.setVisible(design is not None)
        if design is None:
            self.design = None
            self.unreadable.setText(_explain_unreadable(result.source.extras.get(DESIGN_KEY)))
        elif design != self.design:
            self._show_design(design)

    def show_baked(self, result: PartResult) -> None:
        text, tone = _shaping_note(result.source)
        self.shaping.tell(text, tone)
        self.shaping.setVisible(bool(text))
        if self.design and (baked := design_of(result.source)):
            self._baked = baked_section(result, baked)
            self.layers.show_layers(self.design, self._baked, result)
            self.section.show_section(self.design, self._baked)
            self._show_caption()

    def _show_design(self, design: WheelDesign) -> None:
        self.design = design
        self.presets.renew({name: tr(name) for name in PRESETS[design.kind]})
        self.presets.show_choice(None, tr("Preset…"))
        for name, slider in self.sliders.items():
            if not slider.slider.isSliderDown():
                lowest, highest = design.limits(name)
                slider.set_range(lowest, max(math.floor(round(highest * 100, 6)) / 100, getattr(design, name)))
                slider.show_value(getattr(design, name))
        for name, picker in self.pickers.items():
            picker.show_choice(getattr(design, name))
        for name, control in (*self.sliders.items(), *self.pickers.items()):
            self._forms[name].setRowVisible(control, _is_relevant(design, name))
        self.reset.setVisible(any(design.layer(key).nudges for key in design.layer_keys))

    def _show_caption(self) -> None:
        if (handle := self.section.handle) and self.design:
            along_mm, radius_mm = self.section.position_mm(handle)
            values = {"along": MM(along_mm / 1000, 2), "radius": MM(radius_mm / 1000, 2)}
            text = tr("{node}: at {along}, radius {radius}").format(node=self.design.layer(handle.layer).node, **values)
            self.caption.setText(text)
        else:
            self.caption.setText(tr("Drag a point. Dashed: the rim's cylinder."))

    def _change(self, design: WheelDesign) -> None:
        if design != self.design:
            self._before_drag = self._before_drag or self.design
            self._show_design(design)
            self.section.show_section(design, self._baked)
            self._show_caption()

    def _slide(self, name: str, value: float) -> None:
        # From the design before the drag, so that what this slider squeezed on its way springs back.
        if start := self._before_drag or self.design:
            change: dict[str, Any] = {name: value if name.endswith("_mm") else round(value)}
            self._change(design := replace(start, **change).within_limits())
            if self.sliders[name].slider.isSliderDown() and self._before_drag:
                self.preview(Redesign(design))

    def _drag_point(self, handle: SectionHandle, along_mm: float, radius_mm: float) -> None:
        to_mm, both_sides = (along_mm, radius_mm), self.both_sides.isChecked()
        if self.design and (design := drag_point(self.design, handle.layer, handle.point, to_mm, both_sides)):
            self._change(design)
            self.preview(Redesign(design))

    def _take_step(self, change: Callable[[WheelDesign], WheelDesign]) -> None:
        if self.design:
            self._change(change(self.design))
            self._finish()

    def _pick(self, name: str, choice: Any) -> None:
        self._take_step(lambda design: replace(design, **{name: choice}))

    def _pick_material(self, key: str, material: str) -> None:
        self._take_step(lambda design: design.with_layer(key, material=material))

    def _reset_points(self) -> None:
        self._take_step(lambda design: replace(design, layers=tuple(replace(one, nudges=()) for one in design.layers)))

    def _finish(self) -> None:
        before, self._before_drag = self._before_drag, None
        if before and self.design and self.design != before:
            self.design = self.design.with_all_layers()
            self.commit(Redesign(self.design))
        else:
            self.cancel()

    def _give_up(self) -> None:
        if self._before_drag:
            self._change(self._before_drag)
        self._finish()
