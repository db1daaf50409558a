"""The program that ends a converter whose parent has died.

A killed parent can do nothing, and Blender or OpenCASCADE cannot be made to look out for it. macOS has no setting
that ties a process to its parent, so one small process does it on every system.
"""

import shutil
import sys
import time
from contextlib import suppress

import psutil

ARGUMENTS = ["-P", "-m", "bake.support.watchdog"]  # for Python; the bundle's launcher knows them too
_POLL_S = 0.1
_LONGEST_DEATH_S = 2  # Windows removes no file that a dying process still has open


def family_of(pid: int) -> list[psutil.Process]:
    """Lists a process and all that it started, since a program may be a launcher for the real one."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    return []


def kill_family(pid: int) -> None:
    for each in family_of(pid):
        with suppress(psutil.Error):
            each.kill()


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return False


def main(parent_pid: str, folder: str, converter_pid: str) -> int:
    converter = family_of(int(converter_pid))[:1]  # taken now, as its number may go to another process once it ends
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(int(parent_pid))
        while _is_alive(parent):
            time.sleep(_POLL_S)
    if any(map(_is_alive, converter)):
        kill_family(int(converter_pid))
        psutil.wait_procs(converter, _LONGEST_DEATH_S)
    shutil.rmtree(folder, ignore_errors=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
