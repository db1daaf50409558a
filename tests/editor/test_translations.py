import ast
import re
import runpy
import string
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from editor.i18n import tr
from editor.shell import language
from editor.shell.shortcuts import actions_in
from editor.shell.tabs import TABS
from editor.words.terms import ROLE_LABELS, material_label

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
CATALOGUE = TOOL["read"](TOOL["CATALOGUE"])


@pytest.fixture
def chinese(qapp):
    language.install("zh-TW")
    yield
    language.install("en")


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def marked_arguments():
    for path in (path for package in TOOL["PACKAGES"] for path in (ROOT / package).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in ("tr", "phrase"):
                yield path, call.args[0]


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
    assert {source: tr(source) for source in CATALOGUE} == CATALOGUE


def test_the_games_own_terms_are_used(chinese):
    labels = [tr(label) for label in ROLE_LABELS.values()]
    assert labels == ["被外圈包覆，只計質量", "擦邊，保留碰撞", "凸出外圈，保留碰撞", "滾動外圈", "保留碰撞"]
    assert material_label("hard_rubber") == "硬橡膠 (hard_rubber)"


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
def test_no_english_phrase_shows_in_the_chinese_window(qtbot, chinese, window, key):
    """Catches text that never went through `tr`. Ids, units and node names are single words."""
    workspace = window.show_workspace(key)
    qtbot.waitUntil(lambda: not workspace.is_busy(), timeout=60_000)
    texts = {re.sub("<[^>]*>", "", text) for text in visible_texts(window)}
    chinese_texts = {text for text in texts if re.search("[\u4e00-\u9fff]", text)}
    assert len(chinese_texts) > 40
    english = [text for text in texts - chinese_texts if text in CATALOGUE or re.search("[A-Za-z]{3} [a-z]{3}", text)]
    assert sorted(text for text in english if CATALOGUE.get(text) != text) == []
