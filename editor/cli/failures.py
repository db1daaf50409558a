"""How a command ends when something goes wrong. It loads no library, since one may be what is missing."""

import errno
import os
import sys
from contextlib import suppress

from bake.support.errors import TranslatableError, machine_error
from bake.support.printable import printable_line


class UsageError(Exception):
    """A command was used wrongly. The message says what to type instead."""


class OutputError(Exception):
    """What was printed could not be written. Its one argument is the `OSError`."""


def report_failure(command: str, error: Exception) -> int:
    """Prints one line, and returns the exit status."""
    if isinstance(error, OutputError):
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on exit
        (cause,) = error.args
        if cause.errno in (errno.EPIPE, errno.EINVAL):  # a closed pipe; the second is what Windows says
            return 141
        problem = str(machine_error("standard output", cause))
    elif isinstance(error, TranslatableError | UsageError):
        problem = str(error)
    elif os.environ.get("OPEN4WD_DEBUG"):
        raise error
    elif ordinary := machine_error(f"`{command}`", error):
        problem = str(ordinary)
    else:
        problem = f"`{command}` hit a bug ({error!r}). Run it with OPEN4WD_DEBUG=1 and report what it prints."
    try:
        print(f"open4wd: {printable_line(problem)}", file=sys.stderr)
    except OSError:
        sys.stderr = None  # nobody can be told, but the status still must be right
    return 2
