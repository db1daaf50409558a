"""What the editor stores beside a model: the source link, drafts, and the Blender add-on's files."""
