"""The tools that make one node of several solids: Radial Array, Union and Subtract."""

import math

from PySide6.QtWidgets import QCheckBox

from bake.editing.edit import Edit, EditError, Steps
from bake.editing.edits.booleans import Subtract, Unite
from bake.editing.edits.nodes import Delete
from bake.editing.edits.symmetry import MOST_COPIES, RadialArray
from bake.model.materials import WHEEL_TYPES
from editor.present.i18n import phrase, tr
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label
from editor.workspaces.part.shaping.tool import Tool


class ArrayTool(Tool):
    tip = phrase("Repeat a mesh evenly round the axle")

    def set_up(self) -> None:
        self.count = NumberField(tr("Count"), 2, MOST_COPIES, 1, 0)
        self.count.show_value(6)
        self.axis = Picker(tr("Axis"))
        self.axis.setSizeAdjustPolicy(Picker.SizeAdjustPolicy.AdjustToContents)
        self.add(Label(tr("Count"), "muted"), self.count, self.axis, None)
        self.count.valueChanged.connect(self.changed)
        self.axis.picked.connect(self.changed)

    def follow_part(self) -> None:
        if self.document.source.type in WHEEL_TYPES:
            self.axis.renew({"axle": tr("About the axle")})
        else:
            self.axis.renew({axis: tr("About the {axis} axis").format(axis=axis.upper()) for axis in "xyz"})

    def edit(self) -> Edit:
        if not self.selected_meshes() and len(self.visible_meshes()) != 1:
            raise EditError(phrase("Select the mesh to repeat."))
        return RadialArray(self.targets(), round(self.count.value()), self.axis.currentData())


class BooleanTool(Tool):
    """The user picks which of the selected meshes remains; until then it is the largest."""

    def add_target(self, caption: str) -> None:
        self.target = Picker(caption)
        self.target.setMinimumContentsLength(18)
        self.add(Label(caption, "muted"), self.target)
        self._picked: str | None = None
        self.target.picked.connect(self._take_pick)

    def follow_part(self) -> None:
        names = self.selected_meshes()
        self.target.renew({name: name for name in names})
        if self._picked not in names:
            self._picked = None
            self.target.show_choice(max(names, key=lambda name: math.dist(*self.bounds_m([name])), default=None))

    def operands(self) -> tuple[str, tuple[str, ...]]:
        target = self.target.currentData()
        others = tuple(name for name in self.selected_meshes() if name != target)
        if not others:
            raise EditError(phrase("Select two or more meshes. Ctrl-click adds one to the selection."))
        return target, others

    def _take_pick(self, name: str) -> None:
        self._picked = name
        self.changed.emit()


class UnionTool(BooleanTool):
    tip = phrase("Make one solid of the selected meshes")

    def set_up(self) -> None:
        self.add_target(tr("Keep the name and material of"))
        self.add(None)

    def edit(self) -> Edit:
        target, others = self.operands()
        return Unite((target, *others))


class SubtractTool(BooleanTool):
    tip = phrase("Cut selected meshes out of another")

    def set_up(self) -> None:
        self.add_target(tr("Cut the others out of"))
        self.keeps_cutters = QCheckBox(tr("Keep the cutters"))
        self.add(self.keeps_cutters, None)
        self.keeps_cutters.toggled.connect(self.changed)
        self.document.replaced.connect(lambda: self.keeps_cutters.setChecked(False))

    def edit(self) -> Edit:
        target, cutters = self.operands()
        cuts = tuple(Subtract(target, cutter) for cutter in cutters)
        return Steps(cuts if self.keeps_cutters.isChecked() else (*cuts, Delete(cutters)))
