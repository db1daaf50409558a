"""An image laid over a solid, and how the software rasteriser reads it."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import Integers
from bake.geometry.types import Floats, Singles

Wrap = Literal["repeat", "mirror", "clamp"]
Alpha = Literal["opaque", "cutout", "blend"]  # a cutout has holes where its opacity is under a half


@dataclass(frozen=True, eq=False)
class Texture:
    """`levels` are (height, width, 4) sRGB bytes, each half the size of the one before. Row 0 lies at v = 0."""

    levels: tuple[NDArray[np.uint8], ...]
    alpha: Alpha = "opaque"
    wraps: tuple[Wrap, Wrap] = ("repeat", "repeat")
    is_blocky: bool = False  # whether texels are shown as squares from close by

    @staticmethod
    def of(pixels: NDArray[np.uint8], **options: Any) -> "Texture":
        """Makes the levels. The options are the other fields."""
        from PIL import Image

        levels = [np.ascontiguousarray(pixels)]
        image: Any = Image.fromarray(pixels)
        while image.size != (1, 1):
            image = image.resize((max(image.width // 2, 1), max(image.height // 2, 1)), Image.Resampling.BOX)
            levels.append(np.asarray(image))
        return Texture(tuple(levels), **options)

    def level_for(self, uv_area_per_pixel: Floats) -> Integers:
        """Picks the level whose texels are about as large as a pixel."""
        height, width, _ = self.levels[0].shape
        level = np.log2(np.maximum(uv_area_per_pixel * width * height, 1)) / 2
        return np.asarray(np.minimum(level, len(self.levels) - 1).astype(np.intp))

    def at(self, u: Floats, v: Floats, levels: Integers) -> Singles:
        """Samples the texture as (4, n) red, green, blue and opacity, from 0 to 1."""
        found = np.empty((len(u), 4), np.float32)
        for level in np.flatnonzero(np.bincount(levels)):
            chosen = levels == level
            found[chosen] = self._sample_level(self.levels[level], u[chosen], v[chosen])
        return found.T / np.float32(255)

    def _sample_level(self, pixels: NDArray[np.uint8], u: Floats, v: Floats) -> NDArray[Any]:
        height, width, _ = pixels.shape

        def texels(x: Floats, y: Floats) -> NDArray[np.uint8]:
            return pixels[_wrap_indices(y, height, self.wraps[1]), _wrap_indices(x, width, self.wraps[0])]

        if self.is_blocky:
            return texels(np.floor(u * width), np.floor(v * height))
        left, right_share = np.divmod(u * width - 0.5, 1)
        top, lower_share = np.divmod(v * height - 0.5, 1)
        across = right_share[:, None]
        down = lower_share[:, None]
        upper, lower = (texels(left, y) * (1 - across) + texels(left + 1, y) * across for y in (top, top + 1))
        return np.asarray(upper * (1 - down) + lower * down)


def _wrap_indices(places: Floats, size: int, wrap: Wrap) -> Integers:
    if wrap == "repeat":
        places = places % size
    elif wrap == "mirror":
        places = np.minimum(places % (2 * size), (-1 - places) % (2 * size))
    return np.clip(np.nan_to_num(places), 0, size - 1).astype(np.intp)
