"""The Open4WD tab of the 3D viewport's sidebar. Figures and findings come from the editor, already in words."""

import re
from typing import Any

import blf
import bpy

from . import reading
from .link import link
from .members import CUTTER, SOLID_TYPES
from .words import tr

ICONS = {"error": "CANCEL", "warning": "ERROR", "info": "INFO"}
MARGINS_PX = 62  # the tabs, and the padding of the panel and of a box
ICON_PX = 32
CELL_GAP_PX = 18
_BREAKABLE = re.compile(r"[\u2e80-\u9fff][，。、；：）」]*|[^\s\u2e80-\u9fff]+\s*|\s+")  # Chinese breaks anywhere


def _width_px(context: Any, text: str) -> float:
    """Measures a text's width before the interface's scale, as the margins are given."""
    scale = context.preferences.system.ui_scale
    blf.size(0, context.preferences.ui_styles[0].widget.points * scale)
    return float(blf.dimensions(0, text)[0] / scale)


def _room_px(context: Any) -> float:
    return float(context.region.width / context.preferences.system.ui_scale - MARGINS_PX)


def _wrap_text(context: Any, text: str, indent_px: float) -> list[str]:
    """Breaks a text into lines as wide as the sidebar, since Blender's labels do not wrap."""
    lines = [""]
    for word in _BREAKABLE.findall(text):
        if lines[-1] and _width_px(context, lines[-1] + word.rstrip()) > _room_px(context) - indent_px:
            lines.append("")
        lines[-1] += word
    return [line.strip() for line in lines]


def _draw_paragraph(layout: Any, context: Any, text: str, icon: str = "NONE") -> None:
    column = layout.column(align=True)
    column.scale_y = 0.8
    has_icon = icon != "NONE"
    for number, line in enumerate(_wrap_text(context, text, ICON_PX * has_icon)):
        column.label(text=line, icon="BLANK1" if number and has_icon else icon, translate=False)


def _draw_remark(layout: Any, context: Any, severity: str, text: str) -> None:
    if text:
        _draw_paragraph(layout.box(), context, text, ICONS[severity])


def _draw_fix_buttons(layout: Any, fixes: list[list[str]], node: str) -> None:
    for fix, label in fixes:
        button = layout.operator("open4wd.fix", text=label, translate=False)
        button.fix = fix
        button.node = node


def _draw_figures(layout: Any, context: Any, rows: list[list[str]]) -> None:
    """Draws figures. A row that is too wide has its values below its name, and a table runs on as text."""
    column = layout.column(align=True)
    column.scale_y = 0.8
    cells_px = [_width_px(context, value) + CELL_GAP_PX for _, *values in rows if len(values) > 1 for value in values]
    for name, *values in rows:
        if len(values) > 1 and len(values) * max(cells_px) > _room_px(context):
            _draw_paragraph(column, context, f"{name}: {', '.join(values)}")
            continue
        values_px = len(values) * (max(_width_px(context, value) for value in values) + CELL_GAP_PX)
        name_share = 0.15 if len(values) > 1 else 1 - values_px / (_room_px(context) + CELL_GAP_PX / 2)
        if _width_px(context, name) > name_share * _room_px(context):
            _draw_paragraph(column, context, name)
            name = ""
            name_share = 0.15 if len(values) > 1 else 0.01
        row = column.split(factor=name_share, align=True)
        row.label(text=name, translate=False)
        cells = row.split(align=True)
        for value in values:
            cell = cells.row()
            cell.alignment = "RIGHT"
            cell.label(text=value, translate=False)


class _Panel:
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Open4WD"
    layout: Any

    @classmethod
    def poll(cls, _context: Any) -> bool:
        return bool(link.report)


class OPEN4WD_PT_link(_Panel, bpy.types.Panel):
    bl_label = "Open4WD"

    @classmethod
    def poll(cls, _context: Any) -> bool:
        return True

    def draw(self, context: Any) -> None:
        layout = self.layout
        settings = context.scene.open4wd
        if link.is_started:
            row = layout.row()
            row.label(text=tr("Live") if link.is_linked else tr("Waiting for the editor…"), icon="LINKED")
            row.operator("open4wd.stop", text="", icon="X")
        else:
            layout.operator("open4wd.start", icon="PLAY")
        column = layout.column()
        column.use_property_split = True
        column.use_property_decorate = False
        column.prop(settings, "collection")
        if link.report:
            row = column.row()
            row.alert = "type" not in context.scene
            row.prop(settings, "part_type")
            column.prop(settings, "material", text=tr("Material"), translate=False)
            row = layout.row(align=True)
            for switch in ("show_roles", "show_marks", "show_labels"):
                row.prop(settings, switch, toggle=True)
            for group in link.report["groups"][:1]:
                _draw_figures(layout.box(), context, group["rows"])
            if context.active_object and reading.is_held_by_sculpting(context.active_object):
                text = tr("With Dyntopo or Multires, the figures catch up when you leave Sculpt Mode.")
                _draw_paragraph(layout.box(), context, text, "ERROR")
        _draw_remark(layout, context, *link.remark)


class OPEN4WD_PT_object(_Panel, bpy.types.Panel):
    bl_label = "Active Object"

    def draw(self, context: Any) -> None:
        layout = self.layout
        active = context.active_object
        if active is None:
            layout.label(text=tr("Select an object to set its material."))
            return
        if active.type in SOLID_TYPES or active.instance_type != "NONE":
            row = layout.split(factor=0.38)
            row.label(text=active.name, translate=False)
            row.prop(active.open4wd, "material", text="")
        if node := link.report["nodes"].get(active.name):
            _draw_paragraph(layout, context, f"{node['symbol']} {node['role']}")
            for detail in node["details"]:
                _draw_paragraph(layout, context, detail)
        elif (active.name, CUTTER) in (
            (each["name"], each["left_out"]) for each in link.tracker.description["objects"]
        ):
            text = tr("Left out, as a Boolean cutter. Give it a material here to make it part of the model too.")
            _draw_paragraph(layout, context, text, "INFO")
        _draw_fix_buttons(layout, link.report["node_fixes"].get(active.name, []), active.name)


class OPEN4WD_PT_findings(_Panel, bpy.types.Panel):
    bl_label = "Findings"

    def draw(self, context: Any) -> None:
        if not link.report["findings"]:
            self.layout.label(text=tr("Nothing to report."), icon="CHECKMARK")
        for index, finding in enumerate(link.report["findings"]):
            box = self.layout.box()
            column = box.column(align=True)
            column.scale_y = 0.8
            for number, line in enumerate(_wrap_text(context, finding["text"], ICON_PX)):
                row = column.row()
                row.alignment = "LEFT"
                icon = "BLANK1" if number else ICONS[finding["severity"]]
                row.operator("open4wd.show_finding", text=line, icon=icon, emboss=False, translate=False).index = index
            _draw_fix_buttons(box, finding["fixes"], finding["node"])
        _draw_fix_buttons(self.layout, link.report["part_fixes"], "")


class OPEN4WD_PT_saving(_Panel, bpy.types.Panel):
    bl_label = "Save the Part"

    @classmethod
    def poll(cls, _context: Any) -> bool:
        return bool(link.report or link.saving_remark[1])

    def draw(self, context: Any) -> None:
        column = self.layout.column(align=True)
        column.operator("open4wd.bake", icon="FILE_TICK")
        column.operator("open4wd.export_for_game", icon="EXPORT")
        _draw_remark(self.layout, context, *link.saving_remark)


class OPEN4WD_PT_figures(_Panel, bpy.types.Panel):
    bl_label = "More Figures"

    def draw(self, context: Any) -> None:
        _draw_paragraph(self.layout, context, tr("In the game's axes: Y is up, and Z points to the rear."))
        for group in link.report["groups"][1:]:
            self.layout.label(text=group["title"], translate=False)
            _draw_figures(self.layout.box(), context, group["rows"])


register, unregister = bpy.utils.register_classes_factory(
    (OPEN4WD_PT_link, OPEN4WD_PT_object, OPEN4WD_PT_findings, OPEN4WD_PT_saving, OPEN4WD_PT_figures)
)
