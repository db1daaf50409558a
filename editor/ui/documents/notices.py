"""The strips that tell of autosaves."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime

from bake.support.errors import FileError
from editor.present.i18n import tr
from editor.ui.documents.recovery import Autosave, RecoveryStore
from editor.ui.widgets.notice import Notice


class AutosaveFailureNotice(Notice):
    def __init__(self, store: RecoveryStore) -> None:
        super().__init__()
        store.failed.connect(self._tell_failure)
        store.works_again.connect(self.hide)

    def _tell_failure(self, error: FileError) -> None:
        self.tell(tr("Autosave is not working. {problem}").format(problem=error.describe(tr)), severity="error")


class RecoveryNotice(Notice):
    """Offers the autosaves of editors that stopped, one at a time. It never blocks.

    `recover` opens the work as a modified document and then calls `adopt`. Work that is dismissed, or that fails to
    open, is offered again at the next start.
    """

    def __init__(self, store: RecoveryStore, recover: Callable[[Autosave], object], *, offers: bool = True) -> None:
        super().__init__()
        self._store = store
        self._recover = recover
        self._offers = store.abandoned_autosaves() if offers else []
        self.dismissed.connect(self.release)
        self._offer_next()

    def adopt(self, work: Autosave) -> None:
        """Drops the old autosave. Call it once the store has been told to `keep` the recovered document."""
        if self._store.flush():
            work.discard()
        self._drop(work)

    def release(self) -> None:
        while self._offers:
            self._offers.pop().release()

    def _offer_next(self) -> None:
        if not self._offers:
            self.hide()
            return
        work = self._offers[0]
        when = QDateTime.fromSecsSinceEpoch(int(work.saved_at_s)).toString("yyyy-MM-dd HH:mm")
        self.tell(
            tr("The editor stopped with unsaved changes to {name}. They were kept at {time}.").format(
                name=work.title, time=when
            ),
            (tr("Recover"), lambda: self._start_recovery(work)),
            (tr("Discard"), lambda: self._discard(work)),
            severity="warning",
        )

    def _start_recovery(self, work: Autosave) -> None:
        self.show()  # the offer stands until the work is open
        self._recover(work)

    def _discard(self, work: Autosave) -> None:
        work.discard()
        self._drop(work)

    def _drop(self, work: Autosave) -> None:
        self._offers = [offer for offer in self._offers if offer is not work]
        self._offer_next()
