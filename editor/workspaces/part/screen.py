"""The Part workspace's panels, laid out and kept in step with the document."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from bake.editing.fixes.hub import make_hub
from bake.editing.fixes.material_names import map_materials
from bake.generators.wheel_design import DESIGN_KEY
from bake.model.findings import Finding
from editor.present.i18n import tr
from editor.present.words.fixes import FIX_LABELS
from editor.ui.views.physics_view import PhysicsView
from editor.ui.widgets.actions import ActionButton, set_context_menu
from editor.ui.widgets.findings import FindingsList
from editor.ui.widgets.layout import Card, CardColumn, fill, row, splitter, vertical_stack
from editor.ui.widgets.notice import Notice
from editor.workspaces.part.baking import BakedPart
from editor.workspaces.part.declarations.panel import DeclarationsPanel
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.fixing import FixBar
from editor.workspaces.part.importing.following import Follower
from editor.workspaces.part.importing.material_names_dialog import map_material_names
from editor.workspaces.part.nodes.history_panel import HistoryPanel
from editor.workspaces.part.nodes.node_actions import NodeActions
from editor.workspaces.part.nodes.node_tree import NodeTree
from editor.workspaces.part.nodes.properties import PartCard, SelectionCard
from editor.workspaces.part.nodes.transform_tools import TransformTools
from editor.workspaces.part.racing.commands import PartRacing
from editor.workspaces.part.results.baseline import BaselineBar
from editor.workspaces.part.results.dismissals import Dismissals
from editor.workspaces.part.results.figures_panel import PartFiguresPanel
from editor.workspaces.part.results.in_game import InTheGame
from editor.workspaces.part.results.on_car import OnCarCard
from editor.workspaces.part.shaping.bar import ShapeBar

if TYPE_CHECKING:
    from editor.workspaces.part.designer.panel import WheelDesigner

DESIGNER_TAB = 1
LEFT_PX = 300
VIEW_PX = 686
RIGHT_PX = 356
TREE_PX = 195
PROPERTIES_PX = 345
VIEW_HEIGHT_PX = 570
FINDINGS_PX = 124
NARROWEST_LEFT_PX = 270


class PartScreen(QWidget):
    def __init__(self, document: PartDocument, follower: Follower, append: Callable[[], None]) -> None:
        super().__init__()
        self._document = document
        self.tree = NodeTree(document)
        self.physics = PhysicsView()
        self.fix_bar = FixBar(document)
        self.tools = TransformTools(document, self.physics, self)
        self.shape_bar = ShapeBar(document, self.physics, self.tools)
        self.node_actions = NodeActions(
            document, self, rename=self._start_renaming, append=append, fix=self.fix_bar.offer
        )
        self.selection_card = SelectionCard(document, self.tools, self.fix_bar.offer)
        self.part_card = PartCard(document)
        self.declarations = DeclarationsPanel(document)
        self.history = HistoryPanel(document, follower.revise)
        self.dismissals = Dismissals(document, self)
        self.findings = FindingsList(lambda fix: tr(FIX_LABELS[fix]), self.dismissals.holds)
        self.baseline = BaselineBar(document)
        self.on_car = OnCarCard(document, self.physics, self.fix_bar.offer_choice)
        self.figures = PartFiguresPanel(
            document, partial(self.fix_bar.offer, make_hub.id, ()), self.baseline, self.on_car
        )
        self.game = InTheGame(document, self.findings, self)
        self.racing = PartRacing(document, self.show_designer)
        self.notice = Notice()
        self.tabs = QTabWidget(documentMode=True)
        self._nodes_card = Card(tr("Nodes"), self.tree)
        self.properties = CardColumn(self.selection_card, self.declarations, self.part_card)
        self._lay_out(follower.notice)
        self._show_contents(False)
        self._connect()

    @cached_property
    def designer(self) -> "WheelDesigner":
        """Makes the designer when a wheel first needs it, since its plot is slow to import."""
        from editor.workspaces.part.designer.panel import WheelDesigner

        return WheelDesigner(self._document, self)

    @property
    def has_design(self) -> bool:
        shown = self._document.baker.shown
        return shown is not None and DESIGN_KEY in shown.source.extras

    def show_designer(self) -> None:
        self.tabs.setCurrentWidget(self.designer)

    def show_history(self) -> None:
        self.tabs.setCurrentWidget(self.history)

    def _start_renaming(self, name: str) -> None:
        self.tabs.setCurrentIndex(0)
        self.tree.start_renaming(name)

    def _lay_out(self, follow_notice: Notice) -> None:
        across = Qt.Orientation.Horizontal
        down = Qt.Orientation.Vertical
        self._nodes_card.header.addWidget(self.physics.menu_button(self.node_actions.add_menu))
        set_context_menu(self.tree, self.node_actions.context_items())
        export = ActionButton(self.game.export, primary=True, is_short=True)
        self.game.card.body.addWidget(row(self.racing.buttons, export, stretching=export))
        left = splitter(down, (self._nodes_card, TREE_PX), (self.properties, PROPERTIES_PX))
        self.tabs.addTab(left, tr("Nodes"))
        self.tabs.addTab(self.history, tr("History"))
        findings_card = Card("", self.game.tabs)
        findings_card.body.setContentsMargins(8, 0, 8, 6)
        self.tabs.tabBar().setDrawBase(False)
        # Notices come unasked, and take their room from the findings so that the view keeps its size.
        messages = vertical_stack(self.notice, follow_notice, findings_card)
        self.findings.setMinimumHeight(24)
        self.physics.add_side_tools([*self.tools.tools.values(), None, *self.shape_bar.tool_actions.values()])
        view = vertical_stack(
            *self._document.notices, self.physics, self.shape_bar, self.fix_bar, stretching=self.physics
        )
        middle = splitter(down, (view, VIEW_HEIGHT_PX), (messages, FINDINGS_PX))
        editing = vertical_stack(self.tabs, self.game.card, stretching=self.tabs)
        # Without these, a longer number would push the view aside in mid-drag.
        editing.setMinimumWidth(NARROWEST_LEFT_PX)
        self.figures.setMinimumWidth(RIGHT_PX)
        columns = splitter(across, (editing, LEFT_PX), (middle, VIEW_PX), (self.figures, RIGHT_PX))
        fill(self, columns)

    def _connect(self) -> None:
        document = self._document
        self.physics.selection_changed.connect(document.select)
        self.selection_card.swatches.opened.connect(lambda: self.physics.layer_actions["colours"].setChecked(True))
        for findings in (self.findings, self.game.findings):
            findings.finding_chosen.connect(self._show_finding)
            findings.group_chosen.connect(self._select_nodes_of)
            findings.fix_requested.connect(lambda finding, fix: self._offer_fix([finding], fix))
            findings.group_fix_requested.connect(self._offer_fix)
        self.findings.dismissal_requested.connect(self.dismissals.set_dismissed)
        self.dismissals.changed.connect(self.findings.refresh)
        document.saved.connect(self._count_edits)
        self.tabs.currentChanged.connect(self._show_left)
        document.replaced.connect(self._start_afresh)
        document.changed.connect(self._follow_draft)
        document.selection_changed.connect(self._show_selection)
        document.remarked.connect(self.notice.tell)
        document.refused.connect(self._tell_refusal)
        document.baker.shown_changed.connect(self._show_baked)
        document.baker.aero_arrived.connect(self._show_aero)

    def _show_contents(self, has_part: bool) -> None:
        """Until the first part is open, the columns keep their room and show nothing."""
        for widget in (self.properties, self.findings, self.figures.column):
            widget.viewport().setVisible(has_part)
        self._nodes_card.setEnabled(has_part)

    def _start_afresh(self) -> None:
        self._show_contents(True)
        self.physics.clear()
        self.figures.clear_aero()
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(0)

    def _follow_draft(self) -> None:
        self.notice.hide()
        self._count_edits()
        if (shown := self._document.baker.shown) and shown.source is self._document.source:
            self.physics.set_hidden(self._document.draft.hidden)
            self._show_left()

    def _count_edits(self) -> None:
        link = self._document.draft.link
        title = tr("History ({count})").format(count=len(link.edits)) if link and link.edits else tr("History")
        self.tabs.setTabText(self.tabs.indexOf(self.history), title)

    def _tell_refusal(self, text: str) -> None:
        self.notice.tell(text, severity="warning")
        self._show_left()  # a field goes back to the value that stands

    def _show_baked(self) -> None:
        baker = self._document.baker
        if (shown := baker.shown) is None:
            return
        self.figures.show_baked(shown, baker.baseline)
        self.findings.show_findings(shown.result.findings)
        self.physics.show_part(shown.result)
        self.physics.set_hidden(self._document.draft.hidden)
        self._show_left()

    def _editable_bake(self) -> BakedPart | None:
        """Returns the bake whose nodes are edited. While a shaping tool previews, that is the one it starts from."""
        baker = self._document.baker
        return baker.settled if self.shape_bar.is_previewing else baker.shown

    def _show_left(self) -> None:
        """Refreshes only the left-hand tab that is in front, which halves the work of a step in a drag."""
        if (shown := self._editable_bake()) is None:
            return
        has_tab = self.tabs.widget(DESIGNER_TAB) is not self.history
        if self.has_design and not has_tab:
            self.tabs.insertTab(DESIGNER_TAB, self.designer, tr("Wheel Designer"))
        elif has_tab and not self.has_design:
            if self.tabs.currentIndex() == DESIGNER_TAB:
                self.tabs.setCurrentIndex(0)
            self.tabs.removeTab(DESIGNER_TAB)
        if self.has_design and self.tabs.currentIndex() == DESIGNER_TAB:
            self.designer.show_result(shown.result)
            return
        self.tree.show_result(shown.result, self._document.draft.hidden)
        self.selection_card.show_selection(shown, self._document.selection)
        self.part_card.show_result(shown.result)
        self.declarations.show_result(shown.result)
        self.declarations.setVisible(self.declarations.has_content)

    def _show_aero(self) -> None:
        if (shown := self._document.baker.shown) is not None:
            self.figures.show_aero(shown, self._document.baker.baseline)

    def _show_selection(self) -> None:
        selection = self._document.selection
        for chooser in (self.tree, self.physics):
            chooser.set_selection(selection)
        if (shown := self._editable_bake()) is not None:
            self.selection_card.show_selection(shown, selection)

    def _show_finding(self, finding: Finding) -> None:
        self._document.select([finding.node] if finding.node else ())
        self.physics.show_finding(finding)

    def _select_nodes_of(self, findings: Sequence[Finding]) -> None:
        self._document.select(dict.fromkeys(each.node for each in findings if each.node))

    def _offer_fix(self, findings: Sequence[Finding], fix: str) -> None:
        if fix == map_materials.id:
            map_material_names(self, self._document)
            return
        self._select_nodes_of(findings)
        self.fix_bar.offer(fix, self._document.selection)
