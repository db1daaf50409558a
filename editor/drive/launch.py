"""The entry point of the simulation's process, kept apart so that the window never imports the engine."""

from multiprocessing.connection import Connection
from typing import Any


def run_simulation(pipe: "Connection[Any, Any]") -> None:
    from editor.drive.server import serve

    serve(pipe)
