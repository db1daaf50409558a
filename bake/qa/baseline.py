"""The last release as a second opinion, since a catalogue that is written afresh approves any slip."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from bake.assets.catalogue import listed_name
from bake.assets.compare import looks_digest, stored_manifest
from bake.deriving import derive
from bake.loading.load import load
from bake.model import canonical
from bake.model.findings import Finding
from bake.qa.budgets import Amounts
from bake.support.errors import FileError, as_file_error, crash_error, phrase
from bake.support.processes import map_in_order


@dataclass(frozen=True)
class Edition:
    """An edition is a file as one release has it.

    `digest` is what it bakes to today, so a part is still known after a change of the baking rules. `figures` are
    those that it stores, since players got them.
    """

    type: str | None
    digest: str | None
    looks: str
    figures: Mapping[str, list[float]]


def _figures(manifest: Mapping[str, Any]) -> dict[str, list[float]]:
    if "geometry" not in manifest:
        return {}
    geometry = manifest["geometry"]
    faces = [face for _, face in sorted(manifest.get("aero", {}).items()) if isinstance(face, dict)]
    return {
        "mass": [float(geometry["massGrams"])],
        "inertia": np.linalg.eigvalsh(geometry["inertiaKgM2"]).tolist(),
        "drag": [float(face["dragAreaM2"]) for face in faces],
    }


def _read_edition(path: Path) -> Edition | FileError:
    try:
        result = derive(load(path))
        manifest = stored_manifest(result) or canonical.to_json(result.manifest) or {}
        return Edition(result.source.type, result.digest, looks_digest(path), _figures(manifest))
    except Exception as error:
        return as_file_error(str(path), error)


def _figure_findings(before: Edition, after: Edition, limits: Amounts) -> Iterator[Finding]:
    """Holds the mass, each principal moment and each drag area to its limit, and tells of the largest change."""
    for figure, unit in (("mass", "g"), ("inertia", "kg_m2"), ("drag", "m2")):
        pairs = zip(before.figures.get(figure, ()), after.figures.get(figure, ()), strict=False)
        share, old, new = max(((abs(new / old - 1), old, new) for old, new in pairs if old), default=(0, 0, 0))
        limit_share = limits.get(f"max_{figure}_change_pct", np.inf) / 100
        if round(share - limit_share, 7) > 0:  # a manifest has eight digits
            values = {f"before_{unit}": old, f"after_{unit}": new, "found_share": share, "limit_share": limit_share}
            yield Finding("error", "baseline-limit", None, {"variant": figure, **values})


class Baseline:
    """Compares two releases, each given as its files by their path below its folder."""

    def __init__(self, before: Mapping[str, Path], after: Mapping[str, Path], jobs: int | None = None) -> None:
        paths = [*before.values(), *after.values()]
        read = map_in_order(_read_edition, paths, phrase("Comparing files"), lambda path: crash_error(str(path)), jobs)
        editions = dict(zip(paths, read, strict=True))
        self._before = {listed_name(name): editions[path] for name, path in before.items()}
        self._after = {listed_name(name): editions[path] for name, path in after.items()}
        self._by_digest: defaultdict[str | None, list[tuple[str, Edition]]] = defaultdict(list)
        for name, edition in (*self._before.items(), *self._after.items()):
            if isinstance(edition, Edition) and edition.digest:
                self._by_digest[edition.digest].append((name, edition))

    def _original_of(self, name: str, before: Edition, after: Edition) -> str | None:
        """Names the part of either release that this one has become. Parts that were alike may change together."""
        for other, edition in self._by_digest[after.digest]:
            was = self._before.get(other)
            is_twin = isinstance(was, Edition) and was.digest == before.digest
            has_its_physics = after.digest != before.digest and not is_twin
            has_its_looks = before.looks != after.looks == edition.looks and getattr(was, "looks", None) != before.looks
            if other != name and (has_its_physics or has_its_looks):
                return other
        return None

    def findings(self, name: str, limits: Amounts) -> Iterator[Finding]:
        """Yields an error for each change that needs a sign-off, or else a note of any other change."""
        name = listed_name(name)
        before, after = self._before.get(name), self._after.get(name)
        if isinstance(after, FileError):  # the file's own check says why
            return
        if before is None:
            yield Finding("info", "baseline-added")
        elif after is None:
            yield Finding("error", "baseline-gone")
        elif isinstance(before, FileError):
            yield Finding("error", "baseline-unreadable", None, {"error": before})
        elif before.type != after.type:
            yield Finding("error", "baseline-type", None, {"before": before.type, "after": after.type})
        elif other := self._original_of(name, before, after):
            yield Finding("error", "baseline-copy", None, {"other": other})
        elif past_limits := list(_figure_findings(before, after, limits)):
            yield from past_limits
        elif (before.digest, before.figures) != (after.digest, after.figures):
            yield Finding("info", "baseline-changed")
        elif before.looks != after.looks:
            yield Finding("info", "baseline-looks")

    def change_digest(self, name: str) -> str:
        """Identifies one part's step from one edition to the next, so that its sign-off covers no other."""
        sides = (release.get(listed_name(name)) for release in (self._before, self._after))
        return canonical.digest([listed_name(Path(name).name), *(getattr(side, "digest", None) for side in sides)])
