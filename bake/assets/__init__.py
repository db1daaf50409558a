"""Baked assets: saving, admission and differences."""
