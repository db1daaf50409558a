"""The game's verdict on the open part: a card among the figures, and its findings in a tab beside baking's own."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabWidget

from bake.model.findings import Finding
from editor.present.i18n import tr
from editor.present.words.fixes import FIX_LABELS
from editor.ui.game.exporting import export_action
from editor.ui.game.panel import GamePanel
from editor.ui.widgets.actions import action
from editor.ui.widgets.findings import FindingsList
from editor.ui.widgets.icons import severity_icon
from editor.workspaces.part.document import PartDocument

GAME_TAB = 1


class InTheGame(QObject):
    def __init__(self, document: PartDocument, own_findings: FindingsList, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.export = export_action(self, document)
        self.why = action(self, tr("Why?"), lambda: self.tabs.setCurrentIndex(GAME_TAB))
        self.why.setEnabled(False)
        self.card = GamePanel(self.why)
        self.findings = FindingsList(lambda fix: tr(FIX_LABELS[fix]))
        self.findings.setMinimumHeight(24)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.addTab(own_findings, tr("Findings"))
        self.tabs.addTab(self.findings, tr("In the game"))
        self.card.checked.connect(self._take_findings)
        document.replaced.connect(self.card.clear)
        document.baker.shown_changed.connect(self._follow_bake)

    def _follow_bake(self) -> None:
        baker = self._document.baker
        if baker.shown is not None:
            self.card.follow(baker.shown.result, is_preview=baker.shown is not baker.settled)

    def _take_findings(self, findings: Sequence[Finding]) -> None:
        self.findings.show_findings(findings)
        self.why.setEnabled(bool(findings))
        title = tr("In the game ({count})").format(count=len(findings)) if findings else tr("In the game")
        self.tabs.setTabText(GAME_TAB, title)
        self.tabs.setTabIcon(GAME_TAB, severity_icon(self.findings.findings[0].severity) if findings else QIcon())
