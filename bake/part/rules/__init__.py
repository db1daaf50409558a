"""The game's rules for a part, as findings."""
