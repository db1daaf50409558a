"""The wheel designer: sliders and a cross-section that can be dragged."""
