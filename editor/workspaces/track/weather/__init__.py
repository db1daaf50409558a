"""The cards and the timeline that edit and preview a track's weather."""
