"""Aero forces, the weather scheduler and the test drive. They read manifests only."""

__all__: list[str] = []
