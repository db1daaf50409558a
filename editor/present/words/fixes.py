"""Shows the words that edits and fixes carry."""

from bake.editing.edit import Edit
from bake.editing.fixes import Offer, all_fixes
from editor.present import units
from editor.present.i18n import tr

FIX_LABELS = {fix.id: fix.label for fix in all_fixes().values()}


def edit_label(edit: Edit) -> str:
    return edit.describe(tr)


def offer_label(offer: Offer) -> str:
    values = {name: units.show(name, value) for name, value in offer.values.items()}
    return tr(offer.text).format_map({**values, "fix": tr(values.get("fix", ""))})


def offer_effect(offer: Offer) -> str:
    if offer.result.manifest is None:
        return tr("The part still has no mass")
    after_g = offer.result.manifest.geometry.mass_grams
    if offer.before.manifest is None:
        return tr("Mass becomes {after}").format(after=units.GRAMS(after_g))
    before_g = offer.before.manifest.geometry.mass_grams
    if abs(after_g - before_g) <= 1e-6 * before_g:
        return tr("Mass stays {after}").format(after=units.GRAMS(after_g))
    before, after = units.GRAMS.texts_apart(before_g, after_g)
    change = units.GRAMS.change(before_g, after_g)
    return tr("Mass {before} → {after} ({change})").format(before=before, after=after, change=change)
