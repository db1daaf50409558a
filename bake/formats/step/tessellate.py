"""The program that turns STEP into GLB. OpenCASCADE prints to standard output and holds the GIL, so it runs apart."""

import json
import locale
import math
import os
import sys
from pathlib import Path

ARGUMENTS = ["-P", "-m", "bake.formats.step.tessellate"]  # for Python; the bundle's launcher knows them too
NOT_INSTALLED = 3
FAILED = 4  # the last line printed says why

_SIDES = (96, 48, 24)  # of a full circle: the first that keeps within the triangles that a part may have
_MOST_TRIANGLES = 100_000
_SAG_SHARE = 0.05  # of an edge's length; loose, so that the angle decides and the model's size does not


def main(step_path: str, glb_path: str) -> int:
    try:
        import cascadio
    except ImportError:
        return NOT_INSTALLED
    if sys.platform == "win32":
        # cascadio names a temporary file in the C locale's encoding, which must spell a Chinese user's folder.
        locale.setlocale(locale.LC_CTYPE, ".UTF-8")
    try:
        data = Path(step_path).read_bytes()
        for sides in _SIDES:
            angle = 4 * math.pi / sides * 1.001  # OpenCASCADE steps by half of it, and rounds the count up
            glb = cascadio.load(data, tol_linear=_SAG_SHARE, tol_relative=True, tol_angular=angle)
            if not glb or _triangle_count(glb) <= _MOST_TRIANGLES:
                break
        Path(glb_path).write_bytes(glb)
    except Exception as error:  # the bundle's windowed program would show a traceback, and wait for a click
        os.write(2, f"\n{error}".encode(errors="replace"))
        return FAILED
    return 0


def _triangle_count(glb: bytes) -> int:
    tree = json.loads(glb[20 : 20 + int.from_bytes(glb[12:16], "little")].decode(errors="replace"))
    meshes = (tree["meshes"][node["mesh"]] for node in tree.get("nodes", ()) if "mesh" in node)
    lists = (each["indices"] for mesh in meshes for each in mesh["primitives"] if "indices" in each)
    return sum(tree["accessors"][index]["count"] // 3 for index in lists)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
