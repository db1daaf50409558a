"""What the names of a model's looks were taken for."""

from collections import defaultdict
from collections.abc import Iterator

from bake.formats.common.names import listed
from bake.loading.looks import goes_by_looks, look_material, look_names, unmatched_looks
from bake.model.findings import Finding
from bake.model.material_names import exact_material, matched_material
from bake.model.source import Source
from bake.part.rules.materials import node_material


def look_findings(source: Source) -> Iterator[Finding]:
    nodes = [node for node in source.mesh_nodes if goes_by_looks(source, node)]
    unmatched: dict[str, dict[str, None]] = defaultdict(dict)  # names, by the material that their nodes weigh as
    for node in nodes:
        for name in unmatched_looks(source, node):
            unmatched[node_material(source, node).id][name[:70]] = None
    for material, names in unmatched.items():
        # One look on a part whose material was chosen, such as Blender's "Material", is no surprise.
        is_expected = len(source.looks) == 1 and source.extras.get("material")
        values = {"names": ", ".join(names), "material": material}
        yield Finding(
            "info" if is_expected else "warning", "material-unmatched", None, values, fixes=("map-materials",)
        )
    spelled: list[str] = []
    own: list[str] = []
    for name in dict.fromkeys(name for node in nodes for name in look_names(node)):
        found = look_material(source, name)
        if found and not exact_material(name):
            pairs = spelled if found == matched_material(name) else own
            pairs.append(f"{name} → {found}")
    if spelled:
        yield Finding("info", "material-matched", values={"names": listed(spelled)}, fixes=("map-materials",))
    if own:
        values = {"variant": "own", "names": listed(own)}
        yield Finding("info", "material-matched", values=values, fixes=("map-materials",))
