"""What the forms share: rows of controls above a table of derived figures."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bake.editing.edit import Edit
from bake.editing.edits.declarations import Declare
from bake.model.manifest import PartManifest
from bake.model.source import Source
from bake.part.rules.fields import is_number
from editor.present.figures.figure import Figure
from editor.present.i18n import tr
from editor.present.units import CM3
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.forms import FieldRows
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.numbers import NumberSlider


class Form(QWidget):
    label_px = 0  # for forms whose rows must line up with another's
    changed = Signal(Edit, bool)  # and whether a drag is still going on

    def __init__(self) -> None:
        super().__init__()
        self.source = Source(())
        self.rows = FieldRows(label_px=self.label_px)
        self.figures = FigureTable()
        arrange(QVBoxLayout(self), self.figures).insertLayout(0, self.rows)

    def show_declared(self) -> None:
        """Sets the controls from `source`, whose extras may hold any JSON."""
        raise NotImplementedError

    def show_derived(self, manifest: PartManifest) -> None:
        raise NotImplementedError

    def declare(self, **values: object) -> None:
        self.changed.emit(Declare(values), False)

    def connect_slider(self, slider: NumberSlider, values_for: Callable[[float], Mapping[str, object]]) -> None:
        def send(dragging: bool) -> None:
            value = slider.value()
            self.changed.emit(Declare(values_for(int(value) if value.is_integer() else value)), dragging)

        slider.changed.connect(lambda: send(True) if slider.slider.isSliderDown() else None)
        slider.finished.connect(lambda: send(False))


def number_in(values: Mapping[str, Any], key: str, otherwise: float) -> float:
    return float(values[key]) if is_number(values.get(key)) else otherwise


def entries_in(values: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    """Returns copies of the objects in a declared list, which are free to be changed."""
    listed = values.get(key)
    return [dict(entry) for entry in listed if isinstance(entry, Mapping)] if isinstance(listed, list) else []


def volume_figure(manifest: PartManifest) -> Figure:
    return Figure(tr("Volume"), CM3(manifest.geometry.volume_m3), tr("The figures below all follow from it."))


def count_figure(name: str, used: int, most: int) -> Figure:
    return Figure(name, tr("{used} of {most}").format(used=used, most=most), tone="error" if used > most else "")
