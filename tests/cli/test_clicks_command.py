"""`qtmines clicks`, with its moves played through the real rules."""

import pytest

from qtmines.engine.game import Action, Game, Move, Rules, Status
from qtmines.formats.boards import Board, write_board
from qtmines.formats.codes import SharedGame, encode_code
from qtmines.formats.opening import open_position_and_layout, open_replay
from qtmines.formats.recordings import encode_recording
from tests.commands import DATA, qtmines, qtmines_json, refused
from tests.games import SMALL, open_cells, session_on
from tests.replay_files import LOSS, WIN, rawvf

pytestmark = pytest.mark.slow
ACTIONS = {"open": Action.OPEN, "flag": Action.MARK, "chord": Action.CHORD}


def wins(answer, layout):
    game = Game(layout.size, Rules(), layout)
    for move in answer["moves"]:
        assert game.apply(Move(ACTIONS[move["kind"]], tuple(move["cell"]))).before
    return game.status is Status.WON and answer["clicks"] == len(answer["moves"])


def test_one_layout_gives_one_winning_way_in_any_form(tmp_path):
    view = open_cells(session_on(), (4, 0)).game.view()
    (tmp_path / "a.board").write_text(write_board(Board(SMALL.size, SMALL, view)))
    (tmp_path / "won.rawvf").write_bytes(rawvf(WIN))
    (tmp_path / "lost.rawvf").write_bytes(rawvf(LOSS))
    sources = [*tmp_path.glob("*.*"), encode_code(SharedGame(SMALL, (4, 0)))]
    first, *others = (qtmines_json("clicks", source) for source in sources)
    assert wins(first, SMALL)
    assert [other["moves"] for other in others] == [first["moves"]] * 3


def test_a_game_id_is_read_as_analyze_reads_it():
    path = DATA / "boards" / "shared-forms" / "tatham-id-masked.txt"
    answer = qtmines_json("clicks", path.read_text().strip())
    assert wins(answer, open_position_and_layout(path)[1])


def test_the_text_counts_from_one_and_says_where_the_clicks_went(tmp_path):
    path = tmp_path / "a.rawvf"
    path.write_bytes(rawvf([WIN[0], *[("middle", (4, 0))] * 6, *WIN[1:]]))
    answer, lines = qtmines_json("clicks", path), qtmines("clicks", path).stdout.splitlines()
    for line, move in zip(lines, answer["moves"], strict=False):
        row, column = move["cell"]
        assert line.split(maxsplit=2)[1:] == [move["kind"].title(), f"({row + 1}, {column + 1})"]
    assert f"11 clicks played, where {answer['clicks']} would do." in lines
    (area,) = answer["played"]["areas"]
    assert (area["last"][0], area["first"][1], area["clicks"]) == (4, 0, 8)
    assert lines[-1].endswith(
        f"{area['clicks']} clicks here; the shortest way has {area['needed']}"
    )


def test_a_lost_game_says_that_only_a_part_is_compared(tmp_path):
    (tmp_path / "a.rawvf").write_bytes(rawvf(LOSS))
    said = qtmines("clicks", tmp_path / "a.rawvf").stdout
    assert "1 click played. No shorter way was found.\nOnly the part that was cleared" in said


@pytest.mark.parametrize("name", ["good/view-only.board", "typed-grids/bare.txt"])
def test_a_position_without_its_mines_is_refused(name):
    assert "does not say where the mines are" in refused("clicks", DATA / "boards" / name)


def test_the_save_of_a_game_in_progress_is_not_read(tmp_path):
    (tmp_path / "a.qtmr").write_bytes(encode_recording(open_cells(session_on(), (4, 0)).snapshot()))
    assert "a.qtmr" in refused("clicks", tmp_path / "a.qtmr")


@pytest.mark.parametrize("name", ["expert-49s.avf", "huge-36x60-v4.evf"])
def test_real_replays_keep_their_click_counts(outside_data, name):
    path = outside_data / "replays" / name
    answer, game = qtmines_json("clicks", path), qtmines_json("inspect", path)
    assert wins(answer, open_replay(path).layout)
    assert answer["clicks"] < game["zini"]
    assert answer["played"]["clicks"] == game["left_clicks"] + game["right_clicks"] + game["chords"]
