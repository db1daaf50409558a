"""Baked assets: saving, admission, differences and the QA gate."""
