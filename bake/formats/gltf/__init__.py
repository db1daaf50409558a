"""glTF and GLB, read and written."""
