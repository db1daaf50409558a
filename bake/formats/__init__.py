"""Reading and writing model files."""

__all__: list[str] = []
