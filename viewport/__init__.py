"""The 3D view. It draws what it is given and computes no physics.

`viewport.view.View` is the widget. `overlays`, `shape`, `camera` and `raster` load no Qt.
"""

__all__: list[str] = []
