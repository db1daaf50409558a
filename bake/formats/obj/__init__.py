"""Wavefront OBJ and its material files."""
