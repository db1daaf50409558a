"""Listens for the add-on. Only a program on this machine that can read the user's own files gets a word in."""

import logging
import secrets
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer, QTcpSocket

from blender import wire
from editor.files.blender_addresses import remember_command, write_link_file

HELLO_MS = 30_000  # Blender's timers stand still while it loads a file or renders
ADVERTISE_MS = 2000


class BlenderServer(QObject):
    """Talks to one Blender at a time, the one that came last."""

    connected = Signal()
    received = Signal(object)
    disconnected = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._blender: QTcpSocket | None = None
        self._listener = QTcpServer(self)
        self._listener.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._listener.newConnection.connect(self._accept)
        self._listener.listen(QHostAddress(wire.HOST))
        # Each end shows the other a key of its own, since anyone may take the port after a crash.
        self._address = {
            "port": self._listener.serverPort(),
            "blender_key": secrets.token_hex(),
            "editor_key": secrets.token_hex(),
        }
        self._advertise()
        self._timer = QTimer(self, interval=ADVERTISE_MS)
        self._timer.timeout.connect(self._advertise_if_alone)
        self._timer.start()

    def send(self, message: wire.Message) -> None:
        if self._blender is not None:
            _write(self._blender, message)

    def close(self) -> None:
        self._timer.stop()
        self._listener.close()
        if self._blender is not None:
            self._blender.abort()
        if wire.read_link_file(wire.ADDRESS_FILE) == self._address:
            with suppress(OSError):
                (wire.link_folder() / wire.ADDRESS_FILE).unlink()

    def _advertise(self) -> None:
        try:
            write_link_file(wire.ADDRESS_FILE, self._address)
            remember_command()
        except OSError as error:  # the editor works on without the link
            logging.getLogger(__name__).info("Blender cannot find this editor: %s", error)

    def _advertise_if_alone(self) -> None:
        """Takes over from an editor that was started later, and has been closed."""
        if not wire.read_link_file(wire.ADDRESS_FILE):
            self._advertise()

    def _accept(self) -> None:
        while socket := self._listener.nextPendingConnection():
            socket.setSocketOption(QTcpSocket.SocketOption.LowDelayOption, 1)
            socket.readyRead.connect(partial(self._read, socket, wire.Decoder()))
            socket.disconnected.connect(partial(self._forget, socket))
            QTimer.singleShot(HELLO_MS, socket, partial(self._drop_stranger, socket))

    def _drop_stranger(self, socket: QTcpSocket) -> None:
        if socket is not self._blender:
            socket.abort()

    def _forget(self, socket: QTcpSocket) -> None:
        socket.deleteLater()
        if socket is self._blender:
            self._blender = None
            self.disconnected.emit()

    def _read(self, socket: QTcpSocket, decoder: wire.Decoder) -> None:
        decoder.feed(socket.readAll().data())
        try:
            while message := decoder.take():
                if socket is self._blender:
                    self.received.emit(message)
                elif self._greet(socket, message):
                    decoder.most_bytes = wire.MOST_BYTES
                else:
                    socket.disconnectFromHost()
                    return
        except wire.WireError:
            socket.abort()

    def _greet(self, socket: QTcpSocket, hello: wire.Message) -> bool:
        key = ascii(hello.get("key"))
        if hello["kind"] != "hello" or not secrets.compare_digest(key, ascii(self._address["blender_key"])):
            return False
        _write(socket, {"kind": "welcome", "version": wire.VERSION, "key": self._address["editor_key"]})
        if hello.get("version") != wire.VERSION:  # the add-on says which side to update
            return False
        if (earlier := self._blender) is not None:
            _write(earlier, {"kind": "replaced"})
            self._blender = None
            self.disconnected.emit()
            earlier.disconnectFromHost()
        self._blender = socket
        self.connected.emit()
        return True


def _write(socket: QTcpSocket, message: wire.Message) -> None:
    socket.write(bytes(wire.encode(message)))
    socket.flush()  # now, and not after the window has drawn itself
