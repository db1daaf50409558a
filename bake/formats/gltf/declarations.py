"""Moved to `bake.loading.declarations`."""

from bake.loading.declarations import DECLARED_BY_TYPE, VERSION_KEY, check_declarations, file_extras, look_materials

__all__ = ["DECLARED_BY_TYPE", "VERSION_KEY", "check_declarations", "file_extras", "look_materials"]
