"""Writes docs/findings.md from the registries of findings, fixes and edits. Run it after changing one of them.

A finding's severity and fixes are read from the rules' source, so that they are written nowhere else.
"""

import ast
import inspect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

from bake.editing.fixes import all_fixes
from bake.editing.stored import edit_kinds
from bake.model.findings import Finding
from bake.support.discovery import modules_in

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "findings.md"
PACKAGES = ("bake", "sim", "editor")
HEAD = """<!-- Written by packaging/findings_page.py. Do not edit. -->
# Findings

An error blocks saving a baked asset; the figures still show. A warning or an info does not. Scripts should match on
the code, since the words may change. Link to an entry by its code, as in [`grazing`](#grazing).
"""
Arguments = dict[str, ast.expr]


def _literals(value: ast.expr) -> set[str]:
    """Reads a literal, a tuple of them, or a choice between them."""
    match value:
        case ast.Constant(str(text)):
            return {text}
        case ast.Tuple(items):
            return {text for item in items for text in _literals(item)}
        case ast.IfExp(_, first, second):
            return _literals(first) | _literals(second)
    raise ValueError(f"line {value.lineno}: a finding's severity, code and fixes are literals: {ast.unparse(value)}")


def _calls(node: ast.AST, function: ast.FunctionDef | None = None) -> Iterator[tuple[ast.Call, ast.FunctionDef | None]]:
    """Yields each call with the function that it is in."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield child, function
        yield from _calls(child, child if isinstance(child, ast.FunctionDef) else function)


def emitted(sources: list[str]) -> dict[str, dict[str, set[str]]]:
    """Maps each code to its `severity` and `fixes`, following functions that pass a code on to `Finding`."""
    calls = defaultdict(list)
    for source in sources:
        for call, function in _calls(ast.parse(source)):
            calls[getattr(call.func, "attr", None) or getattr(call.func, "id", "")].append((call, function))

    def resolve_calls(name: str, parameters: list[str], defaults: Arguments, wanted: Arguments) -> Iterator[Arguments]:
        for call, function in calls[name]:
            given = defaults | dict(zip(parameters, call.args, strict=False)) | {k.arg: k.value for k in call.keywords}
            assignments = (node for node in ast.walk(function or call) if isinstance(node, ast.Assign))
            local = {ast.unparse(each.targets[0]): each.value for each in assignments}
            found = {key: given.get(ast.unparse(value), value) for key, value in wanted.items()}
            found = {key: local.get(ast.unparse(value), value) for key, value in found.items()}
            own = [each.arg for each in function.args.args if each.arg != "self"] if function else []
            if function and ast.unparse(found["code"]) in own:
                own_defaults = dict(zip(own[::-1], function.args.defaults[::-1], strict=False))
                yield from resolve_calls(function.name, own, own_defaults, found)
            else:
                yield found

    codes: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    wanted: Arguments = {key: ast.Name(key) for key in ("code", "severity", "fixes")}
    for found in resolve_calls("Finding", [each.name for each in fields(Finding)], {"fixes": ast.Tuple([])}, wanted):
        for code in _literals(found.pop("code")):
            for key, value in found.items():
                codes[code][key] |= _literals(value)
    return dict(codes)


def emitted_by_project() -> dict[str, dict[str, set[str]]]:
    return emitted([file.read_text("utf-8") for package in PACKAGES for file in (ROOT / package).rglob("*.py")])


def _summary(documented: object) -> str:
    return (inspect.getdoc(documented) or "").partition("\n\n")[0].replace("\n", " ")


def page(codes: dict[str, dict[str, set[str]]]) -> str:
    modules = modules_in("editor.present.words.findings")
    messages = [(key.partition("/")[0], text) for module in modules for key, text in module.MESSAGES.items()]
    details = {code: text for module in modules for code, text in getattr(module, "DETAILS", {}).items()}
    lines = [HEAD]
    unlisted = set(codes)
    for module in modules:
        lines.append(f"## {_summary(module)}\n")
        for code in sorted(unlisted & {key.partition("/")[0] for key in module.MESSAGES}):
            unlisted.remove(code)
            severity = " or ".join(sorted(codes[code]["severity"])).capitalize()
            fixes = [f"Fix: [{all_fixes()[fix].label}](#fixes)." for fix in sorted(codes[code]["fixes"])]
            lines += [f"### `{code}`\n", " ".join(filter(None, (f"{severity}.", details.get(code), *fixes))) + "\n"]
            lines.append("".join(f"- {text}\n" for owner, text in messages if owner == code))
    lines.append("## Fixes\n\n[Fixes](fixes.md) says how they work.\n\n| Fix | For | Does |\n|---|---|---|")
    for fix in all_fixes().values():
        links = ", ".join(f"[`{code}`](#{code})" for code in sorted(codes) if fix.id in codes[code]["fixes"])
        lines.append(f"| {fix.label} | {links} | {_summary(fix.propose)} |")
    lines.append("\n## Edits\n\nAs [stored](fixes.md#stored-edits).\n\n| `edit` | Keys | Does |\n|---|---|---|")
    for kind, edit in edit_kinds().items():
        lines.append(f"| `{kind}` | {', '.join(f'`{each.name}`' for each in fields(edit))} | {_summary(edit)} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(emitted_by_project()), "utf-8", newline="\n")
