"""Why a drive cannot start, or a saved state is refused."""

from importlib import import_module

from bake.support.errors import TranslatableError, phrase


class DriveError(TranslatableError):
    """A drive or study that cannot go on. Its `phrase` is whole sentences: the cause, and then the way out."""


class StateError(ValueError):
    """A saved state that was refused; the world is as it was. The text is a clause, such as "it is truncated"."""


def require_engine() -> None:
    """Loads the engine or raises `DriveError`. One that is installed may still lack a system library."""
    try:
        import_module("rapier3d")
    except ModuleNotFoundError:
        raise DriveError(
            phrase(
                "The test drive needs the physics engine rapier3d, which is not installed. It exists for Linux, "
                "64-bit Intel or AMD Windows and Apple silicon: there, run pip install rapier3d. "
                "Everything else works without it."
            )
        ) from None
    except (ImportError, OSError) as error:
        template = phrase(
            "The physics engine rapier3d does not load ({reason}). Run pip install --force-reinstall rapier3d. "
            "Everything else works without it."
        )
        raise DriveError(template, reason=error) from None
