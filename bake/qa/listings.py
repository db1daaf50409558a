"""Matches the files of one check with the entries of its catalogues."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from bake.assets.catalogue import Catalogue, listed_name, longest_ending
from bake.files.stamps import stamp
from bake.model.findings import Finding
from bake.qa.checks import Check, Checked, CheckTarget, HashStatus
from bake.qa.rule_files import full_path


def _count_present(catalogue: Catalogue, folder: Path) -> int:
    return sum(stamp(folder / f"{name}.glb") is not None for name in catalogue.listings)


def _folder_listed(catalogue: Catalogue, home: Path, start: Path, targets: Sequence[CheckTarget]) -> Path:
    """Finds the folder that a named catalogue lists, which need not be its `home` or the one that is checked."""
    folders = [start]
    if home in start.parents or start in home.parents:
        folders.append(home)
    if targets and not home.is_relative_to(start):
        folders.append(Path(os.path.commonpath([full_path(each.reference).parent for each in targets])))
    return max(folders, key=lambda folder: _count_present(catalogue, folder))


class Listings:
    def __init__(self) -> None:
        self._names: dict[str, dict[Catalogue, str]] = {}  # by reference: the name that each catalogue looks up
        self._absent: dict[tuple[Catalogue, str], CheckTarget | None] = {}  # None where a file need not be there
        self._present: set[tuple[Catalogue, str]] = set()

    def _add(self, catalogue: Catalogue, reference: str, name: str) -> None:
        self._names.setdefault(reference, {})[catalogue] = name
        self._present.add((catalogue, name))

    def add_file(self, catalogue: Catalogue, reference: str) -> None:
        """Applies a catalogue to one file, whose place in the release is unknown."""
        self._add(catalogue, reference, longest_ending(reference, catalogue.listings))
        for name in catalogue.listings:
            self._absent.setdefault((catalogue, name))

    def add_path(
        self, catalogue: Catalogue, home: Path, is_named: bool, path: Path, targets: Sequence[CheckTarget]
    ) -> None:
        """Applies a catalogue that lies in the folder `home` to the targets that `path` stands for."""
        start = full_path(path)
        if is_named:
            home = _folder_listed(catalogue, home, start, targets)
        inner = f"{start.relative_to(home).as_posix()}/" if home in start.parents else ""
        expected = [name for name in catalogue.listings if name.startswith(inner)]
        if inner and not (expected or _count_present(catalogue, home)):
            return  # it is only kept there, and lists some other folder
        for target in targets:
            file = full_path(target.reference)
            if is_named or home in file.parents:
                name = file.relative_to(home) if home in file.parents else file
                self._add(catalogue, target.reference, listed_name(name.as_posix()))
        for entry in expected:
            below = PurePath("" if inner else home.relative_to(start), f"{entry.removeprefix(inner)}.glb")
            self._absent[catalogue, entry] = CheckTarget(below.as_posix(), str(path / below), path)

    def _apply_catalogue(self, catalogue: Catalogue, name: str, check: Checked) -> Checked:
        listing = catalogue.listings.get(name)
        for twin in catalogue.with_bytes(check.hashes["sha256"]) if listing is None else ():
            entry = catalogue, listed_name(twin["id"])
            absent = self._absent.get(entry)
            is_beside = not absent or Path(absent.reference).parent == Path(check.reference).parent
            # A renamed file stands for one entry. A mere copy stands for none, nor does one that was moved aside.
            if entry not in self._present and entry in self._absent and is_beside:
                self._present.add(entry)
                renamed = Finding("warning", "catalogue-renamed", None, {"other": twin["id"]})
                return replace(check, findings=(*check.findings, renamed), hash_status="renamed", listing=twin)
        mismatch = catalogue.mismatch(listing, check.hashes, check.digest, check.used.get("mass_g"))
        if mismatch is None:
            return replace(check, hash_status=check.hash_status or "match", listing=check.listing or listing)
        hash_status: HashStatus = "unlisted" if listing is None else "mismatch"
        return replace(
            check,
            status="stale" if check.status == "stale" else "refused",
            findings=(*check.findings, mismatch),
            hash_status=hash_status,
            listing=listing,
        )

    def judge(self, reference: str, check: Checked) -> Checked:
        for catalogue, name in self._names.get(reference, {}).items():
            check = self._apply_catalogue(catalogue, name, check)
            check = replace(check, findings=(*check.findings, *catalogue.warnings(catalogue.listings.get(name, {}))))
        return check

    def missing_checks(self) -> Iterator[Check]:
        for (catalogue, name), target in self._absent.items():
            if target and (catalogue, name) not in self._present:
                listing = catalogue.listings[name]
                finding = Finding("error", "catalogue-missing", None, {"name": listing["id"]})
                asset_type = str(listing["type"]) if "type" in listing else None
                yield Check(target.name, target.reference, "missing", asset_type, (finding,), listing=listing)
