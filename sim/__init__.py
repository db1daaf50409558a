"""Aero forces, the weather scheduler and the test drive. Reads manifests only, and loads no Qt."""

__all__: list[str] = []
