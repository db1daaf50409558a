"""What `inspect` prints for a part."""

from dataclasses import replace
from typing import Any

from bake.model.canonical import to_json
from bake.model.manifest import PartManifest
from bake.model.materials import WHEEL_TYPES
from bake.part.result import Enclosure, PartResult
from editor.cli.output import print_figures, print_line, print_table
from editor.present.figures.part import enclosure_detail, node_figures, part_figures
from editor.present.figures.repeats import enclosure_groups, fold_repeated_figures, group_name
from editor.present.units import PERCENT
from editor.present.words.terms import ROLE_LABELS, ROLE_SYMBOLS, TYPE_LABELS


def _enclosure_json(row: Enclosure) -> dict[str, Any]:
    return {
        "nodeName": row.node_name,
        "role": row.role,
        "rim": row.rim,
        "radialOvershootM": row.radial_overshoot_m,
        "axialOvershootM": row.axial_overshoot_m,
    }


def summary_json(result: PartResult) -> dict[str, Any]:
    enclosure = [_enclosure_json(row) for row in result.enclosure]
    return {"manifest": to_json(result.manifest), "digest": result.digest, "enclosure": enclosure}


def _print_proxies(manifest: PartManifest) -> None:
    headings = ["Node", "Material", "Share", *(each.name for each in node_figures(manifest.proxies[0]))]
    rows = [
        [
            proxy.node_name,
            proxy.material,
            PERCENT(proxy.mass_grams / manifest.geometry.mass_grams, 1),
            *(each.value for each in node_figures(proxy)),
        ]
        for proxy in manifest.proxies
    ]
    print_line("Proxies")
    print_table([headings, *rows], right=range(2, len(headings)))


def _print_enclosure(report: tuple[Enclosure, ...]) -> None:
    print_line("Enclosure")
    rows = []
    for group in enclosure_groups(report):
        role = group[0].shown_role
        rows.append((ROLE_SYMBOLS[role], group_name(group), ROLE_LABELS[role], enclosure_detail(group[0])))
    print_table(rows)


def print_summary(result: PartResult) -> None:
    if manifest := result.manifest:
        print_line(TYPE_LABELS.get(manifest.type, "Part of no type"))
        print_table([("Digest", result.digest or "")])
        if manifest.type in WHEEL_TYPES:
            _print_enclosure(result.enclosure)
        print_figures(*(replace(each, figures=fold_repeated_figures(each.figures)) for each in part_figures(result)))
        _print_proxies(manifest)
