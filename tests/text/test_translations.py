import ast
import re
from string import Formatter

import pytest

from qtmines.engine.game import Action, Move
from qtmines.errors.refusal import Cause
from qtmines.terminal.prompts import parse_command
from qtmines.text import refusals
from qtmines.text.language import set_language, tr
from scripts.translate import FOLDER, read_catalogue, strings_in_the_source
from tests.commands import ROOT

CATALOGUES = {path.stem[len("qtmines_") :]: read_catalogue(path) for path in FOLDER.glob("*.ts")}
each_language = pytest.mark.parametrize("language", CATALOGUES)
ADVICE = "run python -m scripts.translate"
SHOWS_TEXT = re.compile(
    r"print|warn|inform|ask|button|plain_label|Failure|Message|add(Row|Tab|Item)"
    r"|set(Text|WindowTitle|AccessibleName|ToolTip)|Q(Label|CheckBox|PushButton|Action|Menu)"
)


def calls():
    for path in (ROOT / "qtmines").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield path, getattr(node.func, "id", getattr(node.func, "attr", "")), node.args


@pytest.mark.slow
@each_language
def test_every_string_is_translated_and_none_is_left_over(language):
    written, catalogue = set(strings_in_the_source()), CATALOGUES[language]
    assert written == {source for source, forms in catalogue.items() if forms}, ADVICE
    assert written == set(catalogue), ADVICE


@each_language
def test_the_compiled_file_is_current(language):
    set_language(language)
    for source, forms in CATALOGUES[language].items():
        shown = tr(source.text, context=source.context, count=7 if source.has_plural else None)
        assert shown in [f.replace("{count}", "7") if source.has_plural else f for f in forms], (
            ADVICE
        )


def test_no_words_are_shown_without_tr():
    bare = [
        (path.name, argument.value)
        for path, name, arguments in calls()
        if SHOWS_TEXT.fullmatch(name)
        for argument in arguments
        if isinstance(argument, ast.Constant) and re.search("[a-z]{3}", str(argument.value))
    ]
    assert bare == []


@each_language
def test_a_translation_has_its_source_s_fields_and_mnemonic(language):
    def shape(text):
        fields = {field for _, field, _, _ in Formatter().parse(text) if field}
        return fields, re.findall("%[sr]", text), re.findall("&(.)", text.upper())

    pairs = CATALOGUES[language].items()
    assert [source for source, forms in pairs if shape(source.text) != shape(forms[-1])] == []


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_cause_has_words_of_its_own(language):
    set_language(language)
    assert len(set(refusals.cause_messages().values())) == len(Cause)


@pytest.mark.parametrize(
    ("word", "allowed_in"),
    [
        ("局面", "$^"),
        ("棋盘", "$^"),
        ("双击", r"(?i).*double.click.*|Chords too\.|c chord"),
        (r"^下一步(?! \(H\))", "$^"),  # it is the button that turns an explanation's page
    ],
)
def test_chinese_has_one_word_for_each_thing(word, allowed_in):
    using = [s.text for s, forms in CATALOGUES["zh_CN"].items() if re.search(word, "".join(forms))]
    assert [text for text in using if not re.fullmatch(allowed_in, text)] == []


@pytest.mark.parametrize("word", ["连开", "双击"])
def test_the_terminal_takes_both_chinese_words_for_a_chord(word):
    assert parse_command(f"{word} 3 4") == Move(Action.CHORD, (2, 3))
