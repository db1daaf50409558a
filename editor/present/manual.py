"""Turns the manual's pages into the HTML that Qt shows."""

import re
from functools import cache
from itertools import pairwise

import resources

# Building a wheel or the bundle copies docs/ into the resources. A checkout has only the original.
_INSTALLED = resources.FOLDER / "manual"
FOLDER = _INSTALLED if _INSTALLED.is_dir() else resources.FOLDER.parent / "docs"
GUIDES = ("make-a-wheel.md", "make-a-wheel.zh-TW.md", "bodies.md", "tune-aero.md", "check-builtins.md")  # listed first
IMAGE_WIDTH_PX = 640


def finding_address(code: str) -> str:
    return f"findings.md#{code}"


def address_in_language(address: str, language: str) -> str:
    """Gives the page's translation if it has one. An anchor names an English heading, so it keeps the English page."""
    translation = address.replace(".md", f".{language}.md")
    return translation if translation in page_texts() else address


@cache
def page_texts() -> dict[str, str]:
    """Maps each page's file name to its Markdown. The guides come first, and the rest follow by title."""
    texts = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    others = sorted(texts.keys() - set(GUIDES), key=lambda name: title_of(texts[name]).removeprefix("The "))
    return {name: texts[name] for name in (*GUIDES, *others) if name in texts}


def title_of(markdown: str) -> str:
    heading = re.search(r"^# (.+)", markdown, re.MULTILINE)
    return heading[1].replace("`", "") if heading else ""


def anchor_of(heading: str) -> str:
    """Makes the anchor as GitHub does, so that the same links work there and in the window."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


@cache
def page_html(name: str) -> str:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable("table")
    tokens = parser.parse(page_texts()[name])
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor_of(following.content))
        elif token.type == "table_open":
            token.attrs.update(cellspacing=0, cellpadding=5, width="100%")
        for child in token.children or ():
            if child.type == "image":
                child.attrSet("width", IMAGE_WIDTH_PX)
            elif child.type == "link_open" and str(child.attrGet("href")).startswith("../"):
                del child.attrs["href"]  # a file of the source tree, which an installed editor lacks
    return str(parser.renderer.render(tokens, parser.options, {}))
