"""Why a drive cannot start, or a saved state is refused."""

from collections.abc import Callable
from importlib import import_module

from bake.support.errors import phrase


class DriveError(Exception):
    """`template` is a `phrase` of whole sentences, the cause and then the way out, that `values` fill in."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template, self.values = template, values

    def describe(self, translate: Callable[[str], str] = phrase) -> str:
        return translate(self.template).format(**self.values)

    def __str__(self) -> str:
        return self.describe()


class StateError(ValueError):
    """A saved state that was refused; the world is as it was. The text is a clause, such as "it is truncated"."""


def require_engine() -> None:
    """Loads it, since one that is installed may still lack a system library."""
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
