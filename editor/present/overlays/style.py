"""The colours of the 3D view, and its grid."""

from editor.present.colours import SERIES_COLOURS, Colours
from editor.present.i18n import tr
from viewport.overlays import Grid, Style

CENTRE_COLOUR = "#f7cf1d"
INERTIA_COLOUR = SERIES_COLOURS[5]
AIR_COLOUR = "#2bb8c9"


def view_style(colours: Colours) -> Style:
    return Style(
        sky=colours.view_top,
        ground=colours.view_bottom,
        grid=colours.muted,
        text=colours.text,
        quiet_text=colours.muted,
        panel=colours.panel,
        selection="#ffffff" if colours.is_dark else "#f25c05",
    )


def ground_grid(height_m: float, has_nose: bool = True) -> Grid:
    return Grid(height_m, tr("Grid {step}"), tr("Nose") if has_nose else "")
