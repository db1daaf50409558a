"""Help ▸ Install Blender Add-on."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from bake.files.disk import write_safely
from bake.support.blender import find_blender
from editor.files.blender_addon import NAME, addon_zip, install
from editor.present.i18n import tr
from editor.ui.widgets import dialogs
from editor.ui.widgets.waiting import result_of
from editor.ui.worker import Worker


def offer_to_install(window: QWidget) -> None:
    found = find_blender()
    choices = [tr("Choose Blender…"), tr("Save as Zip…")]
    if found:
        question = tr("Install the Open4WD add-on in {path}?").format(path=found)
        choices.insert(0, tr("Install"))
    else:
        question = tr("Blender was not found. Choose its program, or save the add-on and install it by hand.")
    detail = tr("Close Blender first. If it is open, it may switch the add-on off again when it quits.")
    if (answer := dialogs.choose(window, question, *choices, detail=detail)) is None:
        return
    worker = Worker(window)
    if answer == len(choices) - 1:
        _save_zip(window, worker)
    elif program := found if answer == len(choices) - 3 else _ask_program(window):
        _install(window, worker, program)
    worker.deleteLater()


def _ask_program(window: QWidget) -> Path | None:
    return dialogs.ask_open_path(window, tr("Blender's Program"), dialogs.file_filter(tr("All files"), "*"))


def _install(window: QWidget, worker: Worker, program: Path) -> None:
    if version := result_of(worker, partial(install, program), window):
        text = tr("The add-on is installed in Blender {version}.").format(version=version)
        steps = tr("In Blender's 3D viewport, press N, open the Open4WD tab and press Start Link.")
        dialogs.show_message(window, text, steps).setIcon(QMessageBox.Icon.Information)


def _save_zip(window: QWidget, worker: Worker) -> None:
    if path := dialogs.ask_save_path(
        window, tr("Save the Blender Add-on"), f"{NAME}.zip", tr("Blender add-on"), ".zip"
    ):
        result_of(worker, partial(write_safely, path, addon_zip()), window)
