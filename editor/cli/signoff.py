"""`open4wd signoff`: accepts a known warning or an intended change of a baked asset, until it changes again."""

import argparse
from pathlib import Path

from bake.assets.catalogue import assets_below, listed_name, longest_ending
from bake.qa.checks import Check, examine_target
from bake.qa.gate import Gate
from bake.qa.rule_files import RuleFiles, full_path
from editor.cli.output import UsageError, print_json, print_line
from editor.present import words
from editor.present.words import findings_json


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a baked asset")
    add("code", metavar="CODE", help="the warning's code, as `verify` prints it in brackets")
    add("--reason", required=True, metavar="TEXT", help="why the warning is acceptable")
    add("--node", metavar="NODE", help="only this node's warning (default: all with the code)")
    add("--signoffs", type=Path, metavar="FILE", help="where to store it (default: signoffs.json beside the asset)")
    add("--baseline", type=Path, metavar="DIR", help="the last release, to sign off a change since then")


def _check_file(arguments: argparse.Namespace) -> tuple[Gate, Check]:
    """Checks the file. With a baseline it is judged within its release, since it may be gone or a copy of another."""
    file, start = full_path(arguments.file), arguments.file
    if arguments.baseline:
        name = longest_ending(str(file), set(map(listed_name, assets_below(arguments.baseline))))
        start = str(file.parents[name.count("/")])
    gate = Gate([start], RuleFiles(signoffs=arguments.signoffs), arguments.baseline)
    present = (gate.judge(each, examine_target(each)) for each in gate.targets if full_path(each.reference) == file)
    gone = (each for each in gate.missing_checks() if full_path(each.reference) == file)
    if (check := next(present, None) or next(gone, None)) is None:
        raise UsageError(f"{arguments.file} is in neither release. Check its name.")
    return gate, check


def run(arguments: argparse.Namespace) -> int:
    if Path(arguments.file).is_dir():
        raise UsageError(f"{arguments.file} is a folder. Sign off one file at a time.")
    if not arguments.reason.strip():
        raise UsageError("a sign-off needs a reason. Say with --reason why the warning is acceptable.")
    gate, check = _check_file(arguments)
    if check.error:
        raise check.error
    chosen = [each for each in check.signable if each.code == arguments.code and arguments.node in (None, each.node)]
    if not chosen:
        present = ", ".join(each.code + (f" on {each.node}" if each.node else "") for each in check.signable)
        hint = "" if arguments.baseline else " For a change since the last release, give --baseline."
        raise UsageError(f"{arguments.file} has no such warning. Its warnings are: {present or 'none'}.{hint}")
    path, *_ = [gate.sign_off(check, warning, arguments.reason) for warning in chosen]
    for warning in chosen:
        print_line(f"Signed off in {path}: {words.message(warning)}")
    print_json({"output": str(path), "digest": check.digest, "findings": findings_json(chosen)})
    return 0
