from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtmines.engine.kinds import Guessing, Kind, Size
from qtmines.engine.layout import random_layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.codes import SharedGame, decode_code, encode_code
from qtmines.formats.opening import open_text, setup_for
from tests.games import SMALL

GAME = SharedGame(SMALL, (4, 0))
CODE = encode_code(GAME)


@pytest.mark.slow
@given(st.integers(2, 24), st.integers(2, 30), st.randoms(use_true_random=True))
def test_any_game_comes_back(rows, columns, rng):
    size = Size(rows, columns, rng.randint(1, rows * columns - 1))
    first = rng.randrange(rows), rng.randrange(columns)
    layout = random_layout(size, first, rng, opening=False)
    game = SharedGame(layout, first, rng.choice(list(Guessing)))
    assert decode_code(encode_code(game)) == game


def test_an_expert_code_fits_one_line():
    layout = random_layout(Size(16, 30, 99), (0, 0), Random(1), opening=False)
    assert len(encode_code(SharedGame(layout, (0, 0)))) <= 100


def test_spaces_line_breaks_case_and_lookalikes_do_not_matter():
    retyped = "\r\n ".join(CODE.lower().replace("-", " ").replace("0", "o").replace("1", "l"))
    assert decode_code(f" {retyped}\n") == GAME


def test_every_wrong_missing_or_swapped_digit_is_caught():
    digits = CODE.replace("-", "")
    for place in range(3, len(digits)):
        head, this, tail = digits[:place], digits[place], digits[place + 1 :]
        slips = {head + other + tail for other in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}
        for slip in (slips | {head + tail, head + tail[:1] + this + tail[1:]}) - {digits}:
            with pytest.raises(Refusal, match="mistyped"):
                decode_code(slip)


def test_a_newer_code_says_so():
    with pytest.raises(Refusal) as refused:
        decode_code(CODE.replace("QM1", "QM3"))
    assert refused.value.cause is Cause.NEWER_VERSION


@pytest.mark.parametrize(
    "message",
    [
        "{}.",
        "“{}”",
        "({})",
        "[{}]",
        "**{}**",
        "```\n{}\n```",
        "Try this one: {} I lost at the 50/50 in row 12",
        "试试这局{}，我输了。",
        "「{}」",
        "[12:03] Al: \u2068{}\u2069 👍",
        "QM1 codes look like QM1-ABCDE-FGHJK. Mine is {}—enjoy",
        "> {} \n> is it solvable?",
    ],
)
@pytest.mark.parametrize("gap", ["-", " ", "-\n", "\u2011", "\\-", "-\u200b"])
def test_a_code_is_found_in_whatever_a_chat_passes_on(message, gap):
    assert open_text(message.format(CODE.replace("-", gap))) == GAME


def test_a_mistyped_code_in_a_sentence_is_called_that():
    with pytest.raises(Refusal, match="mistyped"):
        open_text(f"Try {CODE[:-1]}, it is hard.")


def test_a_board_whose_title_quotes_a_code_is_still_that_board():
    assert open_text(f"From {CODE}\n3x1x1\n1HH").view == ("1UU",)


def test_two_different_codes_are_named_and_a_repeated_one_is_read():
    assert open_text(f"{CODE}, I said {CODE}") == GAME
    with pytest.raises(Refusal, match="several boards"):
        open_text(f"{CODE}, or {encode_code(GAME._replace(first=(1, 1)))}")


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        (Guessing.CLASSIC, "QM1-PN9D0-6475R-50"),
        (Guessing.FORGIVING, "QM2-1DAJT-0C8EA-GAK"),
        (Guessing.STRICT, "QM2-1DAJT-0C8EB-GA0"),
    ],
)
def test_a_code_brings_its_guessing_rule(rule, code):
    assert encode_code(GAME._replace(guessing=rule)) == code
    setup = setup_for(open_text(f"Try this: {code}"))
    assert (setup.kind, setup.layout) == (Kind(SMALL.size, guessing=rule), SMALL)
    for version in set("012") - {code[2]}:
        with pytest.raises(Refusal, match="mistyped"):
            decode_code(f"QM{version}{code[3:]}")
