"""The builtin parts, tracks and cars, drawn in code. `build` writes their files."""
