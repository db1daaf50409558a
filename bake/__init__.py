"""The shared core: a model in, a manifest out. Loads no Qt.

    result = bake.derive(bake.load("wheel.stl", type="tire", material="rubber", unit="mm"))
    bake.save(result, "wheel.glb")
    assert bake.verify("wheel.glb").status == "admitted"

Only the names in `__all__` are public. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bake.assets.admission import Admission, verify
    from bake.assets.saving import save
    from bake.deriving import derive
    from bake.loading.load import load
    from bake.model.findings import Finding
    from bake.model.manifest import PartManifest
    from bake.model.source import Source
    from bake.part.result import Enclosure, PartResult
    from bake.support.errors import FileError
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
    "Admission": "assets.admission",
    "Enclosure": "part.result",
    "FileError": "support.errors",
    "Finding": "model.findings",
    "PartManifest": "model.manifest",
    "PartResult": "part.result",
    "Source": "model.source",
    "TrackManifest": "track.manifest",
    "TrackResult": "track.result",
    "derive": "deriving",
    "load": "loading.load",
    "save": "assets.saving",
    "verify": "assets.admission",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'bake' has no attribute {name!r}")
        return getattr(import_module(f"bake.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
