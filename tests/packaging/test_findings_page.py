import importlib
import runpy
import sys
from collections import Counter
from pathlib import Path

import pytest

import bake.editing
import editor.present.words.findings
from bake.editing.edit import Edit
from bake.editing.fixes import Fix, all_fixes, fixes_for_node, offers
from bake.editing.stored import edit_kinds, edits_from_json, edits_to_json
from bake.model.findings import Finding
from bake.support.discovery import modules_in
from editor.present import words
from editor.present.words.fixes import edit_label, offer_label
from tests.results import baked
from tests.shapes import tire

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "packaging" / "findings_page.py"))
MODULES = modules_in("editor.present.words.findings")
KEYS = [key for module in MODULES for key in module.MESSAGES]
REGISTERED = {key.partition("/")[0] for key in KEYS}


@pytest.fixture(scope="module")
def emitted():
    return TOOL["emitted_by_project"]()


def test_the_page_is_current(emitted):
    assert TOOL["PAGE"].read_text("utf-8") == TOOL["page"](emitted), "run: python packaging/findings_page.py"


def test_every_code_that_a_rule_emits_has_words(emitted):
    assert emitted.keys() - REGISTERED == set()


def test_every_code_with_words_is_emitted(emitted):
    detailed = {code for module in MODULES for code in getattr(module, "DETAILS", ())}
    assert (REGISTERED | detailed) - emitted.keys() == set()


def test_every_fix_that_a_finding_names_exists(emitted):
    assert {fix for found in emitted.values() for fix in found["fixes"]} - all_fixes().keys() == set()


def test_no_message_and_no_fix_is_registered_twice():
    modules = [*modules_in("bake.editing"), *modules_in("bake.game")]
    fixes = {each for module in modules for each in vars(module).values() if isinstance(each, Fix)}
    assert [key for key, count in Counter(KEYS).items() if count > 1] == []
    assert fixes == set(all_fixes().values())


def test_codes_are_read_through_choices_variables_and_helpers():
    source = """
ALWAYS = Finding("info", "e")

def rule(self, big):
    code = "a" if big else "b"
    yield Finding("error" if big else "info", code, fixes=("mend",))
    yield self.helper("c")
    yield self.helper("d", severity="info")

def helper(self, code, severity="warning"):
    return Finding(severity, code)
"""
    assert TOOL["emitted"]([source]) == {
        "a": {"severity": {"error", "info"}, "fixes": {"mend"}},
        "b": {"severity": {"error", "info"}, "fixes": {"mend"}},
        "c": {"severity": {"warning"}, "fixes": set()},
        "e": {"severity": {"info"}, "fixes": set()},
        "d": {"severity": {"info"}, "fixes": set()},
    }


def test_a_computed_code_is_refused():
    with pytest.raises(ValueError, match="literals"):
        TOOL["emitted"](['def rule(side):\n    return Finding("error", f"{side}-missing")'])


NEW_FIX = """
from bake.editing.edit import Edit
from bake.editing.fixes import fix

class Sign(Edit, kind="sign", label="Sign as {author}"):
    author: str

    def apply(self, source):
        return source.with_extras(author=self.author)

@fix("sign", "Sign", for_node=lambda result, name: name == "Tire")
def sign(request):
    return request.offer(Sign("Lin"), "Sign {node} as {author}", author="Lin")
"""


@pytest.fixture
def new_modules(tmp_path, monkeypatch):
    """Puts one more module in each of the two packages, and takes all trace of them away afterwards."""
    sources = {bake.editing: NEW_FIX, editor.present.words.findings: 'MESSAGES = {"unsigned": "{node} is not signed."}'}
    caches = (all_fixes, edit_kinds, words._messages)
    monkeypatch.setattr(Edit, "defined", dict(Edit.defined))
    for package, source in sources.items():
        folder = tmp_path / package.__name__
        folder.mkdir()
        (folder / "signing.py").write_text(source, "utf-8")
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
    importlib.invalidate_caches()
    for cached in caches:
        cached.cache_clear()
    yield
    sys.modules["bake.editing.signing"].Sign.__module__ = __name__  # the class outlives its module
    for package in sources:
        del sys.modules[f"{package.__name__}.signing"], package.signing
    for cached in caches:
        cached.cache_clear()


def test_a_new_finding_and_its_fix_join_with_no_change_to_another_file(new_modules, tmp_path):
    result = baked(tire())
    assert words.message(Finding("info", "unsigned", "Tire")) == "Tire is not signed."
    assert fixes_for_node(result, "Tire") == ("sign",)
    (offer,) = offers(result, "sign", "Tire")
    assert (offer_label(offer), edit_label(offer.edit)) == ("Sign Tire as Lin", "Sign as Lin")
    assert offer.result.source.extras["author"] == "Lin"
    assert edits_to_json([offer.edit], tmp_path) == [{"edit": "sign", "author": "Lin"}]
    assert edits_from_json([{"edit": "sign", "author": "Lin"}], tmp_path) == (offer.edit,)
