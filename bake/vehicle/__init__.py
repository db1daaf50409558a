"""Loadouts, assembly and the whole-car rules."""

__all__: list[str] = []
