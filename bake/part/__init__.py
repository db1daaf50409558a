"""Baking a part: its manifest, its enclosure report, its aero data and its findings."""
