"""Runs inside Blender: what the tests model with. Lengths are millimetres, and the scene's unit makes them so."""

import math
import sys
from itertools import pairwise

import bmesh
import bpy
import numpy as np
from mathutils import Matrix

ALONG_X = Matrix.Rotation(math.pi / 2, 4, "Y")
LINK_MODULE = sys.modules[type(link).__module__]  # noqa: F821
redraw = LINK_MODULE.redraw


def objects():
    return bpy.context.scene.objects


def add(name, build=None, look=None, location=(0, 0, 0)):
    data = None
    if build:
        data = bpy.data.meshes.new(name)
        shape = bmesh.new()
        shape.loops.layers.uv.new()
        build(shape)
        shape.to_mesh(data)
        if look:
            data.materials.append(bpy.data.materials.get(look) or bpy.data.materials.new(look))
    made = bpy.data.objects.new(name, data)
    made.location = location
    bpy.context.scene.collection.objects.link(made)
    return made


def disc(radius, width, sides=48):
    sizes = {"segments": sides, "radius1": radius, "radius2": radius, "depth": width}
    return lambda shape: bmesh.ops.create_cone(shape, cap_ends=True, matrix=ALONG_X, calc_uvs=True, **sizes)


def box(*size):
    return lambda shape: bmesh.ops.create_cube(shape, size=1, matrix=Matrix.Diagonal((*size, 1)), calc_uvs=True)


def torus(radius, thickness, around, across):
    def build(shape):
        turns = [(2 * math.pi * i / around, 2 * math.pi * k / across) for i in range(around) for k in range(across)]
        reach = [(thickness * math.sin(b), radius + thickness * math.cos(b), a) for a, b in turns]
        points = [shape.verts.new((x, r * math.cos(a), r * math.sin(a))) for x, r, a in reach]
        for i in range(around):
            for k in range(across):
                corners = ((i, k), (i + 1, k), (i + 1, k + 1), (i, k + 1))
                shape.faces.new([points[a % around * across + b % across] for a, b in corners])

    return build


def clear():
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    data = bpy.data
    kinds = (data.objects, data.meshes, data.curves, data.materials, data.collections, data.armatures)
    data.batch_remove([each for kind in kinds for each in kind])
    scene = bpy.context.scene
    scene.unit_settings.scale_length = 0.001
    scene["type"] = "tire"
    scene.pop("material", None)


def wheel():
    """A tread bored out by a Boolean, an enclosed hub, and a spoke that grazes."""
    clear()
    bore = add("Bore", disc(12, 20))
    bore.display_type = "WIRE"
    add("Tire", disc(16, 12), "Rubber").modifiers.new("Bore", "BOOLEAN").object = bore
    add("Hub", disc(5, 10, 24), "aluminum")
    add("Spoke", box(3, 2, 4), "steel", (4.54, 0.5, 8))
    add("Mount_Tire")
    bpy.ops.ed.undo_push(message="Model")


def node_chain(holder, *kinds):
    """Gives `holder` Geometry Nodes, each feeding the next, and returns them with the input and the output."""
    tree = bpy.data.node_groups.new("Nodes", "GeometryNodeTree")
    for side in ("INPUT", "OUTPUT"):
        if bpy.app.version >= (4, 0):
            tree.interface.new_socket("Geometry", in_out=side, socket_type="NodeSocketGeometry")
        else:
            getattr(tree, f"{side.lower()}s").new("NodeSocketGeometry", "Geometry")
    nodes = [tree.nodes.new(kind) for kind in ("NodeGroupInput", *(f"GeometryNode{each}" for each in kinds))]
    nodes.append(tree.nodes.new("NodeGroupOutput"))
    for before, after in pairwise(nodes):
        tree.links.new(before.outputs[0], after.inputs[0])
    holder.modifiers.new("Nodes", "NODES").node_group = tree
    return nodes


def feed(node, place, kind, used):
    """Links an Object Info or Collection Info node for `used` to an input of `node`."""
    info = node.id_data.nodes.new(f"GeometryNode{kind}Info")
    info.inputs[0].default_value = used
    info.transform_space = "RELATIVE"
    node.id_data.links.new(next(each for each in info.outputs if each.type == "GEOMETRY"), node.inputs[place])


def collect(name, *members):
    """A collection that is in no scene."""
    collection = bpy.data.collections.new(name)
    for each in members:
        bpy.context.scene.collection.objects.unlink(each)
        collection.objects.link(each)
    return collection


def instance(name, collection, location):
    holder = add(name, location=location)
    holder.instance_type = "COLLECTION"
    holder.instance_collection = collection
    return holder


def add_data(name, data, location):
    made = bpy.data.objects.new(name, data)
    made.location = location
    bpy.context.scene.collection.objects.link(made)
    return made


def every_kind():
    """One of each kind of thing that a scene can show or hide, in a row along Y."""
    clear()
    bpy.context.scene["type"] = "chip"
    bpy.context.scene["material"] = "abs"
    twins = add("Twins", box(1, 2, 3), "pc")
    start, _, shift, join, _ = node_chain(twins, "GeometryToInstance", "TranslateInstances", "JoinGeometry")
    shift.inputs["Translation"].default_value = (0, 0, 5)
    start.id_data.links.new(start.outputs[0], join.inputs[0])

    for name, y, look in (("Hub", 10, "aluminum"), ("Pin", 15, None), ("Punch", 20, "Material"), ("Wire", 25, "pe")):
        tool = add(name, box(1, 1, 4), look, (0, y, 0))
        add(f"Around {name}", box(3, 3, 2), location=(0, y, 0)).modifiers.new("Bore", "BOOLEAN").object = tool
    objects()["Pin"]["material"] = "steel"
    objects()["Wire"].display_type = "WIRE"
    drilled = add("Drilled", box(3, 3, 2), location=(0, 30, 0))
    feed(node_chain(drilled, "MeshBoolean")[1], 1, "Object", add("Drill", box(1, 1, 4), location=(0, 30, 0)))

    weight = add("Weight", box(1, 1, 2), "copper")
    cap = add("Cap", box(1, 1, 1), "pc", (0, 0, 3))
    cap.parent = weight
    cap.modifiers.new("Row", "ARRAY").relative_offset_displace = (2, 0, 0)
    guide = add("Guide", box(9, 9, 9))
    guide.hide_render = True
    ghost = add("Ghost", box(8, 8, 8))
    ghost.hide_viewport = True
    kit = collect("Kit", weight, cap, guide, ghost)
    instance("Left", kit, (0, 40, 0)).scale.x = -1
    instance("Outer", collect("Nest", instance("Inner", kit, (0, 1, 0))), (0, 50, 0))

    bolt = add("Bolt", box(1, 1, 1), location=(4, 60, 0))
    bolt["material"] = "steel"
    draft = add("Draft", box(7, 7, 7))
    draft.hide_render = True
    plate = add("Plate", box(2, 2, 1), location=(0, 60, 0))
    feed(node_chain(plate, "JoinGeometry")[1], 0, "Collection", collect("Bolts", bolt, draft))

    keyed = add("Keyed", box(1, 2, 2), location=(0, 70, 0))
    keyed.shape_key_add()
    taller = keyed.shape_key_add()
    taller.value = 0.5
    for point in taller.data:
        point.co.z *= 2

    ball = add_data("Ball", bpy.data.metaballs.new("Ball"), (0, 80, 0))
    ball.data.elements.new().radius = 3
    ball.data.resolution = 0.3
    rod = add_data("Rod", bpy.data.curves.new("Rod", "CURVE"), (0, 90, 0))
    rod.data.dimensions = "3D"
    rod.data.splines.new("POLY").points.add(1)
    rod.data.splines[0].points[1].co = (3, 0, 0, 1)
    rod.data.bevel_depth = 0.5
    rod.data.use_fill_caps = True
    text = add_data("Text", bpy.data.curves.new("Text", "FONT"), (0, 100, 0))
    text.data.body = "I"
    text.data.size = 10
    text.data.extrude = 1

    rig = add_data("Rig", bpy.data.armatures.new("Rig"), (0, 110, 0))
    activate("Rig")
    bpy.ops.object.mode_set(mode="EDIT")
    rig.data.edit_bones.new("Bone").tail = (0, 1, 0)
    bpy.ops.object.mode_set(mode="OBJECT")
    rig.pose.bones["Bone"].scale = (2, 2, 2)
    skin = add("Skin", box(1, 1, 5), location=(0, 110, 0))
    skin.vertex_groups.new(name="Bone").add(range(8), 1, "REPLACE")
    skin.modifiers.new("Rig", "ARMATURE").object = rig

    spare = add("Spare", box(2, 2, 5), "steel", (0, 120, 0))
    add("Child", box(1, 1, 7), location=(5, 0, 0)).parent = spare
    spare.hide_set(True)
    add("Unrendered", box(5, 5, 5)).hide_render = True
    shelf = collect("Shelf", add("Shelved", box(3, 3, 3), location=(0, 130, 0)))
    bpy.context.scene.collection.children.link(shelf)
    bpy.context.view_layer.layer_collection.children["Shelf"].exclude = True
    add("Mount_Chip", location=(1, 2, 3)).hide_viewport = True


def activate(name):
    for each in objects():
        each.select_set(each.name == name)
    bpy.context.view_layer.objects.active = objects()[name]


def look_at_origin(distance):
    view = bpy.context.area.spaces.active.region_3d
    view.view_location = (0, 0, 0)
    view.view_distance = distance
    view.view_rotation = Matrix.Rotation(1.05, 3, "Z").to_quaternion() @ Matrix.Rotation(1.25, 3, "X").to_quaternion()


def export_gltf(path):
    """As an author would by hand. The exporter knows nothing of cutters or the scene's unit."""
    bpy.ops.export_scene.gltf(filepath=path, export_apply=True, export_extras=True, use_visible=True)


def draw_every_report(is_on):
    """A change brings three reports, and frames in software are most of a test's time.

    Without this, Blender draws only when the scene changes, and so draws the last report before each change.
    """
    LINK_MODULE.redraw = redraw if is_on else lambda: None


def is_settled():
    bpy.context.view_layer.update()
    return bool(link.report) and not link.is_waiting and not link.tracker.is_stale  # noqa: F821


def roles():
    return {name: node["role"] for name, node in link.report["nodes"].items()}  # noqa: F821


def matrix_of(name):
    bpy.context.view_layer.update()
    return np.array(objects()[name].matrix_world).tolist()
