"""A panel whose controls make edits, and which then follows the baked result."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from bake.editing.edit import Edit
from bake.part.result import PartResult
from editor.workspaces.part.document import PartDocument

CATCH_UP_MS = 700


class EditPanel(QWidget):
    """Makes edits. Results lag, so a stale one must not pull a control back from under the user's hand."""

    def __init__(self, document: PartDocument) -> None:
        super().__init__()
        self._document = document
        self.result: PartResult | None = None
        self._dragging = False
        self._catch_up = QTimer(self, singleShot=True, interval=CATCH_UP_MS)
        self._catch_up.timeout.connect(self._follow)

    def show_result(self, result: PartResult) -> None:
        self.result = result
        if self._catch_up.isActive() and self.controls_match(result):
            self._catch_up.stop()
        self._follow()

    def controls_match(self, result: PartResult) -> bool:
        raise NotImplementedError

    def set_controls(self, result: PartResult) -> None:
        raise NotImplementedError

    def show_baked(self, result: PartResult) -> None:
        """Updates what follows every result, even a stale one."""
        raise NotImplementedError

    def preview(self, edit: Edit) -> None:
        """Shows a step of a drag. The edit applies to the source as it was before the drag."""
        self._dragging = True
        self._document.preview(edit)

    def commit(self, edit: Edit) -> None:
        self._dragging = False
        self._catch_up.start()
        self._document.perform(edit)

    def cancel(self) -> None:
        if self._dragging:
            self._dragging = False
            self._catch_up.start()
            self._document.end_preview()

    def _follow(self) -> None:
        if self.result is not None:
            if not (self._dragging or self._catch_up.isActive()):
                self.set_controls(self.result)
            self.show_baked(self.result)
