"""What both ends of the link agree on: where to meet, and how a message is written.

A message is two lengths, a JSON object with a `kind`, and the bytes of the NumPy arrays that stood in it.
docs/blender.md lists the kinds.
"""

import json
import math
import os
import struct
import sys
from pathlib import Path
from typing import Any

import numpy as np

VERSION = 3  # raise it with any change to a message; `hello`, `welcome` and the framing must stay readable
HOST = "127.0.0.1"
ADDRESS_FILE = "address.json"  # the port and keys of the editor that is running
COMMAND_FILE = "command.json"  # how to start one
MOST_BYTES = 512 << 20
MOST_HELLO_BYTES = 1 << 16

Message = dict[str, Any]
_LENGTHS = struct.Struct("<II")
# Where, within LOCALAPPDATA, Windows puts what a Python from the Microsoft Store writes to that folder.
_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.*/LocalCache/Local"
_ARRAY = "$array"
_ARRAY_TYPES = ("<f4", "<f8", "<i4", "|u1")


class WireError(Exception):
    """The bytes that were received are not a message."""


def link_folder() -> Path:
    """Returns the folder where both ends meet. It is inside the editor's data folder, which belongs to the user."""
    if home := os.environ.get("OPEN4WD_HOME"):
        return Path(home, "blender")
    if sys.platform == "win32":
        data = Path(os.environ["LOCALAPPDATA"])
    elif sys.platform == "darwin":
        data = Path.home() / "Library" / "Application Support"
    else:
        variable = "HOST_XDG_DATA_HOME" if "FLATPAK_ID" in os.environ else "XDG_DATA_HOME"  # a Flatpak has its own
        data = Path(os.environ.get(variable) or Path.home() / ".local" / "share")
    return data / "open4wd-editor" / "blender"


def read_link_file(name: str) -> Message:
    """Reads the newest copy of a file of the link's folder. One that is missing or damaged counts as empty."""
    copies = [link_folder() / name]
    try:
        if (data := os.environ.get("LOCALAPPDATA")) and not os.environ.get("OPEN4WD_HOME"):
            copies += Path(data).glob(f"{_STORE_PYTHONS}/open4wd-editor/blender/{name}")
        stored = json.loads(max(filter(Path.exists, copies), key=os.path.getmtime).read_bytes())
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) else {}


def encode(message: Message) -> bytearray:
    data = bytearray()

    def place(array: Any) -> Message:
        if not isinstance(array, np.ndarray) or array.dtype.str not in _ARRAY_TYPES:
            raise TypeError(f"a message cannot hold {array!r}")
        offset = len(data)
        data.extend(array.tobytes())
        return {_ARRAY: [array.dtype.str, array.shape, offset]}

    text = json.dumps(message, default=place).encode()
    return bytearray(_LENGTHS.pack(len(text), len(data))) + text + data


def decode(whole: bytes | bytearray) -> Message:
    """Reads one whole message, as `encode` wrote it."""
    middle = _LENGTHS.size + _LENGTHS.unpack_from(whole)[0]

    def restore(entry: Message) -> Any:
        if _ARRAY not in entry:
            return entry
        kind, shape, offset = entry[_ARRAY]
        if kind not in _ARRAY_TYPES:
            raise WireError(f"an array of {kind!r}")
        return np.frombuffer(memoryview(whole)[middle:], kind, math.prod(shape), offset).reshape(shape).copy()

    try:
        message = json.loads(whole[_LENGTHS.size : middle], object_hook=restore)
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise WireError(str(error)) from error
    if not (isinstance(message, dict) and isinstance(message.get("kind"), str)):
        raise WireError("a message without a kind")
    return message


class Decoder:
    """Cuts a stream into messages. Raise `most_bytes` once the other end has shown its key."""

    def __init__(self) -> None:
        self.most_bytes = MOST_HELLO_BYTES
        self._buffer = bytearray()

    def feed(self, data: bytes | bytearray | memoryview) -> None:
        self._buffer += data

    def take(self) -> Message | None:
        """Returns the next message, once it is whole. Raises `WireError`."""
        if len(self._buffer) < _LENGTHS.size:
            return None
        text_bytes, data_bytes = _LENGTHS.unpack_from(self._buffer)
        if text_bytes + data_bytes > self.most_bytes:
            raise WireError(f"a message of {text_bytes + data_bytes:,} bytes")
        end = _LENGTHS.size + text_bytes + data_bytes
        if len(self._buffer) < end:
            return None
        whole = self._buffer[:end]
        del self._buffer[:end]
        return decode(whole)
