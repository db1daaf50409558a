"""The HTML report: one page that needs no other file, no script and no network. Loads no Qt."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bake.assets.compare import Subject
from bake.deriving import derive
from bake.formats.common.files import write_safely
from bake.loading.load import load
from bake.support import progress
from bake.support.errors import FileError, phrase
from editor import __version__
from editor.builtins.columns import Column, columns_for, status_counts, type_label
from editor.builtins.entries import Entry
from editor.builtins.html_text import Markup, table, tag
from editor.builtins.report_sections import section_contents
from editor.colours import LIGHT
from editor.i18n import tr
from viewport.encoding import data_uri

STAGE = phrase("Writing the report")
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
td img {{ width: 70px; height: 50px; margin-right: 8px; vertical-align: middle; }}
a {{ color: {LIGHT.accent}; text-decoration: none; }}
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


def _cell(column: Column, entry: Entry) -> Markup:
    return tag("span", column.text(entry), class_=column.tone(entry))


class Report:
    """Collects the page. It draws each section as it is added, so that no geometry is kept."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.entries: list[Entry] = []
        self._sections: list[Markup] = []

    def add(self, entry: Entry, baked: Subject | None) -> None:
        verdicts = [tag("small", _cell(column, entry)) for column in columns_for([entry]) if column.tone(entry)]
        heading = tag("h2", entry.name, tag("small", type_label(entry) or ""), *verdicts)
        self._sections.append(tag("section", heading, *section_contents(entry, baked), id=f"a{len(self.entries)}"))
        self.entries.append(entry)

    def _overview(self) -> Markup:
        columns = columns_for(self.entries)
        rows = []
        for number, entry in enumerate(self.entries):
            picture = [] if entry.picture is None else [tag("img", src=data_uri(entry.picture), alt=entry.name)]
            link = tag("a", *picture, entry.name, href=f"#a{number}")
            count = sum(each.severity != "info" for each in entry.findings)
            rows.append([link, *(_cell(column, entry) for column in columns[1:]), str(count)])
        right = [k for k, column in enumerate(columns) if column.is_number]
        headings = [*(column.heading() for column in columns), tr("Errors and warnings")]
        return tag("section", table(headings, rows, [*right, len(columns)]))

    def page(self) -> bytes:
        head = tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", **{"http-equiv": "Content-Security-Policy", "content": _POLICY}),
            Markup('<meta name="viewport" content="width=device-width, initial-scale=1">'),
            tag("title", self.title),
            tag("style", Markup(_STYLE)),
        )
        overview = [tag("p", status_counts(self.entries)), self._overview()] if len(self.entries) > 1 else []
        footer = tag("footer", tr("Open4WD Editor"), " ", __version__)
        body = tag("body", tag("h1", self.title), *overview, *self._sections, footer)
        return f"<!DOCTYPE html>\n{tag('html', head, body)}\n".encode(errors="replace")


def write_report(path: Path, title: str, entries: Sequence[Entry]) -> None:
    """Writes the page, reading the entries' files again for the pictures."""
    report = Report(title)
    for done, entry in enumerate(entries):
        with progress.section(STAGE, done / len(entries), 1 / len(entries)):
            try:
                report.add(entry, None if entry.error else derive(load(entry.reference)))
            except FileError as error:
                report.add(replace(entry, error=error), None)
    write_safely(path, report.page())
