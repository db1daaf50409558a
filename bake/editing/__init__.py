"""Edits and one-click fixes. Each takes a source and returns a new one."""

__all__: list[str] = []
