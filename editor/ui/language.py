"""Chooses the window's language and installs its translations."""

import os
import re
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

from bake.files.text import LANGUAGE_VARIABLE
from editor.present import i18n
from resources import FOLDER

LANGUAGES = {"en": "English", "zh-TW": "繁體中文"}  # each in its own language, so that anyone can find theirs
# For Windows, macOS and Linux. Left to itself, Qt may draw Han characters and their punctuation in a Japanese font.
TAIWAN_FONTS = ("Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC")
_OPTION_ASIDE = re.compile(r" ?[(（][^()（）]*--[a-z][^()（）]*[)）]")
_installed: list[QTranslator] = []


def from_system(preferences: list[str]) -> str:
    """Picks the first system language that the editor has. Hong Kong and Macao read Traditional Chinese too."""
    for locale in map(QLocale, preferences):
        if locale.script() == QLocale.Script.TraditionalHanScript:
            return "zh-TW"
        if locale.language() == QLocale.Language.English:
            break
    return "en"


def without_options(template: str) -> str:
    """Drops each parenthesis that names a command-line option. Only the commands, which have no translator, show it."""
    return _OPTION_ASIDE.sub("", template) if "--" in template else template


@cache
def translator_for(language: str) -> Callable[[str], str]:
    """Translates into a key of LANGUAGES, whatever the window's language is."""
    translator = QTranslator()
    translator.load(f"editor_{language.replace('-', '_')}", str(FOLDER / "translations"))
    return lambda text: without_options(translator.translate(i18n.CONTEXT, text) or text)


def install(choice: str) -> None:
    """Installs a key of LANGUAGES, or for any other choice the system's. Widgets that exist keep their text."""
    language = choice if choice in LANGUAGES else from_system(QLocale.system().uiLanguages())
    os.environ[LANGUAGE_VARIABLE] = language
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale(language))  # gives number fields the decimal point that the figures have
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    own_folder = str(FOLDER / "translations")
    for name, folder in (("qtbase", qt_folder), ("qtgaps", own_folder), ("editor", own_folder)):
        translator = QTranslator()
        if translator.load(f"{name}_{language.replace('-', '_')}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    i18n.set_translator(cache(lambda text: without_options(QCoreApplication.translate(i18n.CONTEXT, text))))


def choose_fonts() -> None:
    """Sets the installed language's fonts. `install` cannot, since it also runs in processes without fonts."""
    is_chinese = QLocale().language() == QLocale.Language.Chinese
    font = QApplication.font()
    latin_family = QFontInfo(font).family()  # the real one: in a list, an alias such as "Sans Serif" is passed over
    font.setFamilies([latin_family, *(TAIWAN_FONTS if is_chinese else ())])
    QApplication.setFont(font)
