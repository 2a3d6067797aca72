import pytest

from qtmines.engine.game import Action, Move
from qtmines.formats.codes import SharedGame, encode_code
from qtmines.terminal.display import draw_table, draw_view
from qtmines.terminal.prompts import parse_command
from tests.commands import DATA, qtmines, qtmines_json
from tests.games import SMALL

LAYOUT = DATA / "boards" / "good" / "layout-only.board"


def play(typed, *arguments):
    done = qtmines("terminal", *arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("line", ["(3, 4)", "3,4", "3 4", "（3，4）", " ３\t４ ", "O 3 4"])
def test_ways_to_open_a_cell(line):
    assert parse_command(line) == Move(Action.OPEN, (2, 3))


@pytest.mark.parametrize("line", ["", "34", "3 4 5", "x 3 4", "-1 2", "3.5 4", "9" * 5000 + " 1"])
def test_what_is_no_command(line):
    assert parse_command(line) is None


def test_a_loss_is_drawn_as_specified():
    assert draw_view(("X1UU", "UUU@")) == "    1 2 3 4\n 1  9 1 * *\n 2  * * * 9"


def test_a_table_lines_up_chinese_and_keeps_a_name_that_looks_like_a_number():
    assert draw_table([["王小明", "1.50"], ["Al", "12.00"]], {1}) == "王小明   1.50\nAl      12.00"
    assert draw_table([["007", "x"], ["1e3", "y"]]) == "007  x\n1e3  y"


@pytest.mark.slow
def test_a_name_from_a_gbk_pipe_is_read():
    qtmines("terminal", "--size", "2x2", "--mines", 3, typed="1 1\n王小明\n".encode("gbk"))
    assert [entry["name"] for entry in qtmines_json("scores")] == ["王小明"]


@pytest.mark.slow
def test_a_loss_shows_the_mines_says_why_and_asks_to_play_again():
    printed = play("5 1\n1 1\nn\n", LAYOUT)
    assert " 1  9 * * * * 9 *" in printed
    assert "Avoidable: (" in printed
    assert printed.rstrip().endswith("Play again? (y/n)")
    assert [(game["won"], game["ranked"]) for game in qtmines_json("history")] == [(False, False)]


@pytest.mark.slow
def test_bad_input_costs_nothing():
    printed = play("what\n9 9\n0 1\n5 1\nf 1 1\nc 2 1\nF 3 3\n2 2\n1 4\n1 7\n", LAYOUT)
    assert "Row 9, column 9 is off the 5x7 board." in printed
    assert "You won! Practice" in printed
    (game,) = qtmines_json("history")
    assert (game["left_clicks"], game["right_clicks"]) == (2, 2)


@pytest.mark.slow
def test_it_asks_for_a_level_and_a_win_enters_the_hero_board():
    printed = play("nonsense\n99 99 1\n2 2 3\n1 1\n王小明\ny\n1 1\nQ\nq\n")
    assert "outside the limits" in printed
    assert [entry["name"] for entry in qtmines_json("scores")] == ["王小明", "Q"]


@pytest.mark.slow
def test_hints_finish_a_no_guess_game_as_practice():
    printed = play("h\n" * 300, "--level", "beginner", "--start", "no-guess", "--lang", "zh_CN")
    assert "电脑扫完了这一盘。" in printed
    assert qtmines_json("scores") == []


def test_a_board_too_dense_for_no_guess_is_never_dealt_silently():
    printed = play("1 1\ny\n", "--size", "2x2", "--mines", 2, "--start", "no-guess")
    assert "Play an ordinary board instead?" in printed
    assert "Opening Start" in printed


def test_a_code_in_several_words_opens_its_first_cell():
    words = encode_code(SharedGame(SMALL, (4, 0))).lower().split("-")
    assert " 5  0 0 0 0 0 1 *" in play("", *words)


@pytest.mark.slow
def test_input_that_is_not_utf8_is_read():
    done = qtmines("terminal", LAYOUT, typed=b"\xff\xfd\n" + "（5，1）\r\n".encode("gbk"))
    assert (done.returncode, b" 5  0 0 0 0 0 1 *" in done.stdout) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["q\n", ""])
def test_a_game_that_is_quit_is_recorded_as_abandoned(ending):
    play(f"2 2\n{ending}", "--size", "3x3", "--mines", 7)
    assert [(g["outcome"], g["ranked"]) for g in qtmines_json("history")] == [("abandoned", True)]


@pytest.mark.slow
def test_a_hint_before_the_first_open_keeps_the_rank():
    assert "Rank 1" in play("h\nh\n\n", "--size", "2x2", "--mines", 3)


@pytest.mark.slow
def test_a_grade_that_the_size_cannot_give_offers_the_next():
    game = "--size", "9x9", "--mines", 1, "--start", "no-guess", "--logic", "deep"
    before, after = play("1 1\ny\n", *game).split("Play a standard no-guess board instead?")
    assert "· Deep No-Guess" in before
    assert "No deep no-guess board was found" in before
    assert "· No-Guess" in after
