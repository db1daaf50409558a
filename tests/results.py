"""Short ways to look into what a part baked to."""

import bake
from bake.part.derive import derive_part
from editor.present import words
from tests.shapes import node, part


def baked(source):
    """Also proves that every finding can be put into words."""
    result = derive_part(source)
    assert all("{" not in words.message(finding).replace('{"', "") for finding in result.findings)
    return result


def one_node(shape, part_type="chip", **transform):
    return baked(part(part_type, node("Piece", shape, **transform)))


def proxies(result):
    return {proxy.node_name: proxy for proxy in result.manifest.proxies}


def roles(result):
    return {row.node_name: row.role for row in result.enclosure}


def report(result, name):
    return next(row for row in result.enclosure if row.node_name == name)


def codes(result, *severities):
    """Of the errors and warnings, unless other severities are named."""
    return sorted(each.code for each in result.findings if each.severity in (severities or ("error", "warning")))


def finding(result, code):
    (found,) = (each for each in result.findings if each.code == code)
    return found


def bake_to(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    bake.save(bake.derive(source), path)
    return path
