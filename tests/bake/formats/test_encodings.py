"""Names in files that are not Unicode."""

import pytest
from pytest import approx

from bake.files.text import LANGUAGE_VARIABLE
from editor.present import words
from tests import model_files as files
from tests.cad_files import collada
from tests.model_files import codes, names, volume


@pytest.fixture
def speak(monkeypatch):
    return lambda language: monkeypatch.setenv(LANGUAGE_VARIABLE, language)


def said(source):
    return [(note.severity, words.message(note)) for note in source.notes if note.code == "encoding"]


@pytest.mark.parametrize(
    ("language", "name", "encoding", "read_as"),
    [
        ("zh-TW", "鋼", "cp950", "big5hkscs"),
        ("zh_HK.UTF-8", "許功蓋", "cp950", "big5hkscs"),
        ("zh_CN.UTF-8", "轮胎", "gbk", "gb18030"),
        ("ja_JP.UTF-8", "タイヤ表", "cp932", "cp932"),
        ("de_DE.UTF-8", "Größe", "cp1252", "cp1252"),
    ],
)
def test_text_is_read_in_the_users_own_code_page_which_is_named(opened, speak, language, name, encoding, read_as):
    speak(language)
    late = "vn 0 1 0\n" * 30_000 + files.obj(head=f"o {name}")
    texts = {"a.stl": files.text_stl(name), "a.obj": late, "a.gltf": files.Gltf().with_brick(name).text()}
    for file, text in texts.items():
        source = opened(text.encode(encoding), file)
        ((_, message),) = said(source)
        assert (names(source), volume(source)) == ([name], approx(30))
        assert read_as in message and "--encoding" in message
        source = opened(text.encode(), file)
        assert (names(source), said(source)) == ([name], [])
    comment = f"comment {name}\nelement".encode(encoding)
    assert volume(opened(files.ply(layout="binary_big_endian").replace(b"element", comment, 1), "a.ply")) == approx(30)


def test_a_refusal_that_a_wrong_guess_may_have_caused_names_the_option(refusal, speak):
    speak("de_DE")
    assert "--encoding" in refusal(files.obj(head="o 輪胎").encode("big5"), "a.obj", assign={"輪胎": "steel"})
    assert "--encoding" in refusal(files.Gltf().with_brick("許功蓋").text().encode("big5"), "a.gltf")


@pytest.mark.parametrize(
    ("declared", "written"), [("Big5", "cp950"), ("GB2312", "gbk"), ("UTF-16", "utf-16"), ("UTF-16", "utf-8")]
)
def test_xml_is_read_as_it_declares(opened, speak, declared, written):
    speak("ja_JP")
    material = '<library_materials><material id="paint" name="鋼"/></library_materials>'
    text = collada(libraries=material).replace("Brick", "輪圈").replace("utf-8", declared)
    source = opened(text.encode(written), "a.dae", type="tire")
    assert (source.node("輪圈").material, "encoding" in codes(source.notes)) == ("steel", "UTF" not in declared)
    model = files.model_xml().replace("Brick", "輪圈").replace("UTF-8", declared).encode(written)
    assert names(opened(files.three_mf(model), "a.3mf")) == ["輪圈"]


def test_xml_that_is_not_what_it_declares(opened, refusal):
    data = collada().replace("Brick", "輪圈").encode("big5")
    ((severity, message),) = said(opened(data, "a.dae"))
    assert severity == "warning" and "--encoding" in message
    assert names(opened(data, "a.dae", encoding="big5")) == ["輪圈"]
    assert "unknown encoding “big6”" in refusal(data.replace(b"utf-8", b"big6"), "a.dae")
