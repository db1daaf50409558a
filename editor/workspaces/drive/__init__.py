"""The Drive workspace."""

__all__: list[str] = []
