"""Runs inside Blender, among the names of tests/blender/scenes.py: times changes until their report is in."""
# ruff: noqa: F821

import itertools
import time

import bpy
import numpy as np

_steps = itertools.count(1)
times_s = []


def wheel_of(triangles):
    clear()
    sides = round((triangles * 2) ** 0.5)
    add("Tire", torus(13, 3, sides, round(triangles / 2 / sides)), "rubber")
    add("Hub", disc(9, 4), "aluminum")
    add("Mount_Tire")
    bpy.context.area.type = "VIEW_3D"
    look_at_origin(60)


def body_from(path):
    clear()
    bpy.context.scene["type"] = "body"
    vertices_mm, triangles = np.load(path).values()
    add("Shell", lambda _: None, "abs").data.from_pydata(vertices_mm.tolist(), [], triangles.tolist())


def move():
    place = objects()["Hub"].location
    place.x = 0 if place.x else 1.04  # in and out of the rim


def edit():
    mesh = (objects().get("Tire") or objects()["Shell"]).data
    mesh.vertices[9].co.x += 0.01 if next(_steps) % 2 else -0.01
    mesh.update()


def start_timing(change, count, is_drawn):
    """Changes follow each other as in a drag. Every area is an empty text editor, unless the viewport `is_drawn`."""
    area = bpy.context.area
    under_way = []
    times_s.clear()

    def note():
        if under_way and link.report["serial"] > under_way[0][0]:
            times_s.append(time.perf_counter() - under_way.pop()[1])

    def step():
        if len(times_s) == count:
            draw_every_report(True)
            bpy.types.SpaceView3D.draw_handler_remove(handle, "WINDOW")
            return None
        if not under_way:
            under_way.append((link.tracker.serial, time.perf_counter()))
            change()
        return LINK_MODULE.TICK_S

    handle = bpy.types.SpaceView3D.draw_handler_add(note, (), "WINDOW", "POST_PIXEL")
    for each in bpy.context.screen.areas:
        each.type = "VIEW_3D" if is_drawn and each == area else "TEXT_EDITOR"
    if not is_drawn:
        LINK_MODULE.redraw = note
    # Blender handles input before it runs timers, so the link's timer must come after the one that plays the mouse.
    bpy.app.timers.unregister(LINK_MODULE.tick)
    bpy.app.timers.register(step, first_interval=0.5)
    bpy.app.timers.register(LINK_MODULE.tick, persistent=True)


def timed_export(path):
    started = time.perf_counter()
    export_gltf(path)
    return time.perf_counter() - started
