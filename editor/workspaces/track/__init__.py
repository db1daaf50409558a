"""The Weather workspace: a track, its exposure grid and its patches over time."""
