import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument

import resources
from editor.present import manual
from editor.shell.tabs import TABS
from editor.ui import language
from editor.ui.widgets.findings import HELP_COLUMN
from editor.ui.widgets.manual_window import ManualWindow, show_manual
from tests.author import LEFT, Author
from tests.shapes import MM, node, ring, saved, tire


def top_line(shown):
    return shown.page.cursorForPosition(QPoint(30, 12)).block().text()


def test_every_workspace_has_a_page():
    assert {tab.manual_page for tab in TABS.values()} <= manual.page_texts().keys()


def test_every_link_in_the_shown_pages_has_its_anchor():
    pages = {name: manual.page_html(name) for name in manual.page_texts()}
    links = [
        (target or name, anchor)
        for name, html in pages.items()
        for target, anchor in re.findall(r'href="(?!https?:)([^"#]*)#?([^"]*)"', html)
    ]
    broken = [link for link in links if link[0] not in pages or (link[1] and f'id="{link[1]}"' not in pages[link[0]])]
    assert len(links) > 50 and broken == []


def test_f1_opens_the_page_of_the_workspace_in_front(qtbot, window):
    window.show_workspace("vehicle")
    qtbot.keyClick(window, Qt.Key_F1)
    shown = window.findChild(ManualWindow)
    title = manual.title_of(manual.page_texts()["vehicles.md"])
    assert shown.isVisible() and top_line(shown) == shown.pages.currentItem().text() == title


@pytest.mark.parametrize(("choice", "title"), [("en", "Make a wheel"), ("zh-TW", "製作輪子")])
def test_help_opens_make_a_wheel_in_the_windows_language(qtbot, window, request, choice, title):
    request.addfinalizer(lambda: language.install("en"))
    window.show_workspace("part")
    language.install(choice)
    qtbot.keyClick(window, Qt.Key_F1)
    shown = window.findChild(ManualWindow)
    assert top_line(shown) == shown.pages.currentItem().text() == title
    assert top_line(show_manual(window, "editing.md")) == "Editing a part"


def test_the_chinese_page_quotes_only_labels_that_are_on_screen():
    catalogue = (resources.FOLDER / "translations" / "editor_zh_TW.ts").read_text("utf-8")
    labels = {re.sub(r"\(&amp;.\)|…", "", text) for text in re.findall("<translation>(.*?)<", catalogue)}
    sidebar = (resources.FOLDER.parent / "blender" / "words.py").read_text("utf-8")
    labels |= set(re.findall('": "(.*)"', sidebar))
    page = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", manual.page_texts()["make-a-wheel.zh-TW.md"])
    quoted = {label for path in re.findall("「(.*?)」", page) for label in path.split(" ▸ ")}
    assert len(quoted) > 20 and quoted - labels == set()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_finding_opens_its_entry(qtbot, window, tmp_path, by_key):
    author = Author(window, saved(tire(node("Hub", ring(3 * MM, 11 * MM, -MM, 6.2 * MM))), tmp_path / "wheel.glb"))
    findings = author.panels.findings
    row = next(
        index for index in range(findings.topLevelItemCount()) if "graz" in findings.topLevelItem(index).toolTip(0)
    )
    cell = findings.visualRect(findings.model().index(row, 0 if by_key else HELP_COLUMN))
    qtbot.mouseClick(findings.viewport(), LEFT, pos=cell.center())
    if by_key:
        author.press("F1")
    assert top_line(window.findChild(ManualWindow)) == "grazing"


def test_links_pictures_and_going_back(window):
    shown = show_manual(window, "vehicles.md")
    picture = re.search(r'src="([^"]+)"', manual.page_html("vehicles.md"))[1]
    assert shown.page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(picture))
    shown.page.anchorClicked.emit(QUrl("view.md#layers"))
    assert top_line(shown) == "Layers"
    shown.page.backward()
    assert top_line(shown) == shown.pages.currentItem().text() == "Vehicles and the builtins"


def test_searching_keeps_the_pages_with_the_words_and_marks_them(qtbot, window):
    shown = show_manual(window, "editing.md")
    qtbot.keyClicks(shown.search, "swept VOLUME")
    assert shown.page.textCursor().selectedText().lower() == "swept volume"
    assert shown.pages.isRowHidden(0) and not shown.pages.isRowHidden(shown.pages.currentRow())
