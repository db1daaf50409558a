"""What `inspect` prints for a part."""

from typing import Any

from bake.model.canonical import to_json
from bake.model.manifest import Aero, PartManifest
from bake.model.materials import WHEEL_TYPES
from bake.part import figures
from bake.part.result import Enclosure, PartResult
from editor import words
from editor.cli.output import print_findings_section, print_line, print_table
from editor.units import CM2, CM3, G_MM2, GRAMS, MM, PERCENT
from editor.words import part_figures
from editor.words.terms import ROLE_LABELS, ROLE_SYMBOLS, TYPE_LABELS


def _enclosure_json(row: Enclosure) -> dict[str, Any]:
    return {
        "nodeName": row.node_name,
        "role": row.role,
        "rim": row.rim,
        "radialOvershootM": row.radial_overshoot_m,
        "axialOvershootM": row.axial_overshoot_m,
    }


def summary_json(result: PartResult) -> dict[str, Any]:
    return {
        "manifest": to_json(result.manifest),
        "digest": result.digest,
        "enclosure": [_enclosure_json(row) for row in result.enclosure],
        "findings": [words.finding_json(finding) for finding in result.findings],
    }


def _print_whole(manifest: PartManifest, digest: str) -> None:
    geometry = manifest.geometry
    rows = [
        ("Mass", GRAMS(geometry.mass_grams)),
        ("Volume", part_figures.volume_text(manifest)),
        ("Size", MM.vector(figures.size_m(manifest), " × ")),
        ("Surface area", CM2(geometry.surface_area_m2)),
        ("Centre of mass", MM.vector(geometry.centroid_m)),
        ("Colliders", f"{len(figures.colliders(manifest))} of {len(manifest.proxies)}"),
        ("Magnet targets", ", ".join(proxy.node_name for proxy in figures.magnet_targets(manifest)) or "none"),
        *part_figures.declared_figures(manifest),
        *part_figures.heat_figures(manifest),
        ("Digest", digest),
    ]
    print_line(TYPE_LABELS.get(manifest.type, "Part of no type"))
    print_table(rows)


def _print_inertia(manifest: PartManifest) -> None:
    moments = manifest.geometry.mass_properties().principal()[0]
    decimals = G_MM2.decimals_for(moments[-1])
    print_line(f"Inertia about the centre of mass, {G_MM2.symbol}")
    rows = [*zip("XYZ", manifest.geometry.inertia_kg_m2, strict=True), ("Principal", tuple(moments))]
    print_table([(name, *(G_MM2.number(each, decimals) for each in row)) for name, row in rows], right=(1, 2, 3))
    inertia, imbalance_m = figures.axle_inertia_kg_m2(manifest), figures.imbalance_m(manifest)
    if inertia is not None and imbalance_m is not None:
        print_table([("About the axle", G_MM2(inertia)), ("Imbalance", MM(imbalance_m))])


def _print_proxies(manifest: PartManifest) -> None:
    rows = [
        (
            proxy.node_name,
            proxy.material,
            GRAMS(proxy.mass_grams),
            PERCENT(proxy.mass_grams / manifest.geometry.mass_grams, 1),
            CM3(proxy.volume_m3),
            part_figures.collider_text(proxy),
        )
        for proxy in manifest.proxies
    ]
    print_line("Proxies")
    print_table([("Node", "Material", "Mass", "Share", "Volume", "Collider"), *rows], right=(2, 3, 4))


def _print_enclosure(report: tuple[Enclosure, ...]) -> None:
    print_line("Enclosure")
    print_table(
        [
            (ROLE_SYMBOLS[row.role], row.node_name, ROLE_LABELS[row.role], part_figures.enclosure_detail(row))
            for row in report
        ]
    )


def _print_aero(aero: Aero) -> None:
    print_line("Aero")
    print_table([("Air", "Drag area", "Centre of pressure"), *part_figures.aero_figures(aero)], right=(1,))


def print_summary(result: PartResult) -> None:
    if manifest := result.manifest:
        _print_whole(manifest, result.digest or "")
        _print_inertia(manifest)
        _print_proxies(manifest)
        if manifest.type in WHEEL_TYPES:
            _print_enclosure(result.enclosure)
        if manifest.aero:
            _print_aero(manifest.aero)
    print_findings_section(result.findings)
