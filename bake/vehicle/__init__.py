"""Loadouts, assembly and the whole-car rules. Asking `is_vehicle` loads none of them."""

from importlib import import_module
from typing import TYPE_CHECKING

from bake.loading.references import is_vehicle

__all__ = ["Assembly", "PlacedPart", "is_vehicle", "load_vehicle"]

_MODULES = {"Assembly": "assembly", "PlacedPart": "placement", "load_vehicle": "part_cache"}

if TYPE_CHECKING:
    from bake.vehicle.assembly import Assembly
    from bake.vehicle.part_cache import load_vehicle
    from bake.vehicle.placement import PlacedPart
else:

    def __getattr__(name: str) -> object:
        if name in _MODULES:
            return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        raise AttributeError(name)
