"""What the window asks and tells when it signs a warning off, re-bakes a folder or writes its catalogue."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from bake.formats.common.names import join_names
from bake.qa.cataloguing import CatalogueDraft
from editor.files.folder_bake import BakeOutcome
from editor.present.i18n import tr
from editor.present.words.gate import draft_lines
from editor.ui.widgets import dialogs
from editor.ui.widgets.forms import DIALOG_MARGINS
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import Label

DIALOG_WIDTH_PX = 480


def ask_reason(parent: QWidget, warning: str, earlier_reason: str) -> str | None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Sign Off"))
    dialog.setMinimumWidth(DIALOG_WIDTH_PX)
    field = QLineEdit(earlier_reason, placeholderText=tr("Why is this acceptable?"))
    field.setAccessibleName(field.placeholderText())
    buttons, confirm = dialogs.confirm_buttons(dialog, tr("Sign Off"))
    confirm.setEnabled(bool(earlier_reason))
    field.textChanged.connect(lambda text: confirm.setEnabled(bool(text.strip())))
    note = Label(tr("The warning returns when the part's physics change."), "muted", wrap=True)
    arrange(QVBoxLayout(dialog), Label(warning, wrap=True), field, note, buttons, margins=DIALOG_MARGINS)
    reason = field.text() if dialog.exec() else None
    dialog.deleteLater()
    return reason


def confirm_rebake(parent: QWidget, folder: Path) -> bool:
    question = tr("Bake every file in {folder} again?").format(folder=folder)
    detail = tr(
        "Each is replaced, so keep a copy of the last release to compare with. A file with an error is left alone."
    )
    return dialogs.choose(parent, question, tr("Re-bake"), detail=detail) is not None


def rebake_summary(outcomes: Sequence[tuple[str, BakeOutcome]]) -> str:
    written = sum(outcome.status == "written" for _, outcome in outcomes)
    lines = [tr("Re-baking changed {written} of {count} files.").format(written=written, count=len(outcomes))]
    if left := [name for name, outcome in outcomes if outcome.status not in ("written", "unchanged")]:
        lines.append(tr("Not baked: {names}").format(names=join_names(left)))
    return " ".join(lines)


def confirm_catalogue(parent: QWidget, draft: CatalogueDraft, path: Path) -> bool:
    if draft.rejected:
        names = join_names([each.name for each in draft.rejected])
        dialogs.show_message(
            parent, tr("No catalogue was written, since these are not admitted: {names}").format(names=names)
        )
        return False
    question = tr("Write {file}?").format(file=path)
    button = tr("Replace") if draft.loses_entries else tr("Write")
    return dialogs.choose(parent, question, button, detail="\n".join(draft_lines(draft, join_names))) is not None
