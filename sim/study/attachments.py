"""Unsaved work in a study: a part, track or vehicle that travels inside the plan, so that it reopens and replays.

Its reference is "attached:" + a hash of its contents + "/" + a name to show, and `StudyPlan.attachments` maps that to
the file's bytes in base64. Use the reference wherever a path would go, and merge `files` into the plan's attachments.
"""

import base64
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bake.files.disk import write_safely
from bake.loading.builtins import is_builtin
from bake.loading.writing import editable_glb
from bake.model.canonical import sha256
from bake.model.source import Source
from bake.part.result import PartResult
from bake.support.errors import FileError, phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.file import SUFFIX, loadout_bytes
from sim.study.plan import StudyPlan

PREFIX = "attached:"
HASH_DIGITS = 16


class Attachment(NamedTuple):
    reference: str
    files: Mapping[str, str]


def is_attached(reference: str) -> bool:
    return reference.startswith(PREFIX)


def _attach(data: bytes, name: str) -> Attachment:
    reference = f"{PREFIX}{sha256(data)[:HASH_DIGITS]}/{name}"
    return Attachment(reference, {reference: base64.b64encode(data).decode()})


def _file_name(reference: str) -> str:
    """Names the file by a hash, so that nothing in a study file chooses where it is written."""
    return sha256(reference.encode(errors="replace"))[:HASH_DIGITS] + (SUFFIX if reference.endswith(SUFFIX) else ".glb")


def attach_model(source: Source, name: str) -> Attachment:
    return _attach(editable_glb(source), name.removesuffix(SUFFIX))


def attach_vehicle(assembly: Assembly, name: str, edited: PartResult | None = None) -> Attachment:
    """Attaches a vehicle with all of its own parts. `edited` is attached even where it stands in for a builtin."""
    references = dict(assembly.loadout.references)
    parts: dict[PartResult, Attachment] = {}
    for slot, part in assembly.baked.items():
        if isinstance(part, PartResult) and (part is edited or not is_builtin(references[slot])):
            parts[part] = parts.get(part) or attach_model(part.source, Path(references[slot]).name)
            references[slot] = _file_name(parts[part].reference)
    loadout = replace(assembly.loadout, references=references)
    vehicle = _attach(loadout_bytes(loadout, None), name.removesuffix(SUFFIX) + SUFFIX)
    files = {key: text for each in (vehicle, *parts.values()) for key, text in each.files.items()}
    return Attachment(vehicle.reference, files)


@contextmanager
def unpack_attachments(plan: StudyPlan) -> Iterator[StudyPlan]:
    """Yields the plan with its attachments as files, which last as long as the block."""
    with TemporaryDirectory(prefix="open4wd-") as folder:
        paths = {reference: str(Path(folder, _file_name(reference))) for reference in plan.attachments}
        for reference, text in plan.attachments.items():
            try:
                write_safely(paths[reference], base64.b64decode(text, validate=True))
            except ValueError:
                cause = phrase("The study's copy of it is damaged")
                raise FileError(reference, cause, phrase("Restore the study from a backup, or run it anew")) from None
        yield plan.with_references(lambda reference: paths.get(reference, reference))


def without_unused(plan: StudyPlan) -> StudyPlan:
    """Drops the attachments that neither the plan nor one of its attached vehicles refers to."""
    used: set[str] = set()

    def note(reference: str) -> str:
        used.add(reference)
        return reference

    plan.with_references(note)
    loadouts = [
        base64.b64decode(text) for key, text in plan.attachments.items() if key in used and key.endswith(SUFFIX)
    ]
    used.update(key for key in plan.attachments if any(_file_name(key).encode() in each for each in loadouts))
    return replace(plan, attachments={key: text for key, text in plan.attachments.items() if key in used})
