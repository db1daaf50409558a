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
    "over-budget/max_size_mm": phrase(
        "The longest edge is {used_m}, which is {excess_m} over the budget of {limit_m}."
    ),
    "over-budget/max_colliders": phrase("Colliders: {used}, and the budget allows {limit}."),
    "over-budget/max_grazing": phrase("Grazing parts: {used}, and the budget allows {limit}."),
    "over-budget/max_triangles": phrase("Triangles: {used}, and the budget allows {limit}."),
    "over-budget/max_file_bytes": phrase("The file has {used} bytes, and the budget allows {limit}."),
    "paths-removed": phrase("A release is public, so the paths of your computer are removed from: {places}."),
    "signed-off": phrase("Signed off ({reason}): {warning}"),
    "signoff-lapsed": phrase("The part has changed since this was signed off ({reason}): {warning}"),
}
DETAILS = {
    "catalogue-missing": "Only when a folder is checked.",
    "over-budget": "See [Budgets](check-builtins.md#budgets).",
    "paths-removed": "When a folder is [baked to another](check-builtins.md#the-catalogue).",
    "signed-off": "Shown in place of the warning. JSON keeps the warning, and gives the reason as its `signedOff`.",
    "signoff-lapsed": "Shown in place of the warning. JSON keeps the warning.",
}
