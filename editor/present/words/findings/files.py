"""Reading a file"""

from editor.present.i18n import phrase

MESSAGES = {
    "name-missing": phrase("A node had no name, and is now called {node}."),
    "name-repeated": phrase("Several nodes were called {name}. This one is now {node}."),
    "names-made-unique": phrase("{count} more nodes had a missing or repeated name, and were given a new one."),
    "points-and-lines-skipped": phrase("The points and lines of {node} are skipped: only faces have mass."),
    "points-and-lines-skipped/file": phrase("The file's points, lines and curves are skipped: only faces have mass."),
    "rest-shape": phrase("{node} is measured with its skin at rest. Apply its pose to bake that."),
    "texture-missing": phrase("The texture {file} is missing, and is saved blank. The physics is not affected."),
    "texture-missing/elsewhere": phrase(
        "The texture {file} is outside the model's folder, so it is not opened and is saved blank."
    ),
    "texture-missing/unreadable": phrase("The texture {file} is not an image that glTF can hold, and is saved blank."),
    "texture-missing/damaged": phrase(
        "The texture {file} cannot be read, so its size is not checked. Export it again."
    ),
    "texture-size": phrase("The texture {file} is {width} × {height} px. Shrink it to {limit} px or less."),
    "file-size": phrase(
        "Saved, the model takes {size} MiB, and a file over {limit} MiB cannot be opened. Shrink its textures or mesh."
    ),
    "mtl-missing": phrase("The material file {file} is not in the model's folder, so its colours are left out."),
    "other-version": phrase(
        "The file has open4wd_version {version}, not {current}. It is baked afresh from its geometry and declarations."
    ),
    "material-entry-unused": phrase("The list of materials names {name}, but the model has no such node."),
    "part-material-unused": phrase("Every node has a material of its own, so none takes {name}. Assign it to a node."),
}
