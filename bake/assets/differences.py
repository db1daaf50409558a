"""Where two JSON documents differ, by node and field."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any


class Absent(Enum):
    ABSENT = "absent"


ABSENT = Absent.ABSENT


@dataclass(frozen=True)
class Difference:
    """`path` leads to the value: from the node's own entry if there is a `node`, else from the top.

    It is empty where a whole node came or went. A side that lacks the value has `ABSENT`. In a vehicle, `slot` names
    the part. `listed_in` names the list that holds the node, such as "magnets", unless that is a part's proxies.
    """

    node: str | None
    path: tuple[str | int, ...]
    before: Any
    after: Any
    slot: str | None = None
    listed_in: str | None = None

    @property
    def field(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path).removeprefix(".")


def _is_same_json(a: Any, b: Any) -> bool:
    """Compares as JSON does: 1 equals 1.0, but not true."""
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_is_same_json, a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_is_same_json(each, b[key]) for key, each in a.items())
    return bool(a == b) and isinstance(a, bool) == isinstance(b, bool)


def _entries_by_node(entries: Any) -> dict[str, Any] | None:
    if isinstance(entries, list) and all(
        isinstance(each, dict) and isinstance(each.get("nodeName"), str) for each in entries
    ):
        named = {each["nodeName"]: each for each in entries}
        return named if len(named) == len(entries) else None
    return None


def differences(
    before: Any, after: Any, node: str | None = None, path: tuple[str | int, ...] = ()
) -> Iterator[Difference]:
    """Entries with a `nodeName` are matched by it, and only a route's order counts. A vector differs as a whole."""
    if _is_same_json(before, after):
        return
    old, new = _entries_by_node(before), _entries_by_node(after)
    if old is not None and new is not None:
        for name in old | new:
            for found in differences(old.get(name, ABSENT), new.get(name, ABSENT), name):
                yield replace(found, listed_in=str(path[-1])) if path and path != ("proxies",) else found
        is_reordered = [name for name in old if name in new] != [name for name in new if name in old]
        if is_reordered and path[:1] == ("route",):
            yield Difference(node, path, list(old), list(new))
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from differences(before.get(key, ABSENT), after.get(key, ABSENT), node, (*path, key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after) and _is_table(before):
        changed = (place for place, pair in enumerate(zip(before, after, strict=True)) if not _is_same_json(*pair))
        for place in changed:
            yield from differences(before[place], after[place], node, (*path, place))
            if not isinstance(before[place], dict):
                break  # the first cell of a grid stands for the rest
    else:
        yield Difference(node, path, before, after)


def _is_table(values: list[Any]) -> bool:
    return isinstance(values[0], dict) or (len(values) > 16 and not isinstance(values[0], list))
