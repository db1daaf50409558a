"""What the sidebar sets. Type and materials are plain custom properties, which a glTF export carries too."""

from typing import Any

import bpy

from .changing import set_property
from .link import link, redraw

Item = tuple[str, str, str]
_kept_items: dict[Item, Item] = {}  # Blender reads the texts of a menu after the function that made them has returned


def _choice(name: str, description: str, key: str, choices: str) -> Any:
    """Makes a menu over the custom property `key`, with the report's `choices`. Its first entry is "unset"."""

    def ids(owner: Any) -> list[str]:
        known = [each for each, _ in link.report.get("choices", {}).get(choices, [("", "")])]
        stored = str(owner.get(key, ""))
        return known if stored in known else [*known, stored]

    def items(settings: Any, _context: Any) -> list[Item]:
        labels = dict(link.report.get("choices", {}).get(choices, ()))
        made = [(each or "UNSET", labels.get(each, each), "") for each in ids(settings.id_data)]
        return [_kept_items.setdefault(item, item) for item in made]

    def read(settings: Any) -> int:
        return ids(settings.id_data).index(str(settings.id_data.get(key, "")))

    def write(settings: Any, index: int) -> None:
        set_property(settings.id_data, key, ids(settings.id_data)[index] or None)
        link.tracker.is_stale = True

    return bpy.props.EnumProperty(name=name, description=description, items=items, get=read, set=write, options=set())


def _switch(name: str, description: str) -> Any:
    return bpy.props.BoolProperty(name=name, description=description, default=True, update=_redraw, options=set())


def _resend(_settings: Any, _context: Any) -> None:
    link.tracker.is_stale = True


def _redraw(_settings: Any, _context: Any) -> None:
    redraw()


class Open4WDScene(bpy.types.PropertyGroup):
    collection: bpy.props.PointerProperty(
        name="Collection",
        description="The objects that make up the part. Leave it empty for the whole scene",
        type=bpy.types.Collection,
        update=_resend,
    )
    part_type: _choice("Part Type", "What the game takes this part for", "type", "types")
    material: _choice("Part Material", "For each object that has no material of its own", "material", "part_materials")
    show_roles: _switch("Roles", "Tint each object in the colour of its role")
    show_marks: _switch("Marks", "Draw colliders, the axle, the centres, and what sticks out")
    show_labels: _switch("Labels", "Name each object's role")


class Open4WDObject(bpy.types.PropertyGroup):
    material: _choice("Object Material", "What this object is made of in the game", "material", "materials")


def register() -> None:
    for settings, owner in ((Open4WDScene, bpy.types.Scene), (Open4WDObject, bpy.types.Object)):
        bpy.utils.register_class(settings)
        owner.open4wd = bpy.props.PointerProperty(type=settings)


def unregister() -> None:
    for settings, owner in ((Open4WDScene, bpy.types.Scene), (Open4WDObject, bpy.types.Object)):
        del owner.open4wd
        bpy.utils.unregister_class(settings)
