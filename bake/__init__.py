"""The shared core: a model in, a manifest out. Loads no Qt."""

__all__: list[str] = []
