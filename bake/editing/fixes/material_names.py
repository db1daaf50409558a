"""The fix for names of looks that stand for no material."""

from collections.abc import Iterator

from bake.editing.edits.declarations import MapMaterials
from bake.editing.fixes import Offer, Request, fix
from bake.loading.looks import unmatched_looks
from bake.loading.own_names import ONLY_A_COLOUR
from bake.support.errors import phrase


@fix("map-materials", phrase("Map Names…"))
def map_materials(request: Request) -> Iterator[Offer]:
    """In the window, asks what each name stands for, and remembers it. Elsewhere, takes the names for colours."""
    source = request.result.source
    names = {name: ONLY_A_COLOUR for node in source.mesh_nodes for name in unmatched_looks(source, node)}
    return request.offer(MapMaterials(names), phrase("Take the unmatched names for colours"))
