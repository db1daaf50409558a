from tests.editor.part.conftest import answers

__all__ = ["answers"]
