"""Run by Blender itself, with the add-on's zip file and a file to report to. It is no part of the zip."""

import sys
from pathlib import Path

import bpy

NAME = "open4wd"


def install(package: str, receipt: str) -> None:
    if bpy.app.version < (3, 4):
        sys.exit(f"Blender {bpy.app.version_string} is too old: the add-on needs 3.4 or newer")
    import numpy  # noqa: F401  Debian's Blender comes without it, and this names what is missing

    preferences = bpy.context.preferences
    if bpy.app.version >= (4, 2):
        if NAME in preferences.addons:  # brought along from the settings of an older Blender
            bpy.ops.preferences.addon_disable(module=NAME)
        bpy.ops.extensions.package_install_files(filepath=package, repo="user_default", enable_on_install=True)
    else:
        bpy.ops.preferences.addon_install(filepath=package, overwrite=True)
        bpy.ops.preferences.addon_enable(module=NAME)
    if not hasattr(bpy.types.Scene, NAME):
        sys.exit("the add-on could not be enabled")
    bpy.ops.wm.save_userpref()
    Path(receipt).write_text(bpy.app.version_string)


if __name__ == "__main__":
    install(*sys.argv[-2:])
