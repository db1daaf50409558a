"""Signs a warning off, or withdraws its sign-off, from the window."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from bake.model.findings import Finding
from bake.qa.gate import Gate
from editor.present import words
from editor.present.i18n import tr
from editor.present.reports.assets.entries import AssetEntry
from editor.ui.widgets.text import Label
from editor.workspaces.builtins.table import AssetModel

DIALOG_WIDTH_PX = 480


def ask_reason(parent: QWidget, warning: str, earlier_reason: str) -> str | None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Sign Off"))
    dialog.setMinimumWidth(DIALOG_WIDTH_PX)
    field = QLineEdit(earlier_reason, placeholderText=tr("Why is this acceptable?"))
    field.setAccessibleName(field.placeholderText())
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    confirm = buttons.addButton(tr("Sign Off"), QDialogButtonBox.ButtonRole.AcceptRole)
    confirm.setEnabled(bool(earlier_reason))
    field.textChanged.connect(lambda text: confirm.setEnabled(bool(text.strip())))
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    note = Label(tr("The warning returns when the part's physics change."), "muted", wrap=True)
    layout = QVBoxLayout(dialog)
    for widget in (Label(warning, wrap=True), field, note, buttons):
        layout.addWidget(widget)
    confirm.setDefault(True)
    reason = field.text() if dialog.exec() else None
    dialog.deleteLater()
    return reason


def toggle_signoff(parent: QWidget, gate: Gate, model: AssetModel, entry: AssetEntry, warning: Finding) -> None:
    """Signs the warning off or withdraws that. It raises `FileError` if the sign-offs cannot be written."""
    if signoff := entry.signoff_of(warning):
        gate.withdraw(entry, signoff)
    else:
        lapsed = entry.lapsed_signoff_of(warning)
        reason = ask_reason(parent, words.message(warning), lapsed.reason if lapsed else "")
        if reason is None:
            return
        gate.sign_off(entry, warning, reason)
    model.update(lambda each: gate.with_signoffs(each) if each.signable else each)
