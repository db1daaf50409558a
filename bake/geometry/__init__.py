"""Functions over arrays that know nothing of the game."""
