"""Forwards names whose users are being moved to their new homes."""

from editor.present.units import METRES
from editor.present.words.terms import WEATHER_LABELS, WIND_DIRECTION_TIP

__all__ = ["METRES", "WEATHER_LABELS", "WIND_DIRECTION_TIP"]
