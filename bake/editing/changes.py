"""Which nodes differ between two bakes of one part, matched by name."""

from dataclasses import dataclass

from bake.part.result import PartResult, Role, roles_of


@dataclass(frozen=True)
class NodeChanges:
    came: tuple[str, ...]
    went: tuple[str, ...]
    changed_role: tuple[tuple[str, Role, Role], ...]  # name, before, after


def node_changes(before: PartResult, after: PartResult) -> NodeChanges:
    old = before.source.index_of
    new = after.source.index_of
    old_roles = roles_of(before)
    roles = ((name, old_roles.get(name, role), role) for name, role in roles_of(after).items())
    return NodeChanges(
        tuple(name for name in new if name not in old),
        tuple(name for name in old if name not in new),
        tuple((name, was, now) for name, was, now in roles if was != now),
    )
