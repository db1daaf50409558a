"""Offers a fix with its effect on mass, shows the part as it would be, and applies it only when asked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from bake.editing.edit import EditError, Steps
from bake.editing.edits.wheels import MakeHub
from bake.editing.fixes import DEFAULT_THICKNESS_M, Fix, Offer, Request, all_fixes
from bake.editing.fixes.batches import offers_for_nodes
from bake.editing.fixes.hub import MOST_HUB_SHARE, cut_offer, make_hub
from bake.editing.fixes.solids import make_shell
from bake.part.derive import derive_part
from bake.part.result import PartResult
from bake.support.errors import TranslatableError
from editor.present.i18n import phrase, tr
from editor.present.words.fixes import edit_label, offer_effect, offer_label
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.layout import arrange, row
from editor.ui.widgets.numbers import NumberField, NumberSlider
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label
from editor.ui.worker import Worker
from editor.workspaces.part.baking import BakedPart, bake_source
from editor.workspaces.part.document import Change, PartDocument

Previews = list[tuple[Offer, BakedPart]]


def _bake_offers(result: PartResult, fix: Fix, nodes: Sequence[str] | None, thickness_m: float) -> Previews:
    if nodes is None:
        offers = fix.propose(Request(result, "", thickness_m))
    else:
        offers = offers_for_nodes(result, fix.id, nodes, thickness_m)
    if not (previews := [(offer, bake_source(offer.result.source)) for offer in offers]):
        raise EditError(phrase("“{fix}” finds nothing that would help here."), fix=tr(fix.label))
    return previews


class FixBar(QFrame):
    """Offers one fix at a time. Any other change to the part withdraws the offer."""

    def __init__(self, document: PartDocument) -> None:
        super().__init__()
        self.setProperty("card", True)
        self.setAccessibleName(tr("Proposed fix"))
        self.worker = Worker(self, refusals=TranslatableError)
        self._document = document
        self._asked: tuple[Fix, Sequence[str] | None] | None = None
        self._previews: Previews = []
        self.what = Label(wrap=True)
        self.effect = Label(tone="good")
        self.ways = Picker(tr("Way to fix it"))
        self.thickness = NumberField(tr("Wall thickness"), 0.05, 20, 0.1, 2, "mm")
        self.thickness.show_value(DEFAULT_THICKNESS_M * 1000)
        self.hub_size = NumberSlider(tr("Hub size"), 10, 100 * MOST_HUB_SHARE, 0.5, 1, "%")
        self._hub_row = row(Label(self.hub_size.name), self.hub_size, stretching=self.hub_size)
        self.apply_button = push_button(tr("Apply"), self.apply, primary=True)
        self.cancel_button = push_button(tr("Cancel"), self.withdraw)
        effect = row(self.effect, None, Label(tr("Preview, not applied yet"), "warning"))
        layout = arrange(QHBoxLayout(self), self.thickness, self.apply_button, self.cancel_button, margins=(8, 6, 8, 6))
        layout.insertLayout(0, arrange(QVBoxLayout(), self.what, self.ways, self._hub_row, effect, gap_px=2), 1)
        self.ways.picked.connect(self._choose_way)
        self.thickness.valueChanged.connect(self._find_offers)
        self.hub_size.changed.connect(self._resize_hub)
        document.changed.connect(self._close)
        document.previewed.connect(self._close)
        document.preview_bars.append(self)
        self.hide()

    def offer(self, fix: str, nodes: Sequence[str]) -> None:
        """Offers a fix for these nodes or, with none, for the whole part."""
        self.offer_choice(all_fixes()[fix], None if fix == make_shell.id else nodes)

    def offer_choice(self, fix: Fix, nodes: Sequence[str] | None = None) -> None:
        """Offers any fix. Without `nodes` it is the author's choice for the whole part, and so never retires."""
        self._asked = fix, nodes
        self._find_offers()

    def describe_preview(self) -> str:
        return f"{self.what.text()} · {self.effect.text()}" if self._previews else ""

    def withdraw(self) -> None:
        if self._asked is not None:
            self._close()
            self._document.end_preview()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.withdraw()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.apply_button.hasFocus():
            self.apply()
        else:
            super().keyPressEvent(event)

    def _find_offers(self) -> None:
        if self._asked is not None:
            self.apply_button.setEnabled(False)
            source = self._document.source
            thickness_m = self.thickness.value() / 1000
            fix, nodes = self._asked
            show = partial(self._show, fix)
            self.worker.submit(lambda: _bake_offers(derive_part(source), fix, nodes, thickness_m), show, self._refuse)

    def _resize_hub(self, percent: float) -> None:
        self.apply_button.setEnabled(False)
        resized = replace(make_hub, propose=partial(cut_offer, share=percent / 100))
        work = partial(_bake_offers, self._previews[0][0].before, resized, None, 0)
        show = partial(self._show_resized, self.ways.currentIndex(), percent)
        self.worker.submit(work, show, lambda why: self.effect.tell(why.describe(tr), "warning"), finish_running=True)

    def _show_resized(self, way: int, percent: float, outcome: Previews) -> None:
        """Puts the new offer in the old one's place. It can be applied only once it has caught up with the slider."""
        self._previews[way] = outcome[0]
        self.ways.setItemText(way, offer_label(outcome[0][0]))
        self._preview()
        self.apply_button.setEnabled(percent == self.hub_size.value())

    def _refuse(self, why: TranslatableError) -> None:
        self.withdraw()
        self._document.refused.emit(why.describe(tr))

    def _show(self, fix: Fix, outcome: Previews) -> None:
        self._previews = outcome
        self.ways.offer({str(index): offer_label(offer) for index, (offer, _) in enumerate(outcome)})
        self.ways.setVisible(len(outcome) > 1)
        self.what.setVisible(len(outcome) == 1)
        self.thickness.setVisible(fix.takes_thickness)
        self._choose_way()
        self.show()
        if not self.thickness.hasFocus():
            self.apply_button.setFocus()

    def _choose_way(self) -> None:
        self.worker.cancel()
        edit = self._previews[self.ways.currentIndex()][0].edit
        self._hub_row.setVisible(isinstance(edit, MakeHub))
        if isinstance(edit, MakeHub):
            self.hub_size.show_value(100 * edit.share)
        self.apply_button.setEnabled(True)
        self._preview()

    def _preview(self) -> None:
        offer, preview = self._previews[self.ways.currentIndex()]
        self.what.setText(offer_label(offer))
        self.effect.tell(offer_effect(offer), "good")
        self._document.baker.show_preview(preview)

    def apply(self) -> None:
        if self._previews and self.apply_button.isEnabled():
            offer = self._previews[self.ways.currentIndex()][0]
            label = offer_label(offer) if isinstance(offer.edit, Steps) else edit_label(offer.edit)
            self._close()
            self._document.change(Change(label, lambda draft: draft.with_edit(offer.edit)))

    def _close(self) -> None:
        self._asked = None
        self._previews = []
        self.worker.cancel()
        self.hide()
