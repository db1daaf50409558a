"""Writes resources/builtin_pieces.json: convex pieces for the builtins, from a longer search than pre-flight makes.

Run it after a builtin chassis, body or weapon changes, or the coverage test does. Give ids to renew only those.
"""

import json
import sys
from unittest.mock import patch

from bake import derive, load
from bake.game import colliders, cutting
from bake.game.limits import PIECE_BUDGETS
from bake.game.preflight import preflight_export
from bake.game.verdict import Cover
from bake.loading.builtins import PART_IDS
from bake.part.result import PartResult

SEEDS = 4


def main(ids: list[str]) -> None:
    find_cover = colliders.find_cover
    if not ids:
        colliders.BUILTIN_PIECES.write_text("{}")

    def search_at_length(result: PartResult, geometry_sha256: str) -> Cover:
        for seed in range(SEEDS):
            with patch.multiple(cutting, SEED=seed, MOST_TRIES=160):
                if not (cover := find_cover(result, "")).findings:
                    break
        else:
            raise SystemExit(f"No cover was found for {result.source.path}")
        stored = json.loads(colliders.BUILTIN_PIECES.read_bytes())
        stored[geometry_sha256] = [(each.node, each.points_m.tolist()) for each in cover.pieces]
        colliders.BUILTIN_PIECES.write_text(json.dumps(stored, separators=(",", ":")) + "\n", newline="\n")
        print(builtin, len(cover.pieces), "pieces", flush=True)
        return cover

    with patch.object(colliders, "find_cover", search_at_length):
        for builtin in ids or PART_IDS:
            if (source := load(builtin)).type in PIECE_BUDGETS:
                preflight_export(derive(source))


if __name__ == "__main__":
    main(sys.argv[1:])
