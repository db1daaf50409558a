"""The shared core: a model in, a manifest out. Loads no Qt.

    result = bake.derive(bake.load("wheel.stl", type="tire", material="rubber", unit="mm"))
    bake.save(result, "wheel.glb")
    assert bake.verify("wheel.glb").status == "admitted"

Only the names in `__all__` are public. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bake.admission import Admission, verify
    from bake.asset import save
    from bake.deriving import derive
    from bake.errors import FileError
    from bake.findings import Finding
    from bake.loading import load
    from bake.manifest import PartManifest
    from bake.result import Enclosure, PartResult
    from bake.source import Source
    from bake.track.manifest import TrackManifest
    from bake.track.result import TrackResult

__all__ = [
    "Admission",
    "Enclosure",
    "FileError",
    "Finding",
    "PartManifest",
    "PartResult",
    "Source",
    "TrackManifest",
    "TrackResult",
    "derive",
    "load",
    "save",
    "verify",
]

_MODULES = {
    "Admission": "admission",
    "Enclosure": "result",
    "FileError": "errors",
    "Finding": "findings",
    "PartManifest": "manifest",
    "PartResult": "result",
    "Source": "source",
    "TrackManifest": "track.manifest",
    "TrackResult": "track.result",
    "derive": "deriving",
    "load": "loading",
    "save": "asset",
    "verify": "admission",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'bake' has no attribute {name!r}")
        return getattr(import_module(f"bake.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
