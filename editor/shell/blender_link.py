"""Joins the Blender link's server to a window. All but the server is loaded only once a Blender has come."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from blender.wire import Message
from editor.blender.server import BlenderServer
from editor.shell.window import MainWindow
from editor.ui.language import translator_for

if TYPE_CHECKING:
    from editor.blender.session import BlenderSession


class BlenderLink(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.session: BlenderSession | None = None
        self.server = BlenderServer(self)
        self._window = window
        self.server.connected.connect(self._begin)
        self.server.received.connect(self._receive)
        self.server.disconnected.connect(self._end)
        window.closing.connect(self.server.close)

    def _begin(self) -> None:
        from editor.blender.session import BlenderSession
        from editor.workspaces.part.workspace import PartWorkspace

        workspace = self._window.show_workspace("part")
        assert isinstance(workspace, PartWorkspace)
        self.session = BlenderSession(workspace, self.server.send, translator_for)

    def _receive(self, message: Message) -> None:
        if self.session is not None:
            self.session.receive(message)

    def _end(self) -> None:
        session = self.session
        self.session = None
        if session is not None:
            session.end()
