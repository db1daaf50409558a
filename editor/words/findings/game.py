"""The way into the game"""

from editor.i18n import phrase

MESSAGES = {
    "material-overruled": phrase(
        "{node} names the material {own}, but the file's materials list says {listed}, and the list wins. "
        "Pick the material here, or remove the entry."
    ),
}
