"""Asks for the files that the Aero workspace reads and exports."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bake.loading.load import MODEL_SUFFIXES
from editor.present.i18n import tr
from editor.ui.documents.format import Destination, Encoded
from editor.ui.widgets import dialogs
from editor.workspaces.aero.format import ProfileDocument, profile_filter


def ask_profile(document: ProfileDocument) -> None:
    if path := dialogs.ask_open_path(document.window, tr("Load Aero Profile"), profile_filter()):
        document.open(str(path))


def ask_subject(parent: QWidget, use: Callable[[str], None]) -> None:
    patterns = " ".join(f"*{suffix}" for suffix in (*MODEL_SUFFIXES, ".json"))
    name_filter = dialogs.file_filter(tr("Bodies and vehicles"), patterns)
    if path := dialogs.ask_open_path(parent, tr("Open Body or Vehicle"), name_filter):
        use(str(path))


def export(document: ProfileDocument, title: str, suffix: str, data: bytes) -> None:
    name_filter = dialogs.file_filter(suffix[1:].upper(), f"*{suffix}")
    if path := dialogs.ask_save_path(document.window, title, f"aero{suffix}", name_filter, suffix):
        document.export(Destination(path, lambda *_: Encoded(data)))
