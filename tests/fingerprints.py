"""Writes digests and frame hashes to a file, one to a line. `./run test-windows` compares two systems by them."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path

from bake.loading.builtins import BUILTINS_FOLDER
from editor.cli.main import main

DRIVES = (
    "builtin:car-01",
    "builtin:car-02 --track builtin:track-02 --cars 3",
    "builtin:car-03 --track builtin:track-01 --match windy --restore-every 100",
    "builtin:car-01 --track builtin:course-03",
)


def document(*words: str) -> dict:
    with redirect_stdout(io.StringIO()) as output:
        main([*words, "--json"])
    return json.loads(output.getvalue())


def fingerprints() -> Iterator[str]:
    for name in sorted(path.stem for path in BUILTINS_FOLDER.glob("*.glb")):
        yield f"{name}: {document('inspect', f'builtin:{name}')['digest']}"
    for drive in DRIVES:
        for frame, frame_hash in enumerate(document("drive", *drive.split())["frameHashes"]):
            yield f"{drive}, frame {frame}: {frame_hash}"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("\n".join(fingerprints()) + "\n", "utf-8")
