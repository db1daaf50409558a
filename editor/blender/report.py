"""All that Blender shows of a bake, in the editor's own words and colours."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bake.editing.fixes import all_fixes
from bake.game.verdict import Preflight
from bake.geometry.arrays import even_sample
from bake.model import materials
from bake.model.findings import Finding
from bake.model.manifest import Aero, Proxy
from bake.part.aero import preview_aero
from bake.part.result import Enclosure, PartResult
from blender.wire import Message
from editor.blender.changes import ADD_MOUNTS, BLENDER_FIXES, missing_mounts
from editor.blender.marks import marks_json, part_marks
from editor.blender.scene import BlenderScene
from editor.blender.wording import finding_text
from editor.present import units
from editor.present.colours import DARK
from editor.present.figures.figure import Group
from editor.present.figures.part import aero_figures, part_figures
from editor.present.figures.repeats import sort_findings
from editor.present.i18n import tr
from editor.present.overlays.markers import finding_overlays
from editor.present.overlays.role_labels import ROLE_PRIORITY, role_look, role_reason
from editor.present.words.fixes import FIX_LABELS
from editor.present.words.terms import TYPE_LABELS, material_label
from viewport.overlays import rgb

MOST_FINDINGS = 30
MOST_NODES = 256
MOST_ANCHORS = 97  # a prime, so that the picks do not fall in step with a wheel's rings


@dataclass(frozen=True)
class SlowFigures:
    """The aero preview and the fix buttons would slow each step of a drag, so they stay as they were until a pause."""

    aero: Aero | None = None
    node_fixes: Mapping[str, list[tuple[str, str]]] = field(default_factory=dict)


def slow_figures(result: PartResult) -> SlowFigures:
    usable = [each for each in all_fixes().values() if each.id in BLENDER_FIXES]
    node_fixes = {
        node.name: _fixes(fix.id for fix in usable if fix.for_node and fix.for_node(result, node.name))
        for node in result.source.nodes[:MOST_NODES]
    }
    return SlowFigures(preview_aero(result) if result.manifest else None, node_fixes)


def report_message(
    scene: BlenderScene, result: PartResult, slow: SlowFigures, flight: Preflight | None = None
) -> Message:
    """`flight` is the game's verdict on this very bake, once it is known."""
    aero = (result.manifest and result.manifest.aero) or slow.aero
    findings = sort_findings([*result.findings, *_game_findings(result, flight)])
    groups = [aero_figures(aero) if each.key == "aero" else each for each in part_figures(result)]
    shown = [_group(each) for each in groups if each.figures]
    if shown:
        verdict = tr("Checking…") if flight is None else tr("Accepted") if flight.accepted else tr("Refused")
        shown[0]["rows"].insert(0, [tr("In the game"), verdict])
    return {
        **_common_fields(scene, result.source.type),
        **marks_json(scene, part_marks(result)),
        "nodes": dict(_nodes(scene, result)),
        "groups": shown,
        "findings": [_finding(scene, each) for each in findings[:MOST_FINDINGS]] + _count_of_the_rest(findings),
        "node_fixes": slow.node_fixes,
        "part_fixes": _part_fixes(scene, result),
    }


def _game_findings(result: PartResult, flight: Preflight | None) -> list[Finding]:
    """Lists the game's refusals and warnings, apart from those that baking has too."""
    known = {each.code for each in result.findings}
    return [each for each in flight.findings if each.severity != "info" and each.code not in known] if flight else []


def problem_message(scene: BlenderScene, text: str) -> Message:
    """Makes the report of a scene that could not be baked."""
    empty: Message = {"nodes": {}, "groups": [], "node_fixes": {}, "part_fixes": []}
    return {
        **_common_fields(scene, None),
        **marks_json(scene, ()),
        **empty,
        "findings": [_plain_finding("error", text)],
    }


def _common_fields(scene: BlenderScene, part_type: str | None) -> Message:
    offered = [(each.id, material_label(each.id)) for each in materials.choices(part_type or "")]
    choices = {
        "types": [("", tr("Choose…")), *((each, tr(TYPE_LABELS[each])) for each in materials.PART_TYPES)],
        "part_materials": [("", tr("Not set")), *offered],
        "materials": [("", tr("Automatic")), *offered],
    }
    return {"kind": "report", "serial": scene.serial, "choices": choices}


def _nodes(scene: BlenderScene, result: PartResult) -> Iterator[tuple[str, Message]]:
    proxies = {proxy.node_name: proxy for proxy in result.manifest.proxies} if result.manifest else {}
    rows = {row.node_name: row for row in result.enclosure}
    for name, surface in list(result.surfaces.items())[:MOST_NODES]:
        row = rows.get(name)
        anchors_m = row.outside_m if row and row.outside_m is not None else surface.vertices_m
        anchors = scene.blender_points(even_sample(anchors_m, MOST_ANCHORS))
        yield name, {**_node(proxies.get(name), row), "anchors": anchors}


def _node(proxy: Proxy | None, row: Enclosure | None) -> Message:
    role = row.shown_role if row else None
    symbol, colour, label = role_look(role, DARK)
    sticks_out = role in ("grazing", "protruding")
    details = [f"{units.GRAMS(proxy.mass_grams)} · {material_label(proxy.material)}"] if proxy else []
    return {
        "symbol": symbol,
        "colour": rgb(colour),
        "role": label,
        "reason": role_reason(proxy, row),
        "details": details,
        "priority": ROLE_PRIORITY[role],
        "sticks_out": sticks_out,
        "glows": sticks_out or role == "enclosed",
    }


def _group(group: Group) -> Message:
    """Writes a group of figures as rows. A table's unit goes into the title, since the sidebar is narrow."""
    title = group.title
    rows = []
    if group.key == "aero":
        for area, centre in group.rows():
            rows += [[area.name, area.value], [f"    {centre.column}", centre.value]]
    elif table := group.rows():
        symbol = table[0][0].unit.symbol if table[0][0].unit else ""
        title = f"{title} ({symbol})"
        rows += [[row[0].name, *(each.value.removesuffix(f" {symbol}") for each in row)] for row in table]
    rows += [[each.name, each.value] for each in group.lines()]
    return {"key": group.key, "title": title, "rows": rows}


def _fixes(ids: Iterable[str]) -> list[tuple[str, str]]:
    return [(each, tr(FIX_LABELS[each])) for each in ids if each in BLENDER_FIXES]


def _part_fixes(scene: BlenderScene, result: PartResult) -> list[tuple[str, str]]:
    return [(ADD_MOUNTS, tr("Add Mounts"))] if missing_mounts(scene, result.source) else []


def _finding(scene: BlenderScene, finding: Finding) -> Message:
    return {
        **_plain_finding(finding.severity, finding_text(finding)),
        **marks_json(scene, finding_overlays(finding, DARK)),
        "node": finding.node or "",
        "fixes": _fixes(finding.fixes),
    }


def _plain_finding(severity: str, text: str) -> Message:
    return {"severity": severity, "text": text, "node": "", "fixes": [], "lines": [], "points": []}


def _count_of_the_rest(findings: Sequence[Finding]) -> list[Message]:
    count = len(findings) - MOST_FINDINGS
    return [_plain_finding("info", tr("…and {count} more.").format(count=count))] if count > 0 else []
