"""The HTML report: one page that needs no other file, no script and no network."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from bake.assets.differences import Difference
from bake.files.disk import AnyPath, write_safely
from bake.qa.gate import Gate, GateVerdict
from bake.support.errors import phrase
from bake.support.processes import map_in_order
from editor import __version__
from editor.present import words
from editor.present.colours import LIGHT
from editor.present.i18n import tr
from editor.present.reports.assets.columns import CHANGE_COLUMN, AssetColumn, columns_for, type_label
from editor.present.reports.assets.entries import AssetEntry
from editor.present.reports.assets.sections import draw_again, is_compact
from editor.present.reports.html_text import Markup, block, limit_rows, table, table_row, tag
from editor.present.units import GRAMS
from editor.present.words.differences import STATUS_LABELS, difference_row
from editor.present.words.gate import finding_with_signoff, hash_rows, verdict_line
from editor.present.words.terms import SEVERITY_LABELS

STAGE = phrase("Writing the report")
MOST_FAILURES_AT_TOP = 50
MOST_OPEN_DIFFERENCES = 14
_CAUSES = ("", "material", "role")  # the empty field is a node that came or went
CHUNK_BYTES = 1 << 18
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = f"""
body {{ margin: 0 auto; padding: 16px 24px; max-width: 1340px; background: {LIGHT.window}; color: {LIGHT.text};
  font: 14px/1.45 system-ui, "Segoe UI", Arial, "Microsoft JhengHei", "Noto Sans CJK TC", sans-serif; }}
section {{ margin: 16px 0; padding: 12px 20px 16px; background: {LIGHT.panel}; border: 1px solid {LIGHT.border};
  border-radius: 8px; overflow-x: auto; }}
h1, h2 {{ margin: 4px 0 8px; overflow-wrap: anywhere; }}
h2 small {{ margin-left: 12px; font-size: 14px; font-weight: normal; }}
h3 {{ margin: 14px 0 4px; font-size: 14px; }}
th, figcaption, footer, .info, .pairs td:first-child {{ color: {LIGHT.muted}; }}
td {{ white-space: pre-line; }}
table {{ border-collapse: collapse; width: 100%; }}
th, td {{ padding: 3px 8px; text-align: left; border-bottom: 1px solid {LIGHT.window}; }}
td img {{ width: 70px; height: 50px; margin-right: 8px; vertical-align: middle; object-fit: cover; }}
a {{ color: {LIGHT.accent}; text-decoration: none; }}
summary {{ margin-top: 12px; cursor: pointer; font-weight: bold; }}
li {{ overflow-wrap: anywhere; }}
.verdict {{ border-left: 8px solid; }} .verdict p, .verdict ul {{ color: {LIGHT.text}; }}
code {{ font-size: 12px; overflow-wrap: anywhere; }}
figure, p {{ margin: 0; }}
figure {{ break-inside: avoid; }}
svg {{ display: block; max-width: 640px; border-radius: 6px; }}
.columns {{ display: flex; flex-wrap: wrap; gap: 0 16px; }}
.columns > * {{ flex: 1 1 360px; }}
.number, .columns table:not(.pairs) td {{ white-space: nowrap; }}
.number {{ text-align: right; font-variant-numeric: tabular-nums; }}
.good {{ color: {LIGHT.good}; }} .warning {{ color: {LIGHT.warning}; }} .error {{ color: {LIGHT.error}; }}
"""


def _cell(column: AssetColumn, entry: AssetEntry) -> Markup:
    return tag("span", column.text(entry), class_=column.tone(entry))


def _findings(entry: AssetEntry) -> Markup:
    if entry.error:
        return tag("p", entry.error.describe(tr), class_="error")
    shown = (finding_with_signoff(entry, each) for each in entry.findings)
    rows = [
        (
            tag("span", tr(SEVERITY_LABELS[each.severity]), class_=each.severity),
            words.message(each),
            tag("code", each.code),
        )
        for each in shown
    ]
    return block(tr("Findings"), table((), limit_rows(rows)) if rows else tag("p", tr("Nothing to report.")))


def _section(entry: AssetEntry, anchor: str) -> Markup:
    verdicts = [tag("small", _cell(column, entry)) for column in columns_for([entry]) if column.tone(entry)]
    heading = tag("h2", entry.name, tag("small", type_label(entry) or ""), *verdicts)
    contents = [_findings(entry)]
    if entry.drawn:
        contents = [entry.drawn.pictures, *contents, entry.drawn.figures]
    if hashes := [(name, tag("code", value)) for name, value in hash_rows(entry)]:
        contents.append(tag("details", tag("summary", tr("Hashes")), table((), hashes)))
    return tag("section", heading, *contents, id=anchor)


def _differences(found: Sequence[Difference]) -> Iterator[Markup]:
    """A long list shows the whole part's figures and what is likely to have caused them, and folds the rest."""
    headings = tr("Node"), tr("Figure"), tr("Before"), tr("After"), tr("Change")
    ranked = sorted(found, key=lambda each: each.node is not None and each.field not in _CAUSES)
    rows = [difference_row(each) for each in ranked]
    yield table(headings, rows[:MOST_OPEN_DIFFERENCES], (2, 3, 4))
    if rest := rows[MOST_OPEN_DIFFERENCES:]:
        summary = tag("summary", tr("…and {count} more.").format(count=len(rest)))
        yield tag("details", summary, table(headings, limit_rows(rest), (2, 3, 4)))


def _change_section(entry: AssetEntry, link: Markup) -> Markup:
    change = entry.change
    assert change is not None
    contents = [entry.drawn.before_and_after] if entry.drawn else []
    if error := entry.error or change.error:
        contents.append(tag("p", error.describe(tr), class_="error"))
    elif change.differences:
        contents += _differences(change.differences)
    elif entry.mass_g is not None:
        contents.append(tag("p", f"{type_label(entry) or ''} {GRAMS(entry.mass_g)}"))
    return tag("section", tag("h2", link, tag("small", _cell(CHANGE_COLUMN, entry))), *contents)


def _failure(entry: AssetEntry) -> str:
    if entry.error:
        return entry.error.describe(tr)
    return words.message(finding_with_signoff(entry, entry.failures(entry.strict)[0]))


def _encode_text(text: str) -> bytes:
    return text.encode(errors="replace")


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(partial(file.read, CHUNK_BYTES), b"")


class Report:
    """Collects the page's three long stretches in temporary files, so that memory does not grow with the count."""

    def __init__(self, title: str, gate: Gate, files: Sequence[IO[bytes]]) -> None:
        self._title = title
        self._gate = gate
        self._changes, self._overview, self._sections = files
        self._columns = columns_for((), has_baseline=gate.earlier is not None)
        self._numbers = [index for index, column in enumerate(self._columns) if column.is_number]
        self._count = 0
        self._change_counts = Counter[str]()
        self._failures: list[Markup] = []

    def add(self, entry: AssetEntry) -> None:
        anchor = f"a{self._count}"
        self._count += 1
        link = tag("a", entry.name, href=f"#{anchor}")
        name = Markup(entry.drawn.thumbnail + link) if entry.drawn else link
        cells = [name, *(_cell(column, entry) for column in self._columns[1:])]
        self._overview.write(_encode_text(table_row("td", cells, self._numbers)))
        self._sections.write(_encode_text(_section(entry, anchor)))
        if entry.change:
            self._change_counts[entry.change.status] += 1
        if entry.has_changed:
            self._changes.write(_encode_text(_change_section(entry, link)))
        if not entry.passes(entry.strict) and len(self._failures) < MOST_FAILURES_AT_TOP:
            self._failures.append(tag("li", link, " – ", _failure(entry)))

    def _lead(self, verdict: GateVerdict | None) -> Markup:
        lines = [tag("p", self._gate.checked_at.isoformat(" ", "minutes"))]
        if self._gate.earlier:
            counts = self._change_counts
            changes = " · ".join(f"{tr(label)} {counts[key]}" for key, label in STATUS_LABELS.items() if counts[key])
            lines.append(tag("p", tr("Since {folder}: {changes}").format(folder=self._gate.earlier, changes=changes)))
        if verdict is None:
            return tag("div", *lines)
        if rule_files := ", ".join(path.name for path in self._gate.rules):
            lines.append(tag("p", tr("Checked against {files}").format(files=rule_files)))
        problems = [tag("li", each.describe(tr)) for each in (*self._gate.empty, *self._gate.unusable)]
        more = verdict.counts["failed"] - len(self._failures)
        rest = [tag("li", tr("…and {count} more.").format(count=more))] if more > 0 else []
        if reasons := [*problems, *self._failures, *rest]:
            lines.append(tag("ul", *reasons))
        tone = "good" if verdict.passes else "error"
        return tag("section", tag("h2", verdict_line(verdict)), *lines, class_=f"verdict {tone}")

    def _page(self, verdict: GateVerdict | None) -> Iterator[bytes]:
        head = tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", **{"http-equiv": "Content-Security-Policy", "content": _POLICY}),
            Markup('<meta name="viewport" content="width=device-width, initial-scale=1">'),
            tag("title", self._title),
            tag("style", Markup(_STYLE)),
        )
        yield _encode_text(f"<!DOCTYPE html>\n<html>{head}<body>{tag('h1', self._title)}{self._lead(verdict)}")
        yield from _chunks(self._changes)
        if self._count > 1:
            headings = table_row("th", [column.heading() for column in self._columns], self._numbers)
            yield _encode_text(f"<section><table><thead>{headings}</thead><tbody>")
            yield from _chunks(self._overview)
            yield b"</tbody></table></section>"
        yield from _chunks(self._sections)
        yield _encode_text(f"{tag('footer', tr('Open4WD Editor'), ' ', __version__)}</body></html>\n")

    def write(self, path: AnyPath, verdict: GateVerdict | None) -> None:
        write_safely(path, self._page(verdict))


@contextmanager
def open_report(title: str, gate: Gate) -> Iterator[Report]:
    with TemporaryFile() as changes, TemporaryFile() as overview, TemporaryFile() as sections:
        yield Report(title, gate, (changes, overview, sections))


def add_entries(report: Report, entries: Sequence[AssetEntry], setup: Callable[[], None]) -> None:
    """Adds rows that were checked before, reading their files again for the pictures. `setup` readies a process."""
    bare = [replace(entry, picture=None) for entry in entries]
    for entry in map_in_order(
        partial(draw_again, is_compact(len(bare))), bare, STAGE, AssetEntry.without_drawings, setup=setup
    ):
        report.add(entry)
