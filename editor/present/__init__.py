"""Turns results into words, figures, overlays and reports, for the window, the commands and Blender alike."""
