"""Loadouts, assembly and the whole-car rules."""
