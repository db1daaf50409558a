"""A weapon's form. Only the fields that its mechanism uses are shown, and only they stay declared."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem

from bake.editing.edit import Steps
from bake.editing.edits.declarations import Declare
from bake.editing.edits.nodes import AddEmpty, SetBullets
from bake.model.limits import MOST_ACTUATORS, MOST_BULLETS, MOST_MOVING_NODES, WEAPON_AXIS
from bake.model.manifest import PartManifest
from bake.part.rules.weapon import DURABILITY
from editor.present.figures.figure import Figure
from editor.present.i18n import tr
from editor.present.units import FACTOR
from editor.present.words.terms import MECHANISM_LABELS
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import tooltip
from editor.workspaces.part.declarations.actuators import KEY, ActuatorForm
from editor.workspaces.part.declarations.form import Form, count_figure, entries_in

MAIN = "weapon_main_mesh_node"
MOST_LISTED_ROWS = 5


class WeaponForm(Form):
    label_px = ActuatorForm.label_px

    def __init__(self) -> None:
        super().__init__()
        self.kind = Picker(tr("Mechanism"), {key: tr(name) for key, name in MECHANISM_LABELS.items()})
        self.main = Picker(tr("Main mesh"))
        self.kind.picked.connect(self._pick_kind)
        self.main.picked.connect(lambda name: self.declare(**{MAIN: name}))
        tip = tr("A weapon acts along +Z of its Axis. Without one, that is guessed.")
        add_axis = partial(self.changed.emit, AddEmpty(WEAPON_AXIS), False)
        self.add_axis = push_button(tr("Add the Axis Empty"), add_axis, tip=tip)
        self.actuators = ActuatorForm()
        self.actuators.changed.connect(self.changed)
        self.bullets = QListWidget()
        self.bullets.setAccessibleName(tr("Bullets"))
        self.bullets.itemChanged.connect(self._tick_bullet)
        self.durability = QCheckBox(tr("Bullets break on their own"))
        self.durability.setToolTip(tooltip(tr("Each bullet has its own durability, apart from the launcher's.")))
        self.durability.clicked.connect(lambda ticked: self.declare(**{DURABILITY: ticked}))
        self.rows.add(self.kind, tr("A passive weapon is only a shape, and needs nothing more."))
        self.rows.add(self.main, tr("The fixed base, the origin of the field, or the launcher."))
        self.rows.addRow(self.add_axis)
        self.rows.addRow(self.actuators)
        self.rows.add(self.bullets, tr("Ticked meshes are the launcher's children, and fire in order."))
        self.rows.addRow(self.durability)

    def _kind(self) -> str:
        extras = self.source.extras
        return "passive" if extras.get("passive") is True else str(extras.get("weapon_mechanism") or "")

    def _pick_kind(self, kind: str) -> None:
        extras, meshes = self.source.extras, [node.name for node in self.source.mesh_nodes]
        values = {
            "passive": kind == "passive",
            "weapon_mechanism": None if kind == "passive" else kind,
            MAIN: None if kind == "passive" else extras.get(MAIN) or next(iter(meshes), None),
            KEY: extras.get(KEY) if kind == "general" else None,
            DURABILITY: extras.get(DURABILITY) if kind == "launch" else None,
        }
        needs_axis = kind != "passive" and WEAPON_AXIS not in self.source.index_of
        self.changed.emit(Steps((Declare(values), AddEmpty(WEAPON_AXIS))) if needs_axis else Declare(values), False)

    def _tick_bullet(self) -> None:
        items = (self.bullets.item(index) for index in range(self.bullets.count()))
        ticked = tuple(item.text() for item in items if item.checkState() == Qt.CheckState.Checked)
        self.changed.emit(SetBullets(str(self.source.extras.get(MAIN)), ticked), False)

    def show_declared(self) -> None:
        kind, main = self._kind(), str(self.source.extras.get(MAIN) or "")
        is_active = kind not in ("", "passive")
        self.kind.show_choice(kind, kind or tr("Choose…"))
        self.main.offer({node.name: node.name for node in self.source.mesh_nodes})
        self.main.show_choice(main, main or tr("Choose…"))
        self.actuators.source = self.source
        self.actuators.show_declared()
        self.durability.setChecked(self.source.extras.get(DURABILITY) is True)
        others = [node for node in self.source.mesh_nodes if node.name != main]
        with QSignalBlocker(self.bullets):
            while self.bullets.count() > len(others):
                self.bullets.takeItem(len(others))
            for index, node in enumerate(others):
                item = self.bullets.item(index) or QListWidgetItem(self.bullets)
                item.setText(node.name)
                item.setCheckState(Qt.CheckState.Checked if node.parent == main else Qt.CheckState.Unchecked)
        self.bullets.setFixedHeight(min(len(others), MOST_LISTED_ROWS) * max(self.bullets.sizeHintForRow(0), 0) + 6)
        for control, is_used in (
            (self.main, is_active),
            (self.add_axis, is_active and WEAPON_AXIS not in self.source.index_of),
            (self.actuators, kind == "general"),
            (self.bullets, kind == "launch" and main in self.source.index_of and bool(others)),
            (self.durability, kind == "launch"),
        ):
            self.rows.setRowVisible(control, is_used)

    def show_derived(self, manifest: PartManifest) -> None:
        weapon, figures = manifest.weapon, []
        if weapon and weapon.axis:
            direction = FACTOR.vector(weapon.axis.matrix()[:3, 2].round(3).tolist())
            figures.append(Figure(tr("Acts along"), direction, tr("The nose is 0, 0, −1.")))
        if weapon and weapon.actuators is not None:
            figures.append(count_figure(tr("Actuators"), len(entries_in(self.source.extras, KEY)), MOST_ACTUATORS))
            moving = sum(len(each.chain or ()) or 1 for each in weapon.actuators)
            figures.append(count_figure(tr("Moving meshes"), moving, MOST_MOVING_NODES))
        if weapon and weapon.bullets is not None:
            figures.append(count_figure(tr("Bullets"), len(weapon.bullets), MOST_BULLETS))
        self.figures.show_figures(figures)
