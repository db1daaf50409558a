"""The actuators of a `general` weapon, one at a time."""

import math
from functools import partial
from typing import Any

from bake.editing.edit import Steps
from bake.editing.edits.declarations import Declare
from bake.editing.edits.nodes import AddEmpty
from bake.editing.rules import addable_empties
from bake.model.limits import MOST_ACTUATORS, PIVOT_PREFIX, WEAPON_AXIS
from bake.model.mounts import MOUNT_PREFIX
from bake.part.rules.fields import is_number
from bake.part.rules.weapon import FULL_TURN_DEG
from editor.present.i18n import tr
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.layout import row
from editor.ui.widgets.numbers import NumberField, NumberSlider
from editor.ui.widgets.pickers import Picker
from editor.workspaces.part.declarations.form import Form, entries_in, number_in

KEY = "weapon_actuators"
CHAIN_PREFIX = "Chain_Segment_"


def _unit_vector(vector: list[float]) -> list[float] | None:
    size = math.hypot(*vector)
    return [round(each / size, 6) + 0.0 for each in vector] if size else None


class ActuatorForm(Form):
    label_px = 84

    def __init__(self) -> None:
        super().__init__()
        self.figures.hide()
        self._index = 0
        self.which = Picker(tr("Actuator"))
        self.add = push_button(tr("Add"), self._add)
        self.remove = push_button(tr("Remove"), self._remove)
        self.which.picked.connect(self._choose)
        self.rows.add(self.which, tr("Each turns a mesh or a chain. Without one the weapon pushes straight."))
        self.rows.addRow(row(None, self.add, self.remove))

        self.moves, self.pivot, self.curve = Picker(tr("Turns")), Picker(tr("Pivot")), Picker(tr("Swing"))
        self.moves.picked.connect(self._pick_moving)
        self.pivot.picked.connect(lambda name: self.declare(**self._with_field("pivot_node", name)))
        self.curve.offer({"sin": tr("Eased (sin)"), "linear": tr("Steady (linear)")})
        self.curve.picked.connect(lambda curve: self.declare(**self._with_field("motion_curve", curve)))
        self.axis = [NumberField(tr("Rotation axis {axis}").format(axis=axis), -1, 1, 0.1, 3) for axis in "XYZ"]
        for field in self.axis:
            field.setMinimumWidth(36)
            field.valueChanged.connect(self._enter_axis)
        self.angle = NumberSlider(tr("Angle"), 1, FULL_TURN_DEG, 1, 0, "°")
        self.phase = NumberSlider(tr("Phase"), 0, FULL_TURN_DEG, 1, 0, "°")
        self.connect_slider(self.angle, partial(self._with_field, "weapon_max_angle_deg"))
        self.connect_slider(self.phase, partial(self._with_field, "phase_offset_deg"))
        self.weight = NumberField(tr("Speed weight"), 0.01, 1000, 0.1, 2)
        self.weight.valueChanged.connect(lambda weight: self.declare(**self._with_field("speed_weight", weight)))
        self._first_field_row = self.rows.rowCount()
        self.rows.add(self.moves, tr("One mesh, or a chain of siblings named Chain_Segment_1, Chain_Segment_2…"))
        self.rows.add(self.pivot, tr("The empty that it turns about. Select it in the view to move it."))
        axis_tip = tr("X, Y and Z in the pivot's own frame. It is stored at length 1.")
        self.rows.add(row(*self.axis), axis_tip, name=tr("Axis"))
        self.rows.add(self.angle, tr("360° spins. Less swings to and fro."))
        self._curve_row = self.rows.rowCount()
        self.rows.add(self.curve, tr("How the angle changes during a swing."))
        self.rows.add(self.phase, tr("Where in its cycle it starts."))
        self.rows.add(self.weight, tr("Its speed, compared with the other actuators."))

    def _chains(self) -> dict[str, list[str]]:
        """Lists the chain segments under each parent, keyed for the picker."""
        chains: dict[str, list[str]] = {}
        for node in self.source.mesh_nodes:
            if node.name.startswith(CHAIN_PREFIX):
                chains.setdefault(f"chain:{node.parent}", []).append(node.name)
        return chains

    def _with_field(self, key: str, value: object, without: str = "") -> dict[str, object]:
        actuators = entries_in(self.source.extras, KEY)
        for actuator in actuators[self._index : self._index + 1]:
            actuator[key] = value
            actuator.pop(without, None)
            if number_in(actuator, "weapon_max_angle_deg", FULL_TURN_DEG) < FULL_TURN_DEG:
                actuator.setdefault("motion_curve", "sin")
        return {KEY: actuators}

    def _choose(self, index: str) -> None:
        self._index = int(index)
        self.show_declared()

    def _pick_moving(self, choice: str) -> None:
        if choice in self._chains():
            self.declare(**self._with_field("chain", self._chains()[choice], without="mesh_node"))
        else:
            self.declare(**self._with_field("mesh_node", choice.removeprefix("mesh:"), without="chain"))

    def _enter_axis(self) -> None:
        if direction := _unit_vector([field.value() for field in self.axis]):
            self.declare(**self._with_field("rotation_axis", direction))

    def _add(self) -> None:
        """Adds a spinning rotor on the first mesh and the first pivot that are free, or on a new pivot if none is."""
        actuators = entries_in(self.source.extras, KEY)
        taken = [
            self.source.extras.get("weapon_main_mesh_node"),
            *(value for each in actuators for value in each.values()),
        ]
        pivots = [node.name for node in self.source.empties if node.name.startswith(PIVOT_PREFIX)]
        pivot = next(
            name for name in (*pivots, addable_empties(self.source)[-1]) if name not in taken or name not in pivots
        )
        added: dict[str, Any] = {"pivot_node": pivot, "rotation_axis": [0, 1, 0], "weapon_max_angle_deg": FULL_TURN_DEG}
        meshes = [node.name for node in self.source.mesh_nodes if not node.name.startswith(CHAIN_PREFIX)]
        free = [("mesh_node", name) for name in meshes if name not in taken]
        added |= [*free, *(("chain", chain) for chain in self._chains().values() if chain not in taken)][:1]
        self._index = len(actuators)
        declare = Declare({KEY: [*actuators, added]})
        self.changed.emit(declare if pivot in pivots else Steps((declare, AddEmpty(pivot))), False)

    def _remove(self) -> None:
        actuators = entries_in(self.source.extras, KEY)
        del actuators[self._index : self._index + 1]
        self.declare(**{KEY: actuators or None})

    def show_declared(self) -> None:
        actuators = entries_in(self.source.extras, KEY)
        self._index = max(min(self._index, len(actuators) - 1), 0)
        count = len(actuators)
        self.which.offer({str(k): tr("{number} of {count}").format(number=k + 1, count=count) for k in range(count)})
        self.which.show_choice(str(self._index), tr("None: a straight push"))
        self.which.setEnabled(bool(actuators))
        self.add.setEnabled(count < MOST_ACTUATORS)
        self.remove.setEnabled(bool(actuators))
        actuator = actuators[self._index] if actuators else {}
        swings = number_in(actuator, "weapon_max_angle_deg", FULL_TURN_DEG) < FULL_TURN_DEG
        for index in range(self._first_field_row, self.rows.rowCount()):
            self.rows.setRowVisible(index, bool(actuators) and (swings or index != self._curve_row))
        if actuators:
            self._show_actuator(actuator)

    def _show_actuator(self, actuator: dict[str, Any]) -> None:
        main, chains = self.source.extras.get("weapon_main_mesh_node"), self._chains()
        meshes = {f"mesh:{node.name}": node.name for node in self.source.mesh_nodes if node.name != main}
        chain_names = {
            key: tr("Chain of {count} from {node}").format(count=len(names), node=names[0])
            for key, names in chains.items()
        }
        self.moves.offer(meshes | chain_names)
        chain = next((key for key, names in chains.items() if names == actuator.get("chain")), None)
        otherwise = actuator.get("mesh_node") or actuator.get("chain") or tr("Choose…")
        shown = ", ".join(map(str, otherwise)) if isinstance(otherwise, list) else str(otherwise)
        self.moves.show_choice(chain or f"mesh:{actuator.get('mesh_node')}", shown)
        empties = [node.name for node in self.source.empties if not node.name.startswith(MOUNT_PREFIX)]
        self.pivot.offer({name: name for name in empties if name != WEAPON_AXIS})
        self.pivot.show_choice(str(actuator.get("pivot_node")), str(actuator.get("pivot_node") or tr("Choose…")))
        axis = actuator.get("rotation_axis")
        axis = axis if isinstance(axis, list) and len(axis) == 3 and all(map(is_number, axis)) else [0, 0, 0]
        # What was typed stays, until the direction differs.
        if axis != _unit_vector([field.value() for field in self.axis]):
            for field, value in zip(self.axis, axis, strict=True):
                field.show_value(value)
        self.angle.show_value(number_in(actuator, "weapon_max_angle_deg", FULL_TURN_DEG))
        self.curve.show_choice(str(actuator.get("motion_curve") or "sin"), str(actuator.get("motion_curve")))
        self.phase.show_value(number_in(actuator, "phase_offset_deg", 0))
        self.weight.show_value(number_in(actuator, "speed_weight", 1))
