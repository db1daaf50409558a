"""The standard questions and messages. Call them as `dialogs.name(…)`, so that a test can answer in their place."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QPushButton, QWidget

from bake.loading.load import MODEL_SUFFIXES
from bake.support.errors import FileError
from editor.present.i18n import tr
from editor.ui import storage
from editor.ui.widgets.text import without_mnemonics

_LAST_FOLDER = "last_folder"


def choose(parent: QWidget | None, text: str, *choices: str, detail: str = "") -> int | None:
    """Asks with a button for each choice and Cancel. Gives the index chosen, or None."""
    box = _box(parent, QMessageBox.Icon.Question, text, detail)
    buttons = [box.addButton(without_mnemonics(choice), QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.setEscapeButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    box.exec()
    chosen = next((index for index, button in enumerate(buttons) if button is box.clickedButton()), None)
    box.deleteLater()
    return chosen


def may_discard(parent: QWidget, name: str, save: Callable[[], bool]) -> bool:
    """Offers to save the modified document `name`, and returns True if it was saved or given up."""
    question = tr("Save the changes to {name}?").format(name=name)
    answer = choose(parent, question, tr("Save"), tr("Discard"), detail=tr("Changes that are not saved will be lost."))
    return save() if answer == 0 else answer == 1


def show_message(parent: QWidget | None, text: str, detail: str = "") -> QMessageBox:
    """Returns at once, and the message stays until it is dismissed."""
    box = _box(parent, QMessageBox.Icon.Warning, text, detail)
    box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def show_refusal(parent: QWidget | None, error: FileError) -> None:
    show_message(parent, error.describe(tr))


def confirm_buttons(dialog: QDialog, text: str) -> tuple[QDialogButtonBox, QPushButton]:
    """Returns a box whose buttons `text` and Cancel accept and reject the dialog, and the first of them."""
    buttons = QDialogButtonBox()
    confirm = buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
    confirm.setProperty("primary", True)
    confirm.setDefault(True)
    buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons, confirm


def file_filter(label: str, patterns: str) -> str:
    """Makes a dialog's filter, such as "Models (*.glb *.stl)"."""
    return f"{label} ({patterns})"


def ask_open_path(parent: QWidget, title: str, name_filter: str) -> Path | None:
    return _remember_folder(QFileDialog.getOpenFileName(parent, title, _last_folder(), name_filter)[0])


def ask_model_path(parent: QWidget, title: str) -> Path | None:
    return ask_open_path(parent, title, file_filter(tr("Models"), " ".join(f"*{each}" for each in MODEL_SUFFIXES)))


def ask_glb_path(parent: QWidget, title: str, suggestion: Path) -> Path | None:
    return ask_save_path(parent, title, suggestion, tr("glTF binary"), ".glb")


def ask_folder(parent: QWidget, title: str) -> Path | None:
    return _remember_folder(QFileDialog.getExistingDirectory(parent, title, _last_folder()))


def ask_save_path(parent: QWidget, title: str, suggestion: str | Path, kind: str, suffix: str) -> Path | None:
    """Asks for a file of this `kind`, which ends in `suffix`, such as ".vehicle.json". Replacing one is confirmed."""
    start = str(Path(_last_folder(), suggestion))
    path = _remember_folder(QFileDialog.getSaveFileName(parent, title, start, file_filter(kind, f"*{suffix}"))[0])
    if path is None or path.name.lower().endswith(suffix):
        return path
    path = path.with_name(path.name.removesuffix("." + suffix.rpartition(".")[2]) + suffix)
    question = tr("{name} already exists. Replace it?").format(name=path.name)
    return path if not path.exists() or choose(parent, question, tr("Replace")) == 0 else None


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent, icon=icon, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(tr("Open4WD Editor"))
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(f"{text}\n\n{detail}" if detail else text)
    return box


def _last_folder() -> str:
    return str(storage.settings().value(_LAST_FOLDER, ""))


def _remember_folder(chosen: str) -> Path | None:
    if not chosen:
        return None
    storage.settings().setValue(_LAST_FOLDER, str(Path(chosen).parent))
    return Path(chosen)
