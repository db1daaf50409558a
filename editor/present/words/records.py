"""Why a stored design cannot be read."""

from collections.abc import Callable

from bake.support.records import RecordError
from editor.present.i18n import tr


def record_fault(read: Callable[[object], object], stored: object) -> str:
    """Returns a sentence that names the key at which `read` fails, or "" if it does not."""
    try:
        read(stored)
    except RecordError as error:
        if error.nearest:
            text = tr("Its key “{key:.70}” is unknown; the nearest known one is “{nearest}”.")
            return text.format(key=str(error), nearest=error.nearest)
        return tr("Its “{key}” is missing or wrong.").format(key=error)
    return ""
