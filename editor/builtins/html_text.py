"""Builds HTML. A plain string is always escaped; only `Markup` passes as it is."""

import html
from collections.abc import Collection, Iterable, Sequence


class Markup(str):
    __slots__ = ()


def tag(name: str, *contents: str, **attributes: str) -> Markup:
    """Makes an element. `class_` stands for `class`. An empty attribute is left out."""
    opening = "".join(f' {key.rstrip("_")}="{html.escape(value)}"' for key, value in attributes.items() if value)
    inside = "".join(each if isinstance(each, Markup) else html.escape(each) for each in contents)
    return Markup(f"<{name}{opening}>" if name in ("img", "meta") else f"<{name}{opening}>{inside}</{name}>")


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], right: Collection[int] = ()) -> Markup:
    """Makes a table, with the columns numbered in `right` aligned right."""

    def row(kind: str, cells: Sequence[str]) -> Markup:
        return tag("tr", *(tag(kind, cell, class_="number" * (k in right)) for k, cell in enumerate(cells)))

    head = [tag("thead", row("th", headings))] if headings else []
    return tag("table", *head, tag("tbody", *(row("td", cells) for cells in rows)), class_="" if head else "pairs")
