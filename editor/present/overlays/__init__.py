"""Parts, vehicles and tracks as pictures: in a widget, or as an image that needs neither Qt nor OpenGL."""
