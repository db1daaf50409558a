"""Brings the translation catalogue up to date with the source, using Qt's `lupdate` and `lrelease`.

Run it, fill in what is unfinished with Qt Linguist, and run it again.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from editor.present.i18n import CONTEXT

ROOT = Path(__file__).parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "editor_zh_TW.ts"
PACKAGES = ("bake", "sim", "editor")


def qt_tool(name: str, *arguments: object) -> None:
    subprocess.run([Path(sys.executable).parent / f"pyside6-{name}", "-silent", *map(str, arguments)], check=True)


def source_texts(paths: list[Path] | None = None) -> list[str]:
    """Lists every literal inside `tr` or `phrase`, in the order of the files."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        files = sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
        qt_tool("lupdate", "-tr-function-alias", "tr+=phrase", "-no-sort", *(paths or files), "-ts", found)
        return list(read(found))


def read(catalogue: Path) -> dict[str, str]:
    """Maps each source text to its translation, which is empty unless it is finished."""
    return {
        message.findtext("source", ""): ""
        if message.find("translation[@type]") is not None
        else message.findtext("translation", "")
        for message in ElementTree.parse(catalogue).iter("message")
    }


def write(translations: dict[str, str]) -> None:
    """`lupdate` files each text under its class; the editor looks them all up in one context."""
    root = ElementTree.Element("TS", version="2.1", language="zh_TW", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, translation in sorted(translations.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    CATALOGUE.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', "utf-8")
    for catalogue in CATALOGUE.parent.glob("*.ts"):
        qt_tool("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))


if __name__ == "__main__":
    known = read(CATALOGUE)
    current = {text: known.get(text, "") for text in source_texts()}
    write(current)
    print(f"{len(current)} texts, {sum(not each for each in current.values())} unfinished, in {CATALOGUE}")
