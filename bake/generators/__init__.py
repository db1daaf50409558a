"""Models made in code: designed wheels and the builtins."""

__all__: list[str] = []
