"""The 3D view. It draws what it is given and computes no physics.

`viewport.view.View` is the widget. Pictures drawn by `raster` need no display.
"""
