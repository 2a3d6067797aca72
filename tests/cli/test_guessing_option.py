"""`--guessing` and the level Evil, in every command that takes a game."""

import json

import pytest

from qtmines.engine.kinds import LEVELS, Guessing, Kind, Logic
from qtmines.formats.codes import SharedGame, encode_code
from tests.commands import qtmines, qtmines_json, refused
from tests.fair_replays import COIN_FLIP

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("command", [[], ["terminal"], ["generate"], ["autoplay", "--games", 1]])
def test_an_unknown_rule_is_refused_with_the_choices(command):
    assert "is not one of classic, forgiving, strict" in refused(*command, "--guessing", "fair")


@pytest.mark.parametrize(
    ("rule", "said", "result"),
    [
        (Guessing.CLASSIC, "2×5, 1 mine · Mines left", "lost"),
        (Guessing.FORGIVING, "Forgiving: When you must guess", "won"),
        (Guessing.STRICT, "Strict: A forced guess is safe", "won"),
    ],
)
def test_the_terminal_names_the_rule_of_a_code_and_plays_by_it(rule, said, result):
    code = encode_code(SharedGame(COIN_FLIP, (0, 4), rule))
    shown = qtmines("terminal", code, typed="1 1\nn\n").stdout
    assert (said in shown, "With --guessing forgiving" in shown) == (True, result == "lost")
    (game,) = qtmines_json("history")
    assert (game["guessing"], game["outcome"], game["ranked"]) == (rule.value, result, False)


def test_forgiving_is_classic_on_a_no_guess_board_and_the_terminal_says_so():
    game = "--start", "no-guess", "--guessing", "forgiving"
    assert "Not needed on a no-guess board" in qtmines("terminal", *game, typed="5 5\nq\n").stdout
    assert [game["guessing"] for game in qtmines_json("history")] == ["classic"]


def test_the_terminal_offers_evil_under_the_rule_that_the_window_has(store):
    store.preferences.remember_kind(Kind(LEVELS["beginner"], guessing=Guessing.STRICT))
    shown = qtmines("terminal", typed="9\nq\n").stdout
    assert "20×30, 130 mines" in shown
    assert "Evil · Strict · Mines left: 130" in shown


def test_a_seed_deals_the_same_under_every_rule():
    dealt = {qtmines("generate", "--seed", 3, "--guessing", rule.value).stdout for rule in Guessing}
    assert [len(json.loads(each)["mines"]) for each in dealt] == [10]


@pytest.mark.parametrize("logic", Logic)
def test_evil_is_dealt_in_every_grade(logic):
    game = "--level", "evil", "--start", "no-guess", "--logic", logic.value, "--seed", 1
    assert qtmines_json("autoplay", *game, "--games", 1)["wins"] == 1
