import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("bake", "sim", "viewport", "editor", "blender")


def test_a_public_class_name_has_one_meaning():
    modules = (ast.parse(file.read_bytes()) for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    names = Counter(node.name for module in modules for node in module.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
