"""`open4wd verify`: puts baked assets through the gate, one by one or by the folder."""

import argparse
from typing import Any

from bake.assets.catalogue import HASH_KEYS, listed_name
from bake.files.disk import write_safely
from bake.model.findings import Finding
from bake.qa.checks import Check
from bake.support.errors import FileError
from editor.cli.gate_options import add_gate_options, open_gate
from editor.cli.junit import JUnitReport
from editor.cli.output import print_findings, print_json, print_line, print_problem
from editor.cli.output_options import add_output
from editor.files.outputs import JUNIT
from editor.present import words
from editor.present.words.gate import finding_with_signoff, listed_findings, verdict_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a baked asset, or a folder: every .glb below it")
    add_gate_options(parser)
    add_output(parser, "--junit", kind=JUNIT, metavar="FILE", help="also write a JUnit XML report, for CI")


def _finding_json(check: Check, finding: Finding) -> dict[str, Any]:
    signoff = check.signoff_of(finding)
    return {**words.finding_json(finding), "signedOff": signoff and signoff.reason}


def _json(check: Check, strict: bool) -> dict[str, Any]:
    return {
        "path": check.reference,
        "status": check.status,
        "ok": check.passes(strict),
        "digest": check.digest,
        **{key: check.hashes.get(key) for key in HASH_KEYS},
        "listed": check.listing if check.hash_status == "mismatch" else None,
        "findings": [_finding_json(check, each) for each in listed_findings(check)],
        "error": check.error and str(check.error),
    }


def print_check(check: Check, strict: bool) -> None:
    if check.error:
        print_problem(check.error)
        return
    label = "failed" if check.status == "admitted" and not check.passes(strict) else check.status
    print_line(f"{label:8}  {check.reference}")
    print_findings(finding_with_signoff(check, each) for each in listed_findings(check))


def run(arguments: argparse.Namespace) -> int:
    strict = arguments.strict
    junit = JUnitReport(strict)
    try:
        gate = open_gate(arguments.paths, arguments)
    except FileError as error:
        if arguments.junit:  # or CI would show the last run's report, which may be green
            junit.add_error(error.file, error)
            write_safely(arguments.junit, junit.document())
        raise
    for empty in gate.empty:
        print_problem(empty)
        junit.add_error(empty.file, empty)
    verdict = gate.verdict(strict)
    listed: dict[str, list[Any]] = {"files": [], "missing": [], "unlisted": []}
    for check in gate.checks(arguments.jobs):
        verdict.add(check)
        if arguments.junit:
            junit.add(check)
        print_check(check, strict)
        if check.status == "missing" and not check.passes(strict):
            listed["missing"].append(check.listing["id"] if check.listing else listed_name(check.name))
        if arguments.json and (check.status != "missing" or check.change_digest):
            listed["files"].append(_json(check, strict))
        if check.hash_status in ("unlisted", "renamed"):
            listed["unlisted"].append(check.reference)
    if arguments.junit:
        write_safely(arguments.junit, junit.document())
    rule_files = list(map(str, gate.rules))
    if verdict.counts["checked"] > verdict.counts["unreadable"]:
        if rule_files:
            print_line(f"Checked against {', '.join(rule_files)}")
        print_line(verdict_line(verdict))
    ignored = {
        "withoutRules": verdict.counts["no rules"],
        "nearMisses": [str(file) for file, _ in gate.near_misses],
    }
    print_json({"ok": verdict.passes, **listed, "ruleFiles": rule_files, **ignored})
    return 2 if gate.empty or verdict.counts["unreadable"] else int(not verdict.passes)
