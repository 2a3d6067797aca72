import ast
import re
from string import Formatter

import pytest

from qtmines.refusal import Cause
from qtmines.text import refusals
from qtmines.text.language import set_language, tr
from scripts.translate import CATALOGUE, read_catalogue, strings_in_the_source
from tests.commands import ROOT

TRANSLATIONS = read_catalogue(CATALOGUE)
CURE = "run scripts/translate.py"
SHOWS_TEXT = re.compile(
    r"print|warn|inform|ask|button|plain_label|Failure|Message|add(Row|Tab|Item)"
    r"|set(Text|WindowTitle|AccessibleName|ToolTip)|Q(Label|CheckBox|PushButton|Action|Menu)"
)


def calls():
    for path in (ROOT / "qtmines").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield path, getattr(node.func, "id", getattr(node.func, "attr", "")), node.args


def test_every_string_is_translated_and_none_is_left_over():
    written = {ast.literal_eval(arguments[0]) for _, name, arguments in calls() if name == "tr"}
    assert written == set(strings_in_the_source()), "lupdate misses a tr() inside an f-string"
    assert written == {source for source, chinese in TRANSLATIONS.items() if chinese}, CURE
    assert written == set(TRANSLATIONS), CURE


def test_the_compiled_file_is_current():
    set_language("zh_CN")
    assert {source: tr(source) for source in TRANSLATIONS} == TRANSLATIONS, CURE


def test_no_words_are_shown_without_tr():
    bare = [
        (path.name, argument.value)
        for path, name, arguments in calls()
        if SHOWS_TEXT.fullmatch(name)
        for argument in arguments
        if isinstance(argument, ast.Constant) and re.search("[a-z]{3}", str(argument.value))
    ]
    assert bare == []


def test_a_translation_has_its_source_s_fields_and_mnemonic():
    def shape(text):
        fields = {field for _, field, _, _ in Formatter().parse(text) if field}
        return fields, re.findall("%[sr]", text), re.findall("&(.)", text.upper())

    assert [s for s, chinese in TRANSLATIONS.items() if shape(s) != shape(chinese)] == []


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_cause_has_words_of_its_own(language):
    set_language(language)
    assert len(set(refusals._messages().values())) == len(Cause)
