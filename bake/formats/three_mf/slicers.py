"""What PrusaSlicer, Bambu Studio and Orca say of each volume, in files of their own beside the model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal
from xml.etree.ElementTree import Element

from bake.files import limits
from bake.files.limits import out_of_range
from bake.formats.three_mf.package import Package

Role = Literal["part", "negative", "left-out"]

_FILES = ("Metadata/Slic3r_PE_model.config", "Metadata/model_settings.config")
_ROLES: dict[str, Role] = {
    # PrusaSlicer
    "ModelPart": "part",
    "NegativeVolume": "negative",
    "ParameterModifier": "left-out",
    "SupportBlocker": "left-out",
    "SupportEnforcer": "left-out",
    # Bambu Studio and Orca
    "normal_part": "part",
    "negative_part": "negative",
    "modifier_part": "left-out",
    "support_blocker": "left-out",
    "support_enforcer": "left-out",
}


@dataclass(frozen=True)
class VolumeSettings:
    """PrusaSlicer's volume is a range of its object's `triangles`; Bambu's is the component with `object_id`."""

    name: str | None = None
    role: Role | None = None
    object_id: str | None = None
    triangles: slice | None = None


@dataclass(frozen=True)
class ObjectSettings:
    name: str | None = None
    ranges: Sequence[VolumeSettings] = ()
    components: Sequence[VolumeSettings] = ()

    def of_component(self, place: int, object_id: str | None) -> VolumeSettings:
        """Place comes first, as a part and a negative copy of it may share one mesh, and so one id."""
        candidates = chain(self.components[place : place + 1], self.components)
        return next((each for each in candidates if each.object_id == object_id), VolumeSettings())


def slicer_settings(package: Package) -> Mapping[str | None, ObjectSettings]:
    """Reads the slicer's settings for each object in the root model, by its id."""
    found = {}
    for root in map(package.settings, _FILES):
        for element in () if root is None else root.iterfind("object"):
            volumes = [_volume(each) for each in element if each.tag in ("volume", "part")]
            limits.check_nodes(len(volumes))
            ranges = [each for each in volumes if each.triangles]
            components = [each for each in volumes if not each.triangles]
            found[element.get("id")] = ObjectSettings(_metadata(element).get("name"), ranges, components)
    return found


def _metadata(element: Element) -> dict[str | None, str]:
    return {each.get("key"): each.get("value", "").strip() for each in element.iterfind("metadata")}


def _volume(element: Element) -> VolumeSettings:
    values = _metadata(element)
    role = _ROLES.get(element.get("subtype") or values.get("volume_type") or values.get("part_type") or "")
    if role is None and values.get("modifier") == "1":  # before volumes had types
        role = "left-out"
    if "firstid" not in element.attrib:
        return VolumeSettings(values.get("name"), role, object_id=element.get("id"))
    try:
        triangles = slice(int(element.attrib["firstid"]), int(element.get("lastid", "")) + 1)
    except ValueError:
        raise out_of_range("firstid, lastid") from None
    return VolumeSettings(values.get("name"), role, triangles=triangles)
