"""Pictures as PNG, and annotated pictures as SVG, without Qt."""

import base64
import html
import io
import unicodedata
from collections.abc import Iterable

from viewport.ink import TEXT_PX, Box, Ink, Text
from viewport.raster import Pixels


def _encode_image(pixels: Pixels, image_format: str, **settings: int) -> bytes:
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(pixels).save(file, image_format, **settings)
    return file.getvalue()


def png_bytes(pixels: Pixels) -> bytes:
    return _encode_image(pixels, "PNG")


def data_uri(pixels: Pixels, lossy: bool = False) -> str:
    """Encodes a picture as PNG or, if `lossy`, as WebP, which is a tenth of the size and quicker to write."""
    data = _encode_image(pixels, "WEBP", quality=85, method=0) if lossy else png_bytes(pixels)
    return f"data:image/{'webp' if lossy else 'png'};base64,{base64.b64encode(data).decode()}"


def estimate_width(text: str, bold: bool) -> float:
    """Estimates pixels in a common sans-serif face. The SVG stretches text to this, so boxes hold it in any browser."""
    ems = (
        1.0
        if unicodedata.east_asian_width(each) in "WF"
        else 0.3
        if each in " .,:'()ijlftrI"
        else 0.56 + 0.1 * each.isupper()
        for each in text
    )
    return sum(ems) * TEXT_PX * (1.08 if bold else 1)


def _element(ink: Ink) -> str:
    if isinstance(ink, Text):
        stretch = f'textLength="{estimate_width(ink.text, ink.bold):.0f}" lengthAdjust="spacingAndGlyphs"'
        style = ['text-anchor="middle"' if ink.centred else stretch, 'font-weight="bold"' * ink.bold]
        place = f'x="{ink.x:.1f}" y="{ink.y + TEXT_PX * 0.36:.1f}"'
        return f'<text {place} fill="{ink.colour}" {" ".join(style)}>{html.escape(ink.text)}</text>'
    if isinstance(ink, Box):
        rect = ink.rect
        return (
            f'<rect x="{rect.x:.1f}" y="{rect.y:.1f}" width="{rect.width:.1f}" height="{rect.height:.1f}" '
            f'rx="{ink.radius}" fill="{ink.fill}" fill-opacity="{ink.opacity}" stroke="{ink.border or "none"}"/>'
        )
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in ink.points)
    paint = f'fill="none" stroke="{ink.colour}" stroke-width="{ink.width}"' if ink.width else f'fill="{ink.colour}"'
    return f'<polyline points="{points}" {paint} opacity="{ink.opacity}"/>'


def svg(image_uri: str, width_px: float, height_px: float, ink: Iterable[Ink], description: str) -> str:
    """Writes a picture and its ink as SVG for use inside HTML. `ink` was laid out with `estimate_width`."""
    return (
        f'<svg viewBox="0 0 {width_px} {height_px}" role="img" aria-label="{html.escape(description)}" '
        f'font-size="{TEXT_PX}"><image width="{width_px}" height="{height_px}" href="{image_uri}"/>'
        f"{''.join(map(_element, ink))}</svg>"
    )
