"""The program that turns STEP into GLB. OpenCASCADE prints to standard output and holds the GIL, so it runs apart."""

import locale
import math
import os
import sys
from pathlib import Path

ARGUMENTS = ["-P", "-m", "bake.formats.step.tessellate"]  # for Python; the bundle's launcher knows them too
NOT_INSTALLED = 3
FAILED = 4  # the last line printed says why

_SIDES = 96  # of a full circle


def main(step_path: str, glb_path: str, sag_share: str) -> int:
    # cascadio would import trimesh only to register with it, which takes longer than converting most parts.
    sys.modules["trimesh"] = None  # type: ignore[assignment]
    try:
        import cascadio
    except ImportError:
        return NOT_INSTALLED
    if sys.platform == "win32":
        # cascadio names a temporary file in the C locale's encoding, which must spell a Chinese user's folder.
        locale.setlocale(locale.LC_CTYPE, ".UTF-8")
    try:
        data = Path(step_path).read_bytes()
        angle = 4 * math.pi / _SIDES * 1.001  # OpenCASCADE steps by half of it, and rounds the count up
        glb = cascadio.load(data, tol_linear=float(sag_share), tol_relative=True, tol_angular=angle)
        Path(glb_path).write_bytes(glb)
    except Exception as error:  # the bundle's windowed program would show a traceback, and wait for a click
        os.write(2, f"\n{error}".encode(errors="replace"))
        return FAILED
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
