"""Writes resources/builtin_pieces.json: the pieces that pre-flight finds for the builtins, which spares the search.

Run it after a builtin chassis, body or weapon changes, or the coverage test does.
"""

import json
from unittest.mock import patch

from bake import derive, load
from bake.game import colliders
from bake.game.limits import PIECE_BUDGETS
from bake.game.preflight import preflight_export
from bake.game.verdict import Cover
from bake.loading.builtins import PART_IDS
from bake.part.result import PartResult


def main() -> None:
    find_cover, stored = colliders.find_cover, {}

    def search_and_keep(result: PartResult, geometry_sha256: str) -> Cover:
        if (cover := find_cover(result, "")).findings:
            raise SystemExit(f"No cover was found for {builtin}")
        stored[geometry_sha256] = [(each.node, each.points_m.tolist()) for each in cover.pieces]
        print(builtin, len(cover.pieces), "pieces", flush=True)
        return cover

    with patch.object(colliders, "find_cover", search_and_keep):
        for builtin in PART_IDS:
            if (source := load(builtin)).type in PIECE_BUDGETS:
                preflight_export(derive(source))
    colliders.BUILTIN_PIECES.write_text(json.dumps(stored, separators=(",", ":")) + "\n", newline="\n")


if __name__ == "__main__":
    main()
