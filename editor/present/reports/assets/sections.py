"""The pictures and figures of one asset's section of the report. This is the work that other processes do."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bake.assets.compare import Subject
from bake.model.manifest import PartManifest
from bake.model.materials import WHEEL_TYPES
from bake.part import figures
from bake.part.result import PartResult
from bake.support.errors import as_file_error
from bake.track.result import TrackResult
from bake.vehicle import interference
from bake.vehicle.assembly import Assembly
from editor.present import words
from editor.present.colours import LIGHT, ROLE_COLOURS
from editor.present.figures.figure import Group
from editor.present.figures.part import enclosure_detail, node_figures, part_figures
from editor.present.figures.track import track_figures, weather_figures
from editor.present.figures.vehicle import vehicle_figures
from editor.present.i18n import tr
from editor.present.overlays.interference import interference_plan
from editor.present.overlays.layers import DEFAULT_LAYERS
from editor.present.overlays.physics import Choices
from editor.present.overlays.pictures import physics_plan, thumbnail
from editor.present.reports.assets.entries import AssetEntry, BakedEntry, EntryDrawings, bake_file
from editor.present.reports.html_text import Markup, block, limit_rows, table, tag
from editor.present.units import GRAMS
from editor.present.words.references import short_name
from editor.present.words.terms import ROLE_LABELS, ROLE_SYMBOLS, material_label
from editor.present.words.vehicle import slot_label
from viewport import raster
from viewport.annotation import annotate
from viewport.camera import Camera
from viewport.encoding import data_uri, estimate_width, svg
from viewport.plan import DrawingPlan

PICTURE_PX = (640, 420)
OVERVIEW_PX = (140, 100)
MOST_CUTS_DRAWN = 4
MOST_IN_FULL = 32  # a longer report is compact: one quick picture of each asset, in place of two smooth ones


class _Picture(NamedTuple):
    figure: Markup
    pixels: raster.Pixels


def is_compact(count: int) -> bool:
    return count > MOST_IN_FULL


def _picture(
    baked: Subject,
    caption: str,
    layers: Iterable[str] = DEFAULT_LAYERS,
    section: tuple[int, float] | None = None,
    camera: Camera | None = None,
    compact: bool = False,
) -> _Picture:
    plan = physics_plan(baked, PICTURE_PX, Choices(frozenset(layers), colours=LIGHT), camera, section)
    return _drawing(plan, caption, compact)


def _drawing(plan: DrawingPlan, caption: str, compact: bool) -> _Picture:
    pixels = raster.draw(plan, samples=1 if compact else 2)
    drawing = svg(data_uri(pixels, lossy=compact), *PICTURE_PX, annotate(plan, estimate_width), caption)
    return _Picture(tag("figure", Markup(drawing), tag("figcaption", caption)), pixels)


def _pictures(baked: Subject, compact: bool) -> Iterator[_Picture]:
    is_track = isinstance(baked, TrackResult)
    yield _picture(baked, tr("Track") if is_track else tr("What collides"), compact=compact)
    if isinstance(baked, Assembly):
        cuts = [each for each in baked.findings if each.code in interference.CODES]
        for finding in cuts[: 1 if compact else MOST_CUTS_DRAWN]:
            yield _drawing(interference_plan(baked, finding, PICTURE_PX), words.message(finding), compact)
    if is_track or compact:
        return
    manifest = baked.manifest if isinstance(baked, PartResult) else None
    if manifest and manifest.aero:
        yield _picture(baked, tr("Silhouettes"), {"mesh", "centre", "silhouettes", "labels"})
    elif manifest and manifest.type in WHEEL_TYPES and (hinge := figures.hinge_line(manifest)):
        across = 0 if abs(hinge[1][2]) > 0.7 else 2
        camera = Camera(yaw_deg=152 if across else 118, pitch_deg=16)
        yield _picture(baked, tr("Cut along the axle"), {"mesh", "colliders", "centre"}, (across, 0.5), camera)
    else:
        yield _picture(baked, tr("Model Colours"), {"mesh", "colours"})


def _groups(*groups: Group) -> Markup:
    blocks = []
    for group in groups:
        tables = []
        if cells := group.table():
            tables.append(table(cells[0], cells[1:], right=range(1, len(cells[0]))))
        if listed := group.lines():
            tables.append(
                table((), limit_rows([(each.name, tag("span", each.value, class_=each.tone)) for each in listed]))
            )
        if tables:
            blocks.append(block(group.title, *tables))
    return tag("div", *blocks, class_="columns")


def _nodes(result: PartResult, manifest: PartManifest) -> Markup:
    rows = [
        (
            proxy.node_name,
            material_label(proxy.material),
            *(each.value for each in node_figures(proxy)),
            tag(
                "span",
                tag("span", ROLE_SYMBOLS[row.shown_role], style=f"color:{ROLE_COLOURS[row.shown_role]}"),
                " ",
                tr(ROLE_LABELS[row.shown_role]),
            ),
            enclosure_detail(row),
        )
        for proxy, row in zip(manifest.proxies, result.enclosure, strict=True)
    ]
    names = [each.name for each in node_figures(manifest.proxies[0])]
    headings = tr("Node"), tr("Material"), *names, tr("Role"), ""
    return block(tr("Nodes"), table(headings, limit_rows(rows), right=range(2, 2 + len(names))))


def _figures(baked: Subject) -> Iterator[Markup]:
    if isinstance(baked, Assembly):
        parts = [(slot_label(part.slot), short_name(part.reference), GRAMS(part.mass_grams)) for part in baked.parts]
        yield _groups(*vehicle_figures(baked))
        yield block(tr("Parts"), table((), parts, (2,)))
    elif isinstance(baked, TrackResult) and (track := baked.manifest):
        yield _groups(track_figures(track), weather_figures(track.weather))
    elif isinstance(baked, PartResult) and (manifest := baked.manifest):
        yield _groups(*part_figures(baked))
        yield _nodes(baked, manifest)


def draw_entry(compact: bool, baked: BakedEntry) -> AssetEntry:
    entry = baked.entry
    shown = baked.after or baked.before
    if shown is None:
        return entry
    sides = []
    if entry.has_changed:
        layers = {"mesh", "colours"} if entry.change and entry.change.status == "looks" else DEFAULT_LAYERS
        captioned = ((baked.before, tr("Before")), (baked.after, tr("After")))
        sides = [_picture(side, caption, layers, compact=compact) for side, caption in captioned if side]
    pictures = [] if sides and compact else list(_pictures(shown, compact))
    small = (pictures or sides)[-1].pixels[::4, ::4] if compact else thumbnail(shown, OVERVIEW_PX)
    drawn = EntryDrawings(
        tag("img", src=data_uri(small, lossy=compact), alt=entry.name),
        tag("div", *(each.figure for each in pictures), class_="columns"),
        tag("div", *_figures(shown)),
        tag("div", *(each.figure for each in sides), class_="columns"),
    )
    return replace(entry, drawn=drawn)


def draw_again(compact: bool, entry: AssetEntry) -> AssetEntry:
    """Draws a row that was checked before, reading its files again."""
    change = entry.change
    if entry.error:
        return entry
    try:
        after = None if entry.status == "missing" else bake_file(entry.reference)
        earlier = change.before if change and change.status in ("looks", "changed", "removed") else None
        return draw_entry(compact, BakedEntry(entry, after, bake_file(earlier) if earlier else None))
    except Exception as error:
        return replace(entry, error=as_file_error(entry.reference, error))
