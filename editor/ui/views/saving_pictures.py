"""The view as a picture, in a file or on the clipboard."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter

from bake.files.disk import write_safely
from bake.support.errors import FileError
from editor.present.i18n import tr
from editor.ui.widgets import dialogs
from editor.ui.workspace import Workspace
from viewport import painting, raster
from viewport.annotation import annotate
from viewport.painting import image
from viewport.view import View


def picture_of(view: View) -> QImage:
    """Draws the view with its labels and without the gizmo. Without OpenGL it is drawn in software."""
    if view.canvas is not None and view.problem is None:
        picture = view.canvas.still_picture()
    else:
        picture = image(raster.draw(view.plan()))
    picture = picture.convertToFormat(QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(picture.width() / view.width())
    with QPainter(picture) as painter:
        painting.paint(painter, annotate(view.plan(), painting.measure))
    return picture


def write_png(path: Path, picture: QImage) -> None:
    QImageWriter(encoded := QBuffer(), b"png").write(picture)
    write_safely(path, bytes(encoded.data().data()))


def copy_picture(view: View) -> None:
    QGuiApplication.clipboard().setImage(picture_of(view))


def save_picture(view: View) -> None:
    picture = picture_of(view)  # first, since a drive goes on behind the dialog
    path = dialogs.ask_save_path(view.window(), tr("Save Picture"), f"{_subject_name(view)}.png", "PNG", ".png")
    if path is None:
        return
    try:
        write_png(path, picture)
    except FileError as error:
        dialogs.show_refusal(view.window(), error)


def _subject_name(view: View) -> str:
    holder = view.parentWidget()
    while holder is not None and not isinstance(holder, Workspace):
        holder = holder.parentWidget()
    name = holder.document_name().removeprefix("builtin:").partition(".")[0] if holder else ""
    return "".join(each for each in name if each not in '<>:"/\\|?*') or "picture"
