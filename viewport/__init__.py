"""The 3D view. It draws what it is given and computes no physics."""

__all__: list[str] = []
