"""Functions over arrays that know nothing of the game."""

__all__: list[str] = []
