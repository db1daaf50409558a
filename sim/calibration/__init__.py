"""Calibration: a search for the three aero coefficients, made of studies."""

__all__: list[str] = []
