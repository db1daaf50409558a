"""The mesh operations that edits are made of, each of which keeps looks, UVs and other attributes."""
