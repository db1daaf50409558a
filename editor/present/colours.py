"""The colours of both themes, as "#rrggbb". Pictures and reports share them with the window."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["", "heading", "headline", "muted", "error", "warning", "good"]

# From the Okabe–Ito set, which stays distinct without colour vision; each reads on a light and a dark ground.
ROLE_COLOURS = {
    "rim": "#3f9be0",
    "enclosed": "#12b386",
    "grazing": "#e69f00",
    "protruding": "#d9569c",
    "exposed": "#8a93a1",
}
SERIES_COLOURS = ("#3f9be0", "#e69f00", "#12b386", "#d9569c", "#e0632a", "#8f7be8", "#b5a900", "#8a93a1")


@dataclass(frozen=True)
class Colours:
    is_dark: bool
    window: str
    panel: str
    control: str
    border: str
    text: str
    muted: str
    accent: str
    selection: str
    view_top: str
    view_bottom: str
    grid: str
    error: str
    warning: str
    good: str

    def severity(self, severity: str) -> str:
        return {"error": self.error, "warning": self.warning}.get(severity, self.muted)


DARK = Colours(
    is_dark=True,
    window="#1b1e23",
    panel="#23272e",
    control="#2f343d",
    border="#3a404b",
    text="#e6e9ee",
    muted="#9ba4b2",
    accent="#5aaef0",
    selection="#2c4f73",
    view_top="#2c323c",
    view_bottom="#15171b",
    grid="#4a5260",
    error="#ff7b72",
    warning="#f0b429",
    good="#3fd0a3",
)
LIGHT = Colours(
    is_dark=False,
    window="#eceff3",
    panel="#ffffff",
    control="#f5f7f9",
    border="#c9cfd8",
    text="#1c2128",
    muted="#5a6472",
    accent="#1468b3",
    selection="#cfe5f8",
    view_top="#fbfcfe",
    view_bottom="#d9dfe8",
    grid="#a9b2c0",
    error="#c62828",
    warning="#9a6200",
    good="#067a59",
)
