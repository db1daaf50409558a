"""Runs inside Blender, or in a Python that has `bpy`: executes each line of standard input and prints the answer."""

import ast
import json
import queue
import runpy
import sys
import threading
import time
import traceback
from pathlib import Path

import bpy

ANSWER = "answer: "
requests = queue.Queue()
names = {}


def read_requests():
    for line in sys.stdin:
        requests.put(json.loads(line))
    requests.put("import os; os._exit(0)")


def serve():
    while not requests.empty():
        *statements, last = ast.parse(requests.get()).body
        try:
            with in_viewport():
                exec(compile(ast.Module(statements, []), "<test>", "exec"), names)
                if isinstance(last, ast.Expr):
                    answer = {"value": eval(compile(ast.Expression(last.value), "<test>", "eval"), names)}
                else:
                    answer = {"value": exec(compile(ast.Module([last], []), "<test>", "exec"), names)}
            text = json.dumps(answer, default=list)
        except Exception:
            text = json.dumps({"error": traceback.format_exc()})
        print(f"\n{ANSWER}{text}", flush=True)
    return 0.005


def in_viewport():
    window = bpy.context.window_manager.windows[0]
    area = max(window.screen.areas, key=lambda each: each.width * each.height)
    region = next(each for each in area.regions if each.type == "WINDOW")
    return bpy.context.temp_override(window=window, area=area, region=region)


def main(package):
    folder = Path(__file__).parent
    bpy.context.preferences.view.show_splash = False
    bpy.context.preferences.system.viewport_aa = "OFF"
    runpy.run_path(str(folder.parents[1] / "blender" / "installer.py"))["install"](package, package + ".receipt")
    module = next(name for name in sys.modules if name.endswith("open4wd.link"))
    names.update(runpy.run_path(str(folder / "scenes.py"), {"link": sys.modules[module].link}), module=module)
    threading.Thread(target=read_requests, daemon=True).start()
    if not bpy.app.background:
        bpy.app.timers.register(serve, persistent=True)
        return
    while True:  # without a window, nothing runs the timers or evaluates the scene
        time.sleep(serve())
        bpy.context.view_layer.update()
        sys.modules[module].tick()


main(sys.argv[-1])
