"""Loadouts, assembly and the whole-car rules."""

from bake.vehicle.assembly import Assembly
from bake.vehicle.file import is_vehicle
from bake.vehicle.loadout import Loadout
from bake.vehicle.placement import PlacedPart
from bake.vehicle.shelf import load_vehicle

__all__ = ["Assembly", "Loadout", "PlacedPart", "is_vehicle", "load_vehicle"]
