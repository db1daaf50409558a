"""The window's way to ask for abandoned work."""

from editor.documents.recovery import has_abandoned

__all__ = ["has_abandoned"]
