"""Sign-offs: warnings and changes that someone has accepted, for as long as the part's digest stays the same."""

import re
from dataclasses import dataclass, fields, replace
from pathlib import Path

from bake.files.disk import AnyPath
from bake.files.typed_json import read_typed_json, write_typed_json, wrong_value
from bake.model.findings import Finding
from bake.support.errors import FileError, phrase
from bake.support.keys import is_remark, refuse_unknown_keys
from bake.support.records import to_record
from bake.support.typed_values import meant_keyword

SIGNOFFS_FORMAT = 1
CHANGE_CODES = ("baseline-gone", "baseline-type", "baseline-copy", "baseline-limit")
_REQUIRED = ("digest", "code", "reason")


def can_sign_off(finding: Finding) -> bool:
    return finding.severity == "warning" or finding.code in CHANGE_CODES


@dataclass(frozen=True, kw_only=True)
class Signoff:
    """`file` tells the part from a copy of it, and lets a changed part say that its sign-off has lapsed."""

    file: str | None = None
    code: str
    node: str | None = None
    reason: str
    date: str | None = None
    digest: str

    def is_about(self, finding: Finding) -> bool:
        return can_sign_off(finding) and (finding.code, finding.node) == (self.code, self.node)


def _signoff(path: AnyPath, place: str, entry: object) -> Signoff:
    if not isinstance(entry, dict):
        raise wrong_value(path, place, entry, phrase("Write an object with a digest, a code and a reason"))
    refuse_unknown_keys(path, entry, [each.name for each in fields(Signoff)], place)
    if remark := next(filter(is_remark, entry), None):  # it would be lost when the file is next written
        raise wrong_value(path, f"{place}.{remark}", entry[remark], phrase("Put remarks in the reason"))
    if absent := [key for key in _REQUIRED if key not in entry]:
        remedy = phrase("Write an object with a digest, a code and a reason")
        raise FileError(path, phrase("“{key}” is missing"), remedy, key=f"{place}.{absent[0]}")
    for key, value in entry.items():
        is_text = isinstance(value, str) and value.strip()
        if not is_text and (value is not None or key in _REQUIRED):
            raise wrong_value(path, f"{place}.{key}", value, phrase("Write some text there, in quotes"))
    digest = entry["digest"].strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", digest):
        raise wrong_value(
            path, f"{place}.digest", digest, phrase("Copy all 64 digits of the digest (open4wd inspect --json)")
        )
    return Signoff(**{**entry, "digest": digest, "code": meant_keyword(entry["code"])})


def read_signoffs(path: AnyPath) -> tuple[Signoff, ...]:
    entries = read_typed_json(path, SIGNOFFS_FORMAT, ("signoffs",)).get("signoffs", [])
    if not isinstance(entries, list):
        raise wrong_value(path, "signoffs", entries, phrase("Write a list, in square brackets"))
    return tuple(_signoff(path, f"signoffs[{index}]", entry) for index, entry in enumerate(entries))


def _write(path: Path, signoffs: list[Signoff]) -> None:
    write_typed_json(path, SIGNOFFS_FORMAT, {"signoffs": to_record(signoffs)})


def add_signoff(path: Path, new: Signoff) -> None:
    """Stores a sign-off, in a new file if need be. An earlier one of the same file, warning and digest gives way."""
    earlier = read_signoffs(path) if path.exists() else ()
    kept = [each for each in earlier if replace(each, reason=new.reason, date=new.date) != new]
    _write(path, [*kept, new])


def remove_signoff(path: Path, signoff: Signoff) -> None:
    earlier = read_signoffs(path)
    if signoff in earlier:
        _write(path, [each for each in earlier if each != signoff])
