"""The entry point of the simulation's process, kept apart so that the window opens where the engine is missing."""

from multiprocessing.connection import Connection
from typing import Any


def run_simulation(pipe: "Connection[Any, Any]") -> None:
    from editor.workspaces.drive.server import serve

    serve(pipe)
