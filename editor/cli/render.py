"""`open4wd render`: the physics view as a PNG. It needs no display and no OpenGL; Qt only writes the labels."""

import argparse
import re
import sys

import numpy as np

from bake.files.disk import write_safely
from bake.model.findings import has_error
from editor.cli.model_options import add_model_options
from editor.cli.output import UsageError, print_findings, print_json, print_line, print_problem
from editor.cli.output_options import add_main_output
from editor.cli.subjects import bake_subject
from editor.cli.values import whole_number
from editor.files.outputs import PICTURE
from editor.present.colours import DARK, LIGHT
from editor.present.overlays.layers import DEFAULT_LAYERS, LAYERS
from editor.present.overlays.physics import Choices
from editor.present.overlays.pictures import physics_plan
from editor.present.words import findings_json
from viewport import raster
from viewport.annotation import annotate
from viewport.camera import AXIS_VIEWS, Camera
from viewport.encoding import png_bytes
from viewport.plan import DrawingPlan

SMALLEST_PX = 64
LARGEST_PX = 4096
MOST_SAMPLES = 9_000_000  # bounds the memory; a picture this large looks smooth without more
_LAYER_NAMES = [name for name in LAYERS if name != "section"]


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower())
    if not (match and all(SMALLEST_PX <= int(side) <= LARGEST_PX for side in match.groups())):
        raise argparse.ArgumentTypeError(f"write WIDTHxHEIGHT, each from {SMALLEST_PX} to {LARGEST_PX}, not {text!r}")
    return int(match[1]), int(match[2])


def _layers(text: str) -> list[str]:
    names = [name.strip() for name in text.lower().split(",")]
    if unknown := [name for name in names if name not in _LAYER_NAMES]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of {', '.join(_LAYER_NAMES)}")
    return names


def _section(text: str) -> tuple[int, float]:
    match = re.fullmatch(r"([xyz])(?::(100|\d{1,2}(?:\.\d+)?)%?)?", text.lower().replace(",", "."))
    if not match:
        raise argparse.ArgumentTypeError(
            f"write an axis and, if you like, a percentage, such as z or x:25, not {text!r}"
        )
    return "xyz".index(match[1]), float(match[2] or 50) / 100


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help="a model, a .vehicle.json file or a builtin id")
    add_main_output(parser, PICTURE, "OUT.png", "where to write the picture")
    add("--size", type=_size, default=(1100, 680), metavar="WxH", help="in pixels, before --scale (default: 1100x680)")
    add("--scale", type=whole_number(1, 4), default=1, metavar="N", help="N times the pixels, with the same layout")
    add("--view", choices=AXIS_VIEWS, help="look along an axis, without perspective (default: a three-quarter view)")
    add("--show", type=_layers, action="extend", default=[], metavar="LAYERS", help=f"any of {','.join(_LAYER_NAMES)}")
    add("--hide", type=_layers, action="extend", default=[], metavar="LAYERS", help="layers to leave out")
    add("--section", type=_section, metavar="AXIS[:PERCENT]", help="cut the model open, such as z or x:25")
    add("--theme", choices=("dark", "light"), default="dark", help="default: dark")
    add_model_options(parser)


def _with_labels(pixels: raster.Pixels, plan: DrawingPlan, scale: int) -> raster.Pixels:
    from PySide6.QtGui import QFont, QFontInfo, QGuiApplication, QPainter

    from viewport import painting

    # Elsewhere the native platform needs no display, and the offscreen one finds no fonts.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    own = None if QGuiApplication.instance() else QGuiApplication(["open4wd", *platform])
    try:
        if not QFontInfo(QFont()).family():
            raise ImportError("no fonts are installed")
        picture = painting.image(pixels)
        with QPainter(picture) as painter:
            painter.scale(scale, scale)
            painting.paint(painter, annotate(plan, painting.measure))
        return np.frombuffer(picture.constBits(), np.uint8).reshape(pixels.shape).copy()
    finally:
        if own is not None:
            own.shutdown()


def run(arguments: argparse.Namespace) -> int:
    if max(arguments.size) * arguments.scale > LARGEST_PX:
        raise UsageError(f"--size times --scale is over {LARGEST_PX} pixels. Choose less of either.")
    subject = bake_subject(arguments, arguments.source)
    layers = DEFAULT_LAYERS.union(arguments.show).difference(arguments.hide)
    choices = Choices(layers, colours=DARK if arguments.theme == "dark" else LIGHT)
    camera = None
    if arguments.view:
        yaw_deg, pitch_deg = AXIS_VIEWS[arguments.view]
        camera = Camera(yaw_deg=yaw_deg, pitch_deg=pitch_deg, orthographic=True)
    plan = physics_plan(subject, arguments.size, choices, camera, arguments.section)
    samples = 2 if np.prod(arguments.size) * (2 * arguments.scale) ** 2 <= MOST_SAMPLES else 1
    pixels = raster.draw(plan, arguments.scale, samples)
    try:
        pixels = _with_labels(pixels, plan, arguments.scale)
    except ImportError as error:
        print_problem(f"the picture has no labels, as Qt cannot write here ({error}).")
    write_safely(arguments.output, png_bytes(pixels))
    print_line(f"Wrote {arguments.output}")
    print_findings(finding for finding in subject.findings if finding.severity == "error")
    print_json({"output": str(arguments.output), "findings": findings_json(subject.findings)})
    return int(has_error(subject.findings))
