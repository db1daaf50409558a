"""Baked assets: saving, admission, catalogues and differences."""
