"""One asset's section of the report: pictures, figures and findings."""

from collections.abc import Iterable, Iterator, Sequence

from bake.assets.compare import Subject
from bake.model.manifest import PartManifest
from bake.model.materials import WHEEL_TYPES
from bake.part import figures
from bake.part.result import PartResult
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly
from editor import words
from editor.builtins.columns import HASH_NAMES, problems
from editor.builtins.entries import Entry
from editor.builtins.html_text import Markup, table, tag
from editor.colours import LIGHT, ROLE_COLOURS
from editor.figures.figure import Group
from editor.figures.part import node_figures, part_figures
from editor.figures.track import track_figures, weather_figures
from editor.figures.vehicle import vehicle_figures
from editor.i18n import tr
from editor.scene.layers import DEFAULT_LAYERS
from editor.scene.physics import Choices
from editor.scene.pictures import physics_plan
from editor.units import GRAMS
from editor.words.differences import difference_row
from editor.words.part_figures import enclosure_detail
from editor.words.references import short_name
from editor.words.terms import ROLE_LABELS, ROLE_SYMBOLS, SEVERITY_LABELS, material_label
from editor.words.vehicle import slot_label
from viewport import raster
from viewport.annotation import annotate
from viewport.camera import Camera
from viewport.encoding import estimate_width, svg

PICTURE_PX = (640, 420)
MOST_ROWS = 200


def _picture(
    baked: Subject,
    caption: str,
    layers: Iterable[str],
    section: tuple[int, float] | None = None,
    camera: Camera | None = None,
) -> Markup:
    plan = physics_plan(baked, PICTURE_PX, Choices(frozenset(layers), colours=LIGHT), camera, section)
    drawing = svg(raster.draw(plan), *PICTURE_PX, annotate(plan, estimate_width), caption)
    return tag("figure", Markup(drawing), tag("figcaption", caption))


def _pictures(baked: Subject) -> Iterator[Markup]:
    if isinstance(baked, TrackResult):
        yield _picture(baked, tr("Track"), ())
        return
    yield _picture(baked, tr("What collides"), DEFAULT_LAYERS)
    manifest = baked.manifest if isinstance(baked, PartResult) else None
    if manifest and manifest.aero:
        yield _picture(baked, tr("Silhouettes"), {"mesh", "centre", "silhouettes", "labels"})
    elif manifest and manifest.type in WHEEL_TYPES and (hinge := figures.hinge_line(manifest)):
        across = 0 if abs(hinge[1][2]) > 0.7 else 2
        camera = Camera(yaw_deg=152 if across else 118, pitch_deg=16)
        yield _picture(baked, tr("Cut along the axle"), {"mesh", "colliders", "centre"}, (across, 0.5), camera)
    else:
        yield _picture(baked, tr("Model Colours"), {"mesh", "colours"})


def _block(title: str, *contents: Markup) -> Markup:
    return tag("div", tag("h3", title), *contents)


def _capped(rows: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    more = [[tr("…and {count} more.").format(count=len(rows) - MOST_ROWS)]] if len(rows) > MOST_ROWS else []
    return [*rows[:MOST_ROWS], *more]


def _groups(*groups: Group) -> Markup:
    blocks = []
    for group in groups:
        tables = []
        if cells := group.table():
            tables.append(table(cells[0], cells[1:], right=range(1, len(cells[0]))))
        if listed := group.listed():
            tables.append(
                table((), _capped([(each.name, tag("span", each.value, class_=each.tone)) for each in listed]))
            )
        if tables:
            blocks.append(_block(group.title, *tables))
    return tag("div", *blocks, class_="columns")


def _nodes(result: PartResult, manifest: PartManifest) -> Markup:
    rows = [
        (
            proxy.node_name,
            material_label(proxy.material),
            *(each.value for each in node_figures(proxy)),
            tag(
                "span",
                tag("span", ROLE_SYMBOLS[row.role], style=f"color:{ROLE_COLOURS[row.role]}"),
                " ",
                tr(ROLE_LABELS[row.role]),
            ),
            enclosure_detail(row),
        )
        for proxy, row in zip(manifest.proxies, result.enclosure, strict=True)
    ]
    names = [each.name for each in node_figures(manifest.proxies[0])]
    headings = tr("Node"), tr("Material"), *names, tr("Role"), ""
    return _block(tr("Nodes"), table(headings, _capped(rows), right=range(2, 2 + len(names))))


def _figures(baked: Subject) -> Iterator[Markup]:
    if isinstance(baked, Assembly):
        parts = [(slot_label(part.slot), short_name(part.reference), GRAMS(part.mass_grams)) for part in baked.parts]
        yield _groups(*vehicle_figures(baked))
        yield _block(tr("Parts"), table((), parts, (2,)))
    elif isinstance(baked, TrackResult) and (track := baked.manifest):
        yield _groups(track_figures(track), weather_figures(track.weather))
    elif isinstance(baked, PartResult) and (manifest := baked.manifest):
        yield _groups(*part_figures(baked))
        yield _nodes(baked, manifest)


def section_contents(entry: Entry, baked: Subject | None) -> Iterator[Markup]:
    if entry.error or baked is None:
        yield from (tag("p", line, class_="error") for line in problems(entry))
        return
    yield tag("div", *_pictures(baked), class_="columns")
    findings = [
        (
            tag("span", tr(SEVERITY_LABELS[each.severity]), class_=each.severity),
            words.message(each),
            tag("code", each.code),
        )
        for each in entry.findings
    ]
    yield _block(tr("Findings"), table((), _capped(findings)) if findings else tag("p", tr("Nothing to report.")))
    if entry.change and entry.change.differences:
        headings = tr("Node"), tr("Figure"), tr("Before"), tr("After"), tr("Change")
        rows = [difference_row(each) for each in entry.change.differences]
        yield _block(tr("Differences"), table(headings, _capped(rows), (2, 3, 4)))
    yield from _figures(baked)
    hashes = [(tr("Digest"), entry.digest), *((label, entry.hashes.get(key)) for key, label in HASH_NAMES.items())]
    if known := [(label, tag("code", value)) for label, value in hashes if value]:
        yield _block(tr("Hashes"), table((), known))
