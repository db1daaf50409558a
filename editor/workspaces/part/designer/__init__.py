"""The wheel designer: sliders and a cross-section that can be dragged."""

__all__: list[str] = []
