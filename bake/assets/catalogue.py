"""A catalogue lists a release: the name and hashes of each of its files."""

import os
from collections.abc import Container, Mapping
from pathlib import Path, PurePath
from typing import Any, NoReturn

from bake.files.disk import AnyPath, read_error
from bake.files.typed_json import key_warnings, read_typed_file
from bake.loading.builtins import PREFIX
from bake.model.findings import Finding
from bake.support.errors import FileError, phrase
from bake.support.keys import misspelt_key, refuse_unknown_keys
from bake.support.typed_values import meant_keyword, meant_number

Listing = Mapping[str, Any]  # `id`, `sha256`, and any other of `KEYS`
HASH_KEYS = ("sha256", "cid", "extrasHash")
KEYS = ("id", "type", *HASH_KEYS, "digest", "massGrams")


def listed_name(name: str) -> str:
    """Spells a file's path below its folder, or a builtin's id, as the catalogue looks it up."""
    name = name.removeprefix(PREFIX).replace("\\", "/")
    return name[:-4] if name.lower().endswith(".glb") else name


def longest_ending(path: str, names: Container[str]) -> str:
    """Returns the longest ending of `path` that is among the listed `names`, or else the file's own listed name."""
    parts = PurePath(listed_name(path)).parts or ("",)
    endings = ("/".join(parts[start:]) for start in range(len(parts)))
    return next((ending for ending in endings if ending in names), parts[-1])


def _tidy_entry(entry: Listing) -> Listing:
    """PowerShell prints hashes in capitals, and a spreadsheet puts quotes around numbers."""
    meant = dict(entry)
    for key in ("type", *HASH_KEYS, "digest"):
        if isinstance(entry.get(key), str):
            meant[key] = meant_keyword(entry[key])
    if "massGrams" in entry:
        meant["massGrams"] = meant_number(entry["massGrams"])
    return meant


class Catalogue:
    def __init__(self, path: AnyPath) -> None:
        """Reads a file such as `open4wd catalogue` writes."""
        self._path = path
        typed = read_typed_file(path)
        entries = typed.document
        self._repeated_keys = typed.repeated_keys
        remedy = phrase("Write one with `open4wd catalogue`")
        if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            raise FileError(
                path, phrase("It is not a catalogue, which lists an id and a sha256 for each asset"), remedy
            )
        for index, entry in enumerate(entries):
            for key in ("id", "sha256"):
                if not isinstance(entry.get(key), str):
                    refuse_unknown_keys(
                        path, (each for each in entry if misspelt_key(each, (key,))), KEYS, f"[{index}]"
                    )
                    cause = phrase("Entry {number} has no “{key}” in quotes")
                    raise FileError(path, cause, remedy, number=index + 1, key=key)
        self.listings: dict[str, Listing] = {}
        self._by_sha256: dict[str, list[Listing]] = {}
        for entry in map(_tidy_entry, entries):
            if self.listings.setdefault(listed_name(entry["id"]), entry) is not entry:
                raise FileError(path, phrase("It lists {name} twice"), phrase("Keep one"), name=entry["id"])
            self._by_sha256.setdefault(entry["sha256"], []).append(entry)

    def listing_of(self, path: str) -> Listing | None:
        """Finds the entry of a file that was named alone, whose release's folder is unknown."""
        return self.listings.get(longest_ending(path, self.listings))

    def with_bytes(self, sha256: str) -> list[Listing]:
        return self._by_sha256.get(sha256, [])

    def warnings(self, listing: Listing) -> list[Finding]:
        """Warns of an entry's unknown and repeated keys, since a hash under a misspelt key is not compared."""
        return key_warnings(self._path, listing, KEYS, (key for key in self._repeated_keys if key in listing))

    def mismatch(
        self, listing: Listing | None, hashes: Mapping[str, str], digest: str | None, mass_g: float | None
    ) -> Finding | None:
        """Says how a file differs from its entry, as closely as the entry allows."""
        if listing is None:
            return Finding("error", "catalogue-unlisted")
        differing = [key for key in HASH_KEYS if listing.get(key, hashes[key]) != hashes[key]]
        if not differing:
            return None
        listed_g = listing.get("massGrams")
        values: dict[str, object]
        if "sha256" not in differing:
            values = {"variant": "entry", "field": differing[0]}
        elif twins := self.with_bytes(hashes["sha256"]):
            values = {"variant": "swapped", "other": twins[0]["id"]}
        elif mass_g is not None and isinstance(listed_g, int | float) and listed_g != mass_g:
            values = {"variant": "mass", "mass_g": mass_g, "change_g": mass_g - listed_g, "listed_g": listed_g}
        elif "digest" in listing:
            values = {"variant": "looks" if listing["digest"] == digest else "physics"}
        elif "extrasHash" in listing:
            values = {"variant": "extras" if "extrasHash" in differing else "looks"}
        else:
            values = {}
        return Finding("error", "catalogue-mismatch", None, values)


def _refuse_folder(error: OSError) -> NoReturn:
    raise read_error(error.filename, error)


def files_below(folder: AnyPath) -> list[Path]:
    return [Path(root, name) for root, _, names in os.walk(folder, onerror=_refuse_folder) for name in names]


def assets_below(folder: AnyPath) -> dict[str, Path]:
    """Finds each `.glb` in or below a folder, in any letter case, by relative path. It skips macOS's `._` files."""
    found = files_below(folder)
    models = sorted(path for path in found if path.suffix.lower() == ".glb" and not path.name.startswith("._"))
    return {path.relative_to(folder).as_posix(): path for path in models}


def no_assets(folder: AnyPath) -> FileError:
    return FileError(folder, phrase("There is no .glb file in or below this folder"), phrase("Check its name"))
