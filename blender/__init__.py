"""The Blender add-on: sends the model to the editor as it changes, and draws the physics that comes back.

It runs in Blender's own Python (3.10 or newer), under whatever name it was installed, so its imports are relative.
The editor and the core import `wire`, and so this file loads `bpy` only in `register`.
"""

from importlib import import_module

bl_info = {  # for a legacy add-on; an extension has blender_manifest.toml
    "name": "Open4WD",
    "description": "See a Mini-4WD part's physics while you model it",
    "version": (1, 2, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Open4WD",
    "category": "3D View",
}
_REGISTERED = ("words", "settings", "operators", "sidebar", "overlay", "link")


def register() -> None:
    for name in _REGISTERED:
        import_module(f".{name}", __name__).register()


def unregister() -> None:
    for name in reversed(_REGISTERED):
        import_module(f".{name}", __name__).unregister()
