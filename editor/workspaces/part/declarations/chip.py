"""A chip's form: a skill and a share for each slot that its volume gives it."""

from functools import partial
from typing import Any

from bake.model.limits import CHIP_SLOT_VOLUMES_M3, SKILLS
from bake.model.manifest import PartManifest
from bake.part.rules.declarations import chip_slot_count
from editor.present.figures.figure import Figure
from editor.present.i18n import tr
from editor.present.units import CM3
from editor.present.words.terms import SKILL_NAMES
from editor.ui.widgets.numbers import NumberSlider
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import tooltip
from editor.workspaces.part.declarations.form import Form, count_figure, entries_in, number_in, volume_figure

FIRST_SHARE_PCT = 25


def _shares_pct(slots: list[dict[str, Any]]) -> list[int]:
    return [round(min(max(number_in(slot, "allocation_pct", 0), 0), 100)) for slot in slots]


class ChipForm(Form):
    def __init__(self) -> None:
        super().__init__()
        self._slot_count = 1
        self.skills: list[Picker] = []
        self.shares: list[NumberSlider] = []
        for index in range(len(SKILLS)):
            skill = Picker(tr("Skill of slot {number}").format(number=index + 1))
            skill.setMinimumContentsLength(7)
            skill.setToolTip(tooltip(tr("No skill may be used twice.")))
            skill.picked.connect(partial(self._pick, index))
            name = tr("Share of slot {number}").format(number=index + 1)
            share = NumberSlider(name, 1, 100, 1, 0, "%", tip=tr("The shares may add up to 100% at most."))
            self.connect_slider(share, partial(self._with_share, index))
            self.rows.addRow(skill, share)
            self.skills.append(skill)
            self.shares.append(share)

    def _slots(self) -> list[dict[str, Any]]:
        return entries_in(self.source.extras, "skill_slots")

    def _with_share(self, index: int, share_pct: float) -> dict[str, object]:
        """Returns the declarations with a slot's share set to no more than the other slots leave."""
        slots = self._slots()
        shares = _shares_pct(slots)
        if index < len(slots):
            slots[index]["allocation_pct"] = max(min(int(share_pct), 100 - sum(shares) + shares[index]), 1)
        return {"skill_slots": slots}

    def _pick(self, index: int, skill: str) -> None:
        slots = self._slots()
        if not skill:
            del slots[index : index + 1]
        elif index < len(slots):
            slots[index]["skill"] = skill
        else:
            shares = _shares_pct(slots)
            if sum(shares) == 100:  # the new slot takes half of the largest
                slots[shares.index(max(shares))]["allocation_pct"] = (max(shares) + 1) // 2
            share_pct = max(min(FIRST_SHARE_PCT, 100 - sum(_shares_pct(slots))), 1)
            slots.append({"skill": skill, "allocation_pct": share_pct})
        self.declare(skill_slots=slots)

    def show_declared(self) -> None:
        slots = self._slots()
        used = [str(slot.get("skill")) for slot in slots]
        for index, (skill, share) in enumerate(zip(self.skills, self.shares, strict=True)):
            self.rows.setRowVisible(index, index < max(self._slot_count, len(slots)))
            own = used[index] if index < len(slots) else ""
            free = {name: tr(SKILL_NAMES[name]) for name in SKILLS if name == own or name not in used}
            skill.offer({"": tr("Empty slot"), **free})
            skill.show_choice(own, own)
            share.setEnabled(bool(own))
            share.show_value(number_in(slots[index], "allocation_pct", 1) if index < len(slots) else 1)

    def show_derived(self, manifest: PartManifest) -> None:
        count, slots = chip_slot_count(manifest.geometry.volume_m3), self._slots()
        if count != self._slot_count:
            self._slot_count = count
            self.show_declared()
        total_pct = sum(_shares_pct(slots))
        figures = [volume_figure(manifest), count_figure(tr("Slots used"), len(slots), count)]
        if count < len(CHIP_SLOT_VOLUMES_M3):
            figures.append(Figure(tr("Next slot at"), CM3(CHIP_SLOT_VOLUMES_M3[count])))
        figures.append(Figure(tr("Allocated"), f"{total_pct} %", tone="error" if total_pct > 100 else ""))
        self.figures.show_figures(figures)
