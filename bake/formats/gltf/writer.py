"""Moved to `bake.loading.writing`."""

from bake.loading.writing import editable_glb, write_glb

__all__ = ["editable_glb", "write_glb"]
