"""What people type that is not JSON: how to read it, and what to call it where it cannot be read."""

import json
import re

from bake.files.limits import Refusal
from bake.support.errors import phrase

# The closing mark of each is optional, so that a missing one costs one pass and not one for each opening mark.
_STRAIGHT = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = r"(?://|#)[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"
_OTHER_QUOTES = r"""[“”„＂][^“”＂"\n]*+[“”＂"]?|['‘’][^'‘’\n]*+['‘’]?"""
_PLAIN_MARKS = dict(zip("，：｛｝［］\u3000\u00a0\u200b\ufeff−", ",:{}[]    -", strict=True))
_TOKEN = re.compile(f"({_STRAIGHT})|({_COMMENT})|({_OTHER_QUOTES})|[{''.join(_PLAIN_MARKS)}]")
_TRAILING_COMMA = re.compile(rf"({_STRAIGHT})|,(?=\s*+[\]}}])")
_FENCE = re.compile(r"\A\s*+```\w*|```\s*+\Z")  # around a block that was copied from a chat or a README
_NOT_FINITE = re.compile(r'"(?:[^"\\]|\\.)*+"|(NaN|-?Infinity)')
_ESCAPE = re.compile(r'\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})')


def as_strict_json(text: str) -> tuple[str, list[str]]:
    """Returns the text without the slips that have only one meaning, and its comments. Lines keep their numbers."""
    comments = []

    def mend(token: re.Match[str]) -> str:
        straight, comment, other = token.groups()
        if straight:
            is_windows_path = "\\" in _ESCAPE.sub("", straight)
            return re.sub(r"\\\\?", r"\\\\", straight) if is_windows_path else straight
        if comment and (not comment.startswith("/*") or comment.endswith("*/")):
            comments.append(comment.strip("/*# \t\n"))
            return re.sub("[^\n]", " ", comment)
        if other and len(other) > 1 and other[-1] in "“”＂\"'‘’":
            return json.dumps(other[1:-1], ensure_ascii=False)
        return _PLAIN_MARKS.get(token[0], token[0])

    text = _FENCE.sub(lambda fence: re.sub("[^\n]", " ", fence[0]), text)
    return _TRAILING_COMMA.sub(lambda found: found[1] or " ", _TOKEN.sub(mend, text)), comments


def _slip(error: json.JSONDecodeError) -> tuple[str, str]:
    """Words the cause of a syntax error, and the way out."""
    before = error.doc[max(error.pos - 200, 0) : error.pos].rstrip()
    after = error.doc[error.pos : error.pos + 200]
    line = before.rpartition("\n")[2] + after.partition("\n")[0]
    if not after.strip() or error.msg.startswith("Unterminated"):
        cause = phrase("Its JSON is cut short, or lacks a closing quote or bracket, at line {line}, column {column}")
        return cause, phrase("Correct it there, or save it again")
    if re.match(r",\s*[\]}]", before[-1:] + after) or error.msg.startswith("Illegal trailing"):
        return phrase("Its JSON has a comma after the last item, at line {line}, column {column}"), phrase("Remove it")
    if after.startswith(("//", "/*", "#")):
        return phrase("Its JSON has a comment at line {line}, column {column}"), phrase("Remove it")
    if after.startswith("```"):
        return phrase("Its JSON has a Markdown code fence at line {line}"), phrase("Remove it")
    if error.msg.startswith("Invalid \\"):
        return phrase("Its JSON has a lone backslash at line {line}, column {column}"), phrase("Write paths with /")
    if re.search(r"\d,$", before) and after[0].isdigit():
        cause = phrase("Its JSON has a comma inside a number at line {line}, column {column}")
        return cause, phrase("Write numbers as in 1500 or 0.6")
    if after[0] in "'‘’" or re.search("[“”„＂]", line + before[-40:]):
        cause = phrase("Its JSON has curly or single quotes near line {line}, column {column}")
        return cause, phrase('Use straight double quotes (")')
    if after[0] in _PLAIN_MARKS:
        cause = phrase("Its JSON has a full-width or invisible character at line {line}, column {column}")
        return cause, phrase("Type it again with an English keyboard")
    if error.msg.startswith("Expecting ','") and after[0] in '"{[':
        cause = phrase("Its JSON lacks a comma or a quote before line {line}, column {column}")
        return cause, phrase("Put a comma between items")
    if after[0].isalnum() or after[0] in ".+%°":
        cause = phrase("Its JSON has “{found}” at line {line}, column {column}, which is no value")
        return cause, phrase("Put text in quotes, and write other values as in 0.6, true or null, without a unit")
    return phrase("Its JSON is broken at line {line}, column {column}"), phrase("Correct it there, or save it again")


def not_finite_refusal(text: str) -> Refusal:
    """Names the line of the first bare NaN or Infinity, which the text must have."""
    position = next(found.start() for found in _NOT_FINITE.finditer(text) if found[1])
    cause = phrase("Its JSON holds NaN or infinity at line {line}")
    return Refusal(cause, phrase("Write a number there, or export it again"), line=text.count("\n", 0, position) + 1)


def refusal_of(error: json.JSONDecodeError) -> Refusal:
    if not error.doc.strip():
        return Refusal(phrase("It is empty"), phrase("Save it again, or restore it from a backup"))
    found = re.split(r"[\s,:\]}]", error.doc[error.pos : error.pos + 30])[0]
    return Refusal(*_slip(error), line=error.lineno, column=error.colno, found=found)
