"""The looks of an OBJ's material files: a colour and a texture for each name."""

import re
from dataclasses import replace

import numpy as np

from bake.files.text import to_utf8
from bake.formats.common.document import GltfDocument, PrimitiveOrigin
from bake.formats.common.neighbours import Neighbours
from bake.formats.gltf.images import pack_images
from bake.formats.gltf.looks import plain_material
from bake.formats.primitives import Colour
from bake.model.findings import Finding
from bake.model.source import Primitive

_STATEMENT = re.compile(r"^[ \t]*(newmtl|kd|map_kd)[ \t]+(.*)$", re.IGNORECASE | re.MULTILINE)
_MAP_OPTIONS = re.compile(r"(?:-[a-z]+(?:\s+(?:on|off|[rgbmlz]|[-+.\d]+)(?=\s)){1,3}\s+)*", re.IGNORECASE)
_MOST_LIBRARIES = 64


class MaterialLibrary:
    """Reads an OBJ's MTL files. A glTF document gathers the textured materials, which a primitive cannot carry."""

    def __init__(self, names: list[str], neighbours: Neighbours, obj_encoding: str) -> None:
        encoding = None if obj_encoding.startswith("utf") else obj_encoding  # so that names match across the files
        self._neighbours = neighbours
        self._colours: dict[str, Colour] = {}
        self._textures: dict[str, str] = {}
        self._textured: dict[str, PrimitiveOrigin] = {}
        self._notes: list[Finding] = []
        self._document = GltfDocument({})
        for line in list(dict.fromkeys(names))[:_MOST_LIBRARIES]:
            # One name with spaces in it is more common than the several that the format allows.
            files = [line] if neighbours.read(line.strip('"')) is not None else line.split()[:_MOST_LIBRARIES]
            found = {name: data for name in files if (data := neighbours.read(name.strip('"'))) is not None}
            for name, data in found.items():
                self._read(to_utf8(data, encoding).decode(), name.strip('"').replace("\\", "/").rpartition("/")[0])
            if not found:
                self._notes.append(Finding("warning", "mtl-missing", values={"file": line[:200]}))

    def _read(self, text: str, folder: str) -> None:
        name = ""
        for keyword, rest in _STATEMENT.findall(text):
            if keyword.lower() == "newmtl":
                name = rest.strip()
            elif keyword.lower() == "map_kd":
                file = _MAP_OPTIONS.sub("", rest.strip(), count=1).strip('"')
                self._textures[name] = f"{folder}/{file}" if folder else file
            elif rgb := re.fullmatch(r"\s*".join([r"([01](?:\.\d*)?|\.\d+)(?=\s|$)"] * 3) + ".*", rest):
                red, green, blue = np.minimum(np.array(rgb.groups(), float), 1).tolist()
                self._colours[name] = (red, green, blue, 1.0)

    def paint(self, primitive: Primitive, name: str | None) -> Primitive:
        """Gives a primitive the material `name`, and its texture if it has UVs."""
        painted = replace(primitive, look_name=name, colour=self._colours.get(name or ""))
        if "TEXCOORD_0" not in primitive.attributes or name not in self._textures:
            return painted
        if name not in self._textured:
            document = self._document
            image = document.add("images", {"uri": self._textures[name].replace("%", "%25")})
            texture = document.add("textures", {"source": image})
            material = plain_material(name, painted.colour)
            material["pbrMetallicRoughness"]["baseColorTexture"] = {"index": texture}
            self._textured[name] = PrimitiveOrigin(document, {"material": document.add("materials", material)})
        return replace(painted, origin=self._textured[name])

    def finish(self) -> list[Finding]:
        """Packs in the textures of the looks that were asked for, and tells what was missing."""
        return [*self._notes, *pack_images(self._document, self._neighbours)]
