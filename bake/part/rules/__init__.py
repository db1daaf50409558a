"""The game's rules for a part, as findings."""

__all__: list[str] = []
