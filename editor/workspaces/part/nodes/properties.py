"""The cards under the node tree: the selection, and the part as a whole."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton

from bake.editing.edits.declarations import Declare, SetMaterial, SetType
from bake.editing.fixes import all_fixes
from bake.editing.fixes.batches import fixes_for_nodes
from bake.editing.hierarchy import with_descendants
from bake.editing.rules import freedom
from bake.model.materials import PART_TYPES
from bake.part.result import PartResult
from bake.part.rules.materials import node_material
from editor.present.figures.part import proxy_figures
from editor.present.i18n import tr
from editor.present.words.terms import TYPE_LABELS
from editor.ui.widgets.actions import ActionButton
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.forms import FieldRows
from editor.ui.widgets.layout import Card, row
from editor.ui.widgets.pickers import MaterialPicker, Picker
from editor.ui.widgets.text import ElidedLabel, Label, tooltip
from editor.workspaces.part.baking import BakedPart
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.nodes.swatches import Swatches
from editor.workspaces.part.nodes.transform_fields import TransformFields
from editor.workspaces.part.nodes.transform_tools import TransformTools


class SelectionCard(Card):
    def __init__(
        self, document: PartDocument, tools: TransformTools, offer_fix: Callable[[str, Sequence[str]], None]
    ) -> None:
        super().__init__("")
        self.setAccessibleName(tr("Selection"))
        self._tools = tools
        self._names: tuple[str, ...] = ()
        self._meshes: tuple[str, ...] = ()
        self.name = ElidedLabel(tone="heading")
        self._snap = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self._snap.setDefaultAction(tools.snap)
        self._snap.setMenu(tools.steps_menu)
        self._snap.setStyleSheet("QToolButton { padding-right: 16px; } QToolButton::menu-button { border: none; }")
        self.header.addWidget(self.name, 1)
        self.header.addWidget(self._snap)
        self.hint = Label(tone="muted", wrap=True)
        self.material = MaterialPicker(tr("Material of the selection"))
        self.swatches = Swatches(document)
        self.transform = TransformFields(document, tools)
        self.figures = FigureTable()
        self.fix_buttons = {
            fix.id: push_button(tr(fix.label), partial(lambda key: offer_fix(key, self._names), fix.id))
            for fix in all_fixes().values()
            if fix.for_node
        }
        self._fixes = row(*self.fix_buttons.values(), None)
        for widget in (self.hint, self.material, self.swatches, self.transform, self.figures, self._fixes):
            self.body.addWidget(widget)
        self.material.picked.connect(lambda material: document.perform(SetMaterial(self._meshes, material)))

    def show_selection(self, baked: BakedPart, selection: Sequence[str]) -> None:
        result = baked.result
        source = result.source
        names = self._names = tuple(name for name in selection if name in source.index_of)
        groups = [name for name in names if name not in result.surfaces]
        self._meshes = tuple(
            name for name in dict.fromkeys([*names, *with_descendants(source, groups)]) if name in result.surfaces
        )
        chosen = set(self._meshes)
        proxies = [proxy for proxy in result.manifest.proxies if proxy.node_name in chosen] if result.manifest else []
        self.figures.show_figures(proxy_figures(proxies))
        self.figures.setVisible(bool(proxies))
        if names:
            self.transform.show_nodes(baked, names)
        if not self._tools.is_dragging:  # no control can be used meanwhile, and asking the fixes is slow
            self._show_controls(result)

    def _show_controls(self, result: PartResult) -> None:
        source = result.source
        names = self._names
        several = tr("{count} nodes").format(count=len(names)) if names else tr("Selection")
        self.name.setText(names[0] if len(names) == 1 else several)
        self.hint.show_text(self._hint(result))
        fixes = fixes_for_nodes(result, names)
        for widget, is_shown in (
            (self._snap, names),
            (self.material, self._meshes),
            (self.swatches, self._meshes),
            (self.transform, names),
            (self._fixes, fixes),
            *((button, fix in fixes) for fix, button in self.fix_buttons.items()),
        ):
            widget.setVisible(bool(is_shown))
        if self._meshes:
            materials = {node_material(source, source.node(name)).id for name in self._meshes}
            self.material.subject = result, set(self._meshes)
            self.material.show_material(
                source.type, min(materials) if len(materials) == 1 else None, tr("Several materials")
            )
            self.swatches.show_nodes(source, self._meshes)

    def _hint(self, result: PartResult) -> str:
        if not self._names:
            return tr("Click a node to move it or change its material. Click again to reach what lies behind it.")
        if not any(freedom(result.source, name).move for name in self._names):
            return tr("The game fixes where this mount is.")
        return ""


class PartCard(Card):
    def __init__(self, document: PartDocument) -> None:
        super().__init__(tr("Part"))
        self.type = Picker(tr("Part type"), {key: tr(TYPE_LABELS[key]) for key in PART_TYPES})
        self.material = MaterialPicker(tr("Default material"))
        self.body.addLayout(rows := FieldRows())
        rows.add(self.type, name=tr("Type"))
        rows.add(self.material, tr("For every node that does not name a material of its own"))
        self.type.picked.connect(lambda part_type: document.perform(SetType(part_type, "found")))
        self.material.picked.connect(lambda material: document.perform(Declare({"material": material})))

    def show_result(self, result: PartResult) -> None:
        source = result.source
        material = result.source.extras.get("material")
        self.type.show_choice(source.type, tr("Not set"))
        self.material.show_material(source.type, material if isinstance(material, str) else None, tr("Not set"))


class ModelCard(Card):
    """Names the followed model; without one, it shows the ways to begin."""

    def __init__(self, beginning: Sequence[QAction], following: QAction) -> None:
        self.name = ElidedLabel()
        self._text = Label(tone="muted", wrap=True)
        self._beginning = row(*map(ActionButton, beginning))
        self._following = ActionButton(following)
        super().__init__(tr("Your model"), self.name, self._text, self._beginning, self._following)

    def show_model(self, path: Path | None) -> None:
        self.name.show_text(path.name if path else "")
        self.name.setToolTip(tooltip(str(path or "")))
        self._text.setText(
            tr("Export it again, and the figures here follow. Your edits are kept.")
            if path
            else tr("Drop a GLB, Blender, STEP, STL, OBJ, PLY, 3MF or COLLADA file on this window, or design a wheel.")
        )
        self._following.setVisible(path is not None)
        self._beginning.setVisible(path is None)
