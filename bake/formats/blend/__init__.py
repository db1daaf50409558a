"""Blender files, and the scenes that the add-on sends."""
