"""Admission: a baked asset is rebuilt from its geometry and declarations, and refused if anything differs."""

import os
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from bake.assets.catalogue import Catalogue
from bake.assets.differences import ABSENT, Difference, differences
from bake.assets.saving import DIGEST_KEY, MANIFEST_KEY, MANIFEST_VERSION_KEY, derived_extras
from bake.deriving import BakeResult, derive
from bake.files.disk import AnyPath, read_bytes, refusals_of
from bake.files.json_text import Json
from bake.formats.gltf import container
from bake.formats.gltf.buffers import is_embedded
from bake.loading.declarations import EDITOR_MARK, VERSION_KEY, is_derived
from bake.loading.load import load
from bake.model import canonical
from bake.model.findings import Finding, quote_value
from bake.model.manifest import FIRST_REVISION, MANIFEST_VERSION
from bake.model.materials import WHEEL_TYPES
from bake.model.source import Source
from bake.part.result import PartResult

MOST_DIFFERENCES = 20


@dataclass(frozen=True, eq=False)
class Admission:
    """`findings` are the reasons why a file is stale or refused; `result` is what it bakes to today.

    `hashes` has the file's `sha256`, `cid` and `extrasHash`.
    """

    path: Path
    status: Literal["admitted", "stale", "refused"]
    findings: tuple[Finding, ...]
    hashes: Mapping[str, str]
    result: BakeResult = field(repr=False)


def _refusal(code: str, node: str | None = None, **values: object) -> Finding:
    return Finding("error", code, node, values)


def _version_refusal(extras: Mapping[str, Any], needed_revision: int, command: str) -> Finding | None:
    """Refuses a missing manifest, or another version or revision, any of which makes comparing pointless."""
    stored = extras.get(MANIFEST_KEY)
    versions = {key: extras.get(key) for key in (VERSION_KEY, MANIFEST_VERSION_KEY)}
    if isinstance(stored, dict):
        versions[f"{MANIFEST_KEY}.version"] = stored.get("version")
    elif versions[VERSION_KEY] in (None, MANIFEST_VERSION):
        return _refusal("manifest-missing", command=command)
    for key, version in versions.items():
        if version != MANIFEST_VERSION:
            return _refusal(
                "version-refused", field=key, stored=quote_value(version), rebuilt=MANIFEST_VERSION, command=command
            )
    revision = extras[MANIFEST_KEY].get("bakerRevision")
    if type(revision) is int and revision != needed_revision:
        code = "stale" if revision < needed_revision else "later-revision"
        return _refusal(code, stored=revision, rebuilt=needed_revision, command=command)
    return None


def _contact_refusals(stored: Mapping[str, Any], asset_type: str | None) -> Iterator[Finding]:
    proxies = stored.get("proxies")
    if isinstance(proxies, list):
        mass_only = [str(each.get("nodeName")) for each in proxies if isinstance(each, dict) and "contact" in each]
        if asset_type not in WHEEL_TYPES:
            yield from (_refusal("contact-forbidden", name) for name in mass_only)
        if len(mass_only) == len(proxies):
            yield _refusal("no-collider")


def _alteration_refusal(found: Difference) -> Finding:
    named = ": ".join(filter(None, (found.node, found.field)))
    if found.after is ABSENT and found.path and found.path[-1] not in ("contact", "shape"):
        return _refusal("unknown-key", found.node, field=named)
    if found.before is ABSENT:
        return _refusal("altered", found.node, variant="missing", field=named, rebuilt=quote_value(found.after))
    if found.path[-1:] == ("pointsM",) and isinstance(found.before, list) and isinstance(found.after, list):
        pairs = enumerate(zip(found.before, found.after, strict=False))
        for index, (before, after) in pairs:
            if before != after:  # the first point stands for the rest
                found = replace(found, path=(*found.path, index), before=before, after=after)
                break
    return _refusal("altered", found.node, field=found.field, difference=found)


def _manifest_refusals(extras: Mapping[str, Any], result: BakeResult) -> Iterator[Finding]:
    rebuilt = derived_extras(result)
    stored = {key: value for key, value in extras.items() if is_derived(key)}
    manifest, digest = stored.pop(MANIFEST_KEY), stored.pop(DIGEST_KEY, None)
    del rebuilt[DIGEST_KEY]
    yield from _contact_refusals(manifest, result.source.type)
    rebuilt_manifest = rebuilt.pop(MANIFEST_KEY)
    found = [*differences(manifest, rebuilt_manifest), *differences(stored, rebuilt)]
    found.sort(key=lambda each: each.node is None)  # a node's own change explains those of the whole part
    yield from map(_alteration_refusal, found[:MOST_DIFFERENCES])
    if len(found) > MOST_DIFFERENCES:
        yield _refusal("altered", variant="more", count=len(found) - MOST_DIFFERENCES)
    is_identical = not found and manifest == rebuilt_manifest  # which spares hashing it a second time
    if digest != (result.digest if is_identical else canonical.digest(manifest)):
        yield _refusal("digest-mismatch")
    elif digest != result.digest and not found:  # the same entries in another order
        yield _refusal("altered", variant="order")


def _unfinished_refusals(tree: Json, source: Source, command: str) -> Iterator[Finding]:
    """Finds what reading puts right without changing the physics, but the game refuses in a finished asset."""
    entries = list(zip(tree.get("nodes") or (), source.nodes, strict=False))
    if placed := next((node.name for entry, node in entries if entry.get("matrix") is not None), None):
        yield _refusal("unfinished", placed, variant="matrix", command=command)
    if any(entry.get("name") != node.name for entry, node in entries):
        yield _refusal("unfinished", variant="names", command=command)
    uris = (entry.get("uri") for table in ("buffers", "images") for entry in tree.get(table) or ())
    if outside := next((uri for uri in uris if isinstance(uri, str) and not is_embedded(uri)), None):
        yield _refusal("unfinished", variant="uri", uri=quote_value(outside), command=command)


def _reasons(tree: Json, extras: Mapping[str, Any], result: BakeResult, command: str) -> Iterator[Finding]:
    needed_revision = result.manifest.baker_revision if result.manifest else FIRST_REVISION
    if outdated := _version_refusal(extras, needed_revision, command):
        yield outdated
        return
    for finding in result.findings:
        if finding.severity == "error":
            yield finding
        elif finding.code == "mount-added":
            yield _refusal("mount-not-saved", mounts=finding.values["mounts"])
    if EDITOR_MARK in extras:
        yield _refusal("editor-marker")
    yield from _unfinished_refusals(tree, result.source, command)
    if result.manifest is not None:
        yield from _manifest_refusals(extras, result)


def admit(reference: AnyPath, catalogue: Catalogue | None = None) -> Admission:
    """Judges a file or a builtin's id as the game would. Raises `FileError` only if it cannot be read."""
    result = derive(source := load(reference))
    path = source.path or Path(reference)
    data = read_bytes(path)
    with refusals_of(path):
        is_gltf = data.startswith(container.MAGIC) or path.suffix.lower() == ".gltf"
        tree = container.unpack(data)[0] if is_gltf else {}
    extras = tree["extras"] if isinstance(tree.get("extras"), dict) else {}
    hashes = canonical.file_hashes(data, extras)
    quote = shlex.quote if os.name == "posix" else '"{}"'.format
    baked = path if path.suffix.lower() == ".glb" else path.with_suffix(".glb")
    findings = list(_reasons(tree, extras, result, f"open4wd bake {quote(str(path))} -o {quote(str(baked))}"))
    if catalogue is not None:
        listing = catalogue.listing_of(str(path)) or next(iter(catalogue.with_bytes(hashes["sha256"])), None)
        mass_g = result.manifest.geometry.mass_grams if isinstance(result, PartResult) and result.manifest else None
        if mismatch := catalogue.mismatch(listing, hashes, result.digest, mass_g):
            findings.append(mismatch)
    if not findings:
        return Admission(path, "admitted", (), hashes, result)
    return Admission(path, "stale" if findings[0].code == "stale" else "refused", tuple(findings), hashes, result)


def verify(path: AnyPath, *, catalogue: AnyPath | None = None) -> Admission:
    """Admits one baked asset, and checks its hashes against a catalogue file if one is given."""
    return admit(path, None if catalogue is None else Catalogue(catalogue))
