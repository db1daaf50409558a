"""Builds HTML. A plain string is always escaped; only `Markup` passes as it is."""

import html
from collections.abc import Collection, Iterable, Sequence

from bake.support.printable import printable_lines
from editor.present.i18n import tr

MOST_ROWS = 200


class Markup(str):
    __slots__ = ()


def _escape_text(text: str) -> str:
    return html.escape(printable_lines(text))


def tag(name: str, *contents: str, **attributes: str) -> Markup:
    """Makes an element. `class_` stands for `class`. An empty attribute is left out."""
    opening = "".join(f' {key.rstrip("_")}="{_escape_text(value)}"' for key, value in attributes.items() if value)
    inside = "".join(each if isinstance(each, Markup) else _escape_text(each) for each in contents)
    return Markup(f"<{name}{opening}>" if name in ("img", "meta") else f"<{name}{opening}>{inside}</{name}>")


def table_row(kind: str, cells: Sequence[str], right: Collection[int] = ()) -> Markup:
    """Makes a row of cells whose `kind` is "th" or "td". The columns numbered in `right` are aligned right."""
    return tag("tr", *(tag(kind, cell, class_="number" * (k in right)) for k, cell in enumerate(cells)))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], right: Collection[int] = ()) -> Markup:
    head = [tag("thead", table_row("th", headings, right))] if headings else []
    body = tag("tbody", *(table_row("td", cells, right) for cells in rows))
    return tag("table", *head, body, class_="" if head else "pairs")


def block(title: str, *contents: Markup) -> Markup:
    return tag("div", tag("h3", title), *contents)


def limit_rows(rows: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    more = [[tr("…and {count} more.").format(count=len(rows) - MOST_ROWS)]] if len(rows) > MOST_ROWS else []
    return [*rows[:MOST_ROWS], *more]
