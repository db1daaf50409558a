"""The wire and the editor's door, which need no Blender."""

import json
import os
import socket
import struct

import numpy as np
import pytest
from PySide6.QtCore import QObject

from bake.files.home import data_folder
from blender import wire
from blender.connection import Connection
from editor.blender.server import BlenderServer
from editor.files.blender_addresses import write_link_file
from tests.blender.driver import wait_until


@pytest.fixture
def server(qapp):
    owner = QObject()
    listening = BlenderServer(owner)
    listening.messages = []
    listening.received.connect(listening.messages.append)
    yield listening
    listening.close()


def next_message(connection):
    def poll():
        message = connection.receive()
        connection.flush()
        return message

    return wait_until(poll)


def framed(text, data=b""):
    return struct.pack("<II", len(text), len(data)) + text + data


def test_messages_survive_being_cut_anywhere():
    vertices = np.arange(12, dtype=np.float32).reshape(4, 3)[:, ::-1]
    sent = wire.encode({"kind": "a", "輪": [{"v": vertices}, np.empty((0, 3), np.int32)]}) + wire.encode({"kind": "b"})
    decoder = wire.Decoder()
    taken = []
    for byte in sent:
        decoder.feed(bytes([byte]))
        taken += filter(None, [decoder.take()])
    assert [each["kind"] for each in taken] == ["a", "b"]
    np.testing.assert_array_equal(taken[0]["輪"][0]["v"], vertices)
    assert taken[0]["輪"][1].shape == (0, 3)


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        framed(b"[]"),
        framed(b"{"),
        framed(b'{"kind": "a", "x": {"$array": ["|O", [1], 0]}}', bytes(8)),
        framed(b'{"kind": "a", "x": {"$array": ["<f4", [3], 0]}}', bytes(8)),
    ],
)
def test_anything_but_json_and_plain_arrays_is_refused(data):
    decoder = wire.Decoder()
    decoder.feed(data)
    with pytest.raises(wire.WireError):
        decoder.take()


def test_both_ends_look_in_the_editors_data_folder(monkeypatch):
    assert wire.link_folder().parent == data_folder()
    monkeypatch.delenv("OPEN4WD_HOME")
    assert wire.link_folder().parent == data_folder()


def test_the_address_is_private_and_goes_with_the_editor(server):
    path = wire.link_folder() / wire.ADDRESS_FILE
    assert server.findChild(QObject).serverAddress().isLoopback()
    if os.name == "posix":
        assert path.stat().st_mode & 0o077 == 0
    server.close()
    assert not path.exists()


@pytest.mark.parametrize("key", [None, "", "0" * 64, "鍵", 7])
def test_a_caller_without_the_key_is_told_nothing_and_not_heard(server, key):
    port = wire.read_link_file(wire.ADDRESS_FILE)["port"]
    with socket.create_connection((wire.HOST, port)) as caller:
        hello = {"kind": "hello", "version": wire.VERSION, "key": key}
        caller.sendall(wire.encode(hello) + wire.encode({"kind": "select", "names": []}))
        caller.setblocking(False)

        def is_closed():
            try:
                return [caller.recv(100)]
            except BlockingIOError:
                return None

        assert wait_until(is_closed) == [b""]
    assert server.messages == []


def test_the_add_on_leaves_a_listener_that_lacks_the_editors_key(server):
    write_link_file(wire.ADDRESS_FILE, wire.read_link_file(wire.ADDRESS_FILE) | {"editor_key": "of an earlier editor"})
    connection = Connection()
    with pytest.raises(ConnectionError, match="another program"):
        next_message(connection)
    connection.close()


def test_the_later_blender_takes_over_and_a_stalled_editor_holds_none_up(server):
    first = Connection()
    assert next_message(first)["kind"] == "welcome"
    second = Connection()
    assert next_message(second)["kind"] == "welcome"
    assert next_message(first)["kind"] == "replaced"

    second.send({"kind": "large", "data": np.ones(8_000_000, np.float32)})
    second.flush()  # returns, although the editor reads nothing meanwhile
    assert server.messages == []
    wait_until(lambda: second.flush() or server.messages)
    assert server.messages[0]["data"].sum() == 8_000_000
    first.close()
    second.close()


@pytest.mark.parametrize("content", ["", "[]", json.dumps({"port": "80"})])
def test_a_damaged_address_is_no_editor(content):
    wire.link_folder().mkdir()
    (wire.link_folder() / wire.ADDRESS_FILE).write_text(content)
    with pytest.raises(ConnectionError):
        Connection()
