"""The sidebar's buttons."""

from functools import partial
from pathlib import Path
from typing import Any

import bpy

from .link import link, redraw
from .members import HIDDEN
from .words import tr

DONE = {"FINISHED"}
NOT_IN_SEARCH = {"INTERNAL"}
MOST_NAMED = 12


class OPEN4WD_OT_start(bpy.types.Operator):
    bl_idname = "open4wd.start"
    bl_label = "Start Link"
    bl_description = "Show this part's physics while you model. Opens the editor if it is not running"

    def execute(self, _context: Any) -> set[str]:
        link.start()
        return DONE


class OPEN4WD_OT_stop(bpy.types.Operator):
    bl_idname = "open4wd.stop"
    bl_label = "Stop Link"
    bl_description = "Stop sending changes to the editor"

    def execute(self, _context: Any) -> set[str]:
        link.stop()
        return DONE


class _WhileLinked:
    @classmethod
    def poll(cls, _context: Any) -> bool:
        return bool(link.report)


class OPEN4WD_OT_show_finding(_WhileLinked, bpy.types.Operator):
    bl_idname = "open4wd.show_finding"
    bl_label = "Show Finding"
    bl_description = "Select its object, and mark the place"
    bl_options = NOT_IN_SEARCH

    index: bpy.props.IntProperty()

    def execute(self, _context: Any) -> set[str]:
        for finding in link.report["findings"][self.index : self.index + 1]:
            link.marked_finding = self.index
            link.select([finding["node"]])
        link.tracker.is_stale = True
        redraw()
        return DONE


class OPEN4WD_OT_fix(_WhileLinked, bpy.types.Operator):
    """Asks the editor for a fix. The change that it answers with is the undo step."""

    bl_idname = "open4wd.fix"
    bl_label = "Fix"
    bl_description = "Let the editor work out the change, and make it here as one undo step"
    bl_options = NOT_IN_SEARCH

    fix: bpy.props.StringProperty()
    node: bpy.props.StringProperty()

    def execute(self, _context: Any) -> set[str]:
        link.send({"kind": "fix", "fix": self.fix, "node": self.node})
        return DONE


def _ask_about_hidden(operator: str, names: list[str], layout: Any) -> None:
    for name in names[:MOST_NAMED] + ["…"] * (len(names) > MOST_NAMED):
        layout.label(text=name, icon="HIDE_ON", translate=False)
    layout.separator()
    layout.operator_context = "INVOKE_DEFAULT"
    layout.operator(operator, text=tr("Save Without Them"), translate=False).without_hidden = True


class _Saving(_WhileLinked):
    bl_idname = ""
    purpose = ""
    filepath: bpy.props.StringProperty(subtype="FILE_PATH")
    filter_glob: bpy.props.StringProperty(default="*.glb", options={"HIDDEN"})
    check_existing: bpy.props.BoolProperty(default=True, options={"HIDDEN"})
    without_hidden: bpy.props.BoolProperty(options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self, context: Any, _event: Any) -> set[str]:
        hidden = [each["name"] for each in link.tracker.description["objects"] if each["left_out"] == HIDDEN]
        if hidden and not self.without_hidden:
            question = partial(_ask_about_hidden, type(self).bl_idname, hidden)
            title = tr("These objects are hidden, and would not be saved")
            context.window_manager.popup_menu(lambda menu, _: question(menu.layout), title=title, icon="ERROR")
            return {"CANCELLED"}
        if not self.filepath:
            blend = Path(bpy.data.filepath or "part")
            collection = context.scene.open4wd.collection
            stem = bpy.path.clean_name(collection.name) if collection else blend.stem
            self.filepath = str(blend.with_name(f"{stem}-{self.purpose}.glb"))
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def check(self, _context: Any) -> bool:
        """Adds the suffix as the name is typed, so that the browser can warn of a file that would be replaced."""
        typed = self.filepath
        self.filepath = bpy.path.ensure_ext(typed, ".glb")
        return bool(self.filepath != typed)

    def execute(self, context: Any) -> set[str]:
        self.check(context)
        link.save(self.purpose, str(Path(bpy.path.abspath(self.filepath)).absolute()))
        return DONE


class OPEN4WD_OT_bake(_Saving, bpy.types.Operator):
    bl_idname = "open4wd.bake"
    bl_label = "Bake Part"
    bl_description = "Save a baked asset, with UVs and textures"
    purpose = "baked"


class OPEN4WD_OT_export_for_game(_Saving, bpy.types.Operator):
    bl_idname = "open4wd.export_for_game"
    bl_label = "Export for the Game"
    bl_description = "Save the file that the game imports, with UVs and textures"
    purpose = "game"


register, unregister = bpy.utils.register_classes_factory(
    (
        OPEN4WD_OT_start,
        OPEN4WD_OT_stop,
        OPEN4WD_OT_show_finding,
        OPEN4WD_OT_fix,
        OPEN4WD_OT_bake,
        OPEN4WD_OT_export_for_game,
    )
)
