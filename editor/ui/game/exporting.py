"""File ▸ Export for the Game, for a part or a track."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from bake.deriving import derive
from bake.files.disk import write_safely
from bake.game.verdict import Preflight
from bake.model.source import Source
from editor.present import words
from editor.present.figures.game import warning_lines
from editor.present.i18n import tr
from editor.ui.documents.document import Document, is_same_file
from editor.ui.documents.glb import ask_glb_path
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import action
from editor.ui.widgets.waiting import result_of

if TYPE_CHECKING:
    from bake.game.export import GameExport

ENDING = "-game"


def export_action(parent: QObject, document: Document[Any]) -> QAction:
    """Makes the Export for the Game action. The document's value must have a `source`."""
    tip = tr("The file to upload: turned onto the game's axle, cleaned and checked")
    export = partial(export_for_the_game, document)
    return action(parent, tr("Export for the Game…"), export, "Ctrl+Shift+E", tip=tip, short=tr("Export…"))


def _prepare_export(source: Source, shrink_textures: bool) -> "tuple[GameExport, Preflight]":
    from bake.game.export import export_for_game
    from bake.game.preflight import preflight_export

    result = derive(source)
    exported = export_for_game(result.source, shrink_textures=shrink_textures)
    return exported, preflight_export(result, exported)


def _confirm_export(document: Document[Any], source: Source) -> "GameExport | None":
    """Asks about oversized textures, a refusal and baking's warnings. Returns None if the author gives up."""
    window = document.window
    prepared = result_of(document.writer, partial(_prepare_export, source, False), window)
    if prepared and (count := prepared[0].oversized_textures):
        question = tr("Some textures are larger than the game keeps ({count}). Shrink them in the export?")
        choices = (tr("Shrink"), tr("Keep Their Size"))
        answer = dialogs.choose(
            window, question.format(count=count), *choices, detail=tr("Your own files stay as they are.")
        )
        if answer is None:
            return None
        if answer == 0:
            prepared = result_of(document.writer, partial(_prepare_export, source, True), window)
    if prepared is None:
        return None
    exported, flight = prepared
    if not flight.accepted:
        reason = next(words.message(each) for each in flight.findings if each.severity == "error")
        question = tr("The game would refuse this file. Export it anyway?")
        if dialogs.choose(window, question, tr("Export Anyway"), detail=reason) is None:
            return None
    elif flight.baking_warnings:
        question = tr("The game would take this file, but baking has warnings. Export it anyway?")
        if dialogs.choose(window, question, tr("Export Anyway"), detail=warning_lines(flight)) is None:
            return None
    return exported


def export_for_the_game(document: Document[Any]) -> None:
    if not document.resolve_preview():
        return
    request = document.save_request()
    source: Source = request.value.source
    if (exported := _confirm_export(document, source)) is None:
        return
    if (path := ask_glb_path(request, tr("Export for the Game"), ENDING, source.type or "part")) is None:
        return
    if any(is_same_file(path, own) for own in (*document.watcher.paths, source.path)):
        refusal = tr("{name} is a file that this work is made from. Choose another name for the export.")
        dialogs.show_message(document.window, refusal.format(name=path.name))
        return

    def write() -> bool:
        write_safely(path, exported.data)
        return True

    if result_of(document.writer, write, document.window):
        done = tr("Exported {name} for the game")
        if exported.path_holders:
            done = tr("Exported {name} for the game, without the paths of your computer")
        document.wrote.emit(done.format(name=path.name))
