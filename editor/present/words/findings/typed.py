"""Files that people type"""

from editor.present.i18n import phrase

MESSAGES = {
    "key-unknown": phrase("{file}: the key “{key}” is unknown, and has no effect. The nearest is “{nearest}”."),
    "key-repeated": phrase("{file}: the key “{key}” was given twice, and only the last counts."),
}
DETAILS = {"key-unknown": "For vehicles, aero profiles and catalogues. See [Files](files.md#unknown-keys)."}
