"""The socket to the editor, and starting the editor. No call here waits."""

import os
import select
import shutil
import socket
import subprocess
import time
from contextlib import suppress

from . import wire

CONNECT_S = 0.5  # a listening port answers at once, and Windows takes seconds to say that a closed one will not
CHUNK_BYTES = 1 << 20


class Connection:
    """A connection to the running editor. Every method raises `OSError` or `WireError` once the editor is gone."""

    def __init__(self) -> None:
        address = wire.read_link_file(wire.ADDRESS_FILE)
        if not isinstance(address.get("port"), int):
            raise ConnectionError("no editor is running")
        self.is_open = False  # something listens at the port
        self._editor_key = address.get("editor_key")
        self._is_trusted = False
        self._deadline = time.monotonic() + CONNECT_S
        self._decoder = wire.Decoder()
        self._outgoing = wire.encode({"kind": "hello", "version": wire.VERSION, "key": address.get("blender_key")})
        self._socket = socket.socket()
        self._socket.setblocking(False)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.connect_ex((wire.HOST, address["port"]))

    def send(self, message: wire.Message) -> None:
        self._outgoing += wire.encode(message)

    def flush(self) -> None:
        with suppress(BlockingIOError):
            while self._outgoing and self.is_open:
                del self._outgoing[: self._socket.send(self._outgoing[:CHUNK_BYTES])]

    def receive(self) -> wire.Message | None:
        """Returns the next whole message, if any. The first is the editor's `welcome`, which must hold its key."""
        if not self._has_connected():
            return None
        while (message := self._decoder.take()) is None:
            try:
                data = self._socket.recv(CHUNK_BYTES)
            except BlockingIOError:
                return None
            if not data:
                raise ConnectionError("the editor has closed the link")
            self._decoder.feed(data)
        if not self._is_trusted:
            if message["kind"] != "welcome" or message.get("key") != self._editor_key:
                raise ConnectionError("another program has taken the port of an editor that crashed")
            self._is_trusted = True
            self._decoder.most_bytes = wire.MOST_BYTES
        return message

    def close(self) -> None:
        self._socket.close()

    def _has_connected(self) -> bool:
        if not self.is_open:
            if select.select([], [self._socket], [], 0)[1]:
                self._socket.getpeername()  # raises if the connection was refused
                self.is_open = True
            elif time.monotonic() > self._deadline:
                raise TimeoutError("no editor is listening")
        return self.is_open


def start_editor() -> subprocess.Popen[bytes]:
    """Starts the editor that last ran or installed the add-on, so that it outlives Blender. Raises `OSError`."""
    stored = wire.read_link_file(wire.COMMAND_FILE)
    command = stored.get("command") or [shutil.which("open4wd-editor") or "open4wd-editor"]
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONHOME", "PYTHONPATH")}
    return subprocess.Popen(
        command,
        cwd=stored.get("folder"),
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
