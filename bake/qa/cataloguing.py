"""Writes a folder's catalogue, and says first what that does to the one that is there."""

import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bake.assets.catalogue import Catalogue, Listing, assets_below, listed_name, no_assets
from bake.files.disk import write_safely
from bake.qa.checks import Check, CheckTarget, crash_check, examine_target
from bake.support.errors import FileError, phrase
from bake.support.processes import map_in_order


@dataclass(frozen=True)
class CatalogueDraft:
    """`changes` has the ids that are "added", "changed", "retyped" and "dropped". Write none that has `rejected`."""

    listings: dict[str, Listing]
    rejected: list[Check]
    changes: dict[str, list[str]]

    @property
    def loses_entries(self) -> bool:
        return bool(self.changes["dropped"] or self.changes["retyped"])

    def write(self, path: Path) -> None:
        text = json.dumps([self.listings[name] for name in sorted(self.listings)], indent=2, ensure_ascii=False)
        write_safely(path, f"{text}\n".encode(errors="backslashreplace"))


def draft_catalogue(folder: Path, earlier: Path | None, jobs: int | None = None) -> CatalogueDraft:
    old = Catalogue(earlier).listings if earlier and earlier.is_file() and earlier.stat().st_size else {}
    targets = [CheckTarget(name, str(path)) for name, path in assets_below(folder).items()]
    if not targets:
        raise no_assets(folder)
    draft = CatalogueDraft({}, [], {"added": [], "changed": [], "retyped": [], "dropped": []})
    admit_target = partial(examine_target, asks_game=False)
    for check in map_in_order(admit_target, targets, phrase("Verifying"), crash_check, jobs):
        name = listed_name(check.name)
        if name in draft.listings:
            cause = phrase("Another file differs from it only in its suffix")
            raise FileError(check.reference, cause, phrase("Rename one"))
        mass = {"massGrams": check.used["mass_g"]} if "mass_g" in check.used else {}
        draft.listings[name] = {"id": name, "type": check.type, **check.hashes, "digest": check.digest, **mass}
        if check.status != "admitted":
            draft.rejected.append(check)
        elif name not in old:
            draft.changes["added"].append(name)
        elif old[name].get("type", check.type) != check.type:
            draft.changes["retyped"].append(name)
        elif old[name]["sha256"] != check.hashes["sha256"]:
            draft.changes["changed"].append(name)
    draft.changes["dropped"] += [name for name in old if name not in draft.listings]
    return draft
