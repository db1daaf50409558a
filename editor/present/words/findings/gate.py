"""The QA gate"""

from editor.present.i18n import phrase

MESSAGES = {
    "catalogue-missing": phrase("The catalogue lists {name}, but the folder has no such file."),
    "catalogue-unlisted": phrase("The catalogue does not list this file."),
    "catalogue-renamed": phrase("The catalogue lists this file under another name, {other}."),
    "catalogue-mismatch": phrase("This is not the file that the catalogue lists."),
    "catalogue-mismatch/swapped": phrase("This is not the file that the catalogue lists, but a copy of {other}."),
    "catalogue-mismatch/mass": phrase("The file weighs {mass_g}, but the catalogue has {listed_g}: {change_g} apart."),
    "catalogue-mismatch/physics": phrase("The file has other physics than the one that the catalogue lists."),
    "catalogue-mismatch/extras": phrase(
        "The file has other physics or declarations than the one that the catalogue lists."
    ),
    "catalogue-mismatch/looks": phrase(
        "The file has the physics of the one that the catalogue lists, but differs in looks or other data."
    ),
    "catalogue-mismatch/entry": phrase("The file is the one listed, but the catalogue has the wrong {field} for it."),
    "over-budget/max_mass_g": phrase("The mass is {used_g}, which is {excess_g} over the budget of {limit_g}."),
    "over-budget/min_mass_g": phrase("The mass is {used_g}, which is {excess_g} under the floor of {limit_g}."),
    "over-budget/min_size_mm": phrase(
        "The longest edge is {used_m}, which is {excess_m} under the floor of {limit_m}."
    ),
    "over-budget/max_size_mm": phrase(
        "The longest edge is {used_m}, which is {excess_m} over the budget of {limit_m}."
    ),
    "over-budget/max_colliders": phrase("Colliders: {used}, and the budget allows {limit}."),
    "over-budget/max_grazing": phrase("Grazing parts: {used}, and the budget allows {limit}."),
    "over-budget/max_triangles": phrase("Triangles: {used}, and the budget allows {limit}."),
    "over-budget/max_file_bytes": phrase("The file has {used} bytes, and the budget allows {limit}."),
    "baseline-gone": phrase("The baseline has this file, but it is gone."),
    "baseline-type": phrase("Its type was {before} in the baseline, and is now {after}."),
    "baseline-copy": phrase("It was a part of its own in the baseline, and is now a copy of {other}."),
    "baseline-limit/mass": phrase(
        "The mass went from {before_g} to {after_g}: by {found_share}, and the budget allows {limit_share}."
    ),
    "baseline-limit/inertia": phrase(
        "The inertia went from {before_kg_m2} to {after_kg_m2}: by {found_share}, and the budget allows {limit_share}."
    ),
    "baseline-limit/drag": phrase(
        "A drag area went from {before_m2} to {after_m2}: by {found_share}, and the budget allows {limit_share}."
    ),
    "baseline-unreadable": phrase("It cannot be compared with the baseline. {error}"),
    "baseline-added": phrase("It is new since the baseline."),
    "baseline-changed": phrase("Its physics have changed since the baseline, past no limit."),
    "baseline-looks": phrase("Only its looks have changed since the baseline."),
    "paths-removed": phrase("A release is public, so the paths of your computer are removed from: {places}."),
    "signed-off": phrase("Signed off ({reason}): {warning}"),
    "signoff-lapsed": phrase("The part has changed since this was signed off ({reason}): {warning}"),
}
DETAILS = {
    "catalogue-missing": "Only when a folder is checked.",
    "over-budget": "See [Budgets](check-builtins.md#budgets).",
    "baseline-gone": "See [The baseline](check-builtins.md#the-baseline), for this and its like.",
    "paths-removed": "When a folder is [baked to another](check-builtins.md#renew-a-release).",
    "signed-off": "Shown in place of the warning. JSON keeps the warning, and gives the reason as its `signedOff`.",
    "signoff-lapsed": "Shown in place of the warning. JSON keeps the warning.",
}
