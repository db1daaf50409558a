"""Finds a package's modules, so that a new one joins a registry just by being there."""

import pkgutil
from importlib import import_module
from types import ModuleType


def modules_in(package: str) -> list[ModuleType]:
    """Imports every module of the package and of its subpackages, in order of name."""
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(name) for name in sorted(each.name for each in found)]
