"""Whether a body or a chassis lies as a car does, and without the scenery that it was modelled in."""

from collections.abc import Iterator

from bake.formats.common.names import join_names
from bake.model.backdrops import BoxedMesh, backdrop_names
from bake.model.findings import Finding
from bake.model.manifest import PartManifest
from bake.model.mounts import NOSED_TYPES
from bake.model.source import Source
from bake.part.layout import PartLayout

_PLAIN_RATIO = 1.25


def _wrong_stance(layout: PartLayout, manifest: PartManifest) -> str | None:
    width_m, height_m, length_m = edges_m = layout.high_m - layout.low_m
    if max(width_m, height_m) > _PLAIN_RATIO * length_m:
        return "sideways" if width_m >= height_m else "on-end"
    if height_m > _PLAIN_RATIO * width_m > 0:  # so is a lorry, but its mass is midway between its sides
        aside, above, _ = abs(manifest.geometry.centroid_m - (layout.low_m + layout.high_m) / 2) / edges_m
        return "on-side" if aside > 0.02 and above < aside / 4 else None
    return None


def stance_findings(source: Source, layout: PartLayout, manifest: PartManifest) -> Iterator[Finding]:
    if source.type not in NOSED_TYPES:
        return
    meshes = [
        BoxedMesh(node.name, shape.low_m, shape.high_m, node.mesh.triangle_count)
        for node, shape in zip(source.mesh_nodes, layout.shapes, strict=True)
        if shape and node.mesh
    ]
    if source.type == "body" and (names := backdrop_names(meshes)):
        yield Finding("warning", "backdrop", names[0], {"names": join_names(names)})
    elif variant := _wrong_stance(layout, manifest):
        yield Finding("warning", "not-facing-forward", values={"variant": variant}, fixes=("face-forward",))
