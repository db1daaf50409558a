"""What parts and tracks share, as both are saved as GLB files."""

from pathlib import Path
from typing import Any

from bake.assets.saving import baked_glb
from bake.deriving import derive
from bake.loading.builtins import is_builtin
from bake.loading.writing import editable_glb
from bake.model.findings import has_error
from bake.model.source import Source
from bake.support.errors import phrase
from editor.present.words.references import short_name
from editor.ui.documents.format import Encoded, SaveRequest
from editor.ui.widgets import dialogs

SUFFIX = ".glb"
BAKED = "-baked"
EDITABLE = "-editable"


def encode_glb(source: Source, *, may_bake: bool) -> Encoded:
    """Encodes a baked asset. A model with errors is written editable, so that no work waits for a fix."""
    if may_bake and not has_error((result := derive(source)).findings):
        return Encoded(baked_glb(result), phrase("Saved {name} as a baked asset"))
    return Encoded(editable_glb(source), phrase("Saved {name} as an editable GLB"), is_final=False)


def ask_glb_path(request: SaveRequest[Any], title: str, ending: str, untitled: str) -> Path | None:
    """Suggests a name beside the model, and never the model's own."""
    if request.path and ending == BAKED:
        suggestion = request.path
    elif request.reference and not is_builtin(request.reference):
        near = request.path or Path(request.reference)
        suggestion = near.with_name(near.stem.removesuffix(BAKED).removesuffix(EDITABLE) + ending + SUFFIX)
    else:
        suggestion = Path((short_name(request.reference) or untitled) + SUFFIX)
    return dialogs.ask_glb_path(request.window, title, suggestion)
