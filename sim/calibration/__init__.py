"""Calibration: a search for the three aero coefficients, made of studies."""
