"""`open4wd signoff`: accepts a known warning of a baked asset, until the asset changes."""

import argparse
from pathlib import Path

from bake.assets.gate import Gate, RuleFiles
from editor.cli.output import UsageError, add_json_option, print_json, print_line
from editor.present import words


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a baked asset")
    add("code", metavar="CODE", help="the warning's code, as `verify` prints it in brackets")
    add("--reason", required=True, metavar="TEXT", help="why the warning is acceptable")
    add("--node", metavar="NODE", help="only this node's warning (default: all with the code)")
    add("--signoffs", type=Path, metavar="FILE", help="where to store it (default: signoffs.json beside the asset)")
    add_json_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if Path(arguments.file).is_dir():
        raise UsageError(f"{arguments.file} is a folder. Sign off one file at a time.")
    if not arguments.reason.strip():
        raise UsageError("a sign-off needs a reason. Say with --reason why the warning is acceptable.")
    gate = Gate([arguments.file], RuleFiles(signoffs=arguments.signoffs))
    (check,) = gate.checks()
    if check.error:
        raise check.error
    chosen = [each for each in check.warnings if each.code == arguments.code and arguments.node in (None, each.node)]
    if not chosen:
        present = ", ".join(each.code + (f" on {each.node}" if each.node else "") for each in check.warnings)
        raise UsageError(f"{arguments.file} has no such warning. Its warnings are: {present or 'none'}.")
    for warning in chosen:
        path = gate.sign_off(gate.targets[0], check, warning, arguments.reason)
        if not arguments.json:
            print_line(f"Signed off in {path}: {words.message(warning)}")
    if arguments.json:
        print_json({"output": str(path), "digest": check.digest, "findings": list(map(words.finding_json, chosen))})
    return 0
