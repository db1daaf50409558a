"""What `inspect` prints for a track."""

from typing import Any

from bake.model.canonical import to_json
from bake.track.manifest import TrackManifest
from bake.track.result import TrackResult
from editor.cli.output import print_figures, print_line, print_table
from editor.present.figures.track import track_figures, weather_figures


def summary_json(result: TrackResult) -> dict[str, Any]:
    return {"manifest": to_json(result.manifest), "digest": result.digest}


def _solid_rows(manifest: TrackManifest) -> list[tuple[str, ...]]:
    roles = {solid.node_name: "fixed" if solid.fixed else "entity" for solid in manifest.solids}
    roles |= {magnet.node_name: f"magnet, {magnet.strength_n:g} N" for magnet in manifest.magnets}
    return [
        (each.node_name, each.material, f"{each.triangle_count:,}", roles.get(each.node_name, "sensor"))
        for each in (*manifest.solids, *manifest.sensors)
    ]


def print_summary(result: TrackResult) -> None:
    if manifest := result.manifest:
        print_figures(track_figures(manifest))
        print_table([("Digest", result.digest or "")])
        print_figures(weather_figures(manifest.weather))
        print_line("Solids")
        print_table([("Node", "Material", "Triangles", "Role"), *_solid_rows(manifest)], right=(2,))
