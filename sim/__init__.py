"""Aero forces, the weather scheduler and the test drive. They read manifests only."""
