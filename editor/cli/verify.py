"""`open4wd verify`: admission of baked assets, one by one or by the folder."""

import argparse
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from bake.assets.admission import Catalogue, admit, assets_below, read_catalogue
from bake.formats.common.files import write_safely
from bake.model.findings import Finding
from bake.support import progress
from bake.support.errors import FileError, phrase
from editor import words
from editor.cli.output import UsageError, add_json_option, print_findings, print_json, print_line

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class _Outcome:
    """An admission without the geometry behind it, which a large folder could not keep."""

    path: str
    status: str
    findings: tuple[Finding, ...] = ()
    digest: str | None = None
    hashes: Mapping[str, str] = field(default_factory=dict)
    error: str | None = None


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a baked asset, or a folder: every .glb below it")
    parser.add_argument("--catalogue", metavar="FILE", help="also check hashes, as `builtin list --json` prints them")
    parser.add_argument("--junit", metavar="FILE", help="also write a JUnit XML report, for CI")
    add_json_option(parser)


def _files(paths: Sequence[str]) -> list[str]:
    files: list[str] = []
    for path in paths:
        below = list(map(str, assets_below(path))) if Path(path).is_dir() else [path]
        if not below:
            raise UsageError(f"{path}: there is no .glb file in or below this folder. Check its name.")
        files += below
    return list(dict.fromkeys(files))


def _outcomes(files: Sequence[str], catalogue: Catalogue | None) -> Iterator[_Outcome]:
    for done, path in enumerate(files):
        try:
            with progress.section(phrase("Verifying"), done / len(files), 1 / len(files)):
                found = admit(path, catalogue)
        except FileError as error:
            yield _Outcome(path, "unreadable", error=str(error))
        else:
            yield _Outcome(path, found.status, found.findings, found.result.digest, found.hashes)


def _missing(catalogue: Catalogue, outcomes: Sequence[_Outcome]) -> list[str]:
    """Finds the catalogue's absent files. They are no failure, since a folder may hold only some."""
    seen = {each for outcome in outcomes for each in (Path(outcome.path).stem, outcome.hashes.get("sha256"))}
    return [entry["id"] for name, entry in catalogue.items() if not seen & {name, entry["sha256"]}]


def _json(outcome: _Outcome) -> dict[str, Any]:
    findings = [words.finding_json(finding) for finding in outcome.findings]
    hashes = {key: outcome.hashes.get(key) for key in ("sha256", "cid", "extrasHash")}
    return {
        "path": outcome.path,
        "status": outcome.status,
        "digest": outcome.digest,
        **hashes,
        "findings": findings,
        "error": outcome.error,
    }


def _junit(outcomes: Sequence[_Outcome]) -> bytes:
    counts = Counter(outcome.status for outcome in outcomes)
    totals = {"tests": len(outcomes), "failures": counts["refused"] + counts["stale"], "errors": counts["unreadable"]}
    root = ElementTree.Element("testsuites", {key: str(count) for key, count in totals.items()})
    suite = ElementTree.SubElement(root, "testsuite", root.attrib, name="open4wd verify")
    for outcome in outcomes:
        case = ElementTree.SubElement(suite, "testcase", classname="admission", name=outcome.path)
        if reasons := [outcome.error] if outcome.error else [words.message(finding) for finding in outcome.findings]:
            tag = "error" if outcome.error else "failure"
            ElementTree.SubElement(case, tag, type=outcome.status, message=reasons[0]).text = "\n".join(reasons)
    ElementTree.indent(root)
    text = _NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def run(arguments: argparse.Namespace) -> int:
    catalogue = None if arguments.catalogue is None else read_catalogue(arguments.catalogue)
    outcomes = []
    for outcome in _outcomes(_files(arguments.paths), catalogue):
        outcomes.append(outcome)
        if outcome.error:
            print_line(f"open4wd: {outcome.error}", sys.stderr)
        elif not arguments.json:
            print_line(f"{outcome.status:8}  {outcome.path}")
            print_findings(outcome.findings)
    counts = Counter(outcome.status for outcome in outcomes)
    missing = _missing(catalogue, outcomes) if catalogue and any(map(os.path.isdir, arguments.paths)) else []
    if missing and not arguments.json:
        print_line(f"In the catalogue, but not found: {', '.join(missing)}")
    if arguments.junit:
        write_safely(arguments.junit, _junit(outcomes))
    if arguments.json:
        print_json({"ok": counts["admitted"] == len(outcomes), "files": list(map(_json, outcomes)), "missing": missing})
    elif len(outcomes) > 1:
        print_line(f"{len(outcomes)} files: " + ", ".join(f"{count} {status}" for status, count in counts.items()))
    return 2 if counts["unreadable"] else int(counts["admitted"] < len(outcomes))
