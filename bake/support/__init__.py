"""Errors, progress, caches and immutable values. Knows nothing of geometry or the game."""
