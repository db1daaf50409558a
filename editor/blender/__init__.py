"""The editor's end of the live link to Blender, and installing the add-on in `blender/`."""
