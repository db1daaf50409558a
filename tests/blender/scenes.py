"""Runs inside Blender: what the tests model with. Lengths are millimetres, and the scene's unit makes them so."""

import math

import bmesh
import bpy
import numpy as np
from mathutils import Matrix

ALONG_X = Matrix.Rotation(math.pi / 2, 4, "Y")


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
    data.batch_remove([*data.objects, *data.meshes, *data.curves, *data.materials, *data.collections])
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


def is_settled():
    bpy.context.view_layer.update()
    return bool(link.report) and not link.is_waiting and not link.tracker.is_stale  # noqa: F821


def roles():
    return {name: node["role"] for name, node in link.report["nodes"].items()}  # noqa: F821


def matrix_of(name):
    bpy.context.view_layer.update()
    return np.array(objects()[name].matrix_world).tolist()
