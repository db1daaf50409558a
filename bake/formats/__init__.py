"""Bytes to a source and back. No rule of the game is here."""

# A format is registered by its suffix, and the module that has `read(data, neighbours, encoding) -> FileContents`.
# The module is imported on first use. The refusal of other files and the file dialogs' filters come from this table.
READERS = {
    ".glb": "bake.formats.gltf.reader",
    ".gltf": "bake.formats.gltf.reader",
    ".stl": "bake.formats.stl",
    ".obj": "bake.formats.obj.reader",
    ".ply": "bake.formats.ply",
    ".3mf": "bake.formats.three_mf.reader",
    ".step": "bake.formats.step.reader",
    ".stp": "bake.formats.step.reader",
    ".dae": "bake.formats.collada.reader",
    ".blend": "bake.formats.blend.reader",
}
