import ast
import re
import runpy
import string
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from PySide6.QtGui import QFontDatabase, QFontMetrics, QTextLayout
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from bake.editing.wheel import Redesign
from bake.game.preflight import preflight_export
from bake.generators.wheel_design import design_of
from editor.present.i18n import tr
from editor.present.words.terms import ROLE_LABELS, material_label
from editor.present.words.vehicle import car_label
from editor.shell.shortcuts import actions_in
from editor.shell.tabs import TABS
from editor.ui import language

ROOT = Path(__file__).parents[3]
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
CATALOGUE = TOOL["read"](TOOL["CATALOGUE"])


@pytest.fixture
def chinese(qapp):
    language.install("zh-TW")
    language.choose_fonts()
    yield
    language.install("en")
    language.choose_fonts()


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@cache
def marked_arguments():
    paths = (path for package in TOOL["PACKAGES"] for path in (ROOT / package).rglob("*.py"))
    texts = {path: text for path in paths if re.search(r"\b(tr|phrase)\(", text := path.read_text("utf-8"))}
    return [
        (path, call.args[0])
        for path, text in texts.items()
        for call in ast.walk(ast.parse(text))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in ("tr", "phrase")
    ]


def test_every_marked_text_is_translated_and_none_is_left_over():
    texts = set(TOOL["source_texts"]())
    assert sorted(text for text in texts if not CATALOGUE.get(text)) == [], "run ./run translate and fill these in"
    assert sorted(set(CATALOGUE) - texts) == []


def test_lupdate_sees_each_text_as_python_does():
    literals = {argument.value for _, argument in marked_arguments() if isinstance(argument, ast.Constant)}
    assert sorted(literals - set(CATALOGUE)) == []
    assert [path for path, argument in marked_arguments() if isinstance(argument, ast.JoinedStr | ast.BinOp)] == []


def test_translations_keep_their_placeholders():
    assert [source for source, text in CATALOGUE.items() if fields(source) != fields(text)] == []


def test_a_sentence_is_not_its_own_translation():
    sentences = [source for source in CATALOGUE if len(re.findall(r"(?<![{\w])[a-z]{3,}\b", source)) > 1]
    assert [source for source in sentences if not re.search("[\u4e00-\u9fff]", CATALOGUE[source])] == []


def test_the_compiled_catalogue_is_current(chinese):
    assert [tr(source) for source in CATALOGUE] == list(map(language.without_options, CATALOGUE.values()))


def test_the_games_own_terms_are_used(chinese):
    labels = [tr(label) for label in ROLE_LABELS.values()]
    assert labels == ["被外圈包覆，只計質量", "擦邊，保留碰撞", "凸出外圈，保留碰撞", "滾動外圈", "保留碰撞"]
    assert material_label("hard_rubber") == "硬橡膠 (hard_rubber)"


def test_one_thing_has_one_term():
    """The rivals of the terms in docs/architecture.md."""
    rivals = "介入|耐磨量|(?<!轉動)慣量|車輪|輪轂|試駕|掛載點|副本|鏡像|量測|數據|3D 檢視|為遊戲匯出|曝露|您"
    assert [text for text in CATALOGUE.values() if re.search(rivals, text)] == []


def test_no_character_is_a_simplified_one():
    han = {each for text in CATALOGUE.values() for each in re.findall("[\u4e00-\u9fff]", text)}
    assert sorted(each for each in han if not each.encode("big5", "ignore")) == []


def test_chinese_is_drawn_in_a_taiwanese_font(qapp, chinese):
    if not set(language.TAIWAN_FONTS) & set(QFontDatabase.families()):
        pytest.skip("no font for Taiwan is installed")
    layout = QTextLayout("骨架，車頭。", qapp.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} <= set(language.TAIWAN_FONTS)


def test_units_keep_the_font_that_they_have_in_english(qapp):
    """A Chinese font would draw the dot of g·mm² a whole character wide."""
    widths = []
    for choice in ("zh-TW", "en"):
        language.install(choice)
        language.choose_fonts()
        widths.append(QFontMetrics(qapp.font()).horizontalAdvance("g·mm²"))
    assert widths[0] == widths[1]


def test_a_stock_cars_name_is_translated_and_an_authors_is_not(chinese):
    assert [car_label(name) for name in ("Speed", "Heavy", "Drag")] == ["速度型", "重裝型", "Drag"]


def test_a_new_wheels_nodes_are_named_in_chinese(qtbot, chinese, window, unpainted):
    workspace = window.show_workspace("part")
    qtbot.waitUntil(lambda: not workspace.is_busy(), timeout=60_000)
    assert [node.name for node in workspace.document.source.nodes] == ["輪胎", "輪框", "輻條", "Mount_Tire"]
    workspace.commands["new-tire"].trigger()
    qtbot.waitUntil(lambda: workspace.panels.has_design and not workspace.is_busy(), timeout=60_000)
    assert preflight_export(workspace.session.part).accepted
    source = workspace.document.source
    wider = Redesign(replace(design_of(source), width_mm=20)).apply(source)
    assert [node.name for node in wider.mesh_nodes] == ["輪胎", "輪框"]
    assert wider.node("輪框").mesh is not source.node("輪框").mesh


@pytest.mark.parametrize(
    ("preferences", "expected"),
    [
        (["zh-TW"], "zh-TW"),
        (["zh-HK", "en"], "zh-TW"),
        (["ja-JP", "zh-Hant"], "zh-TW"),
        (["en-GB", "zh-TW"], "en"),
        (["zh-CN"], "en"),
        ([], "en"),
    ],
)
def test_the_language_follows_the_system(preferences, expected):
    assert language.from_system(preferences) == expected


def visible_texts(window):
    for widget in window.findChildren(QWidget):
        yield from (widget.toolTip(), widget.accessibleName())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
    for action in actions_in(window.menus):
        yield from (action.text(), action.toolTip())


@pytest.mark.parametrize("key", TABS)
def test_no_english_phrase_shows_in_the_chinese_window(qtbot, chinese, window, unpainted, monkeypatch, key):
    """Catches text that never went through `tr`. Ids, units and node names are single words."""
    monkeypatch.setattr("editor.present.reports.assets.folder_check.ASSET_IDS", ("builtin:tire-01",))
    workspace = window.show_workspace(key)
    qtbot.waitUntil(lambda: not workspace.is_busy(), timeout=60_000)
    texts = {re.sub("<[^>]*>", "", text) for text in visible_texts(window)}
    chinese_texts = {text for text in texts if re.search("[\u4e00-\u9fff]", text)}
    assert len(chinese_texts) > 40
    english = [text for text in texts - chinese_texts if text in CATALOGUE or re.search("[A-Za-z]{3} [a-z]{3}", text)]
    assert sorted(text for text in english if CATALOGUE.get(text) != text) == []


def test_the_window_names_no_command_line_option():
    """Any text may reach the window, except those of the commands themselves. pip's options are not the editor's."""
    texts = {
        argument.value
        for path, argument in marked_arguments()
        if isinstance(argument, ast.Constant) and "cli" not in path.parts and "pip install" not in argument.value
    }
    assert sum("--only" in text for text in texts) > 5
    shown = [language.without_options(each) for text in texts for each in (text, CATALOGUE.get(text, ""))]
    assert [text for text in shown if re.search("--[a-z]", text)] == []
